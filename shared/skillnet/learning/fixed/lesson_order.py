"""The order of a fixed course's lessons: which are open, and what is missing. Pure."""

from collections.abc import Iterable, Sequence
from typing import Literal
from uuid import UUID

from skillnet.base.values import Score, Value
from skillnet.records.requirements.exercise import ExerciseState


class PathExercise(Value):
    id: UUID
    type: str
    title: str
    required: bool
    state: ExerciseState = "open"
    # Of its points, from 0 to 1.
    share: Score | None = None

    @property
    def owed(self) -> bool:
        """It holds up the course."""
        return self.required and self.state not in ("passed", "waived")

    @property
    def to_answer(self) -> bool:
        """It holds up its lesson too. One that waits for a mark, or for a manager, does not."""
        return self.required and self.state == "open"


class LessonProgress(Value):
    """A lesson, with what one learner has done in it."""

    id: UUID
    module_id: UUID
    title: str
    words: int
    completed: bool
    exercises: tuple[PathExercise, ...]

    @property
    def to_answer(self) -> list[PathExercise]:
        return [exercise for exercise in self.exercises if exercise.to_answer]

    @property
    def done(self) -> bool:
        return self.completed and not any(exercise.owed for exercise in self.exercises)


class Missing(Value):
    kind: Literal["lesson", "exercise"]
    id: UUID
    title: str
    lesson_id: UUID
    state: ExerciseState


def lock_on(
    stop: LessonProgress, stops: Sequence[LessonProgress], course_completed: bool
) -> LessonProgress | None:
    """The first unfinished lesson before it. A finished one stays open, whatever is put before."""
    if course_completed or stop.completed:
        return None
    return next((before for before in stops[: stops.index(stop)] if not before.completed), None)


def missing(stops: Iterable[LessonProgress]) -> list[Missing]:
    found = []
    for stop in stops:
        found += [
            Missing(kind="exercise", lesson_id=stop.id, **dict(exercise))
            for exercise in stop.exercises
            if exercise.owed
        ]
        if not stop.completed:
            found.append(Missing(kind="lesson", lesson_id=stop.id, state="open", **dict(stop)))
    return found


def next_stop(stops: Iterable[LessonProgress]) -> LessonProgress | None:
    """The first lesson in which the learner has something to do."""
    return next((stop for stop in stops if not stop.completed or stop.to_answer), None)
