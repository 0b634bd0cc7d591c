"""Assigning a course by job title, site and department."""

from datetime import datetime
from uuid import UUID, uuid4

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, require_room
from skillnet.base.errors import Conflict, Invalid, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit, courses
from skillnet.people import audit_log, days
from skillnet.people.actor import Actor
from skillnet.people.changes import lock_staff
from skillnet.records.assignment import rules_sql
from skillnet.records.assignment.rule import Audience, NewRule, Reach, Rule
from skillnet.records.enrollments import DueDatePast


class RuleAdded(Rule):
    enrolled: int


class RuleChange(Value):
    course_id: UUID
    withdrawn: int
    redated: int


def listed(platform: Platform, admin: Actor, course_id: UUID) -> Page[Rule]:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id)
        return Page(items=rules_sql.of_course(tx, course_id))


def preview(platform: Platform, admin: Actor, course_id: UUID, audience: Audience) -> Reach:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id)
        return rules_sql.reach(tx, course_id, audience)


def add(platform: Platform, admin: Actor, course_id: UUID, form: NewRule) -> RuleAdded:
    with platform.db.tenant(admin.org_id) as tx:
        lock_staff(tx)
        audit_log.record(tx, admin.id, "rule_added", {"course_id": course_id, "rule": form})
        return _save(platform, tx, admin, course_id, uuid4(), form)


def edit(
    platform: Platform, admin: Actor, course_id: UUID, rule_id: UUID, form: NewRule, withdraw: bool
) -> RuleAdded:
    with platform.db.tenant(admin.org_id) as tx:
        was = _locked(tx, course_id, rule_id)
        saved = _save(platform, tx, admin, course_id, rule_id, form, was)
        detail = follow_change(tx, course_id, was, form, platform.now(), withdraw)
        audit_log.record(tx, admin.id, "rule_edited", dict(detail) | {"rule": form})
        return saved


def remove(
    platform: Platform, admin: Actor, course_id: UUID, rule_id: UUID, withdraw: bool
) -> None:
    with platform.db.tenant(admin.org_id) as tx:
        was = _locked(tx, course_id, rule_id)
        rules_sql.delete(tx, rule_id)
        detail = follow_change(tx, course_id, was, None, platform.now(), withdraw)
        audit_log.record(tx, admin.id, "rule_removed", dict(detail))


def _locked(tx: Tx, course_id: UUID, rule_id: UUID) -> Rule:
    lock_staff(tx)
    courses.require(tx, course_id, lock=True)
    for rule in rules_sql.of_course(tx, course_id):
        if rule.id == rule_id and rule.path_id:
            raise Conflict(
                "rule_of_path", "This rule is a step of a path. Change the path instead."
            )
        if rule.id == rule_id:
            return rule
    raise NotFound("rule")


def _save(
    platform: Platform,
    tx: Tx,
    admin: Actor,
    course_id: UUID,
    rule_id: UUID,
    form: NewRule,
    was: Rule | None = None,
) -> RuleAdded:
    now = platform.now()
    courses.refuse_if_archived(courses.require(tx, course_id, lock=True))
    if form.due_days and form.due_on:
        raise Invalid("two_due_dates", "Give a number of days or a date, not both.")
    kept = was and was.due_on == form.due_on
    if form.due_on and not kept and form.due_on < days.today(tx, now):
        raise DueDatePast
    rules_sql.save(tx, course_id, rule_id, form, now)
    tx.plan_afresh()
    require_room(rules_sql.of_course(tx, course_id))
    if enrolled := rules_sql.enroll(tx, now, rule_id=rule_id):
        audit.record(tx, admin, "people_enrolled", course_id, count=enrolled)
    people = rules_sql.reach(tx, course_id, form).people
    return RuleAdded(id=rule_id, people=people, enrolled=enrolled, **dict(form))


def follow_change(
    tx: Tx, course_id: UUID, was: NewRule, rule: NewRule | None, now: datetime, withdraw: bool
) -> RuleChange:
    """For those whom an edited or removed rule used to match."""
    only_later = rule is None or (rule.due_days, rule.due_on) == (was.due_days, was.due_on)
    withdrawn = rules_sql.withdraw_unmatched(tx, course_id=course_id) if withdraw else 0
    rules_sql.keep_unmatched(tx, course_id)
    redated = rules_sql.redate(tx, course_id, was, now, only_later=only_later)
    return RuleChange(course_id=course_id, withdrawn=withdrawn, redated=redated)
