"""Entering, reading, correcting and renewing records of training."""

from collections.abc import Sequence
from contextlib import nullcontext
from datetime import date, datetime
from typing import TypeVar
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, Window, fitting
from skillnet.base.errors import Conflict, Forbidden, Invalid, NotFound
from skillnet.base.platform import Platform
from skillnet.base.text import fold
from skillnet.courses import audit, courses
from skillnet.courses.delivery import has_content
from skillnet.people import days, people
from skillnet.people.actor import Actor
from skillnet.people.changes import lock_staff
from skillnet.records import enrollments_sql, rounds
from skillnet.records.certificates import certificates, renewal, validity
from skillnet.records.recorded import attachments_sql, records_sql
from skillnet.records.recorded.record import (
    Amendment,
    NewRecord,
    Particulars,
    RecordFilter,
    Roster,
    TrainingRecord,
    Voiding,
)
from skillnet.records.recorded.records_sql import Known, Subject
from skillnet.records.rounds import AskedAgain, Outcome
from skillnet.records.webhooks import events

_FEW = 20
Dated = TypeVar("Dated", bound=Particulars)


def add(platform: Platform, boss: Actor, form: NewRecord) -> TrainingRecord:
    return add_roster(platform, boss, Roster(**dict(form), user_ids=(form.user_id,))).items[0]


def add_roster(platform: Platform, boss: Actor, form: Roster) -> Page[TrainingRecord]:
    """All or none. Sending it twice records once."""
    now, user_ids = platform.now(), list(dict.fromkeys(form.user_ids))
    with platform.db.tenant(boss.org_id) as tx:
        lock_staff(tx)
        course = courses.require(tx, form.course_id, lock=True)
        courses.refuse_if_archived(course)
        _require_over(tx, boss, user_ids)
        _require_attachment(tx, boss, form.attachment_id)
        checked = _checked(tx, form, course.id, user_ids, now)
        before = _of_that_day(tx, course.id, user_ids, form.completed_on)
        for user_id, known in before.items():
            if differs(form, known):
                raise _already_recorded(people.account(tx, user_id).full_name)
        new = [NewRecord(**dict(checked), user_id=it) for it in user_ids if it not in before]
        save(tx, boss, new, now)
        stored = _of_that_day(tx, course.id, user_ids, form.completed_on)
        ids = [record_id for it in user_ids if (record_id := stored[it].id)]
        return Page(items=fitting(records_sql.with_ids(tx, ids, now)))


def save(tx: Tx, boss: Actor, new: Sequence[NewRecord], now: datetime) -> None:
    """Under the locks of the staff and of the courses."""
    with tx.planned_for_many() if len(new) > _FEW else nullcontext():
        enrollment_ids = records_sql.insert(tx, new, boss.id, now)
        records_sql.settle_rounds(tx, enrollment_ids, now, anew=False)
    events.recorded(tx, enrollment_ids, now)
    for course_id in {each.course_id for each in new}:
        count = sum(each.course_id == course_id for each in new)
        audit.record(tx, boss, "training_recorded", course_id, count=count)


def with_expiry(given: Dated, course: Subject) -> Dated:
    usual = validity.last_valid_day(given.completed_on, course.valid_months)
    return given.but(expires_on=given.expires_on or usual)


def differs(given: Particulars, known: Known) -> bool:
    """What is left out contradicts nothing."""
    return (
        given.expires_on not in (None, known.expires_on)
        or given.attachment_id not in (None, known.attachment_id)
        or fold(given.provider or "") not in ("", fold(known.provider or ""))
    )


def listed(
    platform: Platform, actor: Actor, only: RecordFilter, window: Window
) -> Page[TrainingRecord]:
    with platform.db.tenant(actor.org_id) as tx:
        ids = records_sql.visible_ids(tx, actor, only, window)
        return window.page(records_sql.with_ids(tx, ids, platform.now()))


def require(tx: Tx, actor: Actor, record_id: UUID, now: datetime) -> TrainingRecord:
    if not records_sql.visible_ids(tx, actor, RecordFilter(), Window(), record_id):
        raise NotFound("record")
    return records_sql.with_ids(tx, [record_id], now)[0]


