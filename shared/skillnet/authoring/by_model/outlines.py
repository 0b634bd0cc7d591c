"""A course's outline: a model reads the manual part by part, and picks from its sections."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import get_args

from pydantic import Field

from skillnet.authoring.by_model import prompts
from skillnet.authoring.by_model.outline_graph import Sketch, assembled
from skillnet.authoring.by_model.parts import PART_SIZE, abridged, in_parts
from skillnet.authoring.by_model.repairs import ask_again
from skillnet.authoring.drafts import MOST_NODES, Outline
from skillnet.base.errors import Invalid
from skillnet.base.llm.interface import Model, Prompt
from skillnet.base.llm.json_answers import (
    Entry,
    Refused,
    Text,
    Texts,
    Unfit,
    nonsense,
    read_answer,
    read_entry,
    refused,
)
from skillnet.base.text import fold
from skillnet.base.values import Language, Notice
from skillnet.courses.content import Criticality, UiFormat
from skillnet.documents.sections import Section

# About 200 pages: as many parts as one job has time for.
MOST_TEXT = 24 * PART_SIZE
_CHARACTERS_PER_NODE = {1: 9000, 2: 6000, 3: 4000, 4: 3000, 5: 2000}
_LEAST_COVERAGE = 0.5
_FORMATS: dict[str, UiFormat] = {name: name for name in get_args(UiFormat)}
# A model that is writing Spanish may translate these too.
_CRITICALITIES: dict[str, Criticality] = {
    "critical": "critical",
    "critico": "critical",
    "critica": "critical",
    "contextual": "contextual",
}
_ABRIDGED = Notice(
    code="outline_from_openings",
    message="The manual is very long, so its longest sections were outlined from their openings. "
    "Facts and questions draw on their whole text.",
)


class _WrittenNode(Entry):
    title: Text = Field(min_length=1, max_length=200)
    summary: Text = Field(min_length=1, max_length=2000)
    outcome: Text = Field(default="", max_length=2000)
    criticality: Text = ""
    sections: Texts
    requires: Texts = Field(default_factory=list)
    format: Text = ""


@dataclass
class _Reading:
    sketches: list[Sketch] = field(default_factory=list)
    refused: list[Refused] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)
    unreadable: str = ""


@dataclass(frozen=True)
class _Part:
    """The closed list of sections that one answer may choose from."""

    sections: Sequence[Section]
    # By key; they run through the whole manual.
    ids: Mapping[str, str]

    def listing(self) -> str:
        return "\n\n".join(f"[{self.ids[s.key]}] {s.key}\n{s.text}" for s in self.sections)

    def key_named(self, name: str) -> str | None:
        """By id, path or heading. A heading that repeats names nothing."""
        said = fold(name)
        as_id = "s" + said.removeprefix("[").partition("]")[0].removeprefix("s")
        for keys in (
            {section.key for section in self.sections if self.ids[section.key] == as_id},
            {section.key for section in self.sections if fold(section.key) == said},
            {section.key for section in self.sections if fold(section.heading) == said},
        ):
            if len(keys) == 1:
                return keys.pop()
        return None

    def left_out(self, reading: _Reading) -> list[Section]:
        covered = {key for sketch in reading.sketches for key in sketch.sections}
        return [section for section in self.sections if section.key not in covered]

    def coverage(self, reading: _Reading) -> float:
        return 1 - _length(self.left_out(reading)) / _length(self.sections)


def outline(
    model: Model,
    title: str,
    sections: Sequence[Section],
    language: Language,
    density: int,
    on_progress: Callable[[int, int], None],
) -> Outline:
    """`density` is 1 (few nodes) to 5. `on_progress` gets parts done, and parts in all."""
    written = [section for section in sections if section.text]
    if not written:
        raise Invalid("no_text", "The manual has no text to make a course from.")
    ids = {section.key: f"s{number}" for number, section in enumerate(written, 1)}
    warnings = [_ABRIDGED] if _length(written) > MOST_TEXT else []
    parts = [_Part(part, ids) for part in in_parts(abridged(written, MOST_TEXT))]
    wanted = _nodes_wanted(written, density)
    total = sum(_length(part.sections) for part in parts)
    sketches: list[Sketch] = []
    for done, part in enumerate(parts):
        on_progress(done, len(parts))
        prompt = prompts.outline_prompt(
            title=title,
            listing=part.listing(),
            earlier_titles=[sketch.title for sketch in sketches[-MOST_NODES:]],
            nodes=max(1, round(wanted * _length(part.sections) / total)),
            language=language,
            labels={"manual": sections[0].heading, "language": language, "part": str(done + 1)},
        )
        sketches += _ask(model, prompt, part, warnings)
    on_progress(len(parts), len(parts))
    lengths = {section.key: len(section.text) for section in written}
    return Outline(nodes=assembled(sketches, lengths, warnings), warnings=tuple(warnings))


def _length(sections: Sequence[Section]) -> int:
    return sum(len(section.text) for section in sections)


def _nodes_wanted(sections: Sequence[Section], density: int) -> int:
    by_length = round(_length(sections) / _CHARACTERS_PER_NODE[density])
    # A short manual is dense: its few pages still hold several things to learn.
    return min(max(by_length, density + 2), len(sections), MOST_NODES)


def _ask(model: Model, prompt: Prompt, part: _Part, warnings: list[Notice]) -> list[Sketch]:
    reading = _read(model.complete(prompt).text, part)
    if part.coverage(reading) < _LEAST_COVERAGE:
        repair = prompts.repair_prompt(prompt, _asks(reading, part))
        second = _read(ask_again(model, repair, warnings, needed=not reading.sketches), part)
        reading = max(reading, second, key=part.coverage)
    if not reading.sketches:
        raise nonsense("outline")
    warnings += reading.warnings
    warnings.extend(
        Notice(
            code="node_dropped",
            message=f"The node “{name}” was dropped. {reason}",
            params={"node": name, "reason": reason},
        )
        for name, reason in reading.refused
    )
    return reading.sketches


def _asks(reading: _Reading, part: _Part) -> list[str]:
    if reading.unreadable:
        return [prompts.unreadable(reading.unreadable)]
    left_out = ", ".join(dict.fromkeys(part.ids[s.key] for s in part.left_out(reading)))
    return [
        *([prompts.refusals("nodes", reading.refused)] if reading.refused else []),
        f"Your last answer had no node for {left_out}. Give the whole plan again, with them in it.",
    ]


def _read(text: str, part: _Part) -> _Reading:
    try:
        entries, _ = read_answer(text, "nodes")
    except Unfit as unfit:
        return _Reading(unreadable=str(unfit))
    reading = _Reading()
    for entry in entries:
        try:
            reading.sketches.append(_sketch(read_entry(_WrittenNode, entry), part, reading))
        except Unfit as unfit:
            reading.refused.append(refused(entry, "title", unfit))
    return reading


def _sketch(node: _WrittenNode, part: _Part, reading: _Reading) -> Sketch:
    if any(node.summary == example["summary"] for example in prompts.EXAMPLE_NODES):
        raise Unfit("It is copied from the example, and is not about this manual.")
    named = {name: part.key_named(name) for name in node.sections}
    if not any(named.values()):
        raise Unfit("It names no section that the manual has.")
    reading.warnings.extend(
        Notice(
            code="section_unknown",
            message=f"“{node.title}” named a section that the manual does not have: “{name}”.",
            params={"node": node.title, "section": name},
        )
        for name, key in named.items()
        if key is None
    )
    return Sketch(
        title=node.title,
        summary=node.summary,
        outcome=node.outcome,
        criticality=_CRITICALITIES.get(fold(node.criticality), "recommended"),
        sections=tuple(dict.fromkeys(filter(None, named.values()))),
        requires=tuple(node.requires),
        ui_format=_FORMATS.get(fold(node.format), "explanation"),
    )
