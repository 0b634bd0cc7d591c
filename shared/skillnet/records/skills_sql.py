"""SQL on skills. A skill made for a node shares that node's id."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.courses.delivery import Delivery
from skillnet.records.requirements_sql import asked_by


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


def delete_unused(tx: Tx, skill_ids: Sequence[UUID]) -> None:
    tx.run(
        """
        DELETE FROM skills s
        WHERE id = ANY (%(ids)s)
          AND NOT EXISTS (SELECT FROM nodes WHERE s.id IN (skill_id, draft_skill_id))
          AND NOT EXISTS (SELECT FROM user_skills WHERE skill_id = s.id)
        """,
        ids=skill_ids,
    )


def name_after_course(tx: Tx, course_id: UUID, delivery: Delivery) -> None:
    tx.run(
        f"""
        INSERT INTO skills (id, name) SELECT DISTINCT skill_id, skill_name FROM {asked_by(delivery)}
        WHERE skill_id IS NOT NULL AND skill_name IS NOT NULL
        ON CONFLICT (org_id, id) DO UPDATE SET name = excluded.name
        """,
        course_id=course_id,
    )


def grant(tx: Tx, shown: Mapping[UUID, Mapping[UUID, Decimal]]) -> None:
    """By person, then by skill. It never lowers one."""
    tx.run(
        """
        INSERT INTO user_skills (user_id, skill_id, mastery)
        SELECT person.key::uuid, skill.key::uuid, skill.value::numeric
        FROM jsonb_each(%(shown)s) AS person, jsonb_each_text(person.value) AS skill
        ON CONFLICT (org_id, user_id, skill_id) DO UPDATE SET mastery = excluded.mastery
        WHERE excluded.mastery > user_skills.mastery
        """,
        shown=shown,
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


def take_away(tx: Tx, user_id: UUID, course_id: UUID) -> None:
    """Also those of topics and modules that the course no longer has."""
    tx.run(
        """
        DELETE FROM user_skills WHERE user_id = %(user_id)s AND skill_id IN (
            SELECT skill_id FROM nodes WHERE course_id = %(course_id)s
            UNION SELECT id FROM modules WHERE course_id = %(course_id)s)
        """,
        user_id=user_id,
        course_id=course_id,
    )
