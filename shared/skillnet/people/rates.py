"""How often one person may do what costs a model call, or adds rows without end."""

from datetime import datetime, timedelta
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import TooMany

Action = Literal["explain", "chat", "practice"]

PER_MINUTE: dict[Action, int] = {"explain": 30, "chat": 10, "practice": 30}

Daily = Literal["events", "questions", "lesson_answers", "lessons", "prefetches", "free_answers"]

# Far more than anyone who is learning does. All but events count for one topic or exercise.
PER_DAY: dict[Daily, int] = {
    "events": 2000,
    "questions": 500,
    "lesson_answers": 100,
    "lessons": 30,
    "prefetches": 10,
    "free_answers": 50,
}
_MINUTE, _DAY = timedelta(minutes=1), timedelta(days=1)


def count_request(tx: Tx, user_id: UUID, action: Action, now: datetime) -> None:
    most = PER_MINUTE[action]
    if _count(tx, user_id, action, now, _MINUTE, 1) > most:
        message = f"That is more than {most} requests in a minute. Wait a moment."
        raise TooMany("too_many_requests", message, retry_after=60)


def within_today(
    tx: Tx, user_id: UUID, action: Daily, now: datetime, on: UUID | None = None, times: int = 1
) -> bool:
    """Counts it. A day is the 24 hours from the first time."""
    name = f"{action}:{on}" if on else action
    return _count(tx, user_id, name, now, _DAY, times) <= PER_DAY[action]


def count_today(
    tx: Tx, user_id: UUID, action: Daily, now: datetime, on: UUID | None = None, times: int = 1
) -> None:
    if not within_today(tx, user_id, action, now, on, times):
        most = PER_DAY[action]
        message = f"That is more than {most} of these in a day. Go on tomorrow."
        raise TooMany("too_many_today", message, limit=most)


def _count(tx: Tx, user_id: UUID, action: str, now: datetime, span: timedelta, times: int) -> int:
    return int(
        tx.value(
            """
            INSERT INTO rate_counts AS r (user_id, action, started_at, count)
            VALUES (%(user_id)s, %(action)s, %(now)s, %(times)s)
            ON CONFLICT (org_id, user_id, action) DO UPDATE
            SET (started_at, count) = (
                SELECT CASE WHEN over THEN %(now)s ELSE r.started_at END,
                       CASE WHEN over THEN 0 ELSE r.count END + %(times)s
                FROM (SELECT r.started_at + %(span)s <= %(now)s) AS span (over)
            )
            RETURNING count
            """,
            user_id=user_id,
            action=action,
            now=now,
            span=span,
            times=times,
        )
    )
