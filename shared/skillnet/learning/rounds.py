"""Completing a round, and opening the next. Every route to completion passes through here."""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.learning import rounds_sql
from skillnet.records import enrollments_sql, skills_sql
from skillnet.records.certificates import issuing_sql, validity


class Settled(Value):
    """How many enrollments a validation touched."""

    retraining: int
    reopened: int
    completed: int


def settle_enrollment(tx: Tx, enrollment_id: UUID, now: datetime) -> bool:
    """After a node is mastered, under the enrollment's lock. True when that completed the round."""
    return bool(_complete(tx, [enrollment_id], now))


def close(tx: Tx, enrollment_id: UUID, score: Decimal | None, now: datetime) -> bool:
    """Completes a static course's current round, under the enrollment's lock. True the first time.

    The caller has found that nothing is missing. `score` runs from 0 to 1.
    """
    round_ids = rounds_sql.complete(tx, enrollment_id, score, now)
    for round_id in round_ids:
        issuing_sql.issue_on_lessons(tx, round_id)
    return bool(round_ids)


def settle_course(tx: Tx, course_id: UUID, retrain: Sequence[UUID], now: datetime) -> Settled:
    """At validation only: a draft with no critical node would complete everyone."""
    enrollment_ids = enrollments_sql.lock_all(tx, course_id)
    due = validity.catch_up_by(now.date())
    with rounds_sql.planned_for_many(tx):
        retraining = rounds_sql.open_for_retraining(tx, retrain, now, due)
        rounds_sql.restart_outdated_runs(tx, course_id, retrain)
        reopened = rounds_sql.open_for_new_nodes(tx, enrollment_ids, now, due, bool(retrain))
        completed = _complete(tx, enrollment_ids, now)
    return Settled(retraining=retraining, reopened=reopened, completed=len(completed))


def _complete(tx: Tx, enrollment_ids: Sequence[UUID], now: datetime) -> list[UUID]:
    completed = rounds_sql.complete_where_due(tx, enrollment_ids, now)
    if completed:
        issuing_sql.issue_on_nodes(tx, rounds_sql.grounds(tx, completed))
    # Also for one completed earlier: an optional node mastered since earns its skill.
    skills_sql.grant_for_completed(tx, enrollment_ids)
    return completed
