"""SQL on records of training. Writes take a set, as one file may hold a company's history."""

from collections.abc import Sequence
from datetime import date, datetime
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.base.db.pages import Window
from skillnet.base.values import Value
from skillnet.people.actor import Actor
from skillnet.people.days import TODAY, ZONE
from skillnet.records.certificates.certificates_sql import visible
from skillnet.records.enrollments_sql import FIRST_ROUNDS
from skillnet.records.recorded.record import (
    NewRecord,
    Particulars,
    RecordFilter,
    TrainingRecord,
)
from skillnet.records.rounds_sql import LATEST
from skillnet.records.standing import AFTER_RECORD, STANDINGS


class Subject(Value):
    """A course, as far as a record needs it."""

    id: UUID
    title: str
    archived: bool
    valid_months: int | None


class Known(Value):
    """Something that a record says, or once said."""

    # None for one that is about to be stored.
    id: UUID | None
    user_id: UUID
    course_id: UUID
    completed_on: date
    expires_on: date | None
    provider: str | None
    attachment_id: UUID | None
    stands: bool


class _LocalDay(Value):
    id: UUID
    today: date


_JOINED = """
    training_records t JOIN enrollments e ON e.id = t.enrollment_id
    JOIN users u ON u.id = e.user_id
"""
_SELECT = f"""
    SELECT t.*, e.user_id, e.course_id, u.full_name AS user_name, c.title AS course_title,
           (SELECT filename FROM attachments WHERE id = t.attachment_id),
           name_on(t.recorded_by, t.recorded_at) AS recorded_by_name,
           EXISTS (SELECT FROM ({STANDINGS}) s
                   WHERE s.enrollment_id = t.enrollment_id AND s.record_id = t.id OFFSET 0)
               AS latest,
           ARRAY(SELECT to_jsonb(x) || jsonb_build_object(
                            'corrected_by_name', name_on(x.corrected_by, x.corrected_at))
                 FROM record_corrections x WHERE record_id = t.id ORDER BY corrected_at)
               AS corrections
    FROM {_JOINED} JOIN courses c ON c.id = e.course_id
"""


def with_ids(tx: Tx, ids: Sequence[UUID], now: datetime) -> list[TrainingRecord]:
    sql = f"{_SELECT} WHERE t.id = ANY (%(ids)s) ORDER BY array_position(%(ids)s, t.id)"
    return tx.all(TrainingRecord, sql, ids=ids, now=now)


def visible_ids(
    tx: Tx, actor: Actor, only: RecordFilter, window: Window, record_id: UUID | None = None
) -> list[UUID]:
    """Newest first. They are seen by those who see the person's certificates."""
    return tx.values(
        f"""
        SELECT t.id FROM {_JOINED}
        WHERE {visible(actor)} AND (%(id)s::uuid IS NULL OR t.id = %(id)s)
          AND (%(course_id)s::uuid IS NULL OR e.course_id = %(course_id)s)
          AND (%(user_id)s::uuid IS NULL OR e.user_id = %(user_id)s)
          AND (%(cursor)s::uuid IS NULL OR (t.completed_on, t.id) <
               (SELECT completed_on, id FROM training_records WHERE id = %(cursor)s))
        ORDER BY t.completed_on DESC, t.id DESC LIMIT %(fetch)s
        """,
        id=record_id,
        boss_id=actor.id,
        **dict(only),
        cursor=window.cursor,
        fetch=window.fetch,
    )


def subjects(tx: Tx) -> list[Subject]:
    return tx.all(Subject, "SELECT id, title, archived, valid_months FROM courses")


def local_days(tx: Tx, user_ids: Sequence[UUID], now: datetime) -> dict[UUID, date]:
    sql = f"SELECT id, {TODAY} AS today FROM users u WHERE id = ANY (%(ids)s)"
    return {each.id: each.today for each in tx.all(_LocalDay, sql, ids=user_ids, now=now)}


def known(tx: Tx, user_ids: Sequence[UUID]) -> list[Known]:
    """What stands comes last."""
    return tx.all(
        Known,
        """
        SELECT said.*, e.user_id, e.course_id FROM (
            SELECT id, enrollment_id, completed_on, expires_on, provider, attachment_id,
                   NOT voided AS stands
            FROM training_records
            UNION ALL
            SELECT t.id, t.enrollment_id, x.completed_on, x.expires_on, x.provider, NULL, false
            FROM record_corrections x JOIN training_records t ON t.id = x.record_id
        ) AS said JOIN enrollments e ON e.id = said.enrollment_id
        WHERE e.user_id = ANY (%(ids)s) ORDER BY stands
        """,
        ids=user_ids,
    )


