"""`practical_case`: a situation, answered in the learner's own words and marked on a rubric."""

from collections.abc import Iterable
from random import Random
from typing import Literal

from pydantic import Field

from skillnet.base.values import Language
from skillnet.exercises.exercise import Content, Line, Paragraph, View
from skillnet.exercises.open_answers import Criterion, Guidance, RubricExercise, from_rubric
from skillnet.exercises.validators.base import Shape
from skillnet.exercises.validators.sent import Sent, text_in
from skillnet.exercises.validators.settings import Settings


class CaseContent(Content):
    context: Paragraph
    question: Line


class CaseSolution(Guidance):
    rubric: list[Line] = Field(min_length=1, max_length=10)


class CaseView(View):
    type: Literal["practical_case"] = "practical_case"
    context: str
    question: str


class CaseAnswer(Shape):
    response: str


class Case(RubricExercise):
    answered_with = CaseAnswer

    type: Literal["practical_case"] = "practical_case"
    content: CaseContent
    solution: CaseSolution

    def laid_out(self, chance: Random, settings: Settings) -> CaseView:
        return CaseView(context=self.content.context, question=self.content.question)

    def criteria(self, answer: Sent, settings: Settings) -> list[Criterion]:
        return from_rubric(self.solution.rubric, answered=bool(self.said(answer)))

    def task(self) -> list[str]:
        return [self.content.context, self.content.question]

    def said(self, answer: Sent) -> str:
        return text_in(answer, "response").strip()

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return [("", point) for point in self.solution.rubric]
