"""SQL on the questions that learners passed on to a manual's owner."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value


class Asked(Value):
    user_id: UUID
    message: str


def latest(tx: Tx, document_ids: Sequence[UUID], most: int) -> list[Asked]:
    return tx.all(
        Asked,
        """
        SELECT user_id, message FROM chat_turns WHERE unanswered_by = ANY (%(ids)s)
        ORDER BY created_at DESC LIMIT %(most)s
        """,
        ids=document_ids,
        most=most,
    )


def names(tx: Tx) -> list[str]:
    """Of everyone in the organisation, with their employee numbers."""
    return tx.values("SELECT concat_ws(' ', full_name, employee_number) FROM users")


def used_in_lower_case(tx: Tx, document_id: UUID, words: Sequence[str]) -> list[str]:
    """Those of these words that the manual has as they are."""
    return tx.values(
        r"""
        SELECT DISTINCT word FROM chunks, regexp_split_to_table(text, '\W+') AS word
        WHERE document_id = %(id)s AND word = ANY (%(words)s::text[])
        """,
        id=document_id,
        words=words,
    )
