"""`true_false`: one statement."""

from collections.abc import Iterable
from random import Random
from typing import Literal

from pydantic import StrictBool

from skillnet.base.catalogs import say, translatable
from skillnet.base.values import Language
from skillnet.exercises.exercise import Content, Exercise, Line, View
from skillnet.exercises.validators.base import Finding, Shape, Solution, all_or_nothing
from skillnet.exercises.validators.sent import Sent, field_in
from skillnet.exercises.validators.settings import Rules, Settings

TRUTH_IN_WORDS = {True: translatable("True"), False: translatable("False")}


class StatementContent(Content):
    statement: Line


class StatementSolution(Solution):
    correct: StrictBool

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        said = field_in(answer, "answer", bool, "true or false")
        return all_or_nothing(said == self.correct, "choice")


class StatementView(View):
    type: Literal["true_false"] = "true_false"
    statement: str


class StatementAnswer(Shape):
    answer: bool


class Statement(Exercise):
    answered_with = StatementAnswer

    type: Literal["true_false"] = "true_false"
    content: StatementContent
    solution: StatementSolution

    def laid_out(self, chance: Random, settings: Settings) -> StatementView:
        return StatementView(statement=self.content.statement)

    def choices(self) -> int:
        return 2

    def key_answer(self) -> StatementAnswer:
        return StatementAnswer(answer=self.solution.correct)

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return [("", say(language, TRUTH_IN_WORDS[self.solution.correct]))]
