"""Watching someone work. The observer signs by sending it, and the other from their own account."""

from datetime import datetime
from uuid import UUID

from pydantic import Field, StrictBool

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, Window
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Prose, Value
from skillnet.courses import courses
from skillnet.courses.delivery import resolve_delivery
from skillnet.people import people
from skillnet.people.actor import Actor
from skillnet.records import admission, completion, enrollments_sql, rounds
from skillnet.records.enrollment import EnrollmentFilter
from skillnet.records.observing import observing_sql
from skillnet.records.observing.checklists import MOST_STEPS, ChecklistChanged
from skillnet.records.observing.observing_sql import Observation, Observee
from skillnet.records.requirements.kind import Entry
from skillnet.records.requirements.observation import KIND, ObservationEvidence, StepMark

__all__ = ["Observation", "Observee"]


class StepVerdict(Value):
    passed: StrictBool
    # The person who was observed reads it.
    note: Prose = ""


class NewObservation(Value):
    user_id: UUID
    checklist_id: UUID
    # The checklist's, as it was filled in.
    version: int
    # One for each step, in order.
    marks: list[StepVerdict] = Field(max_length=MOST_STEPS)


def observe(platform: Platform, boss: Actor, form: NewObservation) -> Observation:
    with platform.db.tenant(boss.org_id) as tx:
        people.require_over(tx, boss, form.user_id)
        checklist = observing_sql.checklist(tx, form.checklist_id)
        if checklist is None:
            raise NotFound("checklist")
        if (form.version, len(form.marks)) != (checklist.version, len(checklist.steps)):
            raise ChecklistChanged
        enrollments_sql.lock(tx, checklist.course_id, form.user_id)
        _, current = admission.enrolled_in(tx, checklist.course_id, form.user_id)
        if not observing_sql.is_owed(tx, current.enrollment_id, checklist.id):
            raise Conflict(
                "observation_not_owed", "They need no observation on this checklist now."
            )
        pairs = zip(checklist.steps, form.marks, strict=True)
        marks = [StepMark(step=step, **dict(verdict)) for step, verdict in pairs]
        enrollments_sql.mark_started(tx, current.enrollment_id)
        new_id = observing_sql.insert(
            tx, current.enrollment_id, checklist, marks, boss.id, platform.now()
        )
        return require_of(tx, form.user_id, new_id)


def sign(tx: Tx, learner: Actor, observation_id: UUID, now: datetime) -> Entry | None:
    """The requirement that is thereby met, if any. Signing twice signs once."""
    enrollments_sql.lock(tx, require_of(tx, learner.id, observation_id).course_id, learner.id)
    found = require_of(tx, learner.id, observation_id)
    if found.signed_at:
        return None
    if not found.current:
        raise Conflict("observation_replaced", "This observation is no longer the current one.")
    _, current = admission.enrolled_in(tx, found.course_id, learner.id)
    observing_sql.sign(tx, found.id, now)
    if not (found.passed and observing_sql.is_owed(tx, found.enrollment_id, found.checklist_id)):
        return None
    return Entry(
        round=current,
        kind=KIND.name,
        subject_id=found.checklist_id,
        title=found.title,
        evidence=ObservationEvidence(**dict(found.but(signed_at=now))),
    )


def require_of(tx: Tx, user_id: UUID, observation_id: UUID) -> Observation:
    found = observing_sql.find(tx, observation_id)
    if found is None or found.user_id != user_id:
        raise NotFound("observation")
    return found


def listed(
    platform: Platform, actor: Actor, only: EnrollmentFilter, window: Window
) -> Page[Observation]:
    with platform.db.tenant(actor.org_id) as tx:
        return window.page(observing_sql.newest(tx, actor, only, window))


def owed(
    platform: Platform, actor: Actor, only: EnrollmentFilter, window: Window
) -> Page[Observee]:
    with platform.db.tenant(actor.org_id) as tx:
        found = observing_sql.observees(tx, actor, only, window)
        asked = {
            course_id: rounds.asked(tx, course_id, resolve_delivery(courses.require(tx, course_id)))
            for course_id in {each.course_id for each in found}
        }

        def is_ready(each: Observee) -> bool:
            round_ = rounds.of_enrollment(tx, each.course_id, each.id, platform.now())
            missing = completion.missing(asked[each.course_id], round_)
            return all(it.kind == KIND.name for it in missing)

        return window.page([each.but(ready=is_ready(each)) for each in found])
