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
    lesson: LessonProgress, lessons: Sequence[LessonProgress], course_completed: bool
) -> LessonProgress | None:
    """The first unfinished lesson before it. A finished one stays open, whatever is put before."""
    if course_completed or lesson.completed:
        return None
    return next(
        (before for before in lessons[: lessons.index(lesson)] if not before.completed), None
    )


def missing(lessons: Iterable[LessonProgress]) -> list[Missing]:
    found = []
    for lesson in lessons:
        found += [
            Missing(kind="exercise", lesson_id=lesson.id, **dict(exercise))
            for exercise in lesson.exercises
            if exercise.owed
        ]
        if not lesson.completed:
            found.append(Missing(kind="lesson", lesson_id=lesson.id, state="open", **dict(lesson)))
    return found


def next_lesson(lessons: Iterable[LessonProgress]) -> LessonProgress | None:
    """The first lesson in which the learner has something to do."""
    return next((lesson for lesson in lessons if not lesson.completed or lesson.to_answer), None)
