"""SQL on webhooks, and on their deliveries once `events` has written them."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Window
from skillnet.base.values import Value
from skillnet.records.webhooks.webhook import DeliveryStatus, Event, Webhook, WebhookDelivery


class Address(Value):
    host: str
    encrypted_url: str


class Due(WebhookDelivery):
    encrypted_url: str
    encrypted_secret: str


def webhooks(tx: Tx, only: UUID | None = None) -> list[Webhook]:
    return tx.all(
        Webhook,
        """
        SELECT * FROM webhooks w, LATERAL (
            SELECT count(*) FILTER (WHERE status = 'pending') AS pending,
                   count(*) FILTER (WHERE status = 'failed') AS failed
            FROM webhook_deliveries WHERE webhook_id = w.id) counted
        WHERE %(id)s::uuid IS NULL OR w.id = %(id)s ORDER BY w.created_at, w.id
        """,
        id=only,
    )


def insert(
    tx: Tx, address: Address, encrypted_secret: str, events: Sequence[Event], now: datetime
) -> UUID:
    webhook_id: UUID = tx.value(
        """
        INSERT INTO webhooks (host, encrypted_url, encrypted_secret, events, created_at)
        VALUES (%(host)s, %(encrypted_url)s, %(secret)s, %(events)s, %(now)s) RETURNING id
        """,
        **dict(address),
        secret=encrypted_secret,
        events=events,
        now=now,
    )
    return webhook_id


def change(tx: Tx, webhook_id: UUID, **columns: object) -> None:
    changes = ", ".join(f"{column} = %({column})s" for column in columns)
    tx.run(f"UPDATE webhooks SET {changes} WHERE id = %(id)s", id=webhook_id, **columns)


def delete(tx: Tx, webhook_id: UUID) -> None:
    tx.run("DELETE FROM webhooks WHERE id = %(id)s", id=webhook_id)


def add_test(tx: Tx, webhook_id: UUID, now: datetime) -> WebhookDelivery:
    return tx.one(
        WebhookDelivery,
        """
        INSERT INTO webhook_deliveries (webhook_id, event, data, created_at, next_try_at)
        VALUES (%(id)s, 'test', '{}', %(now)s, %(now)s) RETURNING *
        """,
        id=webhook_id,
        now=now,
    )


def deliveries(
    tx: Tx, webhook_id: UUID, status: DeliveryStatus | None, window: Window
) -> list[WebhookDelivery]:
    return tx.all(
        WebhookDelivery,
        """
        SELECT * FROM webhook_deliveries
        WHERE webhook_id = %(id)s AND status = coalesce(%(status)s, status)
          AND (%(cursor)s::uuid IS NULL OR (created_at, id) <
               (SELECT created_at, id FROM webhook_deliveries WHERE id = %(cursor)s))
        ORDER BY created_at DESC, id DESC LIMIT %(fetch)s
        """,
        id=webhook_id,
        status=status,
        cursor=window.cursor,
        fetch=window.fetch,
    )


def make_due(tx: Tx, webhook_id: UUID, delivery_id: UUID | None, now: datetime) -> int:
    """That one, or else all that have not been delivered."""
    return tx.run(
        """
        UPDATE webhook_deliveries SET status = 'pending', tries = 0, next_try_at = %(now)s
        WHERE webhook_id = %(webhook_id)s AND coalesce(id = %(id)s, status <> 'delivered')
        """,
        webhook_id=webhook_id,
        id=delivery_id,
        now=now,
    )


def organizations_with_due(tx: Tx, now: datetime) -> list[UUID]:
    return tx.values("SELECT organizations_with_due_deliveries(%(now)s)", now=now)


def with_due(tx: Tx, now: datetime) -> list[UUID]:
    return tx.values(
        """
        SELECT id FROM webhooks w WHERE EXISTS (
            SELECT FROM webhook_deliveries WHERE webhook_id = w.id AND next_try_at <= %(now)s)
        ORDER BY id
        """,
        now=now,
    )


def next_due(tx: Tx, webhook_id: UUID, now: datetime) -> Due | None:
    return tx.first(
        Due,
        """
        SELECT d.*, w.encrypted_url, w.encrypted_secret
        FROM webhook_deliveries d JOIN webhooks w ON w.id = d.webhook_id
        WHERE d.webhook_id = %(id)s AND d.next_try_at <= %(now)s ORDER BY d.next_try_at LIMIT 1
        """,
        id=webhook_id,
        now=now,
    )


def note_try(tx: Tx, was: WebhookDelivery, tried: WebhookDelivery) -> None:
    """Unless an admin has sent it again meanwhile, or another worker has noted a try."""
    tx.run(
        """
        UPDATE webhook_deliveries
        SET (status, tries, next_try_at, last_try_at, reply_status, error) = (
            %(status)s, %(tries)s, %(next_try_at)s, %(last_try_at)s, %(reply_status)s, %(error)s)
        WHERE id = %(id)s AND next_try_at = %(was_due_at)s
        """,
        **dict(tried),
        was_due_at=was.next_try_at,
    )
