"""Long lists, a page at a time. A cursor is the id of the last row seen."""

import json
from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar
from uuid import UUID

from pydantic import Field
from pydantic_core import to_json

from skillnet.base.errors import TooLarge
from skillnet.base.values import Value

# What a reply's lists may hold. Lambda takes 6 MB, of the reply written as a string inside JSON.
MOST_BYTES = 3_800_000
_MOST_ESCAPED = 5_600_000


class _Identified(Protocol):
    @property
    def id(self) -> UUID: ...


Listed = TypeVar("Listed")
Identified = TypeVar("Identified", bound=_Identified)
Commented = TypeVar("Commented", bound=Value)


def fitting(items: Sequence[Listed], shares: int = 1) -> list[Listed]:
    """The first so many that fit in one reply, or in one of its `shares`, and at least one."""
    most, most_escaped = MOST_BYTES // shares, _MOST_ESCAPED // shares
    # Escaping makes a byte into three at most.
    if 3 * len(to_json(items)) < most_escaped:
        return list(items)
    kept: list[Listed] = []
    size = escaped = 0
    for item in items:
        written = to_json(item)
        size, escaped = size + len(written) + 1, escaped + len(json.dumps(written.decode()))
        if kept and (size > most or escaped > most_escaped):
            break
        kept.append(item)
    return kept


def fits(item: object) -> bool:
    """Whether one reply can hold it, which `fitting` never asks of its first."""
    return len(fitting([None, item])) == 2


def thinned(items: Sequence[Commented], comments: str) -> list[Commented]:
    """If all do not fit, each keeps the first of its list `comments`. They share half the reply."""
    if fits(items):
        return list(items)
    shares = 2 * len(items)
    return fitting([it.but(**{comments: fitting(getattr(it, comments), shares)}) for it in items])


def require_room(items: Sequence[object]) -> None:
    """After a write to a list that is read whole, and could not be mended if it were unreadable."""
    if not fits(items):
        raise TooLarge("list_full", "This list is full. Remove or shorten some of its entries.")


class Page(Value, Generic[Listed]):
    items: list[Listed]
    next_cursor: str | None = None


class Window(Value):
    cursor: UUID | None = None
    limit: int = Field(default=100, ge=1, le=500)

    @property
    def fetch(self) -> int:
        """One row more than asked for tells whether a page follows."""
        return self.limit + 1

    def page(self, rows: Sequence[Identified]) -> Page[Identified]:
        """With fewer than `limit`, if so many would not fit in a reply."""
        items = fitting(rows[: self.limit])
        return Page(items=items, next_cursor=str(items[-1].id) if rows[len(items) :] else None)
