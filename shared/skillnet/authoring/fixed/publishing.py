"""Giving learners the draft, all at once, so that none of them meets a half-made edit."""

from datetime import datetime
from uuid import UUID

from skillnet.authoring.fixed import editing
from skillnet.authoring.fixed.editing import DraftRead
from skillnet.base.db.database import Tx
from skillnet.base.errors import Invalid
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit, courses, fixed_lessons
from skillnet.courses.course import Course
from skillnet.courses.modules import exercises_in, lessons_in
from skillnet.learning.fixed import course_changes
from skillnet.people.actor import Actor
from skillnet.records import enrollments


class Publication(Value):
    # The version that the author looked at. Left out, whatever the draft holds is published.
    version: int | None = None
    # Whoever completed the course, or worked on a changed lesson, takes the course again.
    retrain: bool = False


def publish(platform: Platform, admin: Actor, course_id: UUID, form: Publication) -> DraftRead:
    now = platform.now()
    with platform.db.tenant(admin.org_id) as tx:
        course = editing.editable_course(tx, course_id, form.version)
        if form.retrain:
            draft = editing.draft_of(tx, course)
            changed = [
                each.id for each in lessons_in(draft.modules) if each.id in draft.changed_ids
            ]
            if people := course_changes.order_retraining(tx, course, changed, now):
                audit.record(tx, admin, "retraining_ordered", course_id, count=people)
        return release(tx, admin, course, now)


def release(tx: Tx, admin: Actor, course: Course, now: datetime) -> DraftRead:
    """Under the course's lock, and after any retraining, or it could complete the old lessons."""
    draft = editing.draft_of(tx, course)
    if draft.errors:
        message = f"The course cannot be published yet. {draft.errors[0].message}"
        raise Invalid("course_invalid", message, errors=draft.errors)
    if not draft.unpublished_changes:
        return draft
    editing.refuse_foreign_ids(tx, course.id, draft.modules)
    enrollments.lock_all(tx, course.id)
    first = {lesson.id: course.source_document_id for lesson in lessons_in(draft.modules)}
    manuals = first | fixed_lessons.manuals(tx, course.id)
    fixed_lessons.publish(tx, course.id, draft.modules)
    fixed_lessons.set_manuals(tx, manuals)
    course = courses.save(tx, course.but(static_published_at=now))
    audit.record(
        tx,
        admin,
        "course_published",
        course.id,
        lessons=len(lessons_in(draft.modules)),
        exercises=len(exercises_in(draft.modules)),
        changed_ids=draft.changed_ids,
        removed_ids=draft.removed_ids,
    )
    course_changes.follow_publication(tx, course.id, now)
    return editing.draft_of(tx, course)
