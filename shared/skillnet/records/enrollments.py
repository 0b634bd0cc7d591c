"""Putting people on a course, and taking them off it."""

from datetime import date
from uuid import UUID

from pydantic import Field

from skillnet.base.db.pages import Page, Window, fitting
from skillnet.base.errors import Forbidden, Invalid, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Day, Value
from skillnet.courses import audit, courses
from skillnet.people import people
from skillnet.people.actor import Actor, ReadOnly
from skillnet.people.changes import lock_staff
from skillnet.records import enrollments_sql, languages
from skillnet.records.enrollment import Enrollment, EnrollmentFilter
from skillnet.records.enrollments_sql import (
    UNBEGUN,
    current_round,
    lock,
    lock_all,
    mark_started,
    of_people,
)

__all__ = ["UNBEGUN", "current_round", "lock", "lock_all", "mark_started", "of_people"]


class Assignment(Value):
    course_id: UUID
    # More would not fit in one reply.
    user_ids: tuple[UUID, ...] = Field(min_length=1, max_length=5000)
    deadline: Day | None = None
    # Whether those who already have a deadline get this one instead.
    change_deadlines: bool = False


class Enrolled(Page[Enrollment]):
    """Of thousands of people, `items` has those that fit in a reply."""

    count: int


class DueDatePast(Invalid):
    def __init__(self) -> None:
        super().__init__("due_date_past", "That due date has already passed.")


class Withdrawal(Value):
    # True when it had been begun, and so stays on record. Otherwise it is gone.
    excused: bool


def assign(platform: Platform, boss: Actor, form: Assignment) -> Enrolled:
    now = platform.now()
    with platform.db.tenant(boss.org_id) as tx:
        courses.refuse_if_archived(courses.require(tx, form.course_id, lock=True))
        others = [user for user in form.user_ids if user != boss.id]
        for person in people.require_in_charge_of(tx, boss, others):
            if not person.active:
                raise people.PersonLeft(person.full_name)
            if person.role == "auditor":
                raise ReadOnly
        if form.deadline and enrollments_sql.is_past_for_any(tx, form.deadline, form.user_ids, now):
            raise DueDatePast
        if boss.role != "admin" and boss.id in form.user_ids and form.change_deadlines:
            _refuse_own_extension(of_people(tx, form.course_id, [boss.id], now), form.deadline)
        enrollments_sql.enroll(tx, **dict(form))
        enrolled = of_people(tx, form.course_id, form.user_ids, now)
        audit.record(tx, boss, "people_enrolled", form.course_id, count=len(enrolled))
        return Enrolled(items=fitting(enrolled), count=len(enrolled))


def _refuse_own_extension(own: list[Enrollment], deadline: date | None) -> None:
    """Or a manager need never be overdue."""
    if deadline and any(each.deadline and each.deadline < deadline for each in own):
        raise Forbidden("not_for_yourself", "Someone else has to move your own deadline.")


def withdraw(platform: Platform, boss: Actor, enrollment_id: UUID) -> Withdrawal:
    """It holds until a person enrolls them again, whatever the rules say."""
    with platform.db.tenant(boss.org_id) as tx:
        lock_staff(tx)
        found = enrollments_sql.locked(tx, enrollment_id, platform.now())
        if found is None:
            raise NotFound("enrollment")
        people.require_in_charge_of(tx, boss, [found.user_id])
        enrollments_sql.note_withdrawal(tx, found.course_id, found.user_id)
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
        page = window.page(enrollments_sql.visible_to(tx, actor, only, window, platform.now()))
        own = only.user_id == actor.id
        return page.but(items=languages.with_titles_translated(tx, page.items)) if own else page
