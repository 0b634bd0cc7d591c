"""What waits to be sent to Postgres, and how reads that wait side by side become one statement.

A statement costs the driver and the server about as much as a small read does, however little it
asks. So ten reads in one statement cost far less than ten statements in one round trip.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import groupby
from typing import Any, get_args

import psycopg
from psycopg.rows import RowFactory, tuple_row
from pydantic import BaseModel

_PARAMETER = re.compile(r"%\((\w+)\)s")


@dataclass
class Read:
    sql: str
    params: Mapping[str, object]
    row: type[BaseModel]
    # Each as JSON, once they have come.
    rows: list[str] | None = None


@dataclass
class Statement:
    sql: str
    params: Mapping[str, object] | None = None
    row_factory: RowFactory[Any] = tuple_row
    prepare: bool | None = None
    # Those that it was made of.
    reads: Sequence[Read] = ()

    def execute(self, connection: psycopg.Connection[Any]) -> psycopg.Cursor[Any]:
        cursor = connection.cursor(row_factory=self.row_factory)
        return cursor.execute(self.sql, self.params, prepare=self.prepare)

    def hand_out(self, cursor: psycopg.Cursor[Any]) -> None:
        if self.reads:
            rows: list[list[str]] = [[] for _ in self.reads]
            for place, row in cursor.fetchall():
                rows[place].append(row)
            for read, own in zip(self.reads, rows, strict=True):
                read.rows = own


def joined(waiting: Sequence[Statement | Read]) -> Iterator[Statement]:
    """In the same order, so that a read still sees every write and lock that came before it."""
    for _, alike in groupby(waiting, type):
        run = list(alike)
        yield from (it for it in run if isinstance(it, Statement))
        if reads := [it for it in run if isinstance(it, Read)]:
            sql, names = _union(tuple((it.sql, it.row) for it in reads))
            params = {alias: reads[place].params[name] for alias, place, name in names}
            yield Statement(sql, params, reads=reads)


@lru_cache(maxsize=256)
def _union(
    reads: tuple[tuple[str, type[BaseModel]], ...],
) -> tuple[str, set[tuple[str, int, str]]]:
    """With each of its parameters: the name that it has here, its read, and its name there."""
    parts, names = [], set()
    for place, (sql, row) in enumerate(reads):
        names |= {(f"{name}_{place}", place, name) for name in _PARAMETER.findall(sql)}
        own = _PARAMETER.sub(rf"%(\1_{place})s", sql.strip())
        parts.append(f"SELECT {place}, ({_as_json(row)})::text FROM ({own}\n) found")
    return " UNION ALL ".join(parts), names


def _as_json(row: type[BaseModel]) -> str:
    """A decimal goes as text, since a number in JSON is read as a float."""
    exact = [
        f"'{name}', found.{name}::text"
        for name, declared in row.model_fields.items()
        if _is_decimal(declared.annotation)
    ]
    if exact:
        return f"to_jsonb(found.*) || jsonb_build_object({', '.join(exact)})"
    return "to_json(found.*)"


def _is_decimal(annotation: object) -> bool:
    return annotation is Decimal or any(map(_is_decimal, get_args(annotation)))
