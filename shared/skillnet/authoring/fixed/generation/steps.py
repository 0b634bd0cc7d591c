"""The seven steps, and what passes between the jobs that take them."""

from typing import Literal, get_args
from uuid import UUID

from skillnet.authoring.drafts import ProposedNode
from skillnet.base.jobs.job import Kind
from skillnet.base.values import Notice, Value
from skillnet.courses.course import Writer
from skillnet.courses.modules import Exercise

# One for each lesson, so that a long course outlasts no worker.
WRITE_LESSON = Kind("write_static_lesson", "authoring")

Step = Literal[
    "prepare_context",
    "extract_themes",
    "design_structure",
    "write_modules",
    "review",
    "refine",
    "save_draft",
]
STEPS: tuple[Step, ...] = get_args(Step)


class CourseTask(Value):
    document_id: UUID
    source_only: bool


class PlannedModule(Value):
    title: str
    summary: str = ""
    themes: tuple[ProposedNode, ...]


class LessonTask(CourseTask):
    course_id: UUID
    module_number: int
    module_title: str
    module_summary: str
    theme: ProposedNode


class WrittenLesson(Value):
    markdown: str
    exercises: tuple[Exercise, ...] = ()
    writer: Writer
    refinements: int = 0
    warnings: tuple[Notice, ...] = ()
