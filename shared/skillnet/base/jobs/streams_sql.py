"""SQL on stored events, sockets and subscriptions."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.jobs.job import Job
from skillnet.base.values import Value


class Event(Value):
    channel: str
    seq: int
    attempt: int
    event: str
    data: dict[str, Any]


def append(tx: Tx, job: Job, event: str, data: Mapping[str, object]) -> Event | None:
    """None when the job is no longer this attempt's. The job row hands out gapless numbers."""
    return tx.first(
        Event,
        """
        WITH held AS (
            UPDATE jobs SET last_seq = last_seq + 1
            WHERE id = %(id)s AND attempt = %(attempt)s AND status = 'running'
            RETURNING id, last_seq, stream_attempt
        )
        INSERT INTO stream_events (job_id, seq, attempt, event, data)
        SELECT id, last_seq, stream_attempt, %(event)s, %(data)s FROM held
        RETURNING %(channel)s::text AS channel, seq, attempt, event, data
        """,
        id=job.id,
        attempt=job.attempt,
        event=event,
        data=dict(data),
        channel=job.stream,
    )


def events_after(tx: Tx, job: Job, after: int) -> list[Event]:
    return tx.all(
        Event,
        """
        SELECT %(channel)s::text AS channel, seq, attempt, event, data
        FROM stream_events WHERE job_id = %(id)s AND seq > %(after)s ORDER BY seq
        """,
        channel=job.stream,
        id=job.id,
        after=after,
    )


def add_socket(tx: Tx, socket_id: str, session_id: UUID) -> None:
    # No socket lives longer than two hours, and its disconnect may never be reported.
    tx.run(
        """
        DELETE FROM sockets
        WHERE session_id = %(session_id)s AND connected_at < now() - interval '3 hours'
        """,
        session_id=session_id,
    )
    tx.run(
        "INSERT INTO sockets (id, session_id) VALUES (%(id)s, %(session_id)s)",
        id=socket_id,
        session_id=session_id,
    )


def remove_socket(tx: Tx, socket_id: str) -> None:
    tx.run("DELETE FROM sockets WHERE id = %(id)s", id=socket_id)


def subscribe(tx: Tx, socket_id: str, job_id: UUID) -> None:
    # Waits for an event being stored, and holds back the next: each is either replayed or pushed.
    tx.run("SELECT FROM jobs WHERE id = %(job_id)s FOR SHARE", job_id=job_id)
    tx.run(
        """
        INSERT INTO subscriptions (job_id, socket_id)
        SELECT %(job_id)s, id FROM sockets WHERE id = %(socket_id)s
        ON CONFLICT DO NOTHING
        """,
        job_id=job_id,
        socket_id=socket_id,
    )


def subscribers(tx: Tx, job_id: UUID) -> list[str]:
    return tx.values("SELECT socket_id FROM subscriptions WHERE job_id = %(id)s", id=job_id)
