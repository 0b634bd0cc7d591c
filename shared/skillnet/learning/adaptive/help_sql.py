"""SQL on the nodes that a learner is stuck on, and on their requests for help."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Language, Value
from skillnet.courses import courses
from skillnet.learning.adaptive.mastery import CYCLE_PAUSE
from skillnet.people.actor import Actor
from skillnet.people.oversight import team_of

# In a row, on a node that is not critical.
_MISSES_BEFORE_PRACTICE = 4


class StuckNode(Value):
    course_id: UUID
    course_title: str
    language: Language
    node_id: UUID
    title: str
    # When its check opens again; null while it is open.
    reopens_at: datetime | None
    asked_at: datetime | None
    # They may try again sooner than they were told, and have not yet.
    reopened: bool


class HelpRequest(StuckNode):
    user_id: UUID
    user_name: str


# Unfinished nodes of courses that are open.
_UNFINISHED = """
    SELECT c.id AS course_id, c.title AS course_title, c.language, n.id AS node_id, v.title,
           CASE WHEN v.criticality = 'critical' AND v.proof = 'check'
                     AND p.cycle_closed_at + %(pause)s > %(now)s
                THEN p.cycle_closed_at + %(pause)s END AS reopens_at,
           h.asked_at, p.reopened, u.id AS user_id, u.full_name AS user_name
    FROM progress p
    JOIN enrollments e ON e.id = p.enrollment_id
    JOIN users u ON u.id = e.user_id
    JOIN courses c ON c.id = e.course_id AND c.id = ANY (%(course_ids)s::uuid[])
    JOIN nodes n ON n.id = p.node_id AND n.live_position IS NOT NULL
    JOIN revisions v ON v.id = n.live_revision_id
    LEFT JOIN help_requests h ON h.progress_id = p.id
    WHERE NOT p.superseded AND p.state <> 'mastered'
"""

# A request goes to all who are over the person `u`. If they have no manager, admins are asked too.
_UNMANAGED = "NOT EXISTS (SELECT FROM users boss WHERE boss.id = u.manager_id AND boss.active)"


def to_practise(tx: Tx, user_id: UUID, now: datetime) -> list[StuckNode]:
    return tx.all(
        StuckNode,
        f"""
        {_UNFINISHED} AND u.id = %(user_id)s
        AND (p.state = 'needs_review' OR h.asked_at IS NOT NULL OR p.reopened
             OR (v.criticality <> 'critical' AND p.consecutive_failed >= %(misses)s))
        ORDER BY c.title, c.id, n.live_position
        """,
        course_ids=courses.open_ids(tx, "dynamic"),
        misses=_MISSES_BEFORE_PRACTICE,
        user_id=user_id,
        pause=CYCLE_PAUSE,
        now=now,
    )


def asked_of(tx: Tx, helper: Actor, now: datetime) -> list[HelpRequest]:
    return tx.all(
        HelpRequest,
        f"""
        {_UNFINISHED} AND h.asked_at IS NOT NULL AND u.active
        AND u.id <> %(helper_id)s
        AND (u.id IN ({team_of("%(helper_id)s")}) OR (%(is_admin)s AND {_UNMANAGED}))
        ORDER BY h.asked_at
        """,
        course_ids=courses.open_ids(tx, "dynamic"),
        helper_id=helper.id,
        is_admin=helper.role == "admin",
        pause=CYCLE_PAUSE,
        now=now,
    )


def has_someone_to_ask(tx: Tx, user_id: UUID) -> bool:
    sql = f"""
        SELECT NOT {_UNMANAGED}
            OR EXISTS (SELECT FROM users WHERE role = 'admin' AND active AND id <> u.id)
            OR EXISTS (SELECT FROM users helper WHERE helper.role = 'manager' AND helper.active
                       AND u.id IN ({team_of("helper.id")}))
        FROM users u WHERE u.id = %(id)s
    """
    return bool(tx.value(sql, id=user_id))


def add(tx: Tx, user_id: UUID, progress_id: UUID, now: datetime) -> None:
    """Asking again keeps the request's place in the queue."""
    tx.run(
        """
        INSERT INTO help_requests (user_id, progress_id, asked_at)
        VALUES (%(user_id)s, %(id)s, %(now)s) ON CONFLICT DO NOTHING
        """,
        user_id=user_id,
        id=progress_id,
        now=now,
    )


def close(tx: Tx, progress_id: UUID) -> bool:
    """Whether there was a request."""
    return bool(tx.run("DELETE FROM help_requests WHERE progress_id = %(id)s", id=progress_id))
