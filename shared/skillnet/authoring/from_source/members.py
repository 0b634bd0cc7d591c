"""The points of a complete list of things: what is on it, and what is not."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from skillnet.authoring.from_source.changes import Change, Worth
from skillnet.authoring.from_source.clauses import (
    GRAMMARS,
    Clause,
    bare,
    lowered,
)
from skillnet.authoring.from_source.listing import Entry
from skillnet.authoring.from_source.points import Point
from skillnet.authoring.rules.sentences import signs_of
from skillnet.base.text import fold
from skillnet.base.values import Language

_LONGEST_MEMBER = 14
_LONGEST_NAME = 12


def is_closed_set(opening: Clause, entries: Sequence[Entry]) -> bool:
    """A complete list of things, not of actions, that harm or that have stated exceptions."""
    grammar, signs = opening.grammar, signs_of(opening.language)
    name = fold(opening.text)
    harms = signs.injury.search(name) and signs.causing.search(name)
    has_exceptions = any(grammar.excepting.search(entry.text) for entry in entries)
    are_things = all(Clause(it.text, opening.language).verb.mood == "plain" for it in entries)
    is_named = opening.verb.mood == "plain" and 0 < len(name.split()) <= _LONGEST_NAME
    # "Can cause fires" says neither that the list is open nor that it is one of faults.
    rest = signs.causing.sub("", name)
    is_open = grammar.open_list.search(rest) or grammar.faults.search(rest)
    return bool((harms or has_exceptions) and are_things and is_named and not is_open)


def members(name: str, entries: Sequence[Entry], language: Language) -> Iterator[Point]:
    grammar = GRAMMARS[language]
    if grammar.allergens.search(name):
        yield from _allergens(entries, language)
        return
    for entry in entries:
        # The first is most often the commonest. The rest are for looking up.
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


def _allergens(entries: Sequence[Entry], language: Language) -> Iterator[Point]:
    """A point for each, and as many for foods that the list does not name."""
    grammar = GRAMMARS[language]
    said = fold(" ".join(it.text for entry in entries for it in (entry, *entry.beneath)))
    others = [food for food in grammar.other_foods if fold(food)[:4] not in said]
    names = (lowered(bare(grammar.elaboration.sub("", entry.text))) for entry in entries)
    listed, unlisted = grammar.wording.allergen.format, grammar.wording.no_allergen.format
    for member, other in zip_longest(names, others[: len(entries)]):
        yield Point(listed(member=member), (Change(unlisted(member=member), Worth.DETAIL),))
        if other:
            yield Point(unlisted(member=other), (Change(listed(member=other), Worth.DETAIL),))
