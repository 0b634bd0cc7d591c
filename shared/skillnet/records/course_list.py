"""Courses as each person may see them. An employee sees those that they are enrolled in."""

from uuid import UUID

from skillnet.base.db.pages import Page, Window
from skillnet.base.platform import Platform
from skillnet.courses import courses, fixed_lessons, grants
from skillnet.courses.course import CourseRead
from skillnet.courses.delivery import resolve_delivery
from skillnet.courses.modules import outline_of
from skillnet.people.actor import Actor
from skillnet.records import enrollments_sql, rounds
from skillnet.records.admission import admit_learner
from skillnet.records.requirements.kind import Asked


def read(platform: Platform, actor: Actor, course_id: UUID) -> CourseRead:
    """Those who work on it get the modules of the draft, and anyone else the published ones."""
    with platform.db.tenant(actor.org_id) as tx:
        course = courses.require(tx, course_id)
        of_draft = grants.holds(tx, actor, course_id)
        if actor.role == "employee" and not of_draft:
            enrollment = enrollments_sql.current_round(tx, course_id, actor.id)
            admit_learner(enrollment is not None, course.archived)
        found = courses.summary(tx, course_id, of_draft=of_draft)
        if resolve_delivery(course) == "dynamic":
            return found
        modules = fixed_lessons.draft if of_draft else fixed_lessons.published
        return found.but(modules=outline_of(modules(tx, course_id)))


def listed(
    platform: Platform, actor: Actor, archived: bool | None, window: Window, granted: bool = False
) -> Page[CourseRead]:
    """All for an admin, those that can be assigned for a manager, their own for an employee."""
    with platform.db.tenant(actor.org_id) as tx:
        if granted and actor.role != "admin":
            theirs = grants.course_ids(tx, actor)
            return window.page(courses.newest(tx, theirs, archived, window, of_draft=True))
        only = (
            None
            if actor.role == "admin"
            else {*courses.open_ids(tx), *courses.recorded_only_ids(tx)}
        )
        if only and actor.role == "employee":
            only &= set(enrollments_sql.course_ids(tx, actor.id))
        of_draft = actor.role == "admin"
        return window.page(courses.newest(tx, only, archived, window, of_draft))


def requirements(platform: Platform, boss: Actor, course_id: UUID) -> Page[Asked]:
    """What the course asks as it is served now, with nobody's progress."""
    with platform.db.tenant(boss.org_id) as tx:
        delivery = resolve_delivery(courses.require(tx, course_id))
        return Page(items=rounds.asked(tx, course_id, delivery))
