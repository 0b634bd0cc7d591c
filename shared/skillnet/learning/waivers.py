"""Signing someone off on a requirement of any kind, with a reason."""

from collections.abc import Callable
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Reason, Value
from skillnet.courses import audit, topics
from skillnet.courses.delivery import Delivery, resolve_delivery
from skillnet.learning.adaptive import stepping_in as on_topic
from skillnet.learning.fixed.submissions import stepping_in as on_exercise
from skillnet.learning.fixed.submissions.marking import Decided
from skillnet.learning.rounds import record
from skillnet.people import people
from skillnet.people.actor import Actor
from skillnet.records import admission, enrollments, rounds
from skillnet.records.enrollment import CurrentRound
from skillnet.records.requirements import lesson
from skillnet.records.requirements.kind import Entry, Waiver


class WaiverForm(Value):
    user_id: UUID
    reason: Reason


class Waived(Value):
    course_completed: bool


def waive(
    platform: Platform, boss: Actor, course_id: UUID, subject_id: UUID, form: WaiverForm
) -> Waived:
    with platform.db.tenant(boss.org_id) as tx:
        people.require_over(tx, boss, form.user_id)
        done = _waive(tx, boss, course_id, subject_id, form, platform.now())
    return Waived(course_completed=done)


def waive_topic(
    platform: Platform, boss: Actor, node_id: UUID, form: WaiverForm
) -> on_topic.Decision:
    with platform.db.tenant(boss.org_id) as tx:
        people.require_over(tx, boss, form.user_id)
        course_id = topics.course_of(tx, node_id)
        if course_id is None:
            raise NotFound("node")
        done = _waive(tx, boss, course_id, node_id, form, platform.now(), "dynamic")
    return on_topic.Decision(state="mastered", course_completed=done)


def waive_spent_exercise(
    platform: Platform, boss: Actor, exercise_id: UUID, form: WaiverForm
) -> Decided:
    with platform.db.tenant(boss.org_id) as tx:
        people.require_over(tx, boss, form.user_id)
        on_exercise.require_spent(tx, form.user_id, exercise_id)
        course_id = on_exercise.course_of(tx, exercise_id)
        done = _waive(tx, boss, course_id, exercise_id, form, platform.now(), "static")
    return Decided(state="waived", course_completed=done)


def _waive(
    tx: Tx,
    boss: Actor,
    course_id: UUID,
    subject_id: UUID,
    form: WaiverForm,
    now: datetime,
    served_as: Delivery | None = None,
) -> bool:
    enrollments.lock(tx, course_id, form.user_id)
    course, current = admission.enrolled_in(tx, course_id, form.user_id, served_as)
    asked = rounds.asked(tx, course_id, resolve_delivery(course))
    subject = next((each for each in asked if each.subject_id == subject_id), None)
    if subject is None:
        raise NotFound("requirement in this course")
    held = rounds.of_enrollment(tx, course_id, current.enrollment_id, now).held.get(subject_id)
    if held and held.state != "open":
        raise Conflict("already_mastered", "They have already done this.")
    action, id_field = _LOGGED_AS.get(subject.kind, ("requirement_waived", "subject_id"))
    audit.record(
        tx, boss, action, course_id, **{id_field: subject_id}, title=subject.title, **dict(form)
    )
    waiver = Waiver(by=boss.id, reason=form.reason)
    if with_progress := _WITH_PROGRESS.get(subject.kind):
        return with_progress(tx, current, subject_id, waiver, now)
    entry = Entry(**dict(subject), round=current)
    if subject.kind == lesson.KIND.name:
        entry = lesson.finished(tx, current, subject_id)
    return record(tx, entry.but(state="waived", waiver=waiver), now)


_LOGGED_AS: dict[str, tuple[audit.Action, str]] = {
    "topic": ("node_waived", "node_id"),
    "confirmation": ("node_waived", "node_id"),
    "exercise": ("exercise_waived", "exercise_id"),
}
# The kinds on which learning keeps progress of its own, which a waiver ends.
_WITH_PROGRESS: dict[str, Callable[[Tx, CurrentRound, UUID, Waiver, datetime], bool]] = {
    "topic": on_topic.waive,
    "confirmation": on_topic.waive,
    "exercise": on_exercise.waive,
}
