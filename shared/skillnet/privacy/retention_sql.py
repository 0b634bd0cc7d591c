"""SQL that deletes one tenant's old rows."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx


def delete_stream_events(tx: Tx, ended_before: datetime) -> int:
    """The last one stays with its job, so that a late follower still learns how it ended."""
    return tx.run(
        """
        DELETE FROM stream_events e USING jobs j
        WHERE j.id = e.job_id AND j.finished_at < %(before)s AND e.seq < j.last_seq
        """,
        before=ended_before,
    )


def delete_jobs(tx: Tx, ended_before: datetime) -> int:
    """A lesson names its job, and a manual or a course reads its latest of each kind."""
    return tx.run(
        """
        DELETE FROM jobs j
        WHERE j.finished_at < %(before)s
          AND NOT EXISTS (SELECT FROM renders r WHERE r.id = j.subject_id AND r.job_id = j.id)
          AND (
              j.subject_id NOT IN (SELECT id FROM documents UNION ALL SELECT id FROM courses)
              OR EXISTS (
                  SELECT FROM jobs later
                  WHERE (later.subject_id, later.kind) = (j.subject_id, j.kind)
                    AND later.created_at > j.created_at
              )
          )
        """,
        before=ended_before,
    )


def delete_older(tx: Tx, table: str, column: str, before: datetime) -> int:
    return tx.run(f"DELETE FROM {table} WHERE {column} < %(before)s", before=before)


def unlink_usage(tx: Tx, before: datetime) -> int:
    return tx.run(
        "UPDATE model_usage SET user_id = NULL WHERE user_id IS NOT NULL AND created_at < %(to)s",
        to=before,
    )


def delete_pending_documents(tx: Tx, created_before: datetime) -> int:
    """Those that nobody asked to have read, and that no course names."""
    return tx.run(
        """
        DELETE FROM documents d
        WHERE status = 'pending' AND created_at < %(before)s
          AND NOT EXISTS (SELECT FROM courses c WHERE c.source_document_id = d.id)
        """,
        before=created_before,
    )


def document_ids(tx: Tx) -> list[UUID]:
    return tx.values("SELECT id FROM documents")


def delete_jobs_of_kind(tx: Tx, kind: str, before: datetime | None) -> int:
    sql = """
        DELETE FROM jobs
        WHERE kind = %(kind)s AND created_at < coalesce(%(before)s::timestamptz, 'infinity')
    """
    return tx.run(sql, kind=kind, before=before)
