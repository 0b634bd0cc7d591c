"""Long lists, a page at a time. A cursor is the id of the last row seen."""

from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar
from uuid import UUID

from pydantic import Field

from skillnet.base.values import Value


class _Identified(Protocol):
    @property
    def id(self) -> UUID: ...


Listed = TypeVar("Listed")
Identified = TypeVar("Identified", bound=_Identified)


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
