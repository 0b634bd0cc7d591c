"""The events. Each is written in its caller's transaction, so none is lost and none is untrue.

None holds a reason or a comment: people type those, and erasure cannot reach the receiver's copy.
"""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.people.days import TODAY, ZONE
from skillnet.records.standing import STANDINGS
from skillnet.records.webhooks.webhook import LOG_KEPT_FOR, Event

# The log is what keeps an expiry from being told twice, so this ends well before its rows do.
_EXPIRY_DAYS = LOG_KEPT_FOR.days - 30

# What a completion rests on.
_PROOFS = """(
    SELECT id, enrollment_id, round_id, NULL::timestamptz AS recorded_at, expires_on,
           jsonb_build_object('certificate_id', id, 'certificate_code', code, 'record_id', NULL,
               'completed_on', coalesce(issued_on, issued_at::date), 'expires_on', expires_on)
               AS details
    FROM certificates
    UNION ALL
    SELECT id, enrollment_id, NULL, recorded_at, expires_on,
           jsonb_build_object('certificate_id', NULL, 'certificate_code', NULL, 'record_id', id,
               'completed_on', completed_on, 'expires_on', expires_on)
    FROM training_records
)"""
_OF_PROOFS = f"SELECT enrollment_id, details, expires_on FROM {_PROOFS} proof"
_STILL_VALID = f"coalesce(found.expires_on >= {TODAY}, true)"


def _for_each_id(lookup: str) -> str:
    """A lookup of `each_id` for each of `%(ids)s`. A join is quadratic while the statistics lag."""
    return f"SELECT one.* FROM unnest(%(ids)s::uuid[]) AS each_id, LATERAL ({lookup} OFFSET 0) one"


def certified(tx: Tx, round_ids: Sequence[UUID], now: datetime) -> None:
    found = _for_each_id(f"{_OF_PROOFS} WHERE round_id = each_id")
    _tell(tx, "training.completed", found, now, ids=round_ids)


def recorded(tx: Tx, enrollment_ids: Sequence[UUID], now: datetime) -> None:
    """Of the records entered at `now`. One that has run out is history, and no news."""
    found = _for_each_id(f"{_OF_PROOFS} WHERE enrollment_id = each_id AND recorded_at = %(now)s")
    _tell(tx, "training.completed", found, now, only=_STILL_VALID, ids=enrollment_ids)


def corrected(tx: Tx, record_id: UUID, now: datetime) -> None:
    """A correction can show that the training has already run out."""
    found = f"{_OF_PROOFS} WHERE id = %(id)s"
    _tell(tx, "training.completed", found, now, only=_STILL_VALID, id=record_id)
    _tell_expired(tx, "proof.id = %(id)s", now, only="u.active", id=record_id)


def revoked(tx: Tx, proof_id: UUID, now: datetime) -> None:
    """A certificate was revoked, or a record voided."""
    _tell(tx, "training.revoked", f"{_OF_PROOFS} WHERE id = %(id)s", now, id=proof_id)


def retraining_required(tx: Tx, enrollment_ids: Sequence[UUID], now: datetime) -> None:
    """Not for those who had never finished: they only go on with their first training."""
    found = _for_each_id(
        f"""
        SELECT s.enrollment_id, jsonb_build_object(
                   'due_on', (SELECT deadline FROM enrollments WHERE id = each_id)) AS details
        FROM ({STANDINGS}) s
        WHERE s.enrollment_id = each_id AND s.counts AND s.completed_on IS NOT NULL
        """
    )
    _tell(tx, "training.retraining_required", found, now, only="u.active", ids=enrollment_ids)


def expired(tx: Tx, now: datetime) -> None:
    """Once for each certificate or record that ran out unrenewed since the webhook was added."""
    lately = f"proof.expires_on BETWEEN %(now)s::date - {_EXPIRY_DAYS} AND %(now)s::date"
    since_added = f"u.active AND found.expires_on >= (w.created_at AT TIME ZONE {ZONE})::date"
    _tell_expired(tx, lately, now, only=since_added)


def _tell_expired(tx: Tx, which: str, now: datetime, *, only: str, **params: object) -> None:
    found = f"""
        SELECT proof.* FROM {_PROOFS} proof, LATERAL (
            SELECT * FROM ({STANDINGS}) s WHERE s.enrollment_id = proof.enrollment_id OFFSET 0) s
        WHERE {which} AND proof.id IN (s.certificate_id, s.record_id)
          AND s.counts AND s.status = 'expired' AND s.owed = 'renewal'
    """
    occurrence = "concat(found.id, ' ', found.expires_on)"
    _tell(tx, "training.expired", found, now, only=only, occurrence=occurrence, **params)


def _tell(
    tx: Tx,
    event: Event,
    found: str,
    now: datetime,
    *,
    only: str = "true",
    occurrence: str = "NULL",
    **params: object,
) -> None:
    """`found` selects `enrollment_id` and `details`. `only` filters on it, `u` and `w`."""
    # The lock keeps a webhook's removal from failing a learner's last answer.
    listening = "SELECT id FROM webhooks WHERE %(event)s = ANY (events) FOR KEY SHARE"
    if not (webhook_ids := tx.values(listening, event=event)):
        return
    tx.run(
        f"""
        WITH found AS MATERIALIZED ({found})
        INSERT INTO webhook_deliveries (webhook_id, enrollment_id, event, occurrence, created_at,
                                        next_try_at, data)
        SELECT w.id, e.id, %(event)s, {occurrence}, %(now)s, %(now)s,
               found.details || jsonb_build_object(
                   'enrollment_id', e.id,
                   'person', jsonb_build_object('id', u.id, 'full_name', u.full_name,
                                                'employee_number', u.employee_number,
                                                'email', u.email),
                   'course', jsonb_build_object('id', c.id, 'title', c.title))
        FROM found
        -- Lookups, and no joins, as in a standing: after an import the statistics lag.
        CROSS JOIN LATERAL (SELECT * FROM enrollments WHERE id = found.enrollment_id OFFSET 0) e
        CROSS JOIN LATERAL (SELECT * FROM users WHERE id = e.user_id OFFSET 0) u
        CROSS JOIN LATERAL (SELECT id, title FROM courses WHERE id = e.course_id OFFSET 0) c
        JOIN webhooks w ON w.id = ANY (%(webhook_ids)s)
        WHERE {only}
        ON CONFLICT DO NOTHING
        """,
        event=event,
        webhook_ids=webhook_ids,
        now=now,
        **params,
    )
