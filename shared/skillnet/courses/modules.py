"""What a fixed course is made of: modules of lessons, each with its exercises.

The same values are an author's draft and, once published, what learners take.
"""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any
from uuid import UUID, uuid4

from pydantic import Field, StringConstraints

from skillnet.base.values import Prose, Title, Value

MOST_MODULES = 50
MOST_LESSONS = 200
MOST_EXERCISES = 30
LONGEST_LESSON = 50_000
# In bytes. A draft travels whole, in one request or reply.
LONGEST_DRAFT = 3_000_000


class Exercise(Value):
    id: UUID = Field(default_factory=uuid4)
    type: str
    title: Title
    content: dict[str, Any]
    solution: dict[str, Any]
    # The course is not complete without it.
    required: bool = True
    max_attempts: int = Field(3, ge=1, le=100)


class Lesson(Value):
    id: UUID = Field(default_factory=uuid4)
    title: Title
    markdown: Annotated[str, StringConstraints(max_length=LONGEST_LESSON)] = ""
    # Keys of sections in the course's manual.
    source_headings: tuple[str, ...] = ()
    exercises: tuple[Exercise, ...] = Field((), max_length=MOST_EXERCISES)


class Module(Value):
    id: UUID = Field(default_factory=uuid4)
    title: Title
    summary: Prose = ""
    lessons: tuple[Lesson, ...] = ()


def lessons_in(modules: Iterable[Module]) -> list[Lesson]:
    return [lesson for module in modules for lesson in module.lessons]


def exercises_in(modules: Iterable[Module]) -> list[Exercise]:
    return [exercise for lesson in lessons_in(modules) for exercise in lesson.exercises]


def parts_in(modules: Sequence[Module]) -> list[Module | Lesson | Exercise]:
    return [*modules, *lessons_in(modules), *exercises_in(modules)]


class ExerciseOutline(Value):
    id: UUID
    type: str
    title: str
    required: bool


class LessonOutline(Value):
    id: UUID
    position: int
    title: str
    exercises: tuple[ExerciseOutline, ...]


class ModuleOutline(Value):
    """Safe for a learner: it holds no solution."""

    id: UUID
    position: int
    title: str
    summary: str
    lessons: tuple[LessonOutline, ...]


def outline_of(modules: Sequence[Module]) -> tuple[ModuleOutline, ...]:
    def placed(parts: Sequence[Value]) -> list[dict[str, Any]]:
        return [part.model_dump() | {"position": place} for place, part in enumerate(parts, 1)]

    return tuple(
        ModuleOutline.model_validate(fields | {"lessons": placed(module.lessons)})
        for module, fields in zip(modules, placed(modules), strict=True)
    )
