"""Transactions that see one tenant's rows and no other's."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, TypeVar
from uuid import UUID

import psycopg
from psycopg.errors import ReadOnlySqlTransaction
from psycopg.rows import dict_row, scalar_row
from psycopg.types.json import Jsonb
from pydantic import BaseModel
from pydantic_core import to_json

from skillnet.base.db import failures

Row = TypeVar("Row", bound=BaseModel)
Found = TypeVar("Found")
Connection = psycopg.Connection[Any]


def as_json(value: object) -> Jsonb:
    """A parameter for a jsonb column. Single values and dictionaries need no wrapping."""
    return Jsonb(value, dumps=to_json)


class Tx:
    """One transaction. Parameters are named in the SQL, as `%(name)s`."""

    def __init__(self, connection: Connection, org_id: UUID | None) -> None:
        self._connection = connection
        self._org_id = org_id
        self.once_committed: list[Callable[[], None]] = []

    @property
    def org_id(self) -> UUID:
        if self._org_id is None:
            raise RuntimeError("This transaction belongs to no tenant.")
        return self._org_id

    def run(self, sql: str, /, **params: object) -> int:
        """The number of rows touched."""
        return self._connection.execute(sql, _adapted(params)).rowcount

    def vector(self, values: list[float]) -> object:
        """A parameter for pgvector's type, which a connection learns when it first needs it."""
        from pgvector import Vector
        from pgvector.psycopg import register_vector

        if not self._connection.adapters.types.get("vector"):
            register_vector(self._connection)
        return Vector(values)

    def plan_afresh(self) -> None:
        """Before a write that may make a tiny table huge.

        A plan kept from before would scan the whole table for each foreign key that it checks.
        """
        self.run("DISCARD PLANS")

    @contextmanager
    def planned_for_many(self) -> Iterator[None]:
        """After a large write the statistics lag, and nested loops then take quadratic time."""
        self.run(
            "SELECT set_config('enable_nestloop', 'off', true), set_config('jit', 'off', true)"
        )
        yield
        self.run("SET LOCAL enable_nestloop TO DEFAULT")

    def all(self, row: type[Row], sql: str, /, **params: object) -> list[Row]:
        cursor = self._connection.cursor(row_factory=dict_row).execute(sql, _adapted(params))
        return [row.model_validate(found) for found in cursor]

    def first(self, row: type[Row], sql: str, /, **params: object) -> Row | None:
        return next(iter(self.all(row, sql, **params)), None)

    def one(self, row: type[Row], sql: str, /, **params: object) -> Row:
        (found,) = self.all(row, sql, **params)
        return found

    def values(self, sql: str, /, **params: object) -> list[Any]:
        """The first column of every row."""
        cursor = self._connection.cursor(row_factory=scalar_row)
        return cursor.execute(sql, _adapted(params)).fetchall()

    def value(self, sql: str, /, **params: object) -> Any:
        """The first column of the first row, or None."""
        return next(iter(self.values(sql, **params)), None)


def _adapted(params: dict[str, object]) -> dict[str, object]:
    return {name: _adapt(value) for name, value in params.items()}


def _adapt(value: object) -> object:
    if isinstance(value, BaseModel | dict):
        return as_json(value)
    return list(value) if isinstance(value, tuple) else value


class Database:
    """Connects on first use and keeps the connection. Only renewing a lease may open a second."""

    def __init__(self, conninfo: Callable[[], str]) -> None:
        self._conninfo = conninfo
        self._idle: list[Connection] = []

    def tenant(self, org_id: UUID) -> AbstractContextManager[Tx]:
        # One round trip. A UUID is safe to write into the statement.
        opening = f"BEGIN; SET LOCAL skillnet.org_id = '{UUID(str(org_id))}'"
        return self._transaction(opening, org_id)

    def no_tenant(self) -> AbstractContextManager[Tx]:
        """Sees no tenant's rows: for the few SQL functions that find out whose request this is."""
        return self._transaction("BEGIN", None)

    def look_up(self, read: Callable[[Tx], Found]) -> Found:
        """Like `no_tenant`, for one statement that only reads, in one round trip and not three."""
        with failures.translated():
            connection, found = self._connected(lambda connection: read(Tx(connection, None)))
        self._idle.append(connection)
        return found

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextmanager
    def _transaction(self, opening: str, org_id: UUID | None) -> Iterator[Tx]:
        with failures.translated():
            connection, _ = self._connected(lambda it: it.execute(opening, prepare=False))
            tx = Tx(connection, org_id)
            try:
                yield tx
                connection.commit()
            except ReadOnlySqlTransaction:
                # The writer is another server now, which only a new connection will find.
                connection.close()
                raise
            except BaseException:
                with suppress(psycopg.OperationalError):
                    connection.rollback()
                raise
            finally:
                if not connection.closed:
                    self._idle.append(connection)
        for action in tx.once_committed:
            action()

    def _connected(self, first: Callable[[Connection], Found]) -> tuple[Connection, Found]:
        """The first statement doubles as the check that a kept connection still works."""
        with suppress(IndexError, psycopg.OperationalError):
            kept = self._idle.pop()
            return kept, first(kept)
        fresh = psycopg.connect(
            self._conninfo(),
            autocommit=True,
            application_name="skillnet",
            options="-c timezone=UTC",
        )
        return fresh, first(fresh)
