"""`order_steps`: steps that must all be put in order."""

from collections.abc import Iterable, Iterator
from math import factorial
from random import Random
from typing import Literal, Self

from pydantic import Field, StrictInt, model_validator
from pydantic_core import PydanticCustomError

from skillnet.base.values import Language
from skillnet.exercises.exercise import (
    Content,
    Exercise,
    Fault,
    Line,
    View,
    mixed,
    numbered,
    repeats,
)
from skillnet.exercises.validators.base import Filled, Finding, Shape, Solution, all_or_nothing
from skillnet.exercises.validators.sent import Sent, list_in
from skillnet.exercises.validators.settings import Rules, Settings


class StepsContent(Content):
    steps: list[Line] = Field(min_length=3, max_length=12)


class StepsSolution(Solution):
    correct_order: Filled[list[StrictInt]]

    @model_validator(mode="after")
    def _each_step_once(self) -> Self:
        if sorted(self.correct_order) != list(range(len(self.correct_order))):
            raise PydanticCustomError("one_each", "correct_order must name each step once")
        return self

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        order = [step if type(step) is int else None for step in list_in(answer, "order")]
        return all_or_nothing(order == self.correct_order, "order")


class StepsView(View):
    type: Literal["order_steps"] = "order_steps"
    # The steps, under the name that they have in a dynamic course's questions.
    options: list[str]


class StepsAnswer(Shape):
    order: list[int]


class Steps(Exercise):
    answered_with = StepsAnswer

    type: Literal["order_steps"] = "order_steps"
    content: StepsContent
    solution: StepsSolution

    def faults(self) -> Iterator[Fault]:
        yield from repeats("content.steps", self.content.steps)
        if len(self.solution.correct_order) != len(self.content.steps):
            yield Fault("solution.correct_order", "one_each", "must name each step once")

    def to_store(self) -> Self:
        """Mixed once, here, so that an index means the same to learner, key and audit."""
        right = self._in_order()
        steps = mixed(right, Random(min(right)), never=right)
        order = [steps.index(step) for step in right]
        return self.but(
            content=self.content.but(steps=steps), solution=self.solution.but(correct_order=order)
        )

    def with_key_of(self, later: Self) -> Self | None:
        """A new key can mix the steps anew, while an answer's indexes are into the old list."""
        steps = self.content.steps
        if self.content.but(steps=sorted(steps)) != later.content.but(
            steps=sorted(later.content.steps)
        ):
            return None
        order = [steps.index(step) for step in later._in_order()]
        return self.but(solution=later.solution.but(correct_order=order))

    def laid_out(self, chance: Random, settings: Settings) -> StepsView:
        return StepsView(options=self.content.steps)

    def choices(self) -> int:
        """Feedback names no step, so each whole order is one option."""
        return factorial(len(self.content.steps))

    def key_answer(self) -> StepsAnswer:
        return StepsAnswer(order=self.solution.correct_order)

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return numbered(self._in_order()).items()

    def _in_order(self) -> list[str]:
        return [self.content.steps[step] for step in self.solution.correct_order]
