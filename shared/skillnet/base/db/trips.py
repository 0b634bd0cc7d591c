"""Round trips to Postgres. Each carries all that has been waiting, in the order it was given."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.errors import PipelineAborted
from psycopg.pq import PipelineStatus, TransactionStatus

from skillnet.base.db.statements import Read, Statement, joined

Connection = psycopg.Connection[Any]
Cursor = psycopg.Cursor[Any]


class Connections:
    """Connects on first use and keeps the connection. Only renewing a lease may open a second."""

    def __init__(self, conninfo: Callable[[], str]) -> None:
        self._conninfo = conninfo
        self._idle: list[Connection] = []

    def kept(self) -> Connection | None:
        with suppress(IndexError):
            return self._idle.pop()
        return None

    def fresh(self) -> Connection:
        return psycopg.connect(
            self._conninfo(),
            autocommit=True,
            application_name="skillnet",
            options="-c timezone=UTC",
        )

    def take_back(self, connection: Connection) -> None:
        """Whoever gets it next must find nothing of the last tenant's transaction."""
        state = connection.pgconn.transaction_status, connection.pgconn.pipeline_status
        if state == (TransactionStatus.IDLE, PipelineStatus.OFF):
            self._idle.append(connection)
        else:
            connection.close()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()


class Trips:
    """Those of one transaction. Its `opening` goes with the first, which finds it a connection."""

    def __init__(self, connections: Connections, opening: Sequence[Statement]) -> None:
        self._connections = connections
        self._opening = opening
        self._connection: Connection | None = None
        self._waiting: list[Statement | Read] = []
        self._failed = False

    def add(self, waiting: Statement | Read) -> None:
        self._waiting.append(waiting)

    def go(self, *last: Statement) -> Cursor:
        """The result of the last statement."""
        statements, self._waiting = [*joined(self._waiting), *last], []
        try:
            if self._connection is None:
                return self._first(statements)
            return _trip(self._connection, statements)
        except BaseException:
            self._failed = True
            raise

    def rows_of(self, read: Read) -> list[str]:
        if read.rows is None and any(it is read for it in self._waiting):
            self.go()
        if read.rows is None:
            raise RuntimeError("This read's transaction failed before it was answered.")
        return read.rows

    def connection(self) -> Connection:
        """For the driver's own use, between trips."""
        if self._connection is None:
            self.go()
        assert self._connection is not None
        return self._connection

    def commit(self) -> None:
        if self._failed:
            raise RuntimeError("A transaction cannot commit once a statement of it has failed.")
        if self._waiting and self._connection is None:
            # A first trip may be made twice, so it must not hold the commit.
            self.go()
        if self._waiting:
            self.go(Statement("COMMIT"))
        elif self._connection:
            self._connection.commit()

    def roll_back(self) -> None:
        self._waiting.clear()
        if self._connection:
            with suppress(psycopg.OperationalError):
                self._connection.rollback()

    def drop_connection(self) -> None:
        if self._connection:
            self._connection.close()

    def end(self) -> None:
        if self._connection:
            self._connections.take_back(self._connection)

    def _first(self, statements: Sequence[Statement]) -> Cursor:
        """It doubles as the check that a kept connection still works."""
        statements = [*self._opening, *statements]
        if kept := self._connections.kept():
            self._connection = kept
            try:
                return _trip(kept, statements)
            except psycopg.OperationalError:
                if not kept.closed:
                    raise
        self._connection = self._connections.fresh()
        return _trip(self._connection, statements)


def _trip(connection: Connection, statements: Sequence[Statement]) -> Cursor:
    if len(statements) == 1:
        cursors = [statements[0].execute(connection)]
    else:
        cursors = _pipelined(connection, statements)
    for statement, cursor in zip(statements, cursors, strict=True):
        statement.hand_out(cursor)
    return cursors[-1]


def _pipelined(connection: Connection, statements: Sequence[Statement]) -> list[Cursor]:
    try:
        with connection.pipeline():
            return [it.execute(connection) for it in statements]
    except PipelineAborted as skipped:
        # When the results come in two parts, psycopg raises this over the error that caused it.
        if isinstance(skipped.__context__, psycopg.Error):
            raise skipped.__context__ from None
        raise
