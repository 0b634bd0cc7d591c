"""What other rooms may know of the refreshers that a person was dealt."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.learning.refreshers import dealt_sql
from skillnet.learning.refreshers.refresher import Refresher


def was_dealt(tx: Tx, user_id: UUID, node_id: UUID, item_id: UUID) -> Refresher | None:
    """The last time that a refresher served this question of the topic."""
    dealt = dealt_sql.on_subject(tx, user_id, node_id)
    return next((each for each in reversed(dealt) if each.question_id == item_id), None)
