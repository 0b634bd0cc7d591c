"""SQL on who is granted which course, and on the manuals and pictures that this opens."""

from collections.abc import Collection
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value

Power = Literal["author", "reviewer"]


class Grant(Value):
    course_id: UUID
    user_id: UUID
    full_name: str
    power: Power


_SELECT = "SELECT g.*, u.full_name FROM course_grants g JOIN users u ON u.id = g.user_id"
# Those of the courses, in every version and draft, and those that the person uploaded.
_MANUALS = """
    SELECT id FROM documents WHERE created_by = %(user_id)s OR id IN (
        SELECT source_document_id FROM courses WHERE id = ANY (%(courses)s)
        UNION
        SELECT v.source_document_id FROM nodes n JOIN revisions v ON v.node_id = n.id
        WHERE n.course_id = ANY (%(courses)s)
        UNION
        SELECT l.source_document_id FROM modules m JOIN static_lessons l ON l.module_id = m.id
        WHERE m.course_id = ANY (%(courses)s)
        UNION
        SELECT unnest(ARRAY[old_document_id, new_document_id]) FROM manual_updates
        WHERE course_id = ANY (%(courses)s))
"""


def of_person(tx: Tx, user_id: UUID) -> list[Grant]:
    return tx.all(Grant, f"{_SELECT} WHERE g.user_id = %(id)s", id=user_id)


def of_course(tx: Tx, course_id: UUID) -> list[Grant]:
    sql = f"{_SELECT} WHERE g.course_id = %(id)s ORDER BY u.full_name, u.id"
    return tx.all(Grant, sql, id=course_id)


def save(tx: Tx, course_id: UUID, user_id: UUID, power: Power) -> bool:
    """False if they had it already."""
    return bool(
        tx.run(
            """
            INSERT INTO course_grants AS g (course_id, user_id, power)
            VALUES (%(course_id)s, %(user_id)s, %(power)s)
            ON CONFLICT (org_id, course_id, user_id) DO UPDATE SET power = excluded.power
            WHERE g.power <> excluded.power
            """,
            course_id=course_id,
            user_id=user_id,
            power=power,
        )
    )


def delete(tx: Tx, course_id: UUID, user_id: UUID) -> bool:
    sql = "DELETE FROM course_grants WHERE course_id = %(course_id)s AND user_id = %(user_id)s"
    return bool(tx.run(sql, course_id=course_id, user_id=user_id))


def manuals(tx: Tx, user_id: UUID, course_ids: Collection[UUID]) -> list[UUID]:
    return tx.values(_MANUALS, user_id=user_id, courses=list(course_ids))


def has_picture(tx: Tx, user_id: UUID, course_ids: Collection[UUID], name: str) -> bool:
    return bool(
        tx.value(
            f"""
            SELECT EXISTS (SELECT FROM course_pictures
                           WHERE hash = %(hash)s AND course_id = ANY (%(courses)s))
                OR EXISTS (SELECT FROM document_pictures
                           WHERE hash = %(hash)s AND document_id IN ({_MANUALS}))
            """,
            user_id=user_id,
            courses=list(course_ids),
            hash=name,
        )
    )
