"""Gathering neighbouring stretches into topics, along the manual's tree of headings."""

import math
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from skillnet.authoring.outlining.likeness import Vector, Vocabulary, likeness
from skillnet.authoring.outlining.stretches import Run, Stretch, is_label, rules_in, words_in
from skillnet.authoring.rules.headings import is_generic, plain
from skillnet.courses.content import MOST_REQUIRED_FACTS
from skillnet.documents.sections import Section


class Size(NamedTuple):
    """What a topic aims at: it is full once it has either."""

    rules: float
    words: int
    # What it never goes beyond.
    most_rules: float = MOST_REQUIRED_FACTS

    def of_a_fixed_lesson(self) -> "Size":
        """No check has to touch each of its rules, so only its length counts."""
        return Size(math.inf, self.words // 2, math.inf)


SIZES = {1: Size(8, 2400), 2: Size(8, 1600), 3: Size(8, 1100), 4: Size(6, 600), 5: Size(4, 300)}
# With fewer rules a topic can seldom be checked.
_FEWEST_RULES = 4
# With no more, a chapter goes with a neighbour that speaks of its subject.
_LONE_RULES = 2
# The likeness from which two chapters are on one subject.
_RELATED = 0.1
# A chapter with no rules and fewer words may go with any neighbour.
_ASIDE_WORDS = 120
# How many stretches away a neighbouring heading is looked for.
_LOOK_BACK = 8


def kinship(one: Section, other: Section) -> int:
    """How many headings the two stand under together. "X" and "X (continued)" count as one."""
    shared = 0
    for mine, theirs in zip(one.path, other.path, strict=False):
        if mine != theirs and (not plain(mine) or plain(mine) != plain(theirs)):
            break
        shared += 1
    return shared


def subjects(body: Sequence[Stretch], top: int, vocabulary: Vocabulary) -> list[int | None]:
    """For each stretch, a number that only related chapters share. None goes with any.

    `top` is how many headings all sections stand under, as they do under a manual's title.
    """
    chapters = [
        tuple(run) for _, run in groupby(body, key=lambda each: _chapter_of(each.section, top))
    ]
    found: list[int | None] = []
    number, last, in_last_name, last_stands = 0, Vector(), set[str](), False
    before: Run = ()
    for chapter in chapters:
        name = _chapter_of(chapter[0].section, top)
        slight = words_in(chapter) < _ASIDE_WORDS and not rules_in(chapter)
        # "Notes" or "Scope" names no subject of its own.
        if slight or (is_generic(name) and len(rules_in(chapter)) < _FEWEST_RULES):
            found += [None] * len(chapter)
            continue
        own = vocabulary.vector(" ".join([name, name, *(each.text for each in chapter)]))
        in_name = set(vocabulary.stems(name))
        related = likeness(own, last) >= _RELATED or not in_name.isdisjoint(in_last_name)
        related = related or any(
            _is_taken_up(one, other, top, vocabulary)
            for one, other in ((chapter, before), (before, chapter))
        )
        # Any two chapters of a manual share some words, so those that can stand alone do.
        stands = len(rules_in(chapter)) >= _FEWEST_RULES
        number += not related or (stands and last_stands)
        found += [number] * len(chapter)
        before, last, in_last_name, last_stands = chapter, own, in_name, stands
    return found


def _is_taken_up(chapter: Run, neighbour: Run, top: int, vocabulary: Vocabulary) -> bool:
    """Whether it is a rule or two on a subject that its neighbour names in full."""
    if not 0 < len(rules_in(chapter)) <= _LONE_RULES:
        return False
    name = set(vocabulary.stems(_chapter_of(chapter[0].section, top)))
    said = {stem for each in neighbour for stem in vocabulary.stems(each.text)}
    return len(name) > 1 and name <= said


def _chapter_of(section: Section, top: int) -> str:
    return "".join(plain(name) or name for name in section.path[top : top + 1])


def runs(
    body: Sequence[Stretch], subject_of: Sequence[int | None], size: Size, vocabulary: Vocabulary
) -> list[Run]:
    """The cuts that best trade full topics against keeping relatives together."""
    rules = [0, *accumulate(len(each.rules) for each in body)]
    words = [0, *accumulate(each.words for each in body)]
    depths = [-1, *(kinship(a.section, b.section) for a, b in pairwise(body)), -1]
    bonds = [0, *(_bond(body, place, vocabulary) for place in range(1, len(body)))]
    naming = [vocabulary.names_a_subject(each.section.heading) for each in body]
    named = [0, *accumulate(naming)]
    trailing = [False, *(_trails(*pair, vocabulary) for pair in pairwise(body))]
    best: list[tuple[float, int]] = [(0, 0)]
    for end in range(1, len(body) + 1):
        options: list[tuple[float, int]] = []
        inside, seen = math.inf, set[int | None]()
        for start in range(end - 1, -1, -1):
            held, length = rules[end] - rules[start], words[end] - words[start]
            seen.add(subject_of[start])
            too_much = held > size.most_rules or length > 3 * size.words
            if options and (too_much or len(seen - {None}) > 1):
                break
            # Half of another chapter never makes a good topic.
            opens = inside == len(body[start].section.path)
            strays = 1.5 * (depths[start] > inside) + (depths[end] > inside) * (0.2 if opens else 1)
            # Nor do the "Notes" on one subject, with the next subject.
            strays += trailing[start] and named[end] > named[start]
            cost = _misfit(held, length, size) + 1.5 * strays
            options.append((best[start][0] + cost + bonds[start], start))
            inside = min(inside, depths[start])
        best.append(min(options))
    found: list[Run] = []
    end = len(body)
    while end:
        start = best[end][1]
        found.append(tuple(body[start:end]))
        end = start
    return found[::-1]


def _trails(before: Stretch, stretch: Stretch, vocabulary: Vocabulary) -> bool:
    """Whether it says more on the subject beside it, under a heading such as "Notes"."""
    path = stretch.section.path
    beside = len(path) > 2 and len(before.section.path) >= len(path)
    beside = beside and kinship(before.section, stretch.section) == len(path) - 1
    return beside and not vocabulary.names_a_subject(stretch.section.heading)


def _misfit(rules: int, words: int, size: Size) -> float:
    fill = max(rules / size.rules, words / size.words)
    thin = 0 if rules >= _FEWEST_RULES else 1 if rules else 0.6
    return 0.6 + (3 if fill > 1 else 1) * (1 - fill) ** 2 + thin


def _bond(body: Sequence[Stretch], place: int, vocabulary: Vocabulary) -> float:
    """What it costs to begin a topic here. Below zero, the manual turns to something else."""
    before, stretch = body[place - 1], body[place]
    if stretch.inside_block:
        return 1.5
    if before.section is stretch.section:
        if is_label(stretch.opening):
            return -0.5
        alike = likeness(vocabulary.vector(before.text), vocabulary.vector(stretch.text))
        return 0.2 + alike + 0.3 * stretch.opening.is_item
    heading = stretch.section.heading
    if not vocabulary.names_a_subject(heading) or before.text.rstrip().endswith(":"):
        return 0.8
    # The sibling before it, or else its parent.
    depth = kinship(before.section, stretch.section)
    lately = body[max(0, place - _LOOK_BACK) : place]
    earlier = (each.section.path[: depth + 1][-1] for each in reversed(lately))
    last = next(filter(vocabulary.names_a_subject, earlier), "")
    named = likeness(vocabulary.vector(heading), vocabulary.vector(last))
    said = likeness(vocabulary.vector(stretch.text), vocabulary.vector(before.text))
    # Where headings go in families, as "Hazards of saws" and "Guarding saws" do, one that names
    # what the next names, and not what the last did, opens a family.
    later = (each.section.path[: depth + 1][-1] for each in body[place : place + _LOOK_BACK])
    following = next((it for it in later if it != heading and vocabulary.names_a_subject(it)), "")
    ahead = likeness(vocabulary.vector(heading), vocabulary.vector(following))
    return min(1.2, 1.5 * named + 2.5 * said) - 0.7 - 3 * max(0, ahead - named - 0.15)


def within_limit(
    found: Sequence[Run], groups: Sequence[object], most: int
) -> list[tuple[Run, int]]:
    """The runs with the smallest neighbours joined, each with the place of its first.

    Runs of different groups are joined only when no others are left.
    """
    left = [(run, place) for place, run in enumerate(found)]
    sizes = [len(rules_in(run)) + words_in(run) / SIZES[1].words for run in found]

    def cost(at: int) -> tuple[bool, float]:
        (one, first), (other, second) = left[at], left[at + 1]
        distance = len(one[-1].section.path) - kinship(one[-1].section, other[0].section)
        return groups[first] != groups[second], (sizes[at] + sizes[at + 1]) * (2 + distance)

    costs = [cost(at) for at in range(len(left) - 1)]
    while len(left) > most:
        at = costs.index(min(costs))
        left[at : at + 2] = [(left[at][0] + left[at + 1][0], left[at][1])]
        sizes[at : at + 2] = [sizes[at] + sizes[at + 1]]
        del costs[at]
        for beside in range(max(at - 1, 0), min(at + 1, len(costs))):
            costs[beside] = cost(beside)
    return left
