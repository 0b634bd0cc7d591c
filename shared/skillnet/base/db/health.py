"""Whether the database answers."""

from skillnet.base.db.database import Database


def vector_version(db: Database) -> str:
    with db.no_tenant() as tx:
        return str(tx.value("SELECT extversion FROM pg_extension WHERE extname = 'vector'"))
