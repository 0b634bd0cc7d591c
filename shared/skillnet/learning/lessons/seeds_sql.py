"""SQL on seeds: the fixed lessons that nodes start from."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.courses.revisions import Revision


class _Seed(Value):
    node_id: UUID
    lesson_id: UUID


def save(tx: Tx, revision: Revision, lesson_id: UUID | None) -> None:
    tx.run("DELETE FROM seeds WHERE node_id = %(id)s", id=revision.node_id)
    if lesson_id:
        tx.run(
            """
            INSERT INTO seeds (node_id, lesson_id, source_hash)
            VALUES (%(node_id)s, %(lesson_id)s, %(source_hash)s)
            """,
            node_id=revision.node_id,
            lesson_id=lesson_id,
            source_hash=revision.source_hash,
        )


def markdown_for(tx: Tx, revision: Revision) -> str:
    markdown: str | None = tx.value(
        """
        SELECT l.markdown FROM seeds s JOIN static_lessons l ON l.id = s.lesson_id
        WHERE s.node_id = %(node_id)s AND s.source_hash = %(source_hash)s AND NOT l.archived
        """,
        node_id=revision.node_id,
        source_hash=revision.source_hash,
    )
    return markdown or ""


def of_course(tx: Tx, course_id: UUID) -> dict[UUID, UUID]:
    """Each node's seed lesson, as far as its newest revision still has one."""
    seeds = tx.all(
        _Seed,
        """
        SELECT s.node_id, s.lesson_id FROM seeds s JOIN nodes n ON n.id = s.node_id
        WHERE n.course_id = %(id)s AND s.source_hash = (
            SELECT source_hash FROM revisions WHERE node_id = n.id ORDER BY number DESC LIMIT 1
        )
        """,
        id=course_id,
    )
    return {seed.node_id: seed.lesson_id for seed in seeds}
