"""`completar_espacios`: a text with gaps, with credit for each and a slip of spelling forgiven."""

from collections.abc import Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from random import Random
from typing import Literal, Self

from pydantic import Field, model_validator
from pydantic_core import PydanticCustomError

from skillnet.base.values import Language
from skillnet.exercises.exercise import Exercise, Fault, View, numbered, one_each
from skillnet.exercises.validators.base import Filled, Finding, Label, Shape, Solution, counted
from skillnet.exercises.validators.gaps import GappedText, spelled_as_required
from skillnet.exercises.validators.sent import Sent, mapping_in
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import norm

_SHORTEST_FORGIVEN = 7


class BlanksSolution(Solution):
    key: Filled[dict[str, Label]] = Field(alias="correctAnswers")
    alternatives: dict[str, list[Label]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _can_be_filled(self) -> Self:
        if not self.alternatives.keys() <= self.key.keys():
            raise PydanticCustomError("one_each", "alternatives name a blank that does not exist")
        if not all(_words(text) for name in self.key for text in self._accepted(name)):
            raise PydanticCustomError("unreadable", "an answer must be more than punctuation")
        return self

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        given = mapping_in(answer, "blanks")
        wrong = [
            name
            for name in self.key
            if not any(_fills(given.get(name), it, rules.settings) for it in self._accepted(name))
        ]
        return counted(len(self.key) - len(wrong), len(self.key), wrong)

    def _accepted(self, name: str) -> list[str]:
        return [self.key[name], *self.alternatives.get(name, [])]


def _words(value: object) -> list[str]:
    return [bare for word in norm(value).split() if (bare := word.lstrip("¿¡").rstrip(".,;:!?"))]


def _fills(sent: object, accepted: str, settings: Settings) -> bool:
    typed, right = _words(sent), _words(accepted)
    threshold = settings.fuzzy_matching_threshold
    return (
        len(typed) == len(right)
        and all(_same_word(a, b, threshold) for a, b in zip(typed, right, strict=True))
        and spelled_as_required(str(sent), accepted, settings)
    )


def _same_word(typed: str, right: str, threshold: float | None) -> bool:
    """Never a slip in a figure, nor at the start of a word, where prefixes turn meanings."""
    if typed == right:
        return True
    if not right.isalpha() or typed[0] != right[0]:
        return False
    if threshold is not None:
        return SequenceMatcher(None, typed, right).ratio() >= threshold
    return len(right) >= _SHORTEST_FORGIVEN and _one_slip(typed, right)


def _one_slip(typed: str, right: str) -> bool:
    pairs = enumerate(zip(typed, right, strict=False))
    at = next((place for place, (a, b) in pairs if a != b), min(len(typed), len(right)))
    typed, right = typed[at:], right[at:]
    swapped = typed[:2] == right[:2][::-1] and typed[2:] == right[2:]
    return swapped or typed[1:] in (right, right[1:]) or typed == right[1:]


class BlanksView(View):
    type: Literal["completar_espacios"] = "completar_espacios"
    # There is a gap between each two. The first gap's id is 1.
    parts: list[str]


class BlanksAnswer(Shape):
    blanks: dict[str, str]


class Blanks(Exercise):
    answered_with = BlanksAnswer
    adjustable = frozenset({"case_sensitive", "normalize_text", "fuzzy_matching_threshold"})

    type: Literal["completar_espacios"] = "completar_espacios"
    content: GappedText
    solution: BlanksSolution

    def faults(self) -> Iterator[Fault]:
        yield from self.content.faults(len(self.solution.key))
        yield from one_each("solution.correctAnswers", self.solution.key, self.solution.key)

    def laid_out(self, chance: Random, settings: Settings) -> BlanksView:
        return BlanksView(parts=self.content.parts)

    def names(self) -> Mapping[str, str]:
        return numbered(self.content.around_gaps())

    def key_answer(self) -> BlanksAnswer:
        return BlanksAnswer(blanks=self.solution.key)

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return [(gap, self.solution.key[name]) for name, gap in self.names().items()]
