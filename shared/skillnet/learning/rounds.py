"""Where learning meets the training record: what it asks again, learning sets aside too."""

from datetime import datetime

from skillnet.base.db.database import Tx
from skillnet.learning.adaptive import progress_sql
from skillnet.records import rounds
from skillnet.records.requirements.kind import Entry


def record(tx: Tx, entry: Entry, now: datetime) -> bool:
    """Under the enrollment's lock. True when it completes the course."""
    return bool(follow(tx, rounds.record(tx, entry, now)))


def follow(tx: Tx, outcome: rounds.Outcome) -> int:
    """How many rounds were completed."""
    progress_sql.set_aside(tx, outcome.asked_again)
    return outcome.completed
