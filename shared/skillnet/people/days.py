"""Which day it is for a person: that of their site's time zone, or else of the organisation's.

Postgres does the arithmetic, so that one list of time zones serves queries and rules alike.
"""

from datetime import date, datetime
from uuid import UUID

from skillnet.base.db.database import Tx

# Of the person `u`. Neither subquery depends on them, so each runs once however many there are.
ZONE = """coalesce(
    (SELECT jsonb_object_agg(site_key, time_zone) FROM site_time_zones) ->> u.site_key,
    (SELECT time_zone FROM organizations), 'UTC')"""

# Takes `%(now)s`.
TODAY = f"(%(now)s::timestamptz AT TIME ZONE {ZONE})::date"


def end_of(day: date) -> str:
    """The moment at which that day ends for the person `u`."""
    return f"((DATE '{day.isoformat()}' + 1)::timestamp AT TIME ZONE {ZONE})"


def today(tx: Tx, now: datetime, user_id: UUID | None = None) -> date:
    """The person's, or else the organisation's."""
    person = "SELECT (SELECT site_key FROM users WHERE id = %(id)s) AS site_key"
    day: date = tx.value(f"SELECT {TODAY} FROM ({person}) u", now=now, id=user_id)
    return day


def earliest_today(tx: Tx, now: datetime) -> date:
    """Any day before it is over at every site."""
    sites = "SELECT site_key FROM site_time_zones UNION ALL SELECT NULL"
    day: date = tx.value(f"SELECT min({TODAY}) FROM ({sites}) u", now=now)
    return day
