"""SQL on recordings."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Notice, Value
from skillnet.learning.fixed.submissions import recording_files
from skillnet.learning.fixed.submissions.audio import Measures
from skillnet.learning.fixed.submissions.exercise_progress_sql import AT_PLACE, ExerciseInRound


class Recording(Value):
    org_id: UUID
    id: UUID
    user_id: UUID
    round_id: UUID
    exercise_id: UUID
    filename: str
    status: Literal["uploading", "measuring", "ready", "error"]
    measures: Measures | None
    error: Notice | None

    @property
    def key(self) -> str:
        return recording_files.key(self.org_id, self.user_id, self.id)


def insert(tx: Tx, place: ExerciseInRound, filename: str, now: datetime) -> Recording:
    return tx.one(
        Recording,
        """
        INSERT INTO recordings (user_id, round_id, exercise_id, filename, created_at)
        VALUES (%(user_id)s, %(round_id)s, %(exercise_id)s, %(filename)s, %(now)s) RETURNING *
        """,
        **dict(place),
        filename=filename,
        now=now,
    )


def find(tx: Tx, recording_id: UUID) -> Recording | None:
    return tx.first(Recording, "SELECT * FROM recordings WHERE id = %(id)s", id=recording_id)


def latest(tx: Tx, place: ExerciseInRound) -> Recording | None:
    """One whose upload never finished hides no earlier one."""
    sql = f"""
        SELECT * FROM recordings WHERE {AT_PLACE} AND status <> 'uploading'
        ORDER BY created_at DESC LIMIT 1
    """
    return tx.first(Recording, sql, **dict(place))


def count_since(tx: Tx, place: ExerciseInRound, since: datetime) -> int:
    sql = f"SELECT count(*) FROM recordings WHERE {AT_PLACE} AND created_at > %(since)s"
    return int(tx.value(sql, **dict(place), since=since))


def begin_measuring(tx: Tx, recording_id: UUID) -> bool:
    sql = """
        UPDATE recordings SET status = 'measuring', error = NULL
        WHERE id = %(id)s AND status IN ('uploading', 'error')
    """
    return bool(tx.run(sql, id=recording_id))


def mark_ready(tx: Tx, recording_id: UUID, measures: Measures) -> None:
    sql = "UPDATE recordings SET status = 'ready', measures = %(measures)s WHERE id = %(id)s"
    tx.run(sql, id=recording_id, measures=measures)


def mark_failed(tx: Tx, recording_id: UUID, cause: Notice) -> None:
    sql = "UPDATE recordings SET status = 'error', error = %(cause)s WHERE id = %(id)s"
    tx.run(sql, id=recording_id, cause=cause)


def delete_old(tx: Tx, unsent_before: datetime, sent_before: datetime) -> int:
    return tx.run(
        """
        DELETE FROM recordings g
        WHERE created_at < %(unsent_before)s AND NOT EXISTS (
            SELECT FROM submissions s
            WHERE (s.user_id, s.exercise_id) = (g.user_id, g.exercise_id)
              AND s.answer ->> 'recording_id' = g.id::text
              AND s.created_at >= %(sent_before)s
        )
        """,
        unsent_before=unsent_before,
        sent_before=sent_before,
    )


def every(tx: Tx) -> list[Recording]:
    return tx.all(Recording, "SELECT * FROM recordings")
