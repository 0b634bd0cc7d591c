"""SQL on what a learner has done in a static course. All of it belongs to a round."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.learning.fixed.lesson_order import LessonProgress
from skillnet.records.enrollments_sql import EnrollmentStatus


class Round(Value):
    """An enrollment's latest."""

    id: UUID
    enrollment_id: UUID
    course_id: UUID
    user_id: UUID
    status: EnrollmentStatus

    @property
    def completed(self) -> bool:
        return self.status == "completed"


class Progress(Round):
    begun: bool
    lessons_left: bool


_LESSONS = "modules m JOIN static_lessons l ON l.module_id = m.id AND NOT l.archived"
# Of an enrollment `e`, in its round `r`.
_LESSONS_LEFT = f"""
    EXISTS (
        SELECT FROM {_LESSONS}
        LEFT JOIN lesson_completions c ON c.lesson_id = l.id AND c.round_id = r.id
        WHERE m.course_id = e.course_id AND c.lesson_id IS NULL
    )
"""
_ROUND = "r.id, r.enrollment_id, e.course_id, e.user_id, e.status"
_IN_LATEST_ROUND = (
    "enrollments e JOIN rounds r ON (r.enrollment_id, r.number) = (e.id, e.round_number)"
)


def course_of_lesson(tx: Tx, lesson_id: UUID) -> UUID | None:
    sql = f"SELECT m.course_id FROM {_LESSONS} WHERE l.id = %(id)s"
    course_id: UUID | None = tx.value(sql, id=lesson_id)
    return course_id


def course_of_exercise(tx: Tx, exercise_id: UUID) -> UUID | None:
    lesson = "SELECT lesson_id FROM exercises WHERE id = %(id)s"
    sql = f"SELECT m.course_id FROM {_LESSONS} WHERE l.id = ({lesson})"
    course_id: UUID | None = tx.value(sql, id=exercise_id)
    return course_id


def enrollment_id(tx: Tx, course_id: UUID, user_id: UUID, lock: bool) -> UUID | None:
    found: UUID | None = tx.value(
        f"""
        SELECT id FROM enrollments WHERE course_id = %(course_id)s AND user_id = %(user_id)s
        {"FOR NO KEY UPDATE" if lock else ""}
        """,
        course_id=course_id,
        user_id=user_id,
    )
    return found


def latest_round(tx: Tx, enrollment_id: UUID) -> Round:
    sql = f"SELECT {_ROUND} FROM {_IN_LATEST_ROUND} WHERE e.id = %(id)s"
    return tx.one(Round, sql, id=enrollment_id)


def progress(tx: Tx, enrollment_id: UUID) -> Progress:
    return tx.one(
        Progress,
        f"""
        SELECT {_ROUND},
               EXISTS (SELECT FROM exercise_standings WHERE round_id = r.id)
               OR EXISTS (SELECT FROM lesson_completions WHERE round_id = r.id) AS begun,
               {_LESSONS_LEFT} AS lessons_left
        FROM {_IN_LATEST_ROUND} WHERE e.id = %(id)s
        """,
        id=enrollment_id,
    )


def stops(tx: Tx, round_: Round, only_exercise: UUID | None = None) -> list[LessonProgress]:
    only = "AND x.id = %(only)s" if only_exercise else ""
    return tx.all(
        LessonProgress,
        f"""
        SELECT l.id, l.module_id, l.title, l.words, c.lesson_id IS NOT NULL AS completed,
               ARRAY(
                   SELECT jsonb_build_object(
                       'id', x.id, 'type', x.type, 'title', x.title, 'required', x.required,
                       'state', coalesce(s.state, 'open'), 'share', s.share::text
                   )
                   FROM exercises x
                   LEFT JOIN exercise_standings s ON s.exercise_id = x.id AND s.round_id = %(id)s
                   WHERE x.lesson_id = l.id AND NOT x.archived {only} ORDER BY x.position
               ) AS exercises
        FROM {_LESSONS}
        LEFT JOIN lesson_completions c ON c.lesson_id = l.id AND c.round_id = %(id)s
        WHERE m.course_id = %(course_id)s ORDER BY m.position, l.position
        """,
        id=round_.id,
        course_id=round_.course_id,
        only=only_exercise,
    )


def complete_lesson(tx: Tx, round_id: UUID, lesson_id: UUID, now: datetime) -> None:
    tx.run(
        """
        INSERT INTO lesson_completions (round_id, lesson_id, completed_at)
        VALUES (%(round_id)s, %(lesson_id)s, %(now)s) ON CONFLICT DO NOTHING
        """,
        round_id=round_id,
        lesson_id=lesson_id,
        now=now,
    )


def mark_by_lessons(tx: Tx, round_id: UUID) -> None:
    tx.run("UPDATE rounds SET by_lessons = true WHERE id = %(id)s", id=round_id)


def raise_attempts(tx: Tx, course_id: UUID) -> None:
    """To the published number. Not for someone with none left, who has seen the solution."""
    tx.run(
        f"""
        UPDATE exercise_standings s SET allowed = x.max_attempts
        FROM {_LESSONS} JOIN exercises x ON x.lesson_id = l.id
        WHERE m.course_id = %(id)s AND s.exercise_id = x.id
          AND s.used < s.allowed AND s.allowed < x.max_attempts
        """,
        id=course_id,
    )


def through_every_lesson(tx: Tx, course_id: UUID) -> list[UUID]:
    """The unfinished enrollments that have no lesson left, and so may now be complete."""
    return tx.values(
        f"""
        SELECT e.id FROM {_IN_LATEST_ROUND}
        WHERE e.course_id = %(id)s AND r.completed_at IS NULL AND NOT {_LESSONS_LEFT}
        """,
        id=course_id,
    )
