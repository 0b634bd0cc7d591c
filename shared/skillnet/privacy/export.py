"""A copy of everything that is kept about the person who asks."""

from datetime import datetime
from typing import Any

from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.people.actor import Actor
from skillnet.privacy import holdings_sql
from skillnet.privacy.holdings import PERSONAL


class OwnData(Value):
    exported_at: datetime
    # The courses and nodes that the rows name by id.
    titles: dict[str, str]
    # Rows as they are stored, by table.
    data: dict[str, list[dict[str, Any]]]


def own_data(platform: Platform, person: Actor) -> OwnData:
    data: dict[str, list[dict[str, Any]]] = {}
    with platform.db.tenant(person.org_id) as tx:
        for holding in PERSONAL:
            data.setdefault(holding.table, []).extend(holdings_sql.rows(tx, holding, person.id))
        titles = holdings_sql.titles(tx, person.id)
    return OwnData(exported_at=platform.now(), titles=titles, data=data)
