"""The points of a list: each item, read with its lead-in."""

import re
from collections.abc import Iterator, Sequence

from skillnet.authoring.from_source.changes import Worth
from skillnet.authoring.from_source.clauses import (
    GRAMMARS,
    Clause,
    is_askable,
    lowered,
    parts,
    trimmed,
)
from skillnet.authoring.from_source.listing import Entry, Listing
from skillnet.authoring.from_source.members import is_closed_set, members
from skillnet.authoring.from_source.points import Point, Setting, in_prose, of_clause
from skillnet.authoring.rules.sentences import signs_of
from skillnet.base.text import fold, sentences

_ONE_WILL_DO = re.compile(r"[;,] (?:or|o|and/or|y/o)$")
_CITATION = re.compile(r" ?§+ ?[\d.]*\d(?:(?:,| and| y) [\d.]*\d)*")
_INCLUDING = re.compile(r",? (?:to include|including|incluid[oa]s) (?:the|l[oa]s) [^,]*$")
_CROSSED, _TICKED, _UNTICKED = tuple("✗✘❌"), tuple("☑☒✓✔✅"), tuple("☐□")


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
    *apart, said = parts(grammar.announcement.sub("", _CITATION.sub("", lead)), language)
    if lead.endswith(":"):
        yield from in_prose("\n".join(apart), setting)
    opening = Clause(trimmed(said, language)[:-1], language)
    if opening.verb.mood != "ban" and any(_ONE_WILL_DO.search(entry.text) for entry in entries):
        return
    if signs_of(language).forbidding.match(fold(lead)):
        yield from _forbidden(entries, setting)
    elif is_closed_set(opening, entries):
        yield from members(opening.text, entries, language)
    elif lead.endswith(":") and _governs(opening):
        if any(_CITATION.search(text) for text in (lead, *(it.text for it in entries))):
            # Its items only point at the clauses of a law.
            yield from in_prose(_INCLUDING.sub("", opening.text) + ".", setting)
            return
        points = [point for entry in entries for point in _completed(opening, entry)]
        yield from points[:1]
        yield from filter(None, (_on_its_item(point, opening) for point in points[1:]))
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
    item = Clause(trimmed(first, language)[:-1], language)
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
