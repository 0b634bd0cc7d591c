"""The points of a list: its items read with their lead-in, or as members of a closed set."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skillnet.authoring.from_source.changes import Change, Worth
from skillnet.authoring.from_source.clauses import (
    GRAMMARS,
    Clause,
    bare,
    is_askable,
    lowered,
    parts,
    trimmed,
)
from skillnet.authoring.from_source.points import Point, Setting, in_prose, of_clause
from skillnet.authoring.rules.sentences import SIGNS
from skillnet.base.text import fold, sentences
from skillnet.base.values import Language

_ITEM = re.compile(r"( *)(?:-|\d+\.|\(?\w{1,4}[.)]) (.+)")
_ONE_WILL_DO = re.compile(r"[;,] (?:or|o|and/or|y/o)$")
_CITATION = re.compile(r" ?§+ ?[\d.]*\d(?:(?:,| and| y) [\d.]*\d)*")
_CROSSED, _TICKED, _UNTICKED = tuple("✗✘❌"), tuple("☑☒✓✔✅"), tuple("☐□")
_LONGEST_MEMBER = 14
_LONGEST_NAME = 12


class Entry(NamedTuple):
    text: str
    beneath: list["Entry"]


class Listing(NamedTuple):
    # All that stands before the first item.
    opening: str
    entries: list[Entry]

    @property
    def lead(self) -> str:
        return sentences(self.opening)[-1] if self.opening else ""


def listing(text: str) -> Listing:
    """From a rule's text, in which an item is indented by its depth."""
    opening: list[str] = []
    top: list[Entry] = []
    open_lists = [(-1, top)]
    for line in text.split("\n"):
        item = _ITEM.fullmatch(line)
        if not (item or top):
            opening.append(line)
            continue
        depth, entry = len(item[1]) if item else 0, Entry(item[2] if item else line, [])
        while open_lists[-1][0] >= depth:
            open_lists.pop()
        open_lists[-1][1].append(entry)
        open_lists.append((depth, entry.beneath))
    return Listing(" ".join(opening), top)


def in_list(whole: Listing, setting: Setting) -> Iterator[Point]:
    before = whole.opening.removesuffix(whole.lead) if whole.lead.endswith(":") else whole.opening
    yield from in_prose(before, setting)
    yield from _under(whole.lead, _affirmed(whole.entries), setting)


def _affirmed(entries: Sequence[Entry]) -> list[Entry]:
    """What is crossed, or left unticked beside ticks, is no rule. Boxes all empty are to-dos."""
    any_ticked = any(entry.text.startswith(_TICKED) for entry in entries)
    denied = _CROSSED + _UNTICKED if any_ticked else _CROSSED
    return [entry for entry in entries if not entry.text.startswith(denied)]


def _under(lead: str, entries: Sequence[Entry], setting: Setting) -> Iterator[Point]:
    language = setting.language
    grammar = GRAMMARS[language]
    said = parts(grammar.announcement.sub("", _CITATION.sub("", lead)), language)[-1]
    opening = Clause(trimmed(said, language)[:-1], language)
    if opening.verb.mood != "ban" and any(_ONE_WILL_DO.search(entry.text) for entry in entries):
        return
    if SIGNS[language].forbidding.match(fold(lead)):
        yield from _forbidden(entries, setting)
    elif _is_closed_set(opening, entries):
        yield from _members(opening.text, entries, language)
    elif lead.endswith(":") and _governs(opening):
        points = [point for entry in entries for point in _completed(opening, entry)]
        points[1:] = filter(None, (_on_its_item(point, opening) for point in points[1:]))
        # Where the items only point at the clauses of a law, one of them shows the rule.
        cites = any(_CITATION.search(text) for text in (lead, *(it.text for it in entries)))
        yield from points[: 1 if cites else None]
    elif not (grammar.faults.search(lead) and not grammar.open_list.search(lead)):
        for entry in entries:
            found = in_prose("" if entry.text.endswith(":") else entry.text, setting)
            yield from firm(found) if grammar.permission.search(lead) else found
            if entry.beneath:
                yield from _under(sentences(entry.text)[-1], _affirmed(entry.beneath), setting)


