"""SQL on learning events."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value

EventType = Literal[
    "explain_click", "quiz_correct", "expand", "quiz_wrong", "scroll_slow", "view", "scroll_fast"
]
Element = Literal["texto", "ejercicio", "codigo", "dato"]


class Event(Value):
    node_id: UUID | None
    type: EventType
    element: Element
    created_at: datetime


def add(tx: Tx, user_id: UUID, event: Event) -> None:
    tx.send(
        """
        INSERT INTO learning_events (user_id, node_id, type, element, created_at)
        VALUES (%(user_id)s, %(node_id)s, %(type)s, %(element)s, %(created_at)s)
        """,
        **dict(event),
        user_id=user_id,
    )


def since(tx: Tx, user_id: UUID, start: datetime, limit: int) -> list[Event]:
    """Latest first."""
    return tx.all(
        Event,
        """
        SELECT * FROM learning_events WHERE user_id = %(user_id)s AND created_at >= %(start)s
        ORDER BY created_at DESC LIMIT %(limit)s
        """,
        user_id=user_id,
        start=start,
        limit=limit,
    )
