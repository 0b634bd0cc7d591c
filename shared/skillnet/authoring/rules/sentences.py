"""Telling what one sentence does: whether it obliges, advises, warns or sets a figure."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from skillnet.authoring.rules.signs import Signs
from skillnet.base.text import fold
from skillnet.base.values import Language

# A clause's number, a box to tick, or an opening mark.
_ORNAMENT = re.compile(r"^(?:\d+(?:\.\d+)+\.? |\(?(?:[a-z]|\d{1,2})[.)] |[^\w$€£\"])+")
# "Open Day visitors" and "Safety Data Sheets" open with a name. "Call Security" does not.
_NAME = re.compile(
    r"(?!Call|Contact|Notify|Tell|Inform|Ask)[A-Z][a-z]+ [A-Z][a-z]+ [a-z]+(?:s|ed)\b|[A-Z]+ and "
)
_CONDITION = re.compile(r"(?:if|when|si|cuando) ")
_MOST_PREAMBLES = 3


@cache
def signs_of(language: Language) -> Signs:
    # Their patterns are slow to compile, and most requests read no manual.
    from skillnet.authoring.rules.english import ENGLISH
    from skillnet.authoring.rules.spanish import SPANISH

    return {"en": ENGLISH, "es": SPANISH}[language]


@dataclass(frozen=True)
class Sentence:
    """A sentence, or a cell of a table, and where it stands in its block's text."""

    block: int
    start: int
    text: str
    signs: Signs

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @cached_property
    def folded(self) -> str:
        return _ORNAMENT.sub("", fold(self.text))

    @property
    def asks(self) -> bool:
        return self.folded.rstrip('")').endswith("?")

    @cached_property
    def commands(self) -> bool:
        if self.asks or self.signs.pointer.match(self.folded):
            return False
        return any(self.signs.opens_with_command(self.folded[at:]) for at in self._clauses())

    def _clauses(self) -> Iterator[int]:
        """The places where a command could begin."""
        text, at = self.folded, 0
        if not _NAME.match(self.text):
            yield 0
        for _ in range(_MOST_PREAMBLES):
            if preamble := self.signs.preamble.match(text, at):
                at = preamble.end()
                yield at
        if _CONDITION.match(text):
            yield from (comma.end() for comma in re.finditer(", ", text))
        yield from (turn.end() for turn in self.signs.turn.finditer(text))

    @cached_property
    def obliges(self) -> bool:
        """In so many words, as against by a command."""
        return not self.asks and bool(self.signs.binding.search(self.folded))

    @property
    def binds(self) -> bool:
        return self.obliges or self.commands

    @property
    def guides(self) -> bool:
        return not self.asks and bool(self.signs.guiding.search(self.folded))

    @property
    def is_custom(self) -> bool:
        return bool(self.signs.custom.search(self.folded)) and self._holds_today

    @property
    def warns(self) -> bool:
        signs, text = self.signs, self.folded
        if signs.alarm.match(text):
            return True
        harms = signs.causing.search(text) and (
            signs.injury.search(text) or signs.loss.search(text)
        )
        return bool(harms) and self._holds_today

    @property
    def sets_a_figure(self) -> bool:
        return bool(self.signs.figure.search(self.folded)) and self._holds_today

    @cached_property
    def is_rule(self) -> bool:
        return (
            self.binds
            or self.guides
            or self.exempts
            or self.is_custom
            or self.warns
            or self.sets_a_figure
        )

    @property
    def narrows(self) -> bool:
        """Whether it is an exception to what stands before it."""
        return bool(self.signs.exception.search(self.folded))

    @cached_property
    def exempts(self) -> bool:
        return bool(self.signs.exempting.search(self.folded))

    @property
    def leans(self) -> bool:
        return bool(self.signs.leaning.search(self.folded)) or self.narrows

    @property
    def _holds_today(self) -> bool:
        signs, text = self.signs, self.folded
        return not (self.asks or signs.story.search(text) or signs.pointer.match(text))
