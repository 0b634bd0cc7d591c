"""The append-only log of who decided what, about people or about a course."""

from collections.abc import Mapping
from uuid import UUID

from skillnet.base.db.database import Tx, as_json


def record(
    tx: Tx,
    actor_id: UUID | None,
    action: str,
    *details: Mapping[str, object],
    subject: str = "people",
    token_id: UUID | None = None,
) -> None:
    """An entry for each of the details."""
    tx.run(
        """
        INSERT INTO audit_log (actor_id, token_id, action, subject, detail)
        SELECT %(actor_id)s, %(token_id)s, %(action)s, %(subject)s,
               jsonb_array_elements(%(details)s)
        """,
        actor_id=actor_id,
        token_id=token_id,
        action=action,
        subject=subject,
        details=as_json(details),
    )
