"""All that follows from a grade. The caller holds the enrollment's lock."""

from datetime import datetime
from typing import NamedTuple

from skillnet.base.db.database import Tx
from skillnet.learning import rounds
from skillnet.learning.fixed.submissions import (
    audit_sql,
    exercise_progress_sql,
    rewards,
    rewards_sql,
)
from skillnet.learning.fixed.submissions.audit_sql import Submission
from skillnet.learning.fixed.submissions.exercise_progress import ExerciseProgress, reckon
from skillnet.learning.fixed.submissions.exercise_progress_sql import ExerciseInRound
from skillnet.records.enrollment import RoundKey
from skillnet.records.requirements import exercise
from skillnet.records.requirements.kind import Entry, Waiver


class Settled(NamedTuple):
    progress: ExerciseProgress
    course_was_complete: bool
    completes_course: bool


def settle(
    tx: Tx,
    place: ExerciseInRound,
    now: datetime,
    before: ExerciseProgress | None = None,
    waiver: Waiver | None = None,
) -> Settled:
    """The progress, the reward and the training record, from the audit."""
    before = before or exercise_progress_sql.find(tx, place)
    assert before is not None, "a submission cannot exist without its progress"
    account = rewards_sql.account(tx, place)
    tally = exercise_progress_sql.tally(tx, place).get()
    after = reckon(before, tally.marks, tally.waiting, tally.round_completed)
    exercise_progress_sql.save(tx, place, after)
    passed = after.state == "passed"
    rewards.reconcile(tx, place, account.get(), newly_passed=passed and before.state != "passed")
    entry = Entry(
        round=RoundKey(
            id=place.round_id, enrollment_id=place.enrollment_id, course_id=tally.course_id
        ),
        kind=exercise.KIND.name,
        subject_id=place.exercise_id,
        title=tally.title,
        state="met" if passed else "waived" if after.state == "waived" else "open",
        score=after.share if passed else None,
        waiver=waiver,
        evidence=exercise.ExerciseEvidence(
            **dict(after), mark=tally.persons_mark, translated_into=tally.translated_into
        ),
    )
    return Settled(after, tally.round_completed, rounds.record(tx, entry, now))


def held(tx: Tx, found: Submission | None) -> Submission | None:
    """Read again under its learner's lock, for callers that pass no learner's guard."""
    if found is None:
        return None
    exercise_progress_sql.lock(tx, found.place)
    return audit_sql.find(tx, found.id)
