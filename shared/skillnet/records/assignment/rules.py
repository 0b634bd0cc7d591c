"""Assigning a course by job title and site."""

from uuid import UUID

from skillnet.base.db.pages import Page
from skillnet.base.errors import Invalid, NotFound
from skillnet.base.platform import Platform
from skillnet.courses import audit, courses
from skillnet.people import audit_log
from skillnet.people.actor import Actor
from skillnet.people.changes import lock_staff
from skillnet.records.assignment import rules_sql
from skillnet.records.assignment.rules_sql import Audience, NewRule, Reach, Rule


class RuleAdded(Rule):
    enrolled: int


def listed(platform: Platform, admin: Actor, course_id: UUID) -> Page[Rule]:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id)
        return Page(items=rules_sql.of_course(tx, course_id))


def preview(platform: Platform, admin: Actor, course_id: UUID, audience: Audience) -> Reach:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id)
        return rules_sql.reach(tx, course_id, audience)


def add(platform: Platform, admin: Actor, course_id: UUID, form: NewRule) -> RuleAdded:
    now = platform.now()
    if form.due_days and form.due_on:
        raise Invalid("two_due_dates", "Give a number of days or a date, not both.")
    if form.due_on and form.due_on < now.date():
        raise Invalid("due_date_past", "That due date has already passed.")
    with platform.db.tenant(admin.org_id) as tx:
        lock_staff(tx)
        courses.refuse_if_archived(courses.require(tx, course_id, lock=True))
        rule_id = rules_sql.insert(tx, course_id, form, now)
        tx.plan_afresh()
        if enrolled := rules_sql.enroll(tx, now.date(), rule_id=rule_id):
            audit.record(tx, admin, "people_enrolled", course_id, count=enrolled)
        audit_log.record(tx, admin.id, "rule_added", {"course_id": course_id, "rule": form})
        people = rules_sql.reach(tx, course_id, form).people
        return RuleAdded(id=rule_id, people=people, enrolled=enrolled, **dict(form))


def remove(
    platform: Platform, admin: Actor, course_id: UUID, rule_id: UUID, withdraw: bool
) -> None:
    with platform.db.tenant(admin.org_id) as tx:
        lock_staff(tx)
        courses.require(tx, course_id, lock=True)
        if not rules_sql.delete(tx, course_id, rule_id):
            raise NotFound("rule")
        withdrawn = rules_sql.withdraw_unmatched(tx, course_id=course_id) if withdraw else 0
        rules_sql.keep_unmatched(tx, course_id)
        detail: dict[str, object] = {"course_id": course_id, "withdrawn": withdrawn}
        audit_log.record(tx, admin.id, "rule_removed", detail)
