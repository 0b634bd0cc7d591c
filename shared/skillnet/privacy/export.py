"""A copy of everything that is kept about the person who asks."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import StringConstraints

from skillnet.base.db.pages import fitting
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.learning.fixed.submissions import recordings
from skillnet.people.actor import Actor
from skillnet.privacy import holdings_sql
from skillnet.privacy.holdings import PERSONAL

# A place in the list of holdings, and a row there.
Cursor = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,4}-[0-9]{1,9}$")]


class OwnData(Value):
    exported_at: datetime
    # The courses and nodes that the rows name by id.
    titles: dict[str, str]
    # Rows as they are stored, by table. A recording with sound also has `audio_url`, for an hour.
    data: dict[str, list[dict[str, Any]]]
    # Set when there are more rows than fit in one reply.
    next_cursor: str | None


def own_data(platform: Platform, person: Actor, cursor: Cursor) -> OwnData:
    start = tuple(map(int, cursor.split("-")))
    with platform.db.tenant(person.org_id) as tx:
        rows = [
            (place, number, row)
            for place, holding in enumerate(PERSONAL)
            if place >= start[0]
            for number, row in enumerate(holdings_sql.rows(tx, holding, person.id))
            if (place, number) >= start
        ]
        titles = holdings_sql.titles(tx, person.id)
    for place, _, row in rows:
        if PERSONAL[place].table == "recordings":
            row["audio_url"] = recordings.audio_url(platform, person.org_id, row)
    data: dict[str, list[dict[str, Any]]] = {holding.table: [] for holding in PERSONAL}
    sent = fitting(rows)
    for place, _, row in sent:
        data[PERSONAL[place].table].append(row)
    following = next((f"{place}-{number}" for place, number, _ in rows[len(sent) :]), None)
    return OwnData(exported_at=platform.now(), titles=titles, data=data, next_cursor=following)
