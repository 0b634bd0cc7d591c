"""The last step: the written lessons become the course's draft."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from skillnet.authoring.conflicts import checks
from skillnet.authoring.conflicts.parts import of_lessons
from skillnet.authoring.fixed import editing
from skillnet.authoring.fixed.generation.steps import LessonTask, WrittenLesson
from skillnet.base.db.database import Tx
from skillnet.base.jobs import jobs
from skillnet.base.jobs.run import Run
from skillnet.base.languages import (
    language_name,
    ruled,
)
from skillnet.base.values import Language, Notice
from skillnet.courses import courses
from skillnet.courses.modules import Lesson, Module, exercises_in, lessons_in
from skillnet.documents import library
from skillnet.documents.sections import Section

_MOST_NAMED = 10
_Part = tuple[LessonTask, WrittenLesson]


def save(tx: Tx, whole: Run) -> None:
    parts = [
        (LessonTask.model_validate(job.payload), WrittenLesson(**job.progress["lesson"]))
        for job in jobs.parts_of(tx, whole.job.id)
    ]
    modules = list(_modules(parts))
    course = courses.require(tx, whole.job.subject_id, lock=True)
    with checks.recording(tx, course.id, whole.job.created_by, of_lessons):
        editing.save_draft(tx, course, modules)
    lessons = [lesson for _, lesson in parts]
    manual = library.sections(tx, parts[0][0].document_id)
    outcome = {
        "course_id": course.id,
        "modules": len(modules),
        "lessons": len(lessons_in(modules)),
        "exercises": len(exercises_in(modules)),
        "origin": "model" if any(lesson.writer == "model" for lesson in lessons) else "source",
        "refinements": sum(lesson.refinements for lesson in lessons),
        "warnings": [
            *_without_exercises(course.language, modules),
            *_uncovered(manual, modules),
            *(w for each in lessons for w in each.warnings),
        ],
    }
    whole.note(tx, step="save_draft", **outcome)
    whole.complete(tx, "completed", **outcome)


def _modules(parts: list[_Part]) -> Iterator[Module]:
    for _, grouped in groupby(parts, lambda part: part[0].module_number):
        own = list(grouped)
        lessons = tuple(
            Lesson(
                title=task.theme.title[:200],
                markdown=written.markdown,
                source_headings=task.theme.source_headings,
                exercises=written.exercises,
            )
            for task, written in own
        )
        first = own[0][0]
        yield Module(title=first.module_title, summary=first.module_summary, lessons=lessons)


def _without_exercises(language: Language, modules: Sequence[Module]) -> Iterator[Notice]:
    if not ruled(language) and not exercises_in(modules):
        message = (
            f"This manual is in {language_name(language)}. Without a model, exercises can be "
            "written only from English or Spanish. Add one of your own, or make an adaptive "
            "course, which people read and confirm."
        )
        params: dict[str, str | int] = {"language": language}
        yield Notice(code="no_exercises_for_language", message=message, params=params)


def _uncovered(manual: Sequence[Section], modules: Sequence[Module]) -> Iterator[Notice]:
    covered = {key for lesson in lessons_in(modules) for key in lesson.source_headings}
    left = list(dict.fromkeys(s.heading for s in manual if s.blocks and s.key not in covered))
    if left:
        named = "; ".join(left[:_MOST_NAMED]) + ("; …" if len(left) > _MOST_NAMED else "")
        message = f"No lesson covers these sections of the manual: {named}"
        yield Notice(code="sections_without_lesson", message=message, params={"sections": named})