def locked(tx: Tx, actor: Actor, record_id: UUID, now: datetime) -> TrainingRecord:
    found = require(tx, actor, record_id, now)
    enrollments_sql.lock(tx, found.course_id, found.user_id)
    found = require(tx, actor, record_id, now)
    if found.voided:
        raise Conflict("record_voided", "This record has been voided.")
    return found


def amend(tx: Tx, boss: Actor, record_id: UUID, form: Voiding, now: datetime) -> Outcome:
    """Corrects the record, or with a reason alone voids it. What it said is kept."""
    lock_staff(tx)
    found = locked(tx, boss, record_id, now)
    _require_over(tx, boss, [found.user_id])
    voided, to = not isinstance(form, Amendment), Particulars.model_construct(**dict(found))
    if isinstance(form, Amendment):
        if form.attachment_id != found.attachment_id:
            _require_attachment(tx, boss, form.attachment_id)
        other = _of_that_day(tx, found.course_id, [found.user_id], form.completed_on)
        if any(each.id != found.id for each in other.values()):
            raise _already_recorded(found.user_name)
        to = _checked(tx, form, found.course_id, [found.user_id], now)
    records_sql.amend(tx, found.id, to, voided, form.reason, boss.id, now)
    action: audit.Action = "record_voided" if voided else "record_corrected"
    audit.record(tx, boss, action, found.course_id, user_id=found.user_id, reason=form.reason)
    records_sql.settle_rounds(tx, [found.enrollment_id], now, anew=True)
    (events.revoked if voided else events.corrected)(tx, found.id, now)
    # They may have taken the whole course here while the record stood.
    return rounds.complete_if_met(tx, found.course_id, found.enrollment_id, now)


def renew(tx: Tx, actor: Actor, record_id: UUID, now: datetime) -> AskedAgain:
    """Opens a round in which the course is taken here. Asking twice opens one."""
    found = locked(tx, actor, record_id, now)
    course, today = courses.require(tx, found.course_id), days.today(tx, now, found.user_id)
    courses.refuse_if_archived(course)
    if not has_content(course):
        raise Conflict("renewed_elsewhere", "This course has no lessons here. Record its renewal.")
    if not found.latest:
        raise Conflict("record_superseded", "Later training has replaced this record.")
    round_ = rounds.of_enrollment(tx, found.course_id, found.enrollment_id, now)
    if not round_.completed:
        return {}
    if actor.id != found.user_id:
        people.require_over(tx, actor, found.user_id)
        audit.record(tx, actor, "renewal_required", found.course_id, user_id=found.user_id)
    elif refusal := certificates.why_too_early(found.expires_on, today):
        raise refusal
    due = validity.renew_by(found.expires_on, today)
    return renewal.ask_again(tx, found.course_id, found.enrollment_id, set(round_.held), now, due)


def _require_over(tx: Tx, boss: Actor, user_ids: Sequence[UUID]) -> None:
    """A leaver's training may be recorded too, since an audit asks about them."""
    if boss.id in user_ids:
        raise Forbidden("not_for_yourself", "Someone else has to do this for you.")
    people.require_in_charge_of(tx, boss, user_ids)


def _require_attachment(tx: Tx, boss: Actor, attachment_id: UUID | None) -> None:
    if attachment_id and not attachments_sql.is_uploaded_by(tx, attachment_id, boss.id):
        raise NotFound("attachment")


def _checked(
    tx: Tx, given: Dated, course_id: UUID, user_ids: Sequence[UUID], now: datetime
) -> Dated:
    if given.completed_on > min(records_sql.local_days(tx, user_ids, now).values()):
        raise Invalid("completed_in_future", "Training can be recorded only once it is done.")
    if given.expires_on and given.expires_on < given.completed_on:
        raise Invalid("expires_too_early", "It cannot expire before it was completed.")
    return with_expiry(given, next(it for it in records_sql.subjects(tx) if it.id == course_id))


def _of_that_day(tx: Tx, course_id: UUID, user_ids: Sequence[UUID], day: date) -> dict[UUID, Known]:
    return {
        each.user_id: each
        for each in records_sql.known(tx, user_ids)
        if each.stands and (each.course_id, each.completed_on) == (course_id, day)
    }


def _already_recorded(name: str) -> Conflict:
    message = f"{name} already has a record of this course on that day. Correct that one instead."
    return Conflict("already_recorded", message, name=name)
