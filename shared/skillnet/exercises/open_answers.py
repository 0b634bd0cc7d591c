"""The types that are answered in the learner's own words or voice, and marked for their meaning."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from skillnet.base.errors import Invalid
from skillnet.exercises.exercise import Exercise, Marking
from skillnet.exercises.validators.base import Finding, Solution
from skillnet.exercises.validators.sent import Sent
from skillnet.exercises.validators.settings import Rules, Settings


@dataclass(frozen=True)
class Criterion:
    """One thing that an answer is marked on."""

    # In the author's words, or in ours. Only one that is `missed` may quote the learner.
    text: str
    weight: int = 1
    # It is unmet without anyone's reading, as when its box was left empty.
    missed: bool = False
    # The id of what to look at again if it is not met.
    part: str | None = None


class OpenExercise(Exercise):
    """Whatever score its validator gives is a hint for a marker, and never a grade."""

    marking: ClassVar[Marking] = "provisional"

    @abstractmethod
    def criteria(self, answer: Sent, settings: Settings) -> list[Criterion]: ...

    @abstractmethod
    def task(self) -> list[str]:
        """What was asked, beyond the instruction and the passage."""

    @abstractmethod
    def said(self, answer: Sent) -> object:
        """The learner's words as JSON values, under the names that the criteria use.

        None where they are spoken, so that only a person can mark them.
        """

    def is_read(self, settings: Settings) -> bool:
        """False where these settings leave nothing in the learner's words to mark."""
        return True

    def for_hint(self) -> Exercise | None:
        return self


class Guidance(Solution):
    def judge(self, answer: Sent, rules: Rules) -> Finding:
        raise Invalid("not_graded_by_code", "A model or a person marks this type of exercise.")


class RubricExercise(OpenExercise):
    """Its author lists the criteria, and it has no validator."""

    marking = "model"

    def for_hint(self) -> None:
        return None

    @classmethod
    def defaults(cls) -> Settings:
        return Settings(passing_score=60)


def from_rubric(points: Iterable[str], *, answered: bool) -> list[Criterion]:
    return [Criterion(point, missed=not answered) for point in dict.fromkeys(points)]


def with_ideas(text: str, keywords: Sequence[str]) -> str:
    return (
        f"{text} The author had these ideas in mind: {', '.join(keywords)}." if keywords else text
    )


def has_words(text: object) -> bool:
    return isinstance(text, str) and bool(text.strip())
