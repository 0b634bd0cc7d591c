"""Bringing a database up to date. Of the functions, only `migrate` imports this."""

from pathlib import Path

import psycopg
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from psycopg import sql
from sqlalchemy import Connection, NullPool, create_engine, text

from skillnet.base.db.credentials import Credentials

MIGRATIONS = Path(__file__).parent / "migrations"
# Long enough for a paused Aurora to wake.
_CONNECT_SECONDS = 120


def migrate(owner: Credentials, app: Credentials, target: str = "head") -> None:
    """Create the app's role and apply what is missing, all in one transaction."""
    with psycopg.connect(owner.conninfo(_CONNECT_SECONDS)) as driver:
        engine = create_engine("postgresql+psycopg://", creator=lambda: driver, poolclass=NullPool)
        with engine.begin() as connection:
            connection.execute(text("SELECT pg_advisory_xact_lock(hashtext('skillnet.migrate'))"))
            _provide_role(driver, app)
            _upgrade(connection, target)


def revisions() -> set[str]:
    return {script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()}


def _provide_role(driver: psycopg.Connection, app: Credentials) -> None:
    exists = driver.execute("SELECT 1 FROM pg_roles WHERE rolname = %s", [app.username]).fetchone()
    # Hashed here, so that the password appears in no server log.
    verifier = driver.pgconn.encrypt_password(app.password.encode(), app.username.encode())
    driver.execute(
        sql.SQL("{} ROLE {} LOGIN PASSWORD {}").format(
            sql.SQL("ALTER" if exists else "CREATE"),
            sql.Identifier(app.username),
            sql.Literal(verifier.decode()),
        )
    )
    driver.execute("SELECT set_config('skillnet.app_role', %s, true)", [app.username])


def _upgrade(connection: Connection, target: str) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    applied = MigrationContext.configure(connection).get_current_revision()
    # After a rollback the schema is newer than this code. Migrations only add, so that is fine.
    if applied is None or applied in revisions():
        command.upgrade(config, target)
