"""An organisation's choice of models, as stored."""

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.llm.routing import ModelChoices
from skillnet.base.values import Value


class _Organization(Value):
    model_choices: ModelChoices


@now_or_later
def read(tx: Tx) -> Later[ModelChoices]:
    sql = "SELECT model_choices FROM organizations WHERE id = %(id)s"
    found = tx.ask_first(_Organization, sql, id=tx.org_id)
    return found.then(lambda it: it.model_choices if it else ModelChoices())
