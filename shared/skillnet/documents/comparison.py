"""Two versions of a manual, section by section. Layout is no difference."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import PurePath
from typing import Literal

from skillnet.base.values import Value
from skillnet.documents.edits import Edit, edits
from skillnet.documents.matching import Matching, Part, match
from skillnet.documents.picture_edits import are_comparable, picture_edits
from skillnet.documents.sections import Excerpt
from skillnet.documents.wording import Sentence, wording

# With figures and signs, what can make a heading a rule of its own: "Do not", "Under 18s".
_DECISIVE = {"no", "not", "never", "don", "without", "nunca", "sin", "ni", "<", ">", "≤", "≥"}
_EDITION = re.compile(
    r"\b(?:(?:19|20)\d\d|(?:v|versi[oó]n|rev|revisi[oó]n|edition|edici[oó]n)(?: \.)? [\d.]+)\b"
)


class SectionChange(Value):
    kind: Literal["changed", "added", "removed", "renamed", "moved"]
    heading: str
    page: int | None
    old_heading: str | None = None
    old_key: str | None = None
    new_key: str | None = None
    edits: tuple[Edit, ...] = ()


class Comparison(Value):
    # In the new version's order, then what was removed.
    changes: tuple[SectionChange, ...]
    # For each old section's key, the keys of the new sections that its text went to.
    successors: dict[str, tuple[str, ...]]

    def follow(self, old_keys: Sequence[str]) -> set[str]:
        return {key for old_key in old_keys for key in self.successors.get(old_key, ())}


def compare(old: Excerpt, new: Excerpt) -> Comparison:
    matching = match(old.sections, new.sections)
    successors: dict[str, tuple[str, ...]] = {}
    for was, now in (*matching.pairs.items(), *matching.flows):
        successors[was.section.key] = (*successors.get(was.section.key, ()), now.section.key)
    return Comparison(changes=tuple(_changes(matching, old, new)), successors=successors)


def edits_between(old: Excerpt, new: Excerpt) -> list[Edit]:
    """As one text, so that neither the order of sections nor a new heading in it is an edit."""
    matching = match(old.sections, new.sections)
    same = {was: now for was, now in matching.pairs.items() if was.wording == now.wording}
    before = [s for part in matching.old if part not in same for s in part.sentences]
    after = [s for part in matching.new if part not in same.values() for s in part.sentences]
    headings = (_heading_edits(was, now, old, new) for was, now in matching.pairs.items())
    found = [*(edit for found in headings for edit in found), *edits(before, after)]
    if are_comparable(old, new):
        kept = {
            was: now
            for was, now in matching.pairs.items()
            if not picture_edits([was.section], [now.section])
        }
        found += picture_edits(
            (part.section for part in matching.old if part not in kept),
            (part.section for part in matching.new if part not in kept.values()),
        )
    return found


def _changes(matching: Matching, old: Excerpt, new: Excerpt) -> Iterator[SectionChange]:
    origins = {now: was for was, now in matching.pairs.items()}
    moved = _moved(matching)

    def between(was: Part | None, now: Part | None) -> list[Edit]:
        found = edits(was.sentences if was else [], now.sentences if now else [])
        if are_comparable(old, new):
            found += picture_edits([was.section] if was else [], [now.section] if now else [])
        return found

    for now in matching.new:
        about = {"heading": now.section.heading, "page": now.section.page}
        about["new_key"] = now.section.key
        was = origins.get(now)
        if was is None:
            if found := between(None, now):
                yield SectionChange(kind="added", edits=found, **about)
            continue
        about |= {"old_key": was.section.key, "old_heading": was.section.heading}
        if found := [*_heading_edits(was, now, old, new), *between(was, now)]:
            yield SectionChange(kind="changed", edits=found, **about)
        elif was.names[-1] != now.names[-1] and not _named_after_file(was, now, old, new):
            yield SectionChange(kind="renamed", **about)
        elif now in moved:
            yield SectionChange(kind="moved", **about)
    for was in matching.old:
        if was not in matching.pairs and (found := between(was, None)):
            yield SectionChange(
                kind="removed",
                heading=was.section.heading,
                page=None,
                old_key=was.section.key,
                edits=found,
            )


def _moved(matching: Matching) -> set[Part]:
    """The fewest sections whose moving explains the new order."""
    expected = [matching.pairs[was] for was in matching.old if was in matching.pairs]
    stayed = {
        part
        for start, _, size in SequenceMatcher(
            None, expected, matching.new, False
        ).get_matching_blocks()
        for part in expected[start : start + size]
    }
    return set(expected) - stayed


def _heading_edits(was: Part, now: Part, old: Excerpt, new: Excerpt) -> list[Edit]:
    if _rule_in(was) == _rule_in(now) or _named_after_file(was, now, old, new):
        return []
    before, after = (part.section.heading for part in (was, now))
    return edits(
        [Sentence(after, before, wording(before))], [Sentence(after, after, wording(after))]
    )


def _rule_in(part: Part) -> list[str]:
    """Each figure with the sign before it and the unit after it, and each "not"."""
    name = part.names[-1]
    if len(part.names) == 1:
        # A title gives the manual's year or edition, which is new every time.
        name = tuple(_EDITION.sub("", " ".join(name)).split())
    figures = [at for at, token in enumerate(name) if token[0].isdigit()]
    signs = [name[at - 1] for at in figures if at and not name[at - 1].isalnum()]
    units = [token for at in figures for token in name[at : at + 3 if "°" in name else at + 2]]
    return [*signs, *units, *(token for token in name if token in _DECISIVE)]


def _named_after_file(was: Part, now: Part, old: Excerpt, new: Excerpt) -> bool:
    """Text before the first heading goes by its file's name, and `v2` there is no new rule."""
    return any(
        wording(part.section.heading) == wording(PurePath(excerpt.filename).stem.replace("_", " "))
        for part, excerpt in ((was, old), (now, new))
    )
