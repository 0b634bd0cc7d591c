"""`test`: one question, one right option."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Literal, Self

from pydantic import Field, StrictInt

from skillnet.base.values import Language
from skillnet.exercises.exercise import Content, Exercise, Fault, Line, View, mixed, repeats
from skillnet.exercises.validators.base import Finding, Shape, Solution, all_or_nothing
from skillnet.exercises.validators.sent import Sent, field_in
from skillnet.exercises.validators.settings import Rules, Settings


class ChoiceContent(Content):
    question: Line
    options: list[Line] = Field(min_length=2, max_length=8)


class ChoiceSolution(Solution):
    correct: StrictInt = Field(ge=0)

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        selected = field_in(answer, "selected", int, "a whole number")
        return all_or_nothing(selected == self.correct, "choice")


class ChoiceView(View):
    type: Literal["test"] = "test"
    question: str
    options: list[str]


class ChoiceAnswer(Shape):
    selected: int


class Choice(Exercise):
    answered_with = ChoiceAnswer

    type: Literal["test"] = "test"
    content: ChoiceContent
    solution: ChoiceSolution

    def faults(self) -> Iterator[Fault]:
        yield from repeats("content.options", self.content.options)
        if self.solution.correct >= len(self.content.options):
            yield Fault("solution.correct", "not_an_option", "is not among the options")

    def to_store(self) -> Self:
        """Mixed once, here, so that an index means the same to learner, key and audit."""
        options = mixed(self.content.options, Random(self.content.question))
        correct = options.index(self.content.options[self.solution.correct])
        return self.but(
            content=self.content.but(options=options), solution=self.solution.but(correct=correct)
        )

    def laid_out(self, chance: Random, settings: Settings) -> ChoiceView:
        return ChoiceView(question=self.content.question, options=self.content.options)

    def choices(self) -> int:
        return len(self.content.options)

    def key_answer(self) -> ChoiceAnswer:
        return ChoiceAnswer(selected=self.solution.correct)

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return [("", self.content.options[self.solution.correct])]
