"""What the driver's errors mean to whoever asked."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from psycopg.errors import ReadOnlySqlTransaction, UntranslatableCharacter

from skillnet.base.errors import Invalid, OutOfOrder, Refusal, TooLarge, Unavailable

_REFUSALS: dict[str, tuple[type[Refusal], str]] = {
    "database_waking": (
        Unavailable,
        "The database is not answering yet. Try again in a few seconds.",
    ),
    "database_read_only": (
        Unavailable,
        "The database takes no changes just now, as during a failover. Try again shortly.",
    ),
    "database_busy": (Unavailable, "The database is too busy. Try again in a few seconds."),
    "disk_full": (OutOfOrder, "The server's disk is full. Whoever runs SkillNet must free space."),
    "database_refused": (
        OutOfOrder,
        "SkillNet cannot sign in to its database. Whoever runs it will find the cause in the log.",
    ),
    "too_large_to_store": (TooLarge, "This is too large for the database to store."),
}
# By how an SQLSTATE begins. The first that fits counts.
_BY_STATE = {
    "25006": "database_read_only",
    "53100": "disk_full",
    **dict.fromkeys(("40", "53", "55P03", "57014"), "database_busy"),
    "54": "too_large_to_store",
    **dict.fromkeys(("08", "57P"), "database_waking"),
}
# A connection that fails has no SQLSTATE, only libpq's words.
_BY_WORDS = {
    r"session is read-only": "database_read_only",
    r"No space left": "disk_full",
    r"too many (clients|connections)|connection slots": "database_busy",
    r"authentication failed|not permitted to log in|does not exist|pg_hba|certificate": (
        "database_refused"
    ),
}
# Those that pass with time.
PASSING = frozenset(code for code, (kind, _) in _REFUSALS.items() if kind is Unavailable)


def refusal(code: str) -> Refusal:
    kind, message = _REFUSALS[code]
    return kind(code, message)


@contextmanager
def translated() -> Iterator[None]:
    """An error with no known cause stays as it is, and is logged as a fault."""
    try:
        yield
    except (psycopg.OperationalError, ReadOnlySqlTransaction) as error:
        if code := _code_of(error):
            raise refusal(code) from error
        raise
    except psycopg.DataError as error:
        # The driver itself refuses a NUL in text; the server does so in JSON.
        if "NUL" not in str(error) and not isinstance(error, UntranslatableCharacter):
            raise
        raise Invalid("unstorable_text", "The text contains a NUL character.") from error


def _code_of(error: psycopg.Error) -> str | None:
    if state := error.sqlstate:
        return next((code for start, code in _BY_STATE.items() if state.startswith(start)), None)
    named = (code for words, code in _BY_WORDS.items() if re.search(words, str(error)))
    return next(named, "database_waking")
