"""Creating, finding and archiving courses."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.db.pages import Page, Window
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Title, Value
from skillnet.courses import audit, courses_sql
from skillnet.courses.course import Course, CourseRead
from skillnet.courses.courses_sql import (
    DELIVERY_FACTS,
    LANGUAGE,
    as_drafted,
    baseline,
    newest,
    open_ids,
    recorded_only_ids,
    save,
    save_drafted,
    set_baseline,
    summary,
)
from skillnet.documents import library
from skillnet.people.actor import Actor

__all__ = [
    "DELIVERY_FACTS",
    "LANGUAGE",
    "as_drafted",
    "baseline",
    "newest",
    "open_ids",
    "recorded_only_ids",
    "save",
    "save_drafted",
    "set_baseline",
    "summary",
]


class NewCourse(Value):
    title: Title
    source_document_id: UUID | None = None
    # The manual's, when left out.
    language: Language | None = None
    # For a licence or a classroom course, which is taken elsewhere and only recorded here.
    recorded_only: bool = False


class CourseUpdate(Value):
    title: Title


def create(platform: Platform, admin: Actor, form: NewCourse) -> CourseRead:
    with platform.db.tenant(admin.org_id) as tx:
        if form.source_document_id:
            library.require(tx, form.source_document_id)
        course_id = courses_sql.insert(
            tx, form.title, form.source_document_id, form.language, form.recorded_only
        )
        audit.record(tx, admin, "course_created", course_id, title=form.title)
        return courses_sql.summary(tx, course_id)


def rename(platform: Platform, admin: Actor, course_id: UUID, form: CourseUpdate) -> CourseRead:
    with platform.db.tenant(admin.org_id) as tx:
        courses_sql.save(tx, require(tx, course_id, lock=True).but(title=form.title))
        audit.record(tx, admin, "course_renamed", course_id, title=form.title)
        return courses_sql.summary(tx, course_id)


def set_archived(platform: Platform, admin: Actor, course_id: UUID, archived: bool) -> CourseRead:
    """Archiving hides a course from learners and keeps every record."""
    with platform.db.tenant(admin.org_id) as tx:
        course = require(tx, course_id, lock=True)
        if course.archived != archived:
            courses_sql.save(tx, course.but(archived=archived))
            audit.record(tx, admin, "course_archived" if archived else "course_restored", course_id)
        return courses_sql.summary(tx, course_id)


def history(
    platform: Platform, admin: Actor, course_id: UUID, window: Window
) -> Page[audit.AuditEntry]:
    with platform.db.tenant(admin.org_id) as tx:
        require(tx, course_id)
        return window.page(audit.of_course(tx, course_id, window))


@now_or_later
def require(tx: Tx, course_id: UUID, lock: bool = False) -> Later[Course]:
    """Every change to a course or its topics takes this lock first."""
    return courses_sql.find(tx, course_id, lock).then(_found)


def _found(course: Course | None) -> Course:
    if course is None:
        raise NotFound("course")
    return course


def refuse_if_archived(course: Course) -> None:
    if course.archived:
        raise Conflict("course_archived", "This course is archived. Restore it first.")