def firm(points: Iterator[Point]) -> Iterator[Point]:
    """Among measures that one may take, it is not wrong to say that one need not."""
    for point in points:
        is_lenient = point.clause and point.clause.verb.mood == "duty" and not point.obliges
        wrong = [
            each
            for each in point.wrong
            # An excuse is added to the sentence, and is no part of the manual either way.
            if not is_lenient or each.worth > Worth.DENIAL or each.text.startswith(point.right[:-1])
        ]
        if wrong:
            yield point._replace(wrong=tuple(wrong))


def _governs(opening: Clause) -> bool:
    """Whether an item makes a rule only together with it."""
    grammar, text = opening.grammar, opening.text
    obliges = opening.verb.mood in ("ban", "duty") and not opening.verb.commands
    is_partial = obliges or grammar.unfinished.search(text) or grammar.occasion.match(text)
    return bool(is_partial and not grammar.aside.search(text))


def _completed(opening: Clause, entry: Entry) -> Iterator[Point]:
    grammar, language = opening.grammar, opening.language
    first = sentences(entry.text)[0]
    item = Clause(bare(first), language)
    if first.endswith(":") or grammar.dangling.search(opening.text):
        return
    joint = ", " if opening.verb.mood == "plain" and item.verb.mood != "plain" else ": "
    if grammar.unfinished.search(opening.text):
        joint = ", " if grammar.occasion.match(item.text) else " "
    elif re.search(r"(?i)\b(?:the|el|la|los|las)$", opening.text):
        return
    text = trimmed(f"{opening.text}{joint}{lowered(item.text)}", language)
    fits = is_askable(text, language) and not grammar.dangling.search(text)
    if fits and (point := of_clause(Clause(text, language))):
        yield point


def _on_its_item(point: Point, opening: Clause) -> Point | None:
    """A detail of the lead-in is changed for the first item only, or one would give away all."""
    is_ban = opening.verb.mood == "ban"
    wrong = tuple(
        each
        for each in point.wrong
        if each.text.startswith(opening.text)
        or each.worth == (Worth.SCOPE if is_ban else Worth.DENIAL)
    )
    return point._replace(wrong=wrong) if wrong else None


def _forbidden(entries: Sequence[Entry], setting: Setting) -> Iterator[Point]:
    """Under "Don't", each command is a mistake. One that is itself a ban stands as it is."""
    language = setting.language
    for entry in entries:
        item = Clause(trimmed(sentences(entry.text)[0], language), language)
        if item.verb.mood == "ban":
            yield from in_prose(item.text, setting)
        elif item.verb.commands and not item.verb.start:
            text = item.grammar.wording.never.format(action=lowered(item.text))
            if item.language == "en" or re.match(r"\w+r(?:se)?\b", item.text):
                yield from in_prose(text, setting)


def _is_closed_set(opening: Clause, entries: Sequence[Entry]) -> bool:
    """A complete list of things, not of actions, that harm or that have stated exceptions."""
    grammar, signs = opening.grammar, SIGNS[opening.language]
    name = fold(opening.text)
    harms = signs.injury.search(name) and signs.causing.search(name)
    has_exceptions = any(grammar.excepting.search(entry.text) for entry in entries)
    are_things = all(Clause(it.text, opening.language).verb.mood == "plain" for it in entries)
    is_named = opening.verb.mood == "plain" and 0 < len(name.split()) <= _LONGEST_NAME
    is_open = grammar.open_list.search(opening.text) or grammar.faults.search(opening.text)
    return bool((harms or has_exceptions) and are_things and is_named and not is_open)


def _members(name: str, entries: Sequence[Entry], language: Language) -> Iterator[Point]:
    grammar = GRAMMARS[language]
    for entry in entries:
        # The first is the commonest, as a rule. The rest are for looking up.
        exceptions = entry.beneath[:1] if grammar.excepting.search(entry.text) else []
        for each in (entry, *exceptions):
            member = lowered(bare(grammar.elaboration.sub("", each.text)))
            frames = (grammar.wording.listed, grammar.wording.unlisted)
            right, wrong = frames if each is entry else frames[::-1]
            if member and len(member.split()) <= _LONGEST_MEMBER:
                yield Point(
                    right.format(name=name, member=member),
                    (Change(wrong.format(name=name, member=member), Worth.DETAIL),),
                )
