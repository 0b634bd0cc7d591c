"""Putting people on a course, and taking them off it."""

from datetime import date
from uuid import UUID

from pydantic import Field

from skillnet.base.db.pages import Page, Window
from skillnet.base.errors import Forbidden, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit, courses
from skillnet.people import people
from skillnet.people.actor import Actor
from skillnet.records import enrollments_sql
from skillnet.records.enrollments_sql import UNBEGUN, Enrollment, EnrollmentFilter, lock_all

__all__ = ["UNBEGUN", "lock_all"]


class Assignment(Value):
    course_id: UUID
    # More would not fit in one reply.
    user_ids: tuple[UUID, ...] = Field(min_length=1, max_length=5000)
    deadline: date | None = None


class Withdrawal(Value):
    # True when it had been begun, and so stays on record. Otherwise it is gone.
    excused: bool


def assign(platform: Platform, boss: Actor, form: Assignment) -> Page[Enrollment]:
    with platform.db.tenant(boss.org_id) as tx:
        courses.refuse_if_archived(courses.require(tx, form.course_id, lock=True))
        others = [user for user in form.user_ids if user != boss.id]
        for person in people.require_in_charge_of(tx, boss, others):
            if not person.active:
                raise people.PersonLeft(person.full_name)
        if boss.role != "admin" and boss.id in form.user_ids:
            _refuse_own_extension(enrollments_sql.of_learner(tx, form.course_id, boss.id), form)
        enrolled = enrollments_sql.enroll(tx, form.course_id, form.user_ids, form.deadline)
        audit.record(tx, boss, "people_enrolled", form.course_id, count=len(enrolled))
        return Page(items=enrolled)


def _refuse_own_extension(own: Enrollment | None, form: Assignment) -> None:
    """Or a manager need never be overdue."""
    if own and own.deadline and form.deadline and form.deadline > own.deadline:
        raise Forbidden("not_for_yourself", "Someone else has to move your own deadline.")


def withdraw(platform: Platform, boss: Actor, enrollment_id: UUID) -> Withdrawal:
    with platform.db.tenant(boss.org_id) as tx:
        found = enrollments_sql.locked(tx, enrollment_id)
        if found is None:
            raise NotFound("enrollment")
        people.require_in_charge_of(tx, boss, [found.user_id])
        if enrollments_sql.delete_if_unbegun(tx, found.id):
            audit.record(tx, boss, "enrollment_withdrawn", found.course_id, user_id=found.user_id)
            return Withdrawal(excused=False)
        if not found.excused:
            enrollments_sql.excuse(tx, found.id)
            audit.record(tx, boss, "enrollment_excused", found.course_id, user_id=found.user_id)
        return Withdrawal(excused=True)


def listed(
    platform: Platform, actor: Actor, only: EnrollmentFilter, window: Window
) -> Page[Enrollment]:
    with platform.db.tenant(actor.org_id) as tx:
        return window.page(enrollments_sql.visible_to(tx, actor, only, window))
