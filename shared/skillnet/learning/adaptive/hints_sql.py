"""SQL on the hints that a learner has been given."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.values import Value
from skillnet.learning.adaptive.hint_ladder import Hint


class _Given(Value):
    item_id: str
    hints: list[Hint]


@now_or_later
def given(tx: Tx, progress_id: UUID) -> Later[dict[str, list[Hint]]]:
    """By question."""
    return tx.ask(
        _Given,
        """
        SELECT item_id, array_agg(hint ORDER BY number) AS hints FROM hints
        WHERE progress_id = %(id)s GROUP BY item_id
        """,
        id=progress_id,
    ).then(lambda rows: {row.item_id: row.hints for row in rows})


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