def insert(tx: Tx, records: Sequence[NewRecord], by: UUID, now: datetime) -> list[UUID]:
    """Enrolls whoever is not enrolled, and locks the rest. The enrollments concerned."""
    return tx.values(
        f"""
        WITH given AS (
            SELECT * FROM jsonb_to_recordset(%(records)s) AS given (user_id uuid, course_id uuid,
                completed_on date, expires_on date, provider text, attachment_id uuid)
        ), enrolled AS (
            INSERT INTO enrollments AS e (course_id, user_id)
            SELECT DISTINCT course_id, user_id FROM given ORDER BY course_id, user_id
            ON CONFLICT ON CONSTRAINT one_enrollment_per_course DO UPDATE SET status = e.status
            RETURNING id, course_id, user_id
        ), {FIRST_ROUNDS}, added AS (
            INSERT INTO training_records (enrollment_id, completed_on, expires_on, provider,
                                          attachment_id, recorded_by, recorded_at)
            SELECT id, completed_on, expires_on, provider, attachment_id, %(by)s, %(now)s
            FROM given JOIN enrolled USING (course_id, user_id)
        )
        SELECT id FROM enrolled
        """,
        records=as_json(records),
        by=by,
        now=now,
    )


def amend(
    tx: Tx, record_id: UUID, to: Particulars, voided: bool, reason: str, by: UUID, now: datetime
) -> None:
    tx.run(
        """
        WITH kept AS (
            INSERT INTO record_corrections (record_id, completed_on, expires_on, provider, filename,
                                            reason, corrected_by, corrected_at)
            SELECT id, completed_on, expires_on, provider,
                   (SELECT filename FROM attachments WHERE id = t.attachment_id),
                   %(reason)s, %(by)s, %(now)s
            FROM training_records t WHERE id = %(id)s
        )
        UPDATE training_records SET (completed_on, expires_on, provider, attachment_id, voided)
            = (%(completed_on)s, %(expires_on)s, %(provider)s, %(attachment_id)s, %(voided)s)
        WHERE id = %(id)s
        """,
        **{name: getattr(to, name) for name in Particulars.model_fields},
        id=record_id,
        voided=voided,
        reason=reason,
        by=by,
        now=now,
    )


def settle_rounds(tx: Tx, enrollment_ids: Sequence[UUID], now: datetime, *, anew: bool) -> None:
    """Completes each latest round that a record answers, and reopens one that it no longer does.

    A record that has run out completes nothing, as its holder has the course to take. But it keeps
    a round that it once completed, unless that is decided `anew`.
    """
    tx.run(
        f"""
        WITH found AS MATERIALIZED (
            SELECT e.id, r.id AS round_id, r.recorded OR r.completed_at IS NULL AS by_record,
                   CASE WHEN NOT r.recorded AND r.completed_at IS NOT NULL THEN
                            coalesce(k.noon, r.completed_at)
                        WHEN (s.status <> 'expired' OR r.recorded AND NOT %(anew)s) AND NOT EXISTS (
                            SELECT FROM rounds WHERE enrollment_id = e.id AND {AFTER_RECORD})
                        THEN k.noon END AS completed_at,
                   CASE WHEN k.noon IS NULL THEN r.score END AS score
            FROM {LATEST} JOIN users u ON u.id = e.user_id
            CROSS JOIN LATERAL (
                SELECT * FROM ({STANDINGS}) s WHERE s.enrollment_id = e.id OFFSET 0) s
            LEFT JOIN LATERAL (
                SELECT *, (completed_on + TIME '12:00') AT TIME ZONE {ZONE} AS noon
                FROM training_records WHERE id = s.record_id OFFSET 0) k ON true
            WHERE e.id = ANY (%(ids)s)
        ), settled AS (
            UPDATE rounds r SET completed_at = f.completed_at, recorded = f.completed_at IS NOT NULL
            FROM found f WHERE r.id = f.round_id AND f.by_record
        )
        UPDATE enrollments e SET completed_at = f.completed_at, score = f.score, status = CASE
            WHEN f.completed_at IS NOT NULL THEN 'completed'
            WHEN e.status = 'completed' THEN 'assigned' ELSE e.status END
        FROM found f WHERE e.id = f.id
        """,
        ids=enrollment_ids,
        anew=anew,
        now=now,
    )
