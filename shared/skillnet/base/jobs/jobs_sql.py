"""SQL on the job row."""

from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.jobs.job import Job, Kind, Status
from skillnet.base.jobs.queues import Queue
from skillnet.base.values import Notice, Value

_OPEN = "status IN ('pending', 'running')"
_NOT_LEASED = "(lease_until IS NULL OR lease_until <= now())"
_FIRST_RESEND = "interval '15 seconds'"


def insert(
    tx: Tx,
    kind: Kind,
    subject_id: UUID,
    payload: Value | None,
    created_by: UUID | None,
    part_of: UUID | None = None,
    wait: timedelta | None = None,
) -> Job | None:
    """None when the subject already has an open job of this kind."""
    return tx.first(
        Job,
        f"""
        INSERT INTO jobs (kind, queue, channel, subject_id, payload, created_by, part_of,
                          resend_at)
        VALUES (%(kind)s, %(queue)s, %(channel)s, %(subject_id)s, %(payload)s, %(created_by)s,
                %(part_of)s, now() + coalesce(%(wait)s, {_FIRST_RESEND}))
        ON CONFLICT (org_id, subject_id, kind) WHERE {_OPEN} DO NOTHING
        RETURNING *
        """,
        kind=kind.name,
        queue=kind.queue,
        channel=kind.channel,
        subject_id=subject_id,
        payload=payload or {},
        created_by=created_by,
        part_of=part_of,
        wait=wait,
    )


def find(tx: Tx, job_id: UUID) -> Job | None:
    return tx.first(Job, "SELECT * FROM jobs WHERE id = %(id)s", id=job_id)


def latest(tx: Tx, kind: Kind, subject_id: UUID) -> Job | None:
    return tx.first(
        Job,
        """
        SELECT * FROM jobs WHERE subject_id = %(subject_id)s AND kind = %(kind)s
        ORDER BY created_at DESC LIMIT 1
        """,
        subject_id=subject_id,
        kind=kind.name,
    )


def parts_of(tx: Tx, job_id: UUID) -> list[Job]:
    return tx.all(Job, "SELECT * FROM jobs WHERE part_of = %(id)s ORDER BY created_at", id=job_id)


def progress_of_parts(tx: Tx, job_id: UUID, field: str) -> list[str | None]:
    return tx.values(
        "SELECT progress ->> %(field)s FROM jobs WHERE part_of = %(id)s", id=job_id, field=field
    )


def move_if_waiting(tx: Tx, job_id: UUID, queue: Queue) -> Job | None:
    return tx.first(
        Job,
        """
        UPDATE jobs SET queue = %(queue)s
        WHERE id = %(id)s AND status = 'pending' AND queue <> %(queue)s
        RETURNING *
        """,
        id=job_id,
        queue=queue,
    )


def take_overdue(tx: Tx, subject_ids: Sequence[UUID] | None) -> list[Job]:
    """Jobs to send again. Each wait is twice the last, up to an hour, to spare a long queue."""
    return tx.all(
        Job,
        f"""
        UPDATE jobs
        SET resends = resends + 1,
            resend_at = now() + least({_FIRST_RESEND} * 2 ^ least(resends + 1, 8), '1 hour')
        WHERE id IN (
            SELECT id FROM jobs
            WHERE {_OPEN} AND {_NOT_LEASED} AND resend_at <= now()
              AND (%(subject_ids)s::uuid[] IS NULL OR subject_id = ANY (%(subject_ids)s)
                   OR part_of = ANY (%(subject_ids)s))
            LIMIT 200 FOR UPDATE SKIP LOCKED
        )
        RETURNING *
        """,
        subject_ids=subject_ids,
    )


def make_all_overdue(tx: Tx) -> None:
    tx.run(f"UPDATE jobs SET lease_until = NULL, resend_at = now(), resends = 0 WHERE {_OPEN}")


def claim(tx: Tx, job_id: UUID, lease_seconds: float) -> Job | None:
    """None when the job has ended or another worker holds it."""
    return tx.first(
        Job,
        f"""
        UPDATE jobs
        SET status = 'running', attempt = attempt + 1, stream_attempt = stream_attempt + 1,
            lease_until = now() + make_interval(secs => %(lease)s), resend_at = now()
        WHERE id = %(id)s AND {_OPEN} AND {_NOT_LEASED}
        RETURNING *
        """,
        id=job_id,
        lease=lease_seconds,
    )


def _while_held(tx: Tx, job: Job, changes: str, **params: object) -> bool:
    return bool(
        tx.run(
            f"""
            UPDATE jobs SET {changes}
            WHERE id = %(id)s AND attempt = %(attempt)s AND status = 'running'
            """,
            id=job.id,
            attempt=job.attempt,
            **params,
        )
    )


def renew(tx: Tx, job: Job, lease_seconds: float) -> bool:
    """Never to an earlier end, so that a late renewal does not undo a hand-over."""
    until = "greatest(lease_until, now() + make_interval(secs => %(lease)s))"
    return _while_held(tx, job, f"lease_until = {until}", lease=lease_seconds)


def note_progress(tx: Tx, job: Job, progress: dict[str, object]) -> bool:
    return _while_held(tx, job, "progress = %(progress)s", progress=progress)


def raise_stream_attempt(tx: Tx, job: Job) -> bool:
    return _while_held(tx, job, "stream_attempt = stream_attempt + 1")


def release(tx: Tx, job: Job) -> bool:
    return _while_held(
        tx, job, f"status = 'pending', lease_until = NULL, resend_at = now() + {_FIRST_RESEND}"
    )


def end(tx: Tx, job: Job, status: Status, cause: Notice | None) -> bool:
    return _while_held(
        tx,
        job,
        """
        status = %(status)s, error_code = %(code)s, error_message = %(message)s,
        lease_until = NULL, finished_at = now()
        """,
        status=status,
        code=cause and cause.code,
        message=cause and cause.message,
    )


def organizations_with_open_jobs(tx: Tx) -> list[UUID]:
    return tx.values("SELECT organizations_with_open_jobs()")
