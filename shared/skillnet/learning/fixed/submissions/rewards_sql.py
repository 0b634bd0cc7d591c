"""SQL on the ledger of rewards."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later
from skillnet.base.values import Value
from skillnet.learning.fixed.submissions.audit_sql import SUBMISSIONS
from skillnet.learning.fixed.submissions.exercise_progress_sql import ExerciseInRound
from skillnet.learning.fixed.submissions.views import Reward

_LAST_ENTRY = """
    FROM reward_ledger l WHERE user_id = %(user_id)s AND exercise_id = %(exercise_id)s
    ORDER BY number DESC LIMIT 1
"""


class Entry(Reward):
    number: int
    submission_id: UUID


class Account(Value):
    """Of one person for one exercise, through all their rounds."""

    enabled: bool
    last: Entry | None
    # The earliest attempt whose grade is still a pass.
    first_pass: UUID | None


class Earning(Reward):
    title: str
    created_at: datetime


def enabled(tx: Tx) -> bool:
    return bool(tx.value("SELECT rewards_enabled FROM organizations"))


def last_entry(tx: Tx, place: ExerciseInRound) -> Entry | None:
    return tx.first(Entry, f"SELECT * {_LAST_ENTRY}", **dict(place))


def account(tx: Tx, place: ExerciseInRound) -> Later[Account]:
    return tx.ask_one(
        Account,
        f"""
        SELECT rewards_enabled AS enabled,
               (SELECT to_jsonb(l) {_LAST_ENTRY}) AS last,
               (SELECT s.id FROM {SUBMISSIONS}
                WHERE r.enrollment_id = %(enrollment_id)s AND s.exercise_id = %(exercise_id)s
                  AND NOT s.practice AND a.passed AND (NOT a.provisional OR s.awaits IS NOT NULL)
                ORDER BY s.created_at LIMIT 1) AS first_pass
        FROM organizations
        """,
        **dict(place),
    )


def enter(tx: Tx, place: ExerciseInRound, number: int, submission_id: UUID, amount: Reward) -> None:
    tx.send(
        """
        INSERT INTO reward_ledger (user_id, exercise_id, number, submission_id, xp, coins)
        VALUES (%(user_id)s, %(exercise_id)s, %(number)s, %(submission_id)s, %(xp)s, %(coins)s)
        """,
        **dict(place),
        **dict(amount),
        number=number,
        submission_id=submission_id,
    )


def balance(tx: Tx, user_id: UUID) -> Reward:
    return tx.one(
        Reward,
        """
        SELECT coalesce(sum(xp), 0) AS xp, coalesce(sum(coins), 0) AS coins
        FROM reward_ledger WHERE user_id = %(id)s
        """,
        id=user_id,
    )


def latest(tx: Tx, user_id: UUID, most: int) -> list[Earning]:
    return tx.all(
        Earning,
        """
        SELECT l.*, x.title FROM reward_ledger l JOIN exercises x ON x.id = l.exercise_id
        WHERE l.user_id = %(id)s ORDER BY l.created_at DESC LIMIT %(most)s
        """,
        id=user_id,
        most=most,
    )
