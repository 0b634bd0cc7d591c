"""An organisation's choice of models, as stored."""

from skillnet.base.db.database import Tx
from skillnet.base.llm.routing import ModelChoices


def read(tx: Tx) -> ModelChoices:
    stored = tx.value("SELECT model_choices FROM organizations WHERE id = %(id)s", id=tx.org_id)
    return ModelChoices.model_validate(stored or {})
