"""`completar_espacios`: a text with gaps, with credit for each."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import Literal, Self

from pydantic import Field, model_validator
from pydantic_core import PydanticCustomError

from skillnet.base.values import Language
from skillnet.exercises.exercise import Exercise, Fault, View, numbered, one_each
from skillnet.exercises.typed import fills
from skillnet.exercises.validators.base import Filled, Finding, Label, Shape, Solution, counted
from skillnet.exercises.validators.gaps import GappedText
from skillnet.exercises.validators.sent import Sent, mapping_in
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import as_text, norm


class BlanksSolution(Solution):
    key: Filled[dict[str, Label]] = Field(alias="correctAnswers")
    alternatives: dict[str, list[Label]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _can_be_filled(self) -> Self:
        if not self.alternatives.keys() <= self.key.keys():
            raise PydanticCustomError("one_each", "alternatives name a blank that does not exist")
        if not all(
            norm(text).strip(" ¿¡.,;:!?") for name in self.key for text in self.accepted(name)
        ):
            raise PydanticCustomError("unreadable", "an answer must be more than punctuation")
        return self

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        given = mapping_in(answer, "blanks")
        gaps = {name: gap for gap, name in enumerate(numbered(self.key))}
        wrong = [
            name
            for name in self.key
            if not fills(as_text(given.get(name)), self.accepted(name), gaps.get(name, 0), rules)
        ]
        return counted(len(self.key) - len(wrong), len(self.key), wrong)

    def accepted(self, name: str) -> list[str]:
        return [self.key[name], *self.alternatives.get(name, [])]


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
