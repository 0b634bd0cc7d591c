"""An author's draft of a fixed course. Learners see nothing of it until it is published."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from pydantic import Field

from skillnet.authoring import course_draft, publishing
from skillnet.authoring.conflicts import checks, parts
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.gate import GateError
from skillnet.authoring.unpublished import Unpublished
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, Invalid, TooLarge
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.courses import audit, courses, fixed_lessons
from skillnet.courses.course import Course
from skillnet.courses.delivery import Delivery, resolve_delivery
from skillnet.courses.modules import (
    LONGEST_DRAFT,
    MOST_LESSONS,
    MOST_MODULES,
    Exercise,
    Module,
    exercises_in,
    lessons_in,
    parts_in,
)
from skillnet.exercises import registry
from skillnet.people.actor import Actor


class DraftUpdate(Value):
    # The one that was read, to refuse the request after any change at all.
    version: int | None = None
    modules: tuple[Module, ...] = Field(max_length=MOST_MODULES)


class Publication(Value):
    # As in `DraftUpdate`.
    version: int | None = None
    # Whoever completed the course, or worked on a changed lesson, takes the course again. Left
    # out: only with a new manual.
    retrain: bool | None = None


class DraftRead(Value):
    course_id: UUID
    language: Language
    archived: bool
    # What learners get now.
    delivery_mode: Delivery
    version: int
    # To send as `seen` with a request that rests on this reply.
    draft_version: int
    published_at: datetime | None
    # Modules, lessons and exercises that differ from what is published, and those removed.
    changed_ids: list[UUID]
    removed_ids: list[UUID]
    unpublished_changes: bool
    # The exercises that have been published, whose type is therefore fixed.
    published_exercise_ids: list[UUID]
    # What publishing now would answer.
    errors: list[GateError]
    modules: list[Module]


def read(platform: Platform, admin: Actor, course_id: UUID) -> DraftRead:
    with platform.db.tenant(admin.org_id) as tx:
        # Under the lock, the version is that of the modules.
        courses.require(tx, course_id, lock=True)
        checks.note_reading(tx, course_id, admin, checks.LESSONS)
        return _draft_of(tx, course_id)


def update(platform: Platform, admin: Author, course_id: UUID, form: DraftUpdate) -> DraftRead:
    with platform.db.tenant(admin.org_id) as tx:
        course = _opened(tx, admin, course_id, form.version)
        with checks.editing(tx, course_id, admin, parts.of_lessons, checks.LESSONS):
            save_draft(tx, course, form.modules)
        return _draft_of(tx, course_id)


def publish(platform: Platform, admin: Author, course_id: UUID, form: Publication) -> DraftRead:
    with platform.db.tenant(admin.org_id) as tx:
        draft = Unpublished(tx, _opened(tx, admin, course_id, form.version), lessons_asked=True)
        choice = publishing.Retraining(retrain_lessons=form.retrain)
        publishing.publish(platform, admin, draft, choice)
        return _draft_of(tx, course_id)


def discard(platform: Platform, admin: Author, course_id: UUID) -> DraftRead:
    with platform.db.tenant(admin.org_id) as tx:
        if course_draft.open_lessons(tx, course_id).static_published_at is None:
            raise Conflict("never_published", "The lessons have not been published yet.")
        with checks.editing(tx, course_id, admin, parts.of_lessons, checks.LESSONS):
            fixed_lessons.store_draft(tx, course_id, fixed_lessons.published(tx, course_id))
        audit.record(tx, admin, "course_changes_discarded", course_id)
        return _draft_of(tx, course_id)


def save_draft(tx: Tx, course: Course, modules: Sequence[Module]) -> None:
    """Replaces the whole draft, under the course's lock."""
    _check_size(modules)
    ids = [part.id for part in parts_in(modules)]
    if len(set(ids)) < len(ids):
        raise Invalid("duplicate_id", "Two modules, lessons or exercises have the same id.")
    publishing.refuse_foreign_ids(tx, course.id, modules)
    before = {each.id: _task(each) for each in exercises_in(fixed_lessons.draft(tx, course.id))}
    changed = [each for each in exercises_in(modules) if _task(each) != before.get(each.id)]
    types = fixed_lessons.published_types(tx, [each.id for each in changed])
    for exercise in changed:
        if types.get(exercise.id, exercise.type) != exercise.type:
            message = f"“{exercise.title}” has been published. For another type, add an exercise."
            raise Invalid("exercise_type_fixed", message, exercise_id=exercise.id)
    checked = {each.id: _checked(each) for each in changed}
    fixed_lessons.store_draft(tx, course.id, [_with(module, checked) for module in modules])


def _opened(tx: Tx, admin: Author, course_id: UUID, version: int | None) -> Course:
    course = course_draft.open_lessons(tx, course_id)
    if version not in (None, fixed_lessons.version(tx, course_id)):
        raise checks.outdated_copy(tx, course_id, admin, checks.LESSONS, "draft_changed")
    return course


def _draft_of(tx: Tx, course_id: UUID) -> DraftRead:
    course = courses.require(tx, course_id)
    draft = Unpublished(tx, course, lessons_asked=True)
    changed, removed = draft.changed_lesson_parts
    ids = [part.id for part in parts_in(draft.modules)]
    return DraftRead(
        course_id=course.id,
        language=course.language,
        archived=course.archived,
        delivery_mode=resolve_delivery(course),
        version=fixed_lessons.version(tx, course.id),
        draft_version=checks.version(tx, course.id),
        published_at=course.static_published_at,
        changed_ids=changed,
        removed_ids=removed,
        unpublished_changes=draft.modules != draft.live_modules,
        published_exercise_ids=list(fixed_lessons.published_types(tx, ids)),
        errors=draft.errors,
        modules=draft.modules,
    )


def _check_size(modules: Sequence[Module]) -> None:
    if len(lessons_in(modules)) > MOST_LESSONS:
        raise TooLarge("too_many_lessons", f"A course holds {MOST_LESSONS} lessons at most.")
    if sum(len(module.model_dump_json().encode()) for module in modules) > LONGEST_DRAFT:
        message = f"A course holds {LONGEST_DRAFT // 10**6} MB of text at most. Split it in two."
        raise TooLarge("course_too_large", message)


def _task(exercise: Exercise) -> tuple[object, ...]:
    return exercise.type, exercise.content, exercise.solution


def _checked(exercise: Exercise) -> Exercise:
    try:
        sound = registry.checked(exercise.type, exercise.content, exercise.solution)
    except Invalid as fault:
        message = f"In “{exercise.title}”: {fault.message}"
        raise Invalid(fault.code, message, exercise_id=exercise.id, **fault.details) from fault
    return exercise.but(**sound.model_dump(mode="json", include={"content", "solution"}))


def _with(module: Module, exercises: dict[UUID, Exercise]) -> Module:
    return module.but(
        lessons=tuple(
            lesson.but(exercises=tuple(exercises.get(it.id, it) for it in lesson.exercises))
            for lesson in module.lessons
        )
    )
