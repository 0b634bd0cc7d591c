"""How often one person may do what costs a model call, or adds rows without end."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import TooMany

Action = Literal["explain", "chat", "practice"]

PER_MINUTE: dict[Action, int] = {"explain": 30, "chat": 10, "practice": 30}


def count_request(tx: Tx, user_id: UUID, action: Action, now: datetime) -> None:
    most = PER_MINUTE[action]
    if _count_this_minute(tx, user_id, action, now) > most:
        message = f"That is more than {most} requests in a minute. Wait a moment."
        raise TooMany("too_many_requests", message, retry_after=60)


def _count_this_minute(tx: Tx, user_id: UUID, action: Action, now: datetime) -> int:
    return int(
        tx.value(
            """
            INSERT INTO rate_counts AS r (user_id, action, started_at, count)
            VALUES (%(user_id)s, %(action)s, %(now)s, 1)
            ON CONFLICT (org_id, user_id, action) DO UPDATE
            SET (started_at, count) = (
                SELECT CASE WHEN over THEN %(now)s ELSE r.started_at END,
                       CASE WHEN over THEN 1 ELSE r.count + 1 END
                FROM (SELECT r.started_at + interval '1 minute' <= %(now)s) AS minute (over)
            )
            RETURNING count
            """,
            user_id=user_id,
            action=action,
            now=now,
        )
    )
