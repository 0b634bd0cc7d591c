"""SQL for what waits on a manager: answers to mark, and learners with no attempt left."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Window
from skillnet.base.values import Value
from skillnet.courses import courses
from skillnet.learning.fixed.submissions.audit_sql import (
    SUBMISSION_COLUMNS,
    SUBMISSIONS,
    Submission,
)
from skillnet.people.actor import Actor
from skillnet.people.oversight import overseen

# The only admin acts for themselves, or their own course could never be finished.
_ANSWERS_TO_NOBODY = """
    %(role)s = 'admin' AND NOT EXISTS (
        SELECT FROM users o WHERE o.active AND o.id <> %(boss_id)s AND o.role = 'admin'
    )
"""
# Follows an enrollment `e`.
_OF_THEIR_PEOPLE = f"""
    JOIN users u ON u.id = e.user_id AND u.active
         AND (u.id <> %(boss_id)s OR {_ANSWERS_TO_NOBODY})
         AND (%(role)s = 'admin' OR {overseen("manager")})
"""
# The certificate that schema 0018 issued on the provisional pass of the submission `s`, unless it
# has been revoked or replaced since.
_CERTIFICATE_AT_STAKE = """
    SELECT k.certificate_id
    FROM requirements q JOIN certified_requirements k ON k.requirement_id = q.id AND k.required
    WHERE a.provisional AND a.passed
      AND (q.round_id, q.kind, q.subject_id) = (s.round_id, 'exercise', s.exercise_id)
      AND (q.evidence -> 'provisional')::boolean
      AND NOT EXISTS (SELECT FROM revocations v WHERE v.certificate_id = k.certificate_id)
      AND NOT EXISTS (SELECT FROM rounds later WHERE later.enrollment_id = r.enrollment_id
                      AND later.number > r.number AND later.completed_at IS NOT NULL)
"""


class Queued(Submission):
    user_name: str
    course_title: str
    title: str
    course_completed: bool
    earlier_round: bool
    certificate_id: UUID | None


class Stuck(Value):
    # Of their last attempt.
    id: UUID
    user_id: UUID
    user_name: str
    course_title: str
    exercise_id: UUID
    title: str
    attempts: int


def answers_to_nobody(tx: Tx, boss: Actor) -> bool:
    return bool(tx.value(f"SELECT {_ANSWERS_TO_NOBODY}", boss_id=boss.id, role=boss.role))


def queue(tx: Tx, boss: Actor, window: Window) -> list[Queued]:
    """Oldest first, of any round. A failed attempt needs no mark while another has passed."""
    return tx.all(
        Queued,
        f"""
        SELECT {SUBMISSION_COLUMNS}, u.full_name AS user_name, c.title AS course_title,
               x.title, r.completed_at IS NOT NULL AS course_completed,
               r.number < e.round_number AS earlier_round, at_stake.certificate_id
        FROM {SUBMISSIONS}
        JOIN exercise_standings g ON (g.round_id, g.exercise_id) = (s.round_id, s.exercise_id)
        JOIN enrollments e ON e.id = r.enrollment_id JOIN courses c ON c.id = e.course_id
        JOIN exercises x ON x.id = s.exercise_id {_OF_THEIR_PEOPLE}
        LEFT JOIN LATERAL ({_CERTIFICATE_AT_STAKE}) at_stake ON true
        WHERE s.awaits = 'person' AND (g.state <> 'passed' OR a.passed IS NOT false)
          AND (at_stake.certificate_id IS NOT NULL OR NOT (c.archived OR x.archived))
          AND (%(cursor)s::uuid IS NULL OR (s.created_at, s.id) >
               (SELECT created_at, id FROM submissions WHERE id = %(cursor)s))
        ORDER BY s.created_at, s.id LIMIT %(fetch)s
        """,
        boss_id=boss.id,
        role=boss.role,
        cursor=window.cursor,
        fetch=window.fetch,
    )


def stuck(tx: Tx, boss: Actor, window: Window) -> list[Stuck]:
    """Those whom a required exercise keeps from completing, longest stuck first."""
    return tx.all(
        Stuck,
        f"""
        SELECT s.id, e.user_id, u.full_name AS user_name, c.title AS course_title, g.exercise_id,
               x.title, g.used AS attempts
        FROM exercise_standings g
        JOIN rounds r ON r.id = g.round_id AND r.completed_at IS NULL
        JOIN enrollments e ON (e.id, e.round_number) = (r.enrollment_id, r.number)
        JOIN courses c ON c.id = e.course_id AND NOT c.archived
        JOIN exercises x ON x.id = g.exercise_id AND NOT x.archived {_OF_THEIR_PEOPLE}
        JOIN LATERAL (
            SELECT id, created_at FROM submissions
            WHERE (round_id, exercise_id) = (g.round_id, g.exercise_id) AND NOT practice
            ORDER BY created_at DESC LIMIT 1
        ) s ON true
        WHERE g.state = 'spent' AND x.required AND c.id = ANY (%(static_ids)s::uuid[])
          AND (%(cursor)s::uuid IS NULL OR (s.created_at, s.id) >
               (SELECT created_at, id FROM submissions WHERE id = %(cursor)s))
        ORDER BY s.created_at, s.id LIMIT %(fetch)s
        """,
        static_ids=courses.open_ids(tx, "static"),
        boss_id=boss.id,
        role=boss.role,
        cursor=window.cursor,
        fetch=window.fetch,
    )
