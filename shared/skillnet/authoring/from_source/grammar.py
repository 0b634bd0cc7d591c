"""What it takes to read a rule's sentence in one language, and to change it in one point."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

Pattern = re.Pattern[str]
# Where a change makes a sentence wrong, and not merely about something else.
Reach = Literal[
    "anywhere",
    # Outside its conditions.
    "main",
    # Outside its subject.
    "occasion",
    # In a duty, from its first word to the end of what it demands.
    "duty",
    # In what a duty demands, or a plain sentence says of its subject.
    "said",
    # In a sentence that tells a rule as what is done: "refunds always go back by card".
    "custom",
    # In what a duty demands, or a ban forbids.
    "ruled",
    "demanded",
]


class Swap(NamedTuple):
    found: Pattern
    put: str
    reach: Reach = "demanded"


class Excuse(NamedTuple):
    """The conditions that people wrongly put on one kind of duty."""

    demand: Pattern
    conditions: tuple[str, ...]


class Wording(NamedTuple):
    """The sentences that are put around the manual's own."""

    never: str
    listed: str
    unlisted: str
    allergen: str
    no_allergen: str
    earlier: str
    later: str
    order: str
    which_figure: str
    type_figure: str
    which_statement: str


@dataclass(frozen=True)
class Grammar:
    # What is cut from a sentence because its rule holds without it.
    padding: tuple[Pattern, ...]
    # Each gives a sentence the subject that it named in its purpose.
    restatements: tuple[tuple[Pattern, str], ...]
    # A closing reason, which would argue against the rule's opposite.
    reason: Pattern
    # It cannot be read without the sentence before it.
    dangling: Pattern
    # It has a plural pronoun, and nothing before it for that to stand for.
    orphan: Pattern
    # It is about the manual, the past or the world, and not about what to do.
    aside: Pattern
    # A heading, a column's name or an announcement, over text that is quoted and not meant.
    sample: Pattern

    # Names a column that weighs things up, and lays down little.
    remarks: Pattern

    ban: Pattern
    duty: Pattern
    permission: Pattern
    # The verb of a duty that is only advised.
    advice: Pattern
    # Opens a sentence with the case that it is for.
    occasion: Pattern
    # Joins a second rule to a sentence.
    joined: Pattern
    # Words that say no more than that steps follow.
    announcement: Pattern
    # Opens a sentence whose subject is the heading above it.
    headless: Pattern
    # Each makes a sentence of an item that is about the name over its list: "Receipt required".
    notes: tuple[tuple[Pattern, str], ...]
    # Opens a demand that names no act: "consider the hazards".
    vague: Pattern
    # A demand that says little without its reason, or that nobody would deny.
    unmeasured: Pattern
    platitude: Pattern
    # Opens a clause that says when a rule holds.
    condition: Pattern
    # Ends the text before a verb that only describes: "parts that must turn".
    relative: Pattern
    # Ends what is demanded.
    boundary: Pattern
    # Shows that a clause has a verb of its own.
    finite: Pattern
    # After one of these, a ban cannot be turned into a permission.
    unliftable: Pattern
    # After one of these, a duty cannot be denied.
    undeniable: Pattern

    # A list's opening that its items complete.
    unfinished: Pattern
    # A list of which one item will do, or that is not complete.
    open_list: Pattern
    # A list of what goes wrong.
    faults: Pattern
    # Ends an item whose own items are its exceptions.
    excepting: Pattern
    # What follows the name of a list's member.
    elaboration: Pattern
    # Names a list of allergens.
    allergens: Pattern
    # Foods that people take for allergens of such a list.
    other_foods: tuple[str, ...]
    # Opens a step, and tells its place.
    ordinal: Pattern

    # Changes of detail, the most telling first.
    swaps: tuple[Swap, ...]
    # Changes that narrow what is demanded.
    narrowings: tuple[Swap, ...]
    conjunction: Pattern
    # Each turns the verb of a ban or a duty into its opposite.
    reversals: tuple[tuple[Pattern, str], ...]
    # The same for a command, from its first word on.
    command_reversals: tuple[tuple[Pattern, str], ...]
    excuses: tuple[Excuse, ...]
    # Opens an action that a manual might as well demand as forbid, unlike the use of a safeguard.
    discretion: Pattern
    # Each turns the words before such an action from a duty's into a ban's, or back.
    opposites: tuple[tuple[Pattern, str], ...]
    # The exception that people wrongly make to a ban.
    dispensation: Excuse
    # Mends what a change may break, such as "a" before a vowel.
    repairs: tuple[tuple[Pattern, str], ...]

    numbers: Mapping[str, int]
    unit: Pattern
    # Each ends the text before a figure, or opens the text after its unit.
    ceiling: Pattern
    floor: Pattern
    # A limit that may also pick out the cases of a duty: "check notes over $50".
    comparison: Pattern
    # Opens a demand in which it does not: "keep the fridge below 5 degrees".
    keeping: Pattern
    wording: Wording


def pattern(source: str) -> Pattern:
    """One that ignores case and may be written over several lines."""
    return re.compile(re.sub(r"\n\s*", "", source), re.IGNORECASE)


def rewrites(*pairs: tuple[str, str]) -> tuple[tuple[Pattern, str], ...]:
    return tuple((pattern(found), put) for found, put in pairs)


def swap(found: str, put: str, reach: Reach = "demanded") -> Swap:
    return Swap(pattern(rf"(?<![\w/-])(?:{found})(?![\w/-])"), put, reach)


def excuse(demand: str, *conditions: str) -> Excuse:
    return Excuse(pattern(demand), conditions)


def opposites(pairs: str, reach: Reach = "demanded", before: str = "") -> Iterator[Swap]:
    """From "hot/cold, warm>cold": a slash swaps both ways. `before` is what must follow."""
    for pair in pairs.split(","):
        one, sign, other = re.split("([/>])", " ".join(pair.split()))
        for found, put in ((one, other), (other, one))[: 1 + (sign == "/")]:
            yield swap(f"{found}(?={before})", put, reach)


def counted(names: str, **more: int) -> dict[str, int]:
    """Number words, in order from two."""
    return {name: value for value, name in enumerate(names.split(), 2)} | more


def named(names: str) -> tuple[str, ...]:
    return tuple(" ".join(name.split()) for name in names.split(","))
