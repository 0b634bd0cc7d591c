"""SQL on those who must take a fixed course again, because lessons changed under them."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value


class Taught(Value):
    enrollment_id: UUID
    # Not for a leaver, nor for someone who has moved to other work.
    owes: bool


def taught(tx: Tx, course_id: UUID, lesson_ids: Sequence[UUID]) -> list[Taught]:
    """Whoever has completed the course, or has worked on one of these lessons."""
    return tx.all(
        Taught,
        """
        SELECT e.id AS enrollment_id,
               NOT e.excused AND (SELECT active FROM users WHERE id = e.user_id) AS owes
        FROM enrollments e,
        LATERAL (SELECT id FROM rounds
                 WHERE (enrollment_id, number) = (e.id, e.round_number) LIMIT 1) AS r
        WHERE e.course_id = %(course_id)s AND (
            e.status = 'completed'
            OR EXISTS (SELECT FROM requirements
                       WHERE round_id = r.id AND subject_id = ANY (%(ids)s))
            OR EXISTS (SELECT FROM exercise_standings s JOIN exercises x ON x.id = s.exercise_id
                       WHERE s.round_id = r.id AND x.lesson_id = ANY (%(ids)s)))
        """,
        course_id=course_id,
        ids=lesson_ids,
    )
