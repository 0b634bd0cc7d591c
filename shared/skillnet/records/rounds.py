"""Meeting requirements, completing a round, and opening the next.

Callers hold the lock of each enrollment concerned. Those in `learning` also set aside their own
progress on whatever is asked again.
"""

from collections.abc import Sequence
from datetime import date, datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.courses import courses
from skillnet.courses.delivery import Delivery, has_content, resolve_delivery
from skillnet.records import completion, requirements_sql, rounds_sql, skills_sql
from skillnet.records.completion import Round
from skillnet.records.enrollment import RoundReason
from skillnet.records.requirements import observation
from skillnet.records.requirements.kind import Asked, Entry
from skillnet.records.requirements.kinds import KINDS
from skillnet.records.requirements_sql import asked
from skillnet.records.rounds_sql import LATEST, AskedAgain, of_enrollment
from skillnet.records.webhooks import events

__all__ = ["LATEST", "AskedAgain", "asked", "of_enrollment", "open_next"]


class Outcome(Value):
    completed: int
    # What was too old to certify. A new round asks for it.
    asked_again: AskedAgain


def record(tx: Tx, entry: Entry, now: datetime) -> Outcome:
    """The one way in which a requirement is met, waived, or found open after all.

    It counts for its own way of taking the course: a mark that arrives after a fixed course has
    become adaptive still completes it for someone who had done all the rest.
    """
    requirements_sql.save(tx, entry, now)
    if entry.state == "open":
        return Outcome(completed=0, asked_again={})
    kind = next(kind for kind in KINDS if kind.name == entry.kind)
    return complete_if_met(tx, entry.round.course_id, entry.round.enrollment_id, now, kind.delivery)


def complete_if_met(
    tx: Tx, course_id: UUID, enrollment_id: UUID, now: datetime, delivery: Delivery | None = None
) -> Outcome:
    """By default as the course is served now. While it is paused, what it asks is not known."""
    if delivery is None:
        course = courses.require(tx, course_id)
        if not has_content(course):
            return Outcome(completed=0, asked_again={})
        delivery = resolve_delivery(course)
    wanted = asked.later(tx, course_id, delivery)
    round_ = of_enrollment(tx, course_id, enrollment_id, now)
    return _complete(tx, wanted.get(), [round_], delivery, now)


def follow_publication(tx: Tx, course_id: UUID, delivery: Delivery, now: datetime) -> Outcome:
    """Whoever lacked only what the course no longer asks has completed it."""
    skills_sql.name_after_course(tx, course_id, delivery)
    unfinished = rounds_sql.of_course(tx, course_id, now, completed=False)
    return _complete(tx, asked(tx, course_id, delivery), unfinished, delivery, now)


def open_next(
    tx: Tx, again: AskedAgain, reason: RoundReason, now: datetime, due: date | None = None
) -> int:
    """How many people now owe it."""
    owing = rounds_sql.open_next(tx, again, reason, now, due)
    if owing and reason in ("retraining", "new_node"):
        events.retraining_required(tx, list(again), now)
    return owing


def open_for_new_topics(tx: Tx, course_id: UUID, now: datetime, *, by_lessons_too: bool) -> int:
    """For whoever had completed the course without a topic that it requires now.

    Those who completed it by its fixed lessons, or elsewhere, are asked only `by_lessons_too`.
    """
    done = rounds_sql.of_course(tx, course_id, now, completed=True)
    return _reopen(tx, course_id, [it for it in done if by_lessons_too or it.by_topics], now)


def follow_new_jobs(tx: Tx, user_ids: Sequence[UUID], now: datetime) -> None:
    """A job that requires more topics reopens a course, and one that requires fewer may end it."""
    for course_id, theirs in rounds_sql.in_courses_by_job(tx, user_ids, now):
        _reopen(tx, course_id, [it for it in theirs if it.completed and it.by_topics], now)
        course = courses.require(tx, course_id)
        if has_content(course) and resolve_delivery(course) == "dynamic":
            wanted = asked(tx, course_id, "dynamic")
            # Whoever's proof is too old stays due, and is asked again when they open the course.
            fresh = [it for it in theirs if not (it.completed or completion.outdated(wanted, it))]
            _complete(tx, wanted, fresh, "dynamic", now)


def _reopen(tx: Tx, course_id: UUID, done: Sequence[Round], now: datetime) -> int:
    """A new checklist is no reason: it waits for their next round."""
    topics = [it for it in asked(tx, course_id, "dynamic") if it.kind != observation.KIND.name]
    behind: AskedAgain = {it.enrollment_id: [] for it in done if completion.missing(topics, it)}
    return open_next(tx, behind, "new_node", now)


def _complete(
    tx: Tx, wanted: Sequence[Asked], rounds: Sequence[Round], delivery: Delivery, now: datetime
) -> Outcome:
    """The one place where a round completes, with its certificate and its skills."""
    met = [it for it in rounds if not it.completed and completion.is_met(wanted, it)]
    again = {it.enrollment_id: old for it in met if (old := completion.outdated(wanted, it))}
    if again:
        open_next(tx, again, "outdated", now)
    earned = [it for it in met if it.enrollment_id not in again]
    if earned:
        awards = [completion.award(wanted, it) for it in earned]
        rounds_sql.close(tx, awards, delivery == "static", now)
        events.certified(tx, [it.id for it in earned], now)
    # An optional topic that is mastered after the course was completed earns its skill too.
    if holders := [*earned, *(it for it in rounds if it.completed)]:
        skills_sql.grant(tx, {it.user_id: completion.skills_shown(wanted, it) for it in holders})
    return Outcome(completed=len(earned), asked_again=again)
