"""What a new manual means for a course of static lessons, which its author brings up to date."""

from collections.abc import Iterator
from uuid import UUID

from skillnet.authoring import workbench
from skillnet.authoring.fixed import gate
from skillnet.authoring.gate import GateError
from skillnet.authoring.updates.carrying.traces import Traces
from skillnet.authoring.updates.updates_sql import Update
from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.courses import fixed_lessons
from skillnet.courses.course import Course
from skillnet.courses.modules import Exercise, Lesson, lessons_in
from skillnet.documents import library
from skillnet.learning.fixed import course_changes


class LessonImpact(Value):
    id: UUID
    title: str
    # The draft differs from what is published.
    edited: bool
    # Titles of the lesson or its exercises, where one is unedited and has a figure that was lost.
    outdated: list[str]


class LessonsImpact(Value):
    touched: list[LessonImpact]
    # How many a retraining would concern.
    people: int


def apply_to(tx: Tx, course: Course) -> bool:
    """Once a course has nodes, an update goes by those."""
    return course.static_published_at is not None and not workbench.active_nodes(tx, course.id)


def impact(tx: Tx, course: Course, update: Update) -> LessonsImpact:
    old, new = (library.excerpt(tx, it) for it in (update.old_document_id, update.new_document_id))
    published = {each.id: each for each in lessons_in(fixed_lessons.published(tx, course.id))}
    touched = []
    for lesson in lessons_in(fixed_lessons.draft(tx, course.id)):
        keys, live = lesson.source_headings, published.get(lesson.id)
        # One that names no section may rest on any of them.
        before, after = (
            (old.only(keys), new.only(update.comparison.follow(keys))) if keys else (old, new)
        )
        traces = Traces(before, after, course.language)
        outdated = list(_outdated(lesson, live, traces))
        if outdated or (keys and traces.edits) or lesson != live:
            touched.append(
                LessonImpact(
                    id=lesson.id, title=lesson.title, edited=lesson != live, outdated=outdated
                )
            )
    people = (
        course_changes.people_for(tx, course.id, [each.id for each in touched]) if touched else 0
    )
    return LessonsImpact(touched=touched, people=people)


def errors_in(tx: Tx, course: Course, found: LessonsImpact) -> list[GateError]:
    faults = gate.errors_in(fixed_lessons.draft(tx, course.id))
    errors = [GateError(code=fault.code, message=fault.message) for fault in faults]
    if any(lesson.outdated for lesson in found.touched):
        message = "A lesson or an exercise has a figure that the manual no longer gives."
        errors.append(GateError(code="lesson_outdated", message=message))
    return errors


def cite_new_manual(tx: Tx, course: Course, update: Update) -> None:
    def followed(lesson: Lesson) -> Lesson:
        keys = lesson.source_headings
        found = update.comparison.follow(keys)
        return lesson if found == set(keys) else lesson.but(source_headings=tuple(sorted(found)))

    draft = fixed_lessons.draft(tx, course.id)
    cited = [module.but(lessons=tuple(map(followed, module.lessons))) for module in draft]
    fixed_lessons.store_draft(tx, course.id, cited)


def _outdated(lesson: Lesson, live: Lesson | None, traces: Traces) -> Iterator[str]:
    """An edit clears the mark, since the same figure may stand there for another reason."""
    if live and lesson.markdown == live.markdown and traces.lost_figures_in(lesson.markdown):
        yield lesson.title
    for exercise in lesson.exercises:
        if live and exercise in live.exercises and traces.lost_figures_in(_wording(exercise)):
            yield exercise.title


def _wording(exercise: Exercise) -> str:
    return "\n".join(_texts([exercise.content, exercise.solution]))


def _texts(part: object) -> Iterator[str]:
    """Not the numbers, which are mostly places in a list."""
    if isinstance(part, str):
        yield part
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _texts(inner)
