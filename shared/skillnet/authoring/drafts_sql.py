"""SQL on drafts that stand beside a live course, as they do during an update of its manual."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx


def update_is_open(tx: Tx, course_id: UUID) -> bool:
    return bool(
        tx.value(
            "SELECT true FROM manual_updates WHERE course_id = %(id)s AND status = 'open'",
            id=course_id,
        )
    )


def with_learners(tx: Tx, node_ids: Sequence[UUID]) -> set[UUID]:
    return set(
        tx.values(
            """
            SELECT id FROM nodes n
            WHERE id = ANY (%(ids)s) AND EXISTS (SELECT FROM progress WHERE node_id = n.id)
            """,
            ids=node_ids,
        )
    )
