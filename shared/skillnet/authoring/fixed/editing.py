"""An author's draft of a static course. Learners see nothing of it until it is published."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from pydantic import Field

from skillnet.authoring.fixed.gate import PublishError, errors_in
from skillnet.authoring.kinds import GENERATE
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, Invalid, TooLarge
from skillnet.base.jobs import jobs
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
    Lesson,
    Module,
    exercises_in,
    lessons_in,
)
from skillnet.exercises import registry
from skillnet.people.actor import Actor


class DraftUpdate(Value):
    # The one that was read. Left out, the draft is replaced whatever it holds.
    version: int | None = None
    modules: tuple[Module, ...] = Field(max_length=MOST_MODULES)


class DraftRead(Value):
    course_id: UUID
    language: Language
    archived: bool
    # What learners get now.
    delivery_mode: Delivery
    version: int
    published_at: datetime | None
    # Modules, lessons and exercises that differ from what is published, and those removed.
    changed_ids: list[UUID]
    removed_ids: list[UUID]
    unpublished_changes: bool
    # The exercises that have been published, whose type is therefore fixed.
    published_exercise_ids: list[UUID]
    # What publishing now would answer.
    errors: list[PublishError]
    modules: list[Module]


def read(platform: Platform, admin: Actor, course_id: UUID) -> DraftRead:
    with platform.db.tenant(admin.org_id) as tx:
        # Under the lock, the version is that of the modules.
        return draft_of(tx, courses.require(tx, course_id, lock=True))


def update(platform: Platform, admin: Actor, course_id: UUID, form: DraftUpdate) -> DraftRead:
    with platform.db.tenant(admin.org_id) as tx:
        course = editable_course(tx, course_id, form.version)
        save_draft(tx, course, form.modules)
        return draft_of(tx, course)


def discard(platform: Platform, admin: Actor, course_id: UUID) -> DraftRead:
    with platform.db.tenant(admin.org_id) as tx:
        course = editable_course(tx, course_id)
        if course.static_published_at is None:
            raise Conflict("never_published", "The lessons have not been published yet.")
        fixed_lessons.store_draft(tx, course_id, fixed_lessons.published(tx, course_id))
        audit.record(tx, admin, "course_changes_discarded", course_id)
        return draft_of(tx, course)


def editable_course(tx: Tx, course_id: UUID, version: int | None = None) -> Course:
    course = courses.require(tx, course_id, lock=True)
    courses.refuse_if_archived(course)
    generation = jobs.latest(tx, GENERATE, course_id)
    if generation and not generation.ended:
        raise Conflict("generation_running", "The lessons are being written. Wait until they are.")
    if version not in (None, fixed_lessons.version(tx, course_id)):
        raise Conflict("draft_changed", "Someone changed the lessons since you opened them.")
    return course


def save_draft(tx: Tx, course: Course, modules: Sequence[Module]) -> None:
    """Replaces the whole draft, under the course's lock."""
    _check_size(modules)
    ids = [part.id for part in _parts(modules)]
    if len(set(ids)) < len(ids):
        raise Invalid("duplicate_id", "Two modules, lessons or exercises have the same id.")
    refuse_foreign_ids(tx, course.id, modules)
    before = {each.id: _task(each) for each in exercises_in(fixed_lessons.draft(tx, course.id))}
    changed = [each for each in exercises_in(modules) if _task(each) != before.get(each.id)]
    types = fixed_lessons.published_types(tx, [each.id for each in changed])
    for exercise in changed:
        if types.get(exercise.id, exercise.type) != exercise.type:
            message = f"“{exercise.title}” has been published. For another type, add an exercise."
            raise Invalid("exercise_type_fixed", message, exercise_id=exercise.id)
    checked = {each.id: _checked(each) for each in changed}
    fixed_lessons.store_draft(tx, course.id, [_with(module, checked) for module in modules])


def refuse_foreign_ids(tx: Tx, course_id: UUID, modules: Sequence[Module]) -> None:
    if fixed_lessons.used_elsewhere(tx, course_id, [part.id for part in _parts(modules)]):
        raise Invalid("duplicate_id", "An id here belongs to a part of another course.")


def draft_of(tx: Tx, course: Course) -> DraftRead:
    draft = fixed_lessons.draft(tx, course.id)
    published = fixed_lessons.published(tx, course.id)
    live = {part.id: part for part in _parts(published)}
    kept = {part.id: part for part in _parts(draft)}
    return DraftRead(
        course_id=course.id,
        language=course.language,
        archived=course.archived,
        delivery_mode=resolve_delivery(course),
        version=fixed_lessons.version(tx, course.id),
        published_at=course.static_published_at,
        changed_ids=[part.id for part in kept.values() if live.get(part.id) != part],
        removed_ids=[part_id for part_id in live if part_id not in kept],
        unpublished_changes=draft != published,
        published_exercise_ids=list(fixed_lessons.published_types(tx, list(kept))),
        errors=errors_in(draft),
        modules=draft,
    )


def _parts(modules: Sequence[Module]) -> list[Module | Lesson | Exercise]:
    return [*modules, *lessons_in(modules), *exercises_in(modules)]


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
