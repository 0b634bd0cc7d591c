"""SQL on what a learner has done in a fixed course. All of it belongs to a round."""

from collections.abc import Mapping
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later
from skillnet.learning.fixed.lesson_order import LessonProgress
from skillnet.records.rounds import LATEST

_LESSONS = "modules m JOIN static_lessons l ON l.module_id = m.id AND NOT l.archived"


def course_of_lesson(tx: Tx, lesson_id: UUID) -> UUID | None:
    sql = f"SELECT m.course_id FROM {_LESSONS} WHERE l.id = %(id)s"
    course_id: UUID | None = tx.value(sql, id=lesson_id)
    return course_id


def course_of_exercise(tx: Tx, exercise_id: UUID) -> UUID | None:
    lesson = "SELECT lesson_id FROM exercises WHERE id = %(id)s"
    sql = f"SELECT m.course_id FROM {_LESSONS} WHERE l.id = ({lesson})"
    course_id: UUID | None = tx.value(sql, id=exercise_id)
    return course_id


def lessons(
    tx: Tx, course_id: UUID, user_id: UUID, only_exercise: UUID | None = None
) -> Later[list[LessonProgress]]:
    """In the learner's latest round."""
    only = "AND x.id = %(only)s" if only_exercise else ""
    return tx.ask(
        LessonProgress,
        f"""
        WITH latest AS (
            SELECT r.id FROM {LATEST} WHERE e.course_id = %(course_id)s AND e.user_id = %(user_id)s
        )
        SELECT l.id, l.module_id, l.title, l.words, q.id IS NOT NULL AS completed,
               ARRAY(
                   SELECT jsonb_build_object(
                       'id', x.id, 'type', x.type, 'title', x.title, 'required', x.required,
                       'state', coalesce(s.state, 'open'), 'share', s.share::text
                   )
                   FROM exercises x
                   LEFT JOIN exercise_standings s
                     ON s.exercise_id = x.id AND s.round_id = (TABLE latest)
                   WHERE x.lesson_id = l.id AND NOT x.archived {only} ORDER BY x.position
               ) AS exercises
        FROM {_LESSONS}
        LEFT JOIN requirements q
          ON (q.round_id, q.kind, q.subject_id) = ((TABLE latest), 'lesson', l.id)
        WHERE m.course_id = %(course_id)s ORDER BY m.position, l.position
        """,
        course_id=course_id,
        user_id=user_id,
        only=only_exercise,
    )


def raise_attempts(tx: Tx, allowed: Mapping[UUID, int]) -> None:
    """To these numbers, by exercise. Not for someone with none left, who has seen the solution."""
    tx.run(
        """
        UPDATE exercise_standings s SET allowed = x.allowed
        FROM unnest(%(ids)s::uuid[], %(allowed)s::int[]) AS x (id, allowed)
        WHERE s.exercise_id = x.id AND s.used < s.allowed AND s.allowed < x.allowed
        """,
        ids=list(allowed),
        allowed=list(allowed.values()),
    )
