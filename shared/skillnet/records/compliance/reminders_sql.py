"""SQL on reminders. An enrollment has at most one, which follows from its standing."""

from datetime import date, datetime, timedelta
from typing import Literal, get_args
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Language, Value
from skillnet.courses import courses
from skillnet.records.compliance.matrix_sql import COUNTED, Scope

# The most urgent first.
Kind = Literal[
    "revoked", "expired", "overdue", "due_soon", "retraining", "renewal", "expiring", "assigned"
]

SOON_DAYS = 7
NUDGE_SHOWN = timedelta(days=7)
BETWEEN_NUDGES = timedelta(days=1)


class Reminder(Value):
    enrollment_id: UUID
    course_id: UUID
    course_title: str
    course_language: Language | None
    kind: Kind
    date: date | None
    # The manager who has lately asked for it.
    nudged_by: str | None

    def urgency(self) -> tuple[int, str, str]:
        """Sorts the most urgent first."""
        return get_args(Kind).index(self.kind), str(self.date), self.course_title


class Nudged(Value):
    people: int
    # Those left alone, because they had been nudged within a day.
    too_soon: int


# Nobody is asked to take a course that they cannot open, unless it is one to take elsewhere.
_OWING = f"""
    SELECT s.*, c.title AS course_title, c.language AS course_language
    FROM ({COUNTED}) s JOIN courses c ON c.id = s.course_id
    WHERE s.owed IS NOT NULL
      AND (c.id = ANY (%(open_ids)s) OR c.recorded_only OR s.record_id IS NOT NULL)
"""

# A nudge brings a reminder back: it is `dismissed` or `mailed` only if that came after the nudge.
REMINDERS = f"""
    SELECT s.*, k.kind, o.occasion, nudger.full_name AS nudged_by,
           (m.dismissed_at >= coalesce(n.nudged_at, '-infinity')) IS TRUE AS dismissed,
           (m.mailed_at >= coalesce(n.nudged_at, '-infinity')) IS TRUE AS mailed
    FROM ({_OWING}) s
    CROSS JOIN LATERAL (
        SELECT CASE WHEN s.owed = 'revoked' THEN 'revoked'
                    WHEN s.status IN ('expired', 'overdue') THEN s.status
                    WHEN s.status = 'valid' THEN 'expiring'
                    WHEN s.date <= s.day + {SOON_DAYS} THEN 'due_soon'
                    WHEN s.owed <> 'first' THEN s.owed
                    ELSE 'assigned'
               END AS kind
    ) k
    CROSS JOIN LATERAL (
        SELECT concat_ws(' ', k.kind, s.certificate_id, s.date,
                         CASE k.kind WHEN 'retraining' THEN s.round_number END) AS occasion
    ) o
    LEFT JOIN reminder_marks m ON (m.enrollment_id, m.occasion) = (s.enrollment_id, o.occasion)
    LEFT JOIN nudges n ON n.enrollment_id = s.enrollment_id AND n.nudged_at > %(nudged_since)s
         AND NOT EXISTS (SELECT FROM rounds
                         WHERE enrollment_id = n.enrollment_id AND completed_at > n.nudged_at)
    LEFT JOIN users nudger ON nudger.id = n.nudged_by
    WHERE NOT (k.kind = 'assigned' AND s.started AND n.nudged_at IS NULL)
"""


def moment(tx: Tx, now: datetime) -> dict[str, object]:
    """The parameters that `REMINDERS` takes."""
    return {
        "now": now,
        "nudged_since": now - NUDGE_SHOWN,
        "open_ids": courses.open_ids(tx),
    }


def shown_to(tx: Tx, user_id: UUID, now: datetime) -> list[Reminder]:
    return tx.all(
        Reminder,
        f"SELECT * FROM ({REMINDERS}) r WHERE user_id = %(user_id)s AND NOT dismissed",
        user_id=user_id,
        **moment(tx, now),
    )


def dismiss(tx: Tx, user_id: UUID, enrollment_id: UUID, now: datetime) -> None:
    tx.run(
        f"""
        INSERT INTO reminder_marks (enrollment_id, occasion, dismissed_at)
        SELECT enrollment_id, occasion, %(now)s FROM ({REMINDERS}) r
        WHERE user_id = %(user_id)s AND enrollment_id = %(enrollment_id)s
        ON CONFLICT ON CONSTRAINT one_mark_per_occasion DO UPDATE SET dismissed_at = %(now)s
        """,
        user_id=user_id,
        enrollment_id=enrollment_id,
        **moment(tx, now),
    )


def is_enrolled(tx: Tx, user_id: UUID, enrollment_id: UUID) -> bool:
    return bool(
        tx.value(
            "SELECT true FROM enrollments WHERE id = %(id)s AND user_id = %(user_id)s",
            id=enrollment_id,
            user_id=user_id,
        )
    )


def nudge(tx: Tx, scope: Scope, now: datetime) -> Nudged:
    """Everyone in the scope who owes something."""
    return tx.one(
        Nudged,
        f"""
        WITH owing AS (
            SELECT s.enrollment_id, s.user_id FROM ({_OWING}) s JOIN users u ON u.id = s.user_id
            WHERE {scope.people()} AND {scope.standings() or "true"}
        ), nudged AS (
            INSERT INTO nudges (enrollment_id, nudged_by, nudged_at)
            SELECT enrollment_id, %(boss_id)s, %(now)s FROM owing ORDER BY enrollment_id
            ON CONFLICT ON CONSTRAINT one_nudge_per_enrollment
            DO UPDATE SET nudged_by = excluded.nudged_by, nudged_at = excluded.nudged_at
            WHERE nudges.nudged_at <= %(rested_since)s
            RETURNING enrollment_id
        ), reached AS (
            SELECT bool_or(enrollment_id IN (TABLE nudged)) AS reached FROM owing GROUP BY user_id
        )
        SELECT count(*) FILTER (WHERE reached) AS people,
               count(*) FILTER (WHERE NOT reached) AS too_soon
        FROM reached
        """,
        **scope.params(),
        open_ids=courses.open_ids(tx),
        rested_since=now - BETWEEN_NUDGES,
    )
