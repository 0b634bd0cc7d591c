"""Naming people, or anything else, in a message that must stay short."""

from collections.abc import Sequence

_MOST_NAMED = 10


def first_few(names: Sequence[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + (", …" if names[_MOST_NAMED:] else "")
