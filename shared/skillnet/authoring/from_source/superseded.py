"""The wording that a rule had before the manual changed, where that wording is now wrong."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from skillnet.authoring.from_source.changes import Worth
from skillnet.authoring.from_source.points import Point
from skillnet.authoring.from_source.reading import askable
from skillnet.authoring.rules import find_rules
from skillnet.base.languages import (
    primary,
)
from skillnet.base.text import changes, words
from skillnet.base.values import Language
from skillnet.documents.sections import Section

_ALIKE = 0.6


class Superseded(NamedTuple):
    # Of the rule as it now stands.
    quote: str
    now: str
    was: str


def superseded(
    old: Sequence[Section], new: Sequence[Section], language: Language
) -> Iterator[Superseded]:
    """A sentence that was only reworded gives none: its old wording still holds."""
    language = primary(language)
    before, after = _points(old, language), _points(new, language)
    gone = [point for said, (_, point) in before.items() if said not in after]
    for said, (quote, point) in after.items():
        if said not in before and gone:
            likeness = {was: SequenceMatcher(None, words(was.right), said).ratio() for was in gone}
            was = max(gone, key=likeness.__getitem__)
            if likeness[was] >= _ALIKE and _contradicts(was, point, language):
                yield Superseded(quote, point.right, was.right)


def _points(
    sections: Sequence[Section], language: Language
) -> dict[tuple[str, ...], tuple[str, Point]]:
    return {
        tuple(words(point.right)): (rule.quote, point)
        for section in sections
        for rule in find_rules([section], language)
        for point in askable(rule, section, language).points
    }


def _contradicts(was: Point, now: Point, language: Language) -> bool:
    """By a figure or a "not", or where both name a detail, such as a colour, in the same place."""
    pairs = ((was, now), (now, was))
    if any(
        change.kind in ("figure", "negation") for change in changes(now.right, was.right, language)
    ):
        return True
    if any(words(it.text) == words(other.right) for one, other in pairs for it in one.wrong):
        return True
    return all(
        any(
            change.worth == Worth.DETAIL
            and _lost(one.right, other.right)
            and _lost(one.right, other.right) <= _lost(one.right, change.text)
            for change in one.wrong
        )
        for one, other in pairs
    )


def _lost(text: str, changed: str) -> set[str]:
    return set(words(text)) - set(words(changed))
