"""SQL on skills. A skill made for a node shares that node's id."""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value


class Grant(Value):
    skill_id: UUID
    name: str
    mastery: Decimal
    granted_at: datetime


def exists(tx: Tx, skill_id: UUID) -> bool:
    return bool(tx.value("SELECT true FROM skills WHERE id = %(id)s", id=skill_id))


def provide_for_node(tx: Tx, node_id: UUID, name: str) -> None:
    tx.run(
        "INSERT INTO skills (id, name) VALUES (%(id)s, %(name)s) ON CONFLICT DO NOTHING",
        id=node_id,
        name=name,
    )


def name_after_nodes(tx: Tx, course_id: UUID) -> None:
    tx.run(
        """
        UPDATE skills s SET name = v.title
        FROM nodes n JOIN revisions v ON v.id = n.live_revision_id
        WHERE n.course_id = %(course_id)s AND s.id = n.id
        """,
        course_id=course_id,
    )


def delete_unused(tx: Tx, skill_ids: Sequence[UUID]) -> None:
    tx.run(
        """
        DELETE FROM skills s
        WHERE id = ANY (%(ids)s)
          AND NOT EXISTS (SELECT FROM nodes WHERE skill_id = s.id)
          AND NOT EXISTS (SELECT FROM user_skills WHERE skill_id = s.id)
        """,
        ids=skill_ids,
    )


def grant_for_completed(tx: Tx, enrollment_ids: Sequence[UUID]) -> None:
    """The skill of each mastered node, for those enrollments that are complete. Never lowers."""
    tx.run(
        """
        INSERT INTO user_skills (user_id, skill_id, mastery)
        SELECT e.user_id, n.skill_id, max(p.mastery)
        FROM enrollments e
        JOIN progress p ON p.enrollment_id = e.id AND p.state = 'mastered' AND NOT p.superseded
        JOIN nodes n ON n.id = p.node_id AND n.skill_id IS NOT NULL
        WHERE e.id = ANY (%(ids)s) AND e.status = 'completed'
        GROUP BY e.user_id, n.skill_id
        ON CONFLICT (org_id, user_id, skill_id) DO UPDATE SET mastery = excluded.mastery
        WHERE excluded.mastery > user_skills.mastery
        """,
        ids=enrollment_ids,
    )


def grants(tx: Tx, user_id: UUID, skill_id: UUID | None = None) -> list[Grant]:
    return tx.all(
        Grant,
        """
        SELECT g.*, s.name FROM user_skills g JOIN skills s ON s.id = g.skill_id
        WHERE g.user_id = %(user_id)s AND (%(skill_id)s::uuid IS NULL OR s.id = %(skill_id)s)
        ORDER BY g.granted_at DESC, s.name
        """,
        user_id=user_id,
        skill_id=skill_id,
    )
