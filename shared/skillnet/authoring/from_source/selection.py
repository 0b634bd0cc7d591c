"""Choosing which of a topic's rules are tested, and on which of their points."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from skillnet.authoring import quotas
from skillnet.authoring.from_source.changes import Worth
from skillnet.authoring.from_source.points import Point
from skillnet.authoring.from_source.reading import askable
from skillnet.authoring.from_source.samples import Samples
from skillnet.authoring.rules import Rule, find_rules
from skillnet.authoring.tricks import is_lenient
from skillnet.base.values import Language
from skillnet.courses.content import MOST_REQUIRED_FACTS, Fact, Topic
from skillnet.documents.sections import Section
from skillnet.documents.wording import overlap
from skillnet.exercises.items import Item

# At three statements to a point, they stay within what a topic may hold.
_MOST_POINTS = 60


class Candidate(NamedTuple):
    fact: Fact
    rule: Rule
    points: list[Point]
    ordering: Item | None
    is_new: bool = False

    @property
    def obliges(self) -> bool:
        return any(point.obliges for point in self.points) or self.ordering is not None

    @property
    def weight(self) -> tuple[bool, bool, int, int]:
        return self.is_new, self.obliges, self.rule.harm, sum(point.worth for point in self.points)


class _Manual(NamedTuple):
    sections: Sequence[Section]
    samples: Samples
    # All its text, as statements are compared with it.
    said: str


# Every topic of a course asks for the same manual.
@lru_cache(maxsize=1)
def _read(sections: tuple[Section, ...], language: Language) -> _Manual:
    said = _plain(" ".join(section.text for section in sections))
    return _Manual(sections, Samples(sections, language), f" {said}")


def to_be_tested(
    facts: Sequence[Fact], topic: Topic, sections: Sequence[Section], new_passages: Sequence[str]
) -> list[Candidate]:
    """In the manual's order. The rules in the new passages are chosen before any others."""
    manual = _read(tuple(sections), topic.language)
    candidates = [
        each._replace(is_new=any(overlap(each.fact.quote, passage) for passage in new_passages))
        for each in _candidates(facts, topic, manual)
    ]
    return _tested(candidates, topic, manual.samples.is_style_guide)


def _candidates(facts: Sequence[Fact], topic: Topic, manual: _Manual) -> Iterator[Candidate]:
    """No statement is asked twice, and none is called wrong that the manual makes elsewhere."""
    keys = {section.key for section in topic.sections}
    whole = (section for section in manual.sections if section.key in keys)
    # A rule is read in its whole section, where a topic has only some of that.
    places = {
        (rule.section, rule.quote): (rule, section)
        for section in dict.fromkeys([*topic.sections, *whole])
        for rule in find_rules([section], topic.language)
    }
    found = []
    for fact in facts:
        rule, section = places[fact.section, fact.quote]
        if not manual.samples.holds(rule, section):
            found.append((fact, rule, askable(rule, section, topic.language)))
    rights = [point.right for _, _, each in found for point in each.points]
    said = f"{manual.said} {_plain(' '.join(rights))}"
    seen: set[str] = set()
    for fact, rule, each in found:
        points = []
        for point in each.points:
            unsaid = (it for it in point.wrong if f" {_plain(it.text)}" not in said)
            wrong = tuple(it for it in unsaid if _plain(it.text) not in seen)
            if wrong and _plain(point.right) not in seen:
                seen.update(map(_plain, (point.right, *(it.text for it in wrong))))
                points.append(point._replace(wrong=wrong))
        yield Candidate(fact, rule, points, each.ordering)


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _tested(candidates: Sequence[Candidate], topic: Topic, on_style: bool) -> list[Candidate]:
    """A point that can only be excused is asked just to complete a check that matters."""
    good = [
        each._replace(points=[point for point in each.points if each.is_new or _is_good(point)])
        for each in candidates
    ]
    ranked = sorted((it for it in good if it.points), key=lambda it: it.weight, reverse=True)
    chosen = {each.fact.id: list(each.points) for each in ranked[:MOST_REQUIRED_FACTS]}
    is_grave = topic.criticality == "critical"
    matters = any(is_grave or it.is_new or (it.obliges and not on_style) for it in ranked)
    for each in sorted(candidates, key=lambda it: -it.rule.harm) if matters else ():
        for point in each.points:
            has_room = each.fact.id in chosen or len(chosen) < MOST_REQUIRED_FACTS
            is_wanted = sum(map(len, chosen.values())) < quotas.LEAST_POINTS_AND_QUESTIONS
            if has_room and is_wanted and point not in chosen.get(each.fact.id, ()):
                chosen.setdefault(each.fact.id, []).append(point)
    while sum(map(len, chosen.values())) > _MOST_POINTS:
        max(chosen.values(), key=len).pop()
    return [
        each._replace(points=[point for point in each.points if point in chosen[each.fact.id]])
        for each in candidates
        if each.fact.id in chosen
    ]


def _is_good(point: Point) -> bool:
    """Whether it obliges, or can be made wrong by more than an excuse or a denial."""
    return point.obliges or any(
        each.worth > Worth.DENIAL or not is_lenient(each.text) for each in point.wrong
    )
