"""`podcast_argumentativo`: a spoken answer. A person listens to it."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from random import Random
from typing import Literal, Self

from pydantic import PositiveFloat, PositiveInt, model_validator
from pydantic_core import PydanticCustomError

from skillnet.base.values import Language
from skillnet.exercises.exercise import Fault, View, at_most
from skillnet.exercises.open_answers import Criterion, OpenExercise
from skillnet.exercises.validators.base import Filled, Finding, Shape, Solution, Word
from skillnet.exercises.validators.prose import Criteria, OpenQuestion, weighed
from skillnet.exercises.validators.sent import Sent, amount_in, text_in
from skillnet.exercises.validators.settings import Rules, Settings
from skillnet.exercises.validators.wording import norm, squash

# A course takes them all, whatever `allowed_formats` says: a learner's phone gives no choice.
AUDIO_FORMATS = ("mp3", "wav", "ogg", "m4a", "webm", "aac", "flac")
# Speech at 32 kbit/s, about the least that a phone records.
_LEAST_MB_PER_SECOND = 0.004


class PodcastSolution(Solution):
    min_duration_seconds: PositiveInt = 120
    max_duration_seconds: PositiveInt = 300
    max_size_mb: PositiveFloat = 50
    allowed_formats: Filled[tuple[Word, ...]] = ("mp3", "wav", "ogg")

    @model_validator(mode="before")
    @classmethod
    def _says_something(cls, written: object) -> object:
        """Every other type has a field without a default, which refuses an empty solution."""
        if written == {}:
            raise PydanticCustomError("blank", "must not be empty")
        return written

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.min_duration_seconds > self.max_duration_seconds:
            raise PydanticCustomError(
                "limits_cross", "min_duration_seconds is above max_duration_seconds"
            )
        return self

    def judge(self, answer: Sent, rules: Rules) -> Finding:
        seconds, size = amount_in(answer, "duration_seconds"), amount_in(answer, "file_size_mb")
        url, form, title, description = (
            text_in(answer, name) for name in ("audio_url", "file_format", "title", "description")
        )
        if not norm(url) or seconds <= 0 or size <= 0:
            return Finding(Fraction(0), advice=["recording"])
        too_long = seconds > self.max_duration_seconds
        duration = (
            Fraction(1, 2) if too_long else min(Fraction(1), seconds / self.min_duration_seconds)
        )
        criteria: Criteria = {
            "format": ("0.3", squash(form) in map(squash, self.allowed_formats)),
            "duration": ("0.4", duration),
            "size": ("0.2", size <= Fraction(str(self.max_size_mb))),
            "description": ("0.1", bool(norm(title) and norm(description))),
        }
        return weighed(criteria)


class PodcastView(View):
    type: Literal["podcast_argumentativo"] = "podcast_argumentativo"
    question: str
    min_duration_seconds: int
    max_duration_seconds: int
    max_size_mb: float
    allowed_formats: list[str]


class PodcastAnswer(Shape):
    audio_url: str
    duration_seconds: float
    file_format: str
    file_size_mb: float
    title: str
    description: str


class Podcast(OpenExercise):
    answered_with = PodcastAnswer

    type: Literal["podcast_argumentativo"] = "podcast_argumentativo"
    content: OpenQuestion
    solution: PodcastSolution

    def faults(self) -> Iterator[Fault]:
        yield from at_most("solution.max_size_mb", self.solution.max_size_mb, 50)
        if self.solution.max_size_mb < self.solution.min_duration_seconds * _LEAST_MB_PER_SECOND:
            yield Fault(
                "solution.max_size_mb", "size_too_small", "cannot hold the shortest recording"
            )
        if not set(map(squash, self.solution.allowed_formats)) <= set(AUDIO_FORMATS):
            yield Fault(
                "solution.allowed_formats",
                "unknown_format",
                f"takes only {', '.join(AUDIO_FORMATS)}",
            )

    def laid_out(self, chance: Random, settings: Settings) -> PodcastView:
        return PodcastView(
            question=self.content.question,
            min_duration_seconds=self.solution.min_duration_seconds,
            max_duration_seconds=self.solution.max_duration_seconds,
            max_size_mb=self.solution.max_size_mb,
            allowed_formats=list(AUDIO_FORMATS),
        )

    def criteria(self, answer: Sent, settings: Settings) -> list[Criterion]:
        return [Criterion("Answers the question aloud.", missed=not text_in(answer, "audio_url"))]

    def task(self) -> list[str]:
        return [self.content.question]

    def said(self, answer: Sent) -> None:
        return None

    def for_hint(self) -> Self:
        return self.but(solution=self.solution.but(allowed_formats=AUDIO_FORMATS))

    def solution_lines(self, language: Language) -> Iterable[tuple[str, str]]:
        return []
