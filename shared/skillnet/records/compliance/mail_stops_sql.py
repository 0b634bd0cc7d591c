"""SQL on the addresses to which no letter is sent."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Window
from skillnet.base.values import Value

Reason = Literal["malformed", "bounced", "complained", "undelivered"]

# After `undelivered`, such as a full mailbox, the address is tried again.
PAUSE = timedelta(days=7)

# Takes `now`.
IN_FORCE = """
    SELECT s.* FROM mail_stops s JOIN users u ON (u.id, u.email) = (s.user_id, s.address)
    WHERE u.active AND (s.ends_at IS NULL OR s.ends_at > %(now)s)
"""


class MailStop(Value):
    # The person's.
    id: UUID
    full_name: str
    address: str
    reason: Reason
    stopped_at: datetime
    ends_at: datetime | None


def stop(tx: Tx, addresses: Mapping[UUID, str], reason: Reason, now: datetime) -> None:
    """SES reports in any order, so a stop with no end is never replaced by one that has."""
    tx.run(
        """
        INSERT INTO mail_stops AS s (user_id, address, reason, stopped_at, ends_at)
        SELECT user_id, address, %(reason)s, %(now)s, %(ends_at)s
        FROM unnest(%(ids)s::uuid[], %(addresses)s::text[]) given (user_id, address)
        ORDER BY user_id
        ON CONFLICT ON CONSTRAINT one_stop_per_person DO UPDATE
        SET address = excluded.address, reason = excluded.reason,
            stopped_at = excluded.stopped_at, ends_at = excluded.ends_at
        WHERE s.ends_at IS NOT NULL OR s.address <> excluded.address
        """,
        ids=list(addresses),
        addresses=list(addresses.values()),
        reason=reason,
        now=now,
        ends_at=now + PAUSE if reason == "undelivered" else None,
    )


def in_force(tx: Tx, now: datetime, window: Window) -> list[MailStop]:
    return tx.all(
        MailStop,
        f"""
        SELECT u.id, u.full_name, s.address, s.reason, s.stopped_at, s.ends_at
        FROM ({IN_FORCE}) s JOIN users u ON u.id = s.user_id
        WHERE %(cursor)s::uuid IS NULL
           OR (u.full_name, u.id) > (SELECT full_name, id FROM users WHERE id = %(cursor)s)
        ORDER BY u.full_name, u.id LIMIT %(fetch)s
        """,
        now=now,
        cursor=window.cursor,
        fetch=window.fetch,
    )


def lift(tx: Tx, user_id: UUID) -> Reason | None:
    """Why it had been stopped, if it had."""
    sql = "DELETE FROM mail_stops WHERE user_id = %(user_id)s RETURNING reason"
    reason: Reason | None = tx.value(sql, user_id=user_id)
    return reason
