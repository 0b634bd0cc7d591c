"""`verdadero_falso`: several statements, with credit for each."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StrictBool

from skillnet.base.catalogs import say
from skillnet.base.values import Language
from skillnet.exercises.exercise import (
    Content,
    Exercise,
    Fault,
    Line,
    Prompt,
    View,
    numbered,
    one_each,
    prompts,
    repeats,
)
from skillnet.exercises.types.statement import TRUTH_IN_WORDS
from skillnet.exercises.validators.base import Filled, Finding, Shape, Solution
from skillnet.exercises.validators.keyed import compared
from skillnet.exercises.validators.sent import Sent, mapping_in
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import norm

_TRUTHS = {
    **dict.fromkeys(["true", "t", "yes", "y", "1", "verdadero", "v", "si", "cierto"], True),
    **dict.fromkeys(["false", "f", "no", "n", "0", "falso"], False),
}


def _truth(value: object) -> bool | None:
    return value if isinstance(value, bool) else _TRUTHS.get(norm(value))


class TrueOrFalseContent(Content):
    statements: list[Line] = Field(min_length=1, max_length=20)


class TrueOrFalseSolution(Solution):
    key: Filled[dict[str, Annotated[StrictBool, BeforeValidator(_truth)]]] = Field(
        alias="correctAnswers"
    )

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        return compared(self.key, mapping_in(answer, "statements"), _truth)


class TrueOrFalseView(View):
    type: Literal["verdadero_falso"] = "verdadero_falso"
    statements: list[Prompt]


class TrueOrFalseAnswer(Shape):
    statements: dict[str, bool]


class TrueOrFalse(Exercise):
    answered_with = TrueOrFalseAnswer

    type: Literal["verdadero_falso"] = "verdadero_falso"
    content: TrueOrFalseContent
    solution: TrueOrFalseSolution

    def faults(self) -> Iterator[Fault]:
        yield from repeats("content.statements", self.content.statements)
        yield from one_each("solution.correctAnswers", self.solution.key, self.content.statements)

    def laid_out(self, chance: Random, settings: Settings) -> TrueOrFalseView:
        return TrueOrFalseView(statements=prompts(self.content.statements))

    def names(self) -> Mapping[str, str]:
        return numbered(self.content.statements)

    def choices(self) -> int:
        return 2

    def key_answer(self) -> TrueOrFalseAnswer:
        return TrueOrFalseAnswer(statements=self.solution.key)

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        words = {truth: say(language, word) for truth, word in TRUTH_IN_WORDS.items()}
        return [(text, words[self.solution.key[name]]) for name, text in self.names().items()]
