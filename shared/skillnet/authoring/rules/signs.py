"""The words by which a language marks a rule. Every pattern reads folded text."""

import re
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Signs:
    # It obliges or forbids.
    binding: re.Pattern[str]
    # It advises, permits or exempts.
    guiding: re.Pattern[str]
    # It gives a duty as how things are done: "The supervisor signs each entry."
    custom: re.Pattern[str]
    # A heading or label over what a text is for, which a verb may open without commanding.
    aim: re.Pattern[str]
    # A notice that warns whatever it goes on to say.
    alarm: re.Pattern[str]
    # With a word of `injury` or `loss`, these make a warning.
    causing: re.Pattern[str]
    injury: re.Pattern[str]
    loss: re.Pattern[str]
    # A number with what it counts.
    figure: re.Pattern[str]
    # What once happened, whose figures and injuries are no rule.
    story: re.Pattern[str]
    # It sends the reader elsewhere.
    pointer: re.Pattern[str]
    # It narrows the sentence before it.
    exception: re.Pattern[str]
    # It lifts a duty, on conditions that the rest of its paragraph may give.
    exempting: re.Pattern[str]
    # It cannot be read without the sentence before it.
    leaning: re.Pattern[str]
    # A yes or a no to the question before it.
    answer: re.Pattern[str]
    # In a list's opening, what its items cannot be read without.
    condition: re.Pattern[str]
    # A heading under which a list names what not to do.
    forbidding: re.Pattern[str]
    sequence: re.Pattern[str]
    # A numbered list of these is in no order.
    collection: re.Pattern[str]
    # What may stand before a command: "then", or "if it jams,".
    preamble: re.Pattern[str]
    # Where a later clause may open with one.
    turn: re.Pattern[str]
    opens_with_command: Callable[[str], bool]


def pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """One that may be written over several lines."""
    return re.compile(re.sub(r"\n\s*", "", source), flags)


def listed(text: str) -> frozenset[str]:
    return frozenset(text.split())
