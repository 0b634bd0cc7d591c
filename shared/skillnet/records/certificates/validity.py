"""What a certificate is worth today, and when it can be renewed. No database in sight."""

from datetime import date, timedelta
from typing import Literal

from skillnet.base.values import Value

Status = Literal["valid", "retraining_owed", "expired", "superseded", "revoked"]

RENEWAL_WINDOW = timedelta(days=60)
# Two weeks leave room for a holiday, or for a check that closes for seven days.
TIME_TO_CATCH_UP = timedelta(days=14)


class Aftermath(Value):
    """What has happened since a certificate was issued."""

    # The last day on which it is valid.
    expires_on: date | None = None
    revoked_on: date | None = None
    # The holder has a later certificate for the course.
    superseded: bool = False
    # A later round was opened because the course changed.
    course_changed: bool = False
    # A later round was opened to earn the whole certificate again.
    renewal_begun: bool = False


def status_of(since: Aftermath, today: date) -> Status:
    if since.revoked_on:
        return "revoked"
    if since.superseded:
        return "superseded"
    if since.expires_on and since.expires_on < today:
        return "expired"
    return "retraining_owed" if since.course_changed else "valid"


def renewable_from(expires_on: date | None) -> date | None:
    return expires_on - RENEWAL_WINDOW if expires_on else None


def renewal_is_open(expires_on: date | None, today: date) -> bool:
    opens = renewable_from(expires_on)
    return opens is not None and opens <= today


def catch_up_by(today: date) -> date:
    """The deadline of a retraining, or of earning a revoked certificate again."""
    return today + TIME_TO_CATCH_UP


def renew_by(expires_on: date | None, today: date) -> date:
    """The day of expiry, or time to catch up when that is near, past or outside the window."""
    if expires_on and renewal_is_open(expires_on, today):
        return max(expires_on, catch_up_by(today))
    return catch_up_by(today)
