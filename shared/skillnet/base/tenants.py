"""The organisation's own row, and work that visits every organisation in turn."""

import logging
from collections.abc import Callable, Iterable
from uuid import UUID

from psycopg.errors import UniqueViolation

from skillnet.base.db.database import Database, Tx

log = logging.getLogger(__name__)


def ids(db: Database) -> list[UUID]:
    """Oldest first."""
    return db.look_up(lambda tx: tx.values("SELECT organization_ids()"))


def run_all(tasks: Iterable[Callable[[], object]]) -> None:
    """One tenant's failure holds up no other's task. The first failure is raised at the end."""
    failures = []
    for task in tasks:
        try:
            task()
        except Exception as error:
            log.exception("The work for one organisation failed")
            failures.append(error)
    if failures:
        raise failures[0]


def insert(tx: Tx, name: str, slug: str) -> bool:
    """False when another tenant has the slug."""
    sql = (
        "INSERT INTO organizations (name, slug) VALUES (%(name)s, %(slug)s) ON CONFLICT DO NOTHING"
    )
    return bool(tx.run(sql, name=name, slug=slug))


def name(tx: Tx) -> str | None:
    """None for an id that no organisation has."""
    found: str | None = tx.value("SELECT name FROM organizations")
    return found


def slug(tx: Tx) -> str:
    return str(tx.value("SELECT slug FROM organizations"))


def change(tx: Tx, **columns: object) -> bool:
    """False when another tenant has the slug; the transaction can then only be rolled back."""
    changes = ", ".join(f"{column} = %({column})s" for column in columns)
    try:
        tx.run(f"UPDATE organizations SET {changes}", **columns)
    except UniqueViolation:
        return False
    return True
