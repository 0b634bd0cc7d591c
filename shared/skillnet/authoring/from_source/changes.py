"""The wrong forms of a sentence: each differs from it in one point."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from skillnet.authoring.from_source.clauses import Clause, lowered
from skillnet.authoring.from_source.figures import as_one, figures_of
from skillnet.authoring.from_source.grammar import Swap
from skillnet.authoring.tricks import is_negative
from skillnet.base.text import has_phrase

_ALTERNATIVE = re.compile(r"(?i)\b(?:or|either|o|u)\b")
_ASKED = re.compile(
    r"(?i)[;:]|\b(?:request|(?<!as )possible|feasible|needed|necessary|solicit|posible)"
)
_SOME = re.compile(r"(?i)\b(?:some|certain|most|many|several|algun[oa]s|ciert[oa]s|vari[oa]s)\b")
# In characters.
_NEAR = 16
_NEAR_WORDS = 9
_WRONG_FIGURES = 2


class Worth(IntEnum):
    """How much someone must know to see that a form is wrong."""

    # A duty is denied or excused, which common sense often sees through.
    DENIAL = 1
    # A part of a duty is dropped, or a ban is lifted.
    SCOPE = 2
    # A figure, an order, an exception, a person or a manner is changed.
    DETAIL = 3


class Change(NamedTuple):
    text: str
    worth: Worth


def changes(clause: Clause) -> list[Change]:
    """The best first."""
    grammar, mood = clause.grammar, clause.verb.mood
    narrowings = grammar.narrowings if mood in ("ban", "duty") else ()
    excused, denied = list(_excused(clause)), list(_reversed(clause))
    denials = [*denied, *excused]
    if mood == "duty":
        # Few would believe that a plain command is optional.
        denials = excused if excused and clause.verb.commands else [*excused, *denied]
    found = [
        *((text, Worth.DETAIL) for text in _other_figures(clause)),
        *((text, Worth.DETAIL) for text in _swapped(clause, grammar.swaps)),
        *((text, Worth.SCOPE) for text in _swapped(clause, narrowings)),
        *(
            (text, Worth.SCOPE if mood == "ban" else Worth.DENIAL)
            for text in (*denials, *_opposed(clause))
        ),
    ]
    return [Change(clause.read(_repaired(text, clause)), worth) for text, worth in found]


def _other_figures(clause: Clause) -> Iterator[str]:
    for figure in figures_of(clause):
        for other in figure.wrong[:_WRONG_FIGURES]:
            yield figure.replaced(clause.text, other)
        if one := as_one(figure, clause):
            yield one


def _swapped(clause: Clause, swaps: Sequence[Swap]) -> Iterator[str]:
    text = clause.text
    for swap in swaps:
        found = swap.found.search(clause.masked)
        if found and _reaches(swap, found, clause):
            put = found.expand(swap.put)
            # "Before and after use" would read "after and after use".
            before, after = text[: found.start()], text[found.end() :]
            if not has_phrase(before + after, put):
                yield before + put + after


def _reaches(swap: Swap, found: re.Match[str], clause: Clause) -> bool:
    if swap.reach == "anywhere":
        return True
    if swap.reach == "duty":
        is_own = found.start() <= clause.said.stop and not is_negative(clause.text[: found.end()])
        return clause.verb.mood == "duty" and is_own
    if swap.reach == "custom":
        is_first = not is_negative(clause.text[: found.start()])
        return clause.verb.mood == "plain" and is_first and found.start() in clause.said
    if swap.reach == "main":
        # What holds in some cases leaves its opposite true of the others.
        return not (clause.is_conditional(found.start()) or _SOME.search(clause.masked))
    if swap.reach == "occasion":
        before = clause.masked[: found.start()]
        return found.start() >= clause.verb.start or not before or before.endswith(", ")
    moods = ("duty", {"said": "plain", "ruled": "ban"}.get(swap.reach))
    # One of several ways to comply can be changed and leave the sentence true.
    around = clause.masked[max(found.start() - _NEAR, 0) : found.end() + _NEAR]
    return (
        clause.verb.mood in moods
        and found.start() in clause.said
        and not _ALTERNATIVE.search(around)
    )


def _reversed(clause: Clause) -> Iterator[str]:
    grammar, verb, text = clause.grammar, clause.verb, clause.text
    before, after = text[: verb.start], text[verb.end :]
    # A second negation would test how well someone reads, not what they know.
    near = " ".join([*before.split()[-_NEAR_WORDS:], *after.split()[:_NEAR_WORDS]])
    if verb.mood not in ("ban", "duty") or (verb.mood == "duty" and is_negative(near)):
        return
    if verb.commands:
        for opening, put in grammar.command_reversals:
            found = opening.match(after)
            if found and _can_reverse(clause, after[found.end() :]):
                yield before + found.expand(put) + lowered(after[found.end() :])
    elif _can_reverse(clause, after):
        for modal, put in grammar.reversals:
            if found := modal.fullmatch(text[verb.start : verb.end].lower()):
                yield before + found.expand(put) + after


def _opposed(clause: Clause) -> Iterator[str]:
    """A duty becomes a ban, or a ban a duty, where either could pass for a rule."""
    grammar, verb, text = clause.grammar, clause.verb, clause.text
    end = len(text) - len(clause.action)
    action = lowered(text[end:]) if verb.commands else text[end:]
    is_single = not grammar.conjunction.search(clause.masked, end)
    if grammar.discretion.match(action) and is_single and _can_reverse(clause, action):
        for modal, put in grammar.opposites if verb.mood in ("ban", "duty") else ():
            if found := modal.fullmatch(text[verb.start : end].lower()):
                yield text[: verb.start] + found.expand(put) + action


def _can_reverse(clause: Clause, rest: str) -> bool:
    """Not where a second negation or an exception would leave it unclear what is then said."""
    subject = clause.masked[: clause.verb.start].rpartition(", ")[2]
    is_limited = re.match(r"(?i)(?:only|no|s[oó]lo|ning\w+)\b", subject)
    blocker = clause.grammar.unliftable if clause.verb.mood == "ban" else clause.grammar.undeniable
    forbids_too = re.search(r"(?i)\b(?:and|y) (?:do not|don[’']t|never|no|nunca) ", rest)
    return not (is_limited or forbids_too or blocker.search(rest))


def _excused(clause: Clause) -> Iterator[str]:
    """A duty or a ban is given a condition that the manual does not make."""
    grammar, verb = clause.grammar, clause.verb
    known = {"ban": (grammar.dispensation,), "duty": grammar.excuses}.get(verb.mood, ())
    excuse = next((each for each in known if each.demand.match(clause.action)), None)
    conditions = grammar.condition.findall(clause.masked, verb.end)
    has_condition = any(each.lower() not in ("while", "mientras") for each in conditions)
    if excuse and not _ASKED.search(clause.text) and _can_reverse(clause, clause.action):
        for condition in excuse.conditions:
            # After a condition of its own, an "unless" could be read as part of that one.
            if not has_condition or condition.startswith(("but ", "pero ")):
                yield f"{clause.text[:-1]}, {condition}."


def _repaired(text: str, clause: Clause) -> str:
    for broken, mended in clause.grammar.repairs:
        text = broken.sub(mended, text)
    return text
