"""Long lists, a page at a time. A cursor is the id of the last row seen."""

import json
from collections.abc import Iterable, Sequence
from typing import Generic, Protocol, TypeVar
from uuid import UUID

from pydantic import Field
from pydantic_core import to_json

from skillnet.base.values import Value

# What a reply's lists may hold. Lambda takes 6 MB, of the reply written as a string inside JSON.
MOST_BYTES = 3_800_000
_MOST_ESCAPED = 5_600_000


class _Identified(Protocol):
    @property
    def id(self) -> UUID: ...


Listed = TypeVar("Listed")
Identified = TypeVar("Identified", bound=_Identified)


def fitting(items: Iterable[Listed]) -> list[Listed]:
    """The first so many that fit in one reply, and at least one."""
    kept: list[Listed] = []
    size = escaped = 0
    for item in items:
        written = to_json(item)
        size, escaped = size + len(written) + 1, escaped + len(json.dumps(written.decode()))
        if kept and (size > MOST_BYTES or escaped > _MOST_ESCAPED):
            break
        kept.append(item)
    return kept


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
        items = list(rows[: self.limit])
        return Page(items=items, next_cursor=str(items[-1].id) if rows[self.limit :] else None)
