"""Postgres as its superuser sees it, past row security."""

from contextlib import suppress

import psycopg
from psycopg.rows import dict_row


class Superuser:
    """Keeps its connections, since a new one costs more than most statements."""

    def __init__(self, url):
        self._url = url
        self._idle = {}

    def sql(self, database, statement, *params):
        idle, connection = self._idle.setdefault(database, []), None
        with suppress(IndexError):
            connection = idle.pop()
        connection = connection or psycopg.connect(
            self._url, dbname=database, autocommit=True, row_factory=dict_row
        )
        try:
            cursor = connection.execute(statement, params or None, prepare=False)
            return cursor.fetchall() if cursor.description is not None else None
        finally:
            idle.append(connection)

    def leave(self, database):
        for connection in self._idle.pop(database, []):
            connection.close()


def give_up_durability(url):
    """For a server whose data no test needs after a crash."""
    with psycopg.connect(url, autocommit=True) as admin:
        for setting in ("fsync", "full_page_writes", "synchronous_commit"):
            admin.execute(f"ALTER SYSTEM SET {setting} = off")
        admin.execute("SELECT pg_reload_conf()")
