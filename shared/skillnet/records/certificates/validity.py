"""How long a certificate lasts, and when it can be renewed. Pure."""

from calendar import monthrange
from datetime import date, timedelta

RENEWAL_WINDOW = timedelta(days=60)
# Two weeks leave room for a holiday, or for a check that closes for seven days.
TIME_TO_CATCH_UP = timedelta(days=14)


def last_valid_day(start: date, months: int | None) -> date | None:
    """The same day so many months on, or the last of a month that is shorter."""
    if months is None:
        return None
    year, month = divmod(12 * start.year + start.month - 1 + months, 12)
    return date(year, month + 1, min(start.day, monthrange(year, month + 1)[1]))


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
