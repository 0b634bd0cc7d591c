"""The refusals that several formats share."""

from collections.abc import Iterator
from contextlib import contextmanager

from skillnet.base.errors import Invalid, Refusal


def password_protected() -> Invalid:
    return Invalid(
        "password_protected",
        "The file is protected by a password. Save a copy without one, and upload that.",
    )


def damaged(kind: str) -> Invalid:
    return Invalid(
        "damaged_file",
        f"This {kind} file is damaged or incomplete, and cannot be opened. Save it again.",
    )


def nested_too_deeply() -> Invalid:
    return Invalid("damaged_file", "The file is damaged: its markup nests too deeply.")


@contextmanager
def as_damage(kind: str) -> Iterator[None]:
    """Office parsers have no error of their own: a broken part raises whatever it trips over."""
    try:
        yield
    except (Refusal, MemoryError):
        raise
    except Exception as error:
        raise damaged(kind) from error


def wrong_type(named: str, actual: str | None) -> Invalid:
    truth = f"it is a {actual} file" if actual else "it is not one"
    return Invalid(
        "wrong_file_type",
        f"The file is named as a {named} file, but {truth}. Save it again in the right format.",
    )
