"""Transactions that see one tenant's rows and no other's."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, TypeVar
from uuid import UUID

from psycopg.errors import ReadOnlySqlTransaction
from psycopg.rows import dict_row, scalar_row
from psycopg.types.json import Jsonb
from pydantic import BaseModel
from pydantic_core import to_json

from skillnet.base.db import failures
from skillnet.base.db.later import Later
from skillnet.base.db.statements import Read, Statement
from skillnet.base.db.trips import Connections, Trips

Row = TypeVar("Row", bound=BaseModel)
Found = TypeVar("Found")

# Most parameters. Asking whether one is a model costs more than sending it.
_PLAIN = frozenset({UUID, str, int, bool, type(None)})
_BEGIN = Statement("BEGIN")


def as_json(value: object) -> Jsonb:
    """A parameter for a jsonb column. Single values and dictionaries need no wrapping."""
    return Jsonb(value, dumps=to_json)


class Tx:
    """One transaction. Parameters are named in the SQL, as `%(name)s`.

    Statements run in the order in which they are given. `send` and `ask` wait to go with the next
    one whose result is needed, or with the commit, and an error of theirs is raised there.
    """

    def __init__(self, trips: Trips, org_id: UUID | None) -> None:
        self._trips = trips
        self._org_id = org_id
        self.once_committed: list[Callable[[], None]] = []

    @property
    def org_id(self) -> UUID:
        if self._org_id is None:
            raise RuntimeError("This transaction belongs to no tenant.")
        return self._org_id

    def run(self, sql: str, /, **params: object) -> int:
        """The number of rows touched."""
        return self._trips.go(Statement(sql, _adapted(params))).rowcount

    def send(self, sql: str, /, **params: object) -> None:
        """A write or a lock that only later statements depend on."""
        self._trips.add(Statement(sql, _adapted(params)))

    def ask(self, row: type[Row], sql: str, /, **params: object) -> Later[list[Row]]:
        """A read that neither writes nor locks. Those asked for in a row become one statement."""
        read = Read(sql, _adapted(params), row)
        self._trips.add(read)
        return Later(lambda: [row.model_validate_json(it) for it in self._trips.rows_of(read)])

    def ask_first(self, row: type[Row], sql: str, /, **params: object) -> Later[Row | None]:
        return self.ask(row, sql, **params).then(lambda rows: next(iter(rows), None))

    def ask_one(self, row: type[Row], sql: str, /, **params: object) -> Later[Row]:
        return self.ask(row, sql, **params).then(_only)

    def vector(self, values: list[float]) -> object:
        """A parameter for pgvector's type, which a connection learns when it first needs it."""
        from pgvector import Vector
        from pgvector.psycopg import register_vector

        connection = self._trips.connection()
        if not connection.adapters.types.get("vector"):
            register_vector(connection)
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
        cursor = self._trips.go(Statement(sql, _adapted(params), dict_row))
        return [row.model_validate(found) for found in cursor]

    def first(self, row: type[Row], sql: str, /, **params: object) -> Row | None:
        return next(iter(self.all(row, sql, **params)), None)

    def one(self, row: type[Row], sql: str, /, **params: object) -> Row:
        return _only(self.all(row, sql, **params))

    def values(self, sql: str, /, **params: object) -> list[Any]:
        """The first column of every row."""
        return self._trips.go(Statement(sql, _adapted(params), scalar_row)).fetchall()

    def value(self, sql: str, /, **params: object) -> Any:
        """The first column of the first row, or None."""
        return next(iter(self.values(sql, **params)), None)


def _only(rows: list[Row]) -> Row:
    (found,) = rows
    return found


def _adapted(params: dict[str, object]) -> dict[str, object]:
    return {name: it if type(it) in _PLAIN else _adapt(it) for name, it in params.items()}


def _adapt(value: object) -> object:
    if isinstance(value, BaseModel | dict):
        return as_json(value)
    return list(value) if isinstance(value, tuple) else value


class Database:
    def __init__(self, conninfo: Callable[[], str]) -> None:
        self._connections = Connections(conninfo)

    def tenant(self, org_id: UUID) -> AbstractContextManager[Tx]:
        # A UUID is safe to write into the statement.
        setting = Statement(f"SET LOCAL skillnet.org_id = '{UUID(str(org_id))}'", prepare=False)
        return self._transaction([_BEGIN, setting], org_id)

    def no_tenant(self) -> AbstractContextManager[Tx]:
        """Sees no tenant's rows: for the few SQL functions that find out whose request this is."""
        return self._transaction([_BEGIN], None)

    def look_up(self, read: Callable[[Tx], Found]) -> Found:
        """Like `no_tenant`, for one statement that only reads, and so needs no commit."""
        with self._transaction([], None) as tx:
            return read(tx)

    def close(self) -> None:
        self._connections.close()

    @contextmanager
    def _transaction(self, opening: list[Statement], org_id: UUID | None) -> Iterator[Tx]:
        trips = Trips(self._connections, opening)
        tx = Tx(trips, org_id)
        with failures.translated():
            try:
                yield tx
                trips.commit()
            except ReadOnlySqlTransaction:
                # The writer is another server now, which only a new connection will find.
                trips.drop_connection()
                raise
            except BaseException:
                trips.roll_back()
                raise
            finally:
                trips.end()
        for action in tx.once_committed:
            action()
