"""The types that a model or a person marks, since code cannot."""

from abc import abstractmethod
from typing import ClassVar

from skillnet.base.errors import Invalid
from skillnet.exercises.exercise import Exercise, Marking
from skillnet.exercises.validators.base import Finding, Solution
from skillnet.exercises.validators.sent import Sent
from skillnet.exercises.validators.settings import Rules, Settings


class Guidance(Solution):
    def judge(self, answer: Sent, rules: Rules) -> Finding:
        raise Invalid("not_graded_by_code", "A model or a person marks this type of exercise.")


class OpenExercise(Exercise):
    marking: ClassVar[Marking] = "model"

    @abstractmethod
    def learner_text(self, answer: Sent) -> str:
        """What the learner wrote; empty if nothing."""

    @classmethod
    def defaults(cls) -> Settings:
        return Settings(passing_score=60)
