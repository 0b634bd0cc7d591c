"""SQL on the hints that a learner has been given."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.learning.adaptive.hint_ladder import Hint


def given(tx: Tx, progress_id: UUID, item_id: str) -> list[Hint]:
    return tx.all(
        Hint,
        """
        SELECT hint ->> 'kind' AS kind, hint ->> 'text' AS text FROM hints
        WHERE progress_id = %(id)s AND item_id = %(item_id)s ORDER BY number
        """,
        id=progress_id,
        item_id=item_id,
    )


def add(tx: Tx, user_id: UUID, progress_id: UUID, item_id: str, number: int, hint: Hint) -> None:
    tx.run(
        """
        INSERT INTO hints (user_id, progress_id, item_id, number, hint)
        VALUES (%(user_id)s, %(id)s, %(item_id)s, %(number)s, %(hint)s)
        """,
        user_id=user_id,
        id=progress_id,
        item_id=item_id,
        number=number,
        hint=hint,
    )


def options_picked(tx: Tx, progress_id: UUID, item_id: str) -> list[int]:
    return tx.values(
        """
        SELECT answer -> 'selected' FROM attempts
        WHERE progress_id = %(id)s AND item_id = %(item_id)s AND answer ->> 'selected' IS NOT NULL
        """,
        id=progress_id,
        item_id=item_id,
    )
