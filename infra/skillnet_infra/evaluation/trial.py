"""Taking a manual through outline, facts, questions and lessons, and keeping what came of each.

Where the model's outline or material is unusable, that is counted, and the source's stands in,
so that the later steps are still measured.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from uuid import uuid4

from skillnet.authoring import by_model, from_source
from skillnet.authoring.drafts import Material, Outline, ProposedNode
from skillnet.authoring.guessing import lesson_text
from skillnet.authoring.outlining.splitting import held_to_the_rules
from skillnet.authoring.quotas import shortfalls
from skillnet.authoring.quotes import find_quote
from skillnet.base.llm.interface import ModelFailed, Purpose
from skillnet.base.llm.json_answers import Unfit, read_answer
from skillnet.base.llm.routing import purpose_for
from skillnet.base.values import Value
from skillnet.courses.content import Question, Topic, UiFormat
from skillnet.documents.sections import Reading
from skillnet.learning.lessons.brief import Brief, Lesson, Subject
from skillnet.learning.lessons.writing import StreamedBlock, write_lesson
from skillnet_infra.evaluation.meter import Meter, MeteredJob
from skillnet_infra.evaluation.planting import PLANTED, Verdict, read_set, verdicts

# A new course's.
_DENSITY = 3


class LessonOutcome(Value):
    lesson: Lesson
    required_facts: int
    seconds: float


class NodeOutcome(Value):
    # Why the model's material was unusable. The node then has no questions, and is not ready.
    failure: str | None
    ready: bool
    questions: tuple[Question, ...]
    # What a copier may search.
    rules: str
    from_source: bool
    # For each fact that was offered, whether its quote is in the node's sections.
    quotes_found: tuple[bool, ...]
    lessons: tuple[LessonOutcome, ...]


class ManualOutcome(Value):
    name: str
    outline_failure: str | None
    nodes_proposed: int
    nodes: tuple[NodeOutcome, ...]


class _Nobody:
    """The audience of a lesson that is only measured."""

    def step(self, name: str) -> None: ...

    def block(self, block: StreamedBlock) -> None: ...

    def restart(self) -> None: ...


@dataclass(frozen=True)
class Trial:
    meter: Meter
    # Each node gets a lesson for each of these job titles; an empty one is any employee.
    roles: Sequence[str]
    most_nodes: int | None
    on_progress: Callable[[str], None]

    def of(self, name: str, manual: Reading) -> ManualOutcome:
        outline, failure = self._outline(name, manual)
        chosen = outline.nodes[: self.most_nodes]
        nodes = []
        for place, node in enumerate(chosen, 1):
            self.on_progress(f"{name}: node {place} of {len(chosen)}, {node.title}")
            nodes.append(self._node(node, manual))
        return ManualOutcome(
            name=name,
            outline_failure=failure,
            nodes_proposed=len(outline.nodes),
            nodes=tuple(nodes),
        )

    def of_second_reader(self) -> list[Verdict]:
        """The authoring model reads, or else the one for lessons."""
        purposes: tuple[Purpose, ...] = ("generation", "runtime_fast", "runtime_heavy")
        purpose = next(filter(self.meter.name_for, purposes), None)
        if purpose is None:
            return []
        self.on_progress("The second reader: planted mistakes")
        sets = map(read_set, sorted(PLANTED.glob("*.toml")))
        return [v for each in sets for v in verdicts(self.meter.job("authoring"), purpose, each)]

    def _outline(self, name: str, manual: Reading) -> tuple[Outline, str | None]:
        def on_part(done: int, parts: int) -> None:
            if done < parts:
                self.on_progress(f"{name}: outline, part {done + 1} of {parts}")

        sections, language, failure = manual.sections, manual.language, None
        if self.meter.name_for("generation"):
            job, title = self.meter.job("authoring"), Path(name).stem
            try:
                written = by_model.outline(job, title, sections, language, _DENSITY, on_part)
                return held_to_the_rules(written, sections, language, _DENSITY), None
            except ModelFailed as failed:
                failure = failed.code
        return from_source.outline(sections, language, _DENSITY), failure

    def _node(self, node: ProposedNode, manual: Reading) -> NodeOutcome:
        topic = node.topic(manual.language, manual.sections)
        material, quotes, failure = self._material(topic, manual)
        subject = Subject(topic=topic, pack=material.pack)
        questions = () if failure else material.questions
        is_short = material.proof == "check" and shortfalls(questions, topic.criticality)
        return NodeOutcome(
            failure=failure,
            ready=not (failure or is_short),
            questions=questions,
            rules=lesson_text(material.pack),
            from_source=not self.meter.name_for("generation"),
            quotes_found=tuple(find_quote(quote, topic.sections) is not None for quote in quotes),
            lessons=tuple(self._lesson(subject, node.default_ui_format, r) for r in self.roles),
        )

    def _material(self, topic: Topic, manual: Reading) -> tuple[Material, list[str], str | None]:
        if not self.meter.name_for("generation"):
            material = from_source.material(topic, manual.sections)
            return material, [fact.quote for fact in material.pack.facts], None
        job, failure = self.meter.job("authoring"), None
        try:
            material = by_model.material(job, topic)
        except ModelFailed as failed:
            material, failure = from_source.material(topic, manual.sections), failed.code
        return material, list(_added_quotes(job)), failure

    def _lesson(self, subject: Subject, ui_format: UiFormat, role: str) -> LessonOutcome:
        brief = Brief(
            revision_id=uuid4(),
            pack_hash=subject.pack.digest(),
            language=subject.topic.language,
            role=role,
            ui_format=ui_format,
            model=self.meter.name_for(purpose_for(ui_format)),
        )
        started = time.monotonic()
        lesson = write_lesson(brief, subject, self.meter.job("render"), _Nobody(), Random())
        return LessonOutcome(
            lesson=lesson,
            required_facts=len(subject.pack.facts),
            seconds=time.monotonic() - started,
        )


def _added_quotes(job: MeteredJob) -> Iterator[str]:
    """The rules that the model added to those that code found, before any was dropped."""
    for text in (text for use_case, text in job.answers if use_case == "pack"):
        with suppress(Unfit):
            yield from map(str, read_answer(text, "missed")[0])
