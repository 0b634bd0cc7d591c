"""What is asked about the order of a procedure's steps."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from skillnet.authoring.from_source.changes import Change, Worth
from skillnet.authoring.from_source.clauses import GRAMMARS, Clause, bare, capitalised, trimmed
from skillnet.authoring.from_source.figures import figures_of
from skillnet.authoring.from_source.listing import Listing
from skillnet.authoring.from_source.points import Point
from skillnet.authoring.rules.sentences import signs_of
from skillnet.base.text import fold, sentences
from skillnet.base.values import Language
from skillnet.exercises.faults import LEAST_STEPS
from skillnet.exercises.items import Item, OrderKey

_MOST_STEPS = 8
# In characters.
_LONGEST_STEP = 170
_LONGEST_NAME = 15
_NUMBERED = re.compile(r"(?i)\b(?:steps?|pasos?) \d")


class Procedure(NamedTuple):
    name: str
    steps: list[str]
    language: Language

    def ordering(self) -> Item | None:
        """A long one is asked by its opening steps."""
        steps = tuple(self.steps[:_MOST_STEPS])
        if len(steps) < LEAST_STEPS:
            return None
        return Item(
            item_type="order_steps",
            question=GRAMMARS[self.language].wording.order.format(name=self.name),
            options=steps,
            key=OrderKey(correct_order=tuple(range(len(steps)))),
        )

    def points(self) -> Iterator[Point]:
        """One for each two steps. Half say "before" where they are right, and half "after"."""
        wording = GRAMMARS[self.language].wording
        for place in range(0, len(self.steps) - 1, 2):
            one, other = self.steps[place : place + 2]
            right, wrong = wording.earlier, wording.later
            if place % 4:
                one, other, right, wrong = other, one, wrong, right
            parts = {"name": self.name, "one": one, "other": other}
            yield Point(right.format(**parts), (Change(wrong.format(**parts), Worth.DETAIL),))


def procedure(whole: Listing, heading: str, language: Language) -> Procedure:
    """No steps where they are too long to compare, repeat, name their numbers or are bans."""
    ordinal = GRAMMARS[language].ordinal
    steps = [
        capitalised(ordinal.sub("", trimmed(sentences(entry.text)[0], language)[:-1]))
        for entry in whole.entries
    ]
    unfit = any(len(step) > _LONGEST_STEP or _NUMBERED.search(step) for step in steps)
    are_mistakes = GRAMMARS[language].ban.search(whole.lead) or signs_of(language).forbidding.match(
        fold(whole.lead)
    )
    if unfit or are_mistakes or len(set(map(fold, steps))) < len(steps):
        steps = []
    hidden = [_without_figures(Clause(step, language)) for step in steps]
    if len(set(hidden)) == len(steps):
        steps = hidden
    lead = bare(GRAMMARS[language].announcement.sub("", whole.lead)).strip()
    # "Follow these steps every morning" leaves "every morning", which names nothing alone.
    if not lead[:1].isupper() or len(lead.split()) > _LONGEST_NAME:
        lead = f"{heading}, {lead}" if 0 < len(lead.split()) <= _LONGEST_NAME else heading
    return Procedure(lead[:_LONGEST_STEP], steps, language)


def _without_figures(step: Clause) -> str:
    """Or a question on the order would give away the answers to those on the figures."""
    text = step.text
    for figure in reversed(list(figures_of(step))):
        text = figure.replaced(text, "…")
    return text
