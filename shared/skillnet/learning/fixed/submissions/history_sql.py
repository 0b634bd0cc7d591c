"""SQL that reads an exercise's audit as a whole."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Window
from skillnet.base.values import Value
from skillnet.learning.fixed.submissions.audit_sql import (
    SUBMISSION_COLUMNS,
    SUBMISSIONS,
    Asked,
    Grade,
    Submission,
)

# Graded by machine against an exercise that has changed since, and so perhaps by an earlier key.
# A provisional score is no grade: a person marks that answer, with the key of the day.
_OUTDATED = """
    a.source <> 'person' AND NOT a.provisional
    AND (a.solution <> x.solution OR s.asked -> 'content' <> x.content)
    AND NOT s.practice AND s.answer IS NOT NULL AND s.awaits IS DISTINCT FROM 'model'
"""
_OF_EXERCISE = f"{SUBMISSIONS} JOIN exercises x ON x.id = s.exercise_id AND x.id = %(id)s"


class AuditRow(Grade):
    number: int
    changed: bool
    graded_by_name: str | None
    created_at: datetime


class Audited(Submission):
    user_name: str
    duration_ms: int | None
    grades: list[AuditRow]


class Version(Value):
    # With the solution that graded them.
    asked: Asked
    answers: int


def outdated(tx: Tx, exercise_id: UUID) -> list[Version]:
    """How many grades may be outdated, by the exercise that was answered."""
    sql = f"""
        SELECT s.asked || jsonb_build_object('solution', a.solution) AS asked, count(*) AS answers
        FROM {_OF_EXERCISE} WHERE {_OUTDATED} GROUP BY 1
    """
    return tx.all(Version, sql, id=exercise_id)


def newest(tx: Tx, exercise_id: UUID, window: Window) -> list[Audited]:
    return tx.all(
        Audited,
        f"""
        SELECT {SUBMISSION_COLUMNS}, u.full_name AS user_name, ARRAY(
            SELECT to_jsonb(g) || jsonb_build_object('graded_by_name', p.full_name)
            FROM exercise_audit g LEFT JOIN users p ON p.id = g.graded_by
            WHERE g.submission_id = s.id ORDER BY g.number
        ) AS grades
        FROM {_OF_EXERCISE} JOIN users u ON u.id = s.user_id
        WHERE %(cursor)s::uuid IS NULL OR (s.created_at, s.id) <
              (SELECT created_at, id FROM submissions WHERE id = %(cursor)s)
        ORDER BY s.created_at DESC, s.id DESC LIMIT %(fetch)s
        """,
        id=exercise_id,
        cursor=window.cursor,
        fetch=window.fetch,
    )


def one_learners_outdated(tx: Tx, exercise_id: UUID, after: UUID | None) -> list[Submission]:
    """Those of the first round, in the order of ids, that comes after this one and has any."""
    return tx.all(
        Submission,
        f"""
        SELECT {SUBMISSION_COLUMNS} FROM {_OF_EXERCISE}
        WHERE {_OUTDATED} AND s.round_id = (
            SELECT s.round_id FROM {_OF_EXERCISE}
            WHERE {_OUTDATED} AND (%(after)s::uuid IS NULL OR s.round_id > %(after)s)
            ORDER BY s.round_id LIMIT 1
        )
        ORDER BY s.created_at
        """,
        id=exercise_id,
        after=after,
    )
