"""A local stage as one zip file: every table as of one moment, and the uploads.

It holds rows and no SQL. Restoring builds the schema that the backup names, loads the rows, and
then migrates, so an old backup opens in every later release.
"""

import shutil
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import psycopg
from psycopg.sql import SQL, Identifier
from pydantic import ValidationError

from skillnet.base.db.credentials import Credentials
from skillnet.base.errors import Conflict, Invalid, Unavailable
from skillnet.base.values import Value
from skillnet.db import schema
from skillnet_infra.local import encryption_key
from skillnet_infra.local.databases import Server, provision, server_of
from skillnet_infra.local.locks import sole_use_of

FORMAT = 1
_MANIFEST = "manifest.json"
# The demo's receipts keep it from adding its samples again.
_FOLDERS = ("uploads", "seeded")
_CHUNK = 1 << 20


class Manifest(Value):
    format: int
    revision: str
    made_at: datetime
    # The number of rows in each.
    tables: dict[str, int]


def back_up(data: Path, target: Path) -> Manifest:
    """Whether or not the stage is running."""
    if target.exists():
        raise Conflict("backup_exists", f"{target} exists already. Choose another name.")
    if not data.exists():
        raise Invalid("no_stage", f"There is no stage in {data}. Name its folder with --data.")
    unfinished = target.with_name(f".{target.name}.unfinished")
    # It holds password hashes and people's answers.
    unfinished.touch(mode=0o600)
    try:
        with (
            server_of(data, even_if_running=True) as server,
            _connected(server) as database,
            ZipFile(unfinished, "w", ZIP_DEFLATED) as archive,
        ):
            database.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            if not _has_organizations(database):
                raise Invalid("no_stage", f"The stage in {data} holds nothing to back up.")
            manifest = Manifest(
                format=FORMAT,
                revision=_column(database, "SELECT version_num FROM alembic_version")[0],
                made_at=datetime.now(UTC),
                tables={table: _copy_out(database, table, archive) for table in _tables(database)},
            )
            # After the rows: a file is stored before the row that says so.
            for path in sorted(path for name in _FOLDERS for path in (data / name).glob("[!.]*")):
                archive.write(path, path.relative_to(data))
            archive.writestr(_MANIFEST, manifest.model_dump_json(indent=1))
        encryption_key.back_up(data, target)
        unfinished.rename(target)
    finally:
        unfinished.unlink(missing_ok=True)
    return manifest


def restore(source: Path, data: Path) -> Manifest:
    """Into a stage that is stopped and empty, so that nothing is ever overwritten."""
    with _opened(source) as (archive, manifest), ExitStack() as stack:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        stack.enter_context(sole_use_of(data))
        server = stack.enter_context(server_of(data))
        owner, app = _emptied(server, data)
        schema.migrate(owner, app, manifest.revision)
        with _connected(server) as database:
            # The rows were checked when they were written, and refer to each other in circles.
            database.execute("SET LOCAL session_replication_role = replica")
            for table in _tables(database):
                if _copy_in(database, table, archive) != manifest.tables[table]:
                    raise BadZipFile
            _continue_sequences(database)
            for name in archive.namelist():
                if name.partition("/")[0] in _FOLDERS:
                    archive.extract(name, data)
            encryption_key.restore(source, data)
        schema.migrate(owner, app)
    return manifest


@contextmanager
def _opened(source: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    try:
        with ZipFile(source) as archive:
            manifest = Manifest.model_validate_json(archive.read(_MANIFEST))
            if manifest.format > FORMAT or manifest.revision not in schema.revisions():
                message = f"{source} was made by a newer SkillNet. Upgrade this one first."
                raise Invalid("backup_too_new", message)
            yield archive, manifest
    except (BadZipFile, zlib.error, KeyError, ValidationError, psycopg.DataError) as error:
        message = f"{source} is not a SkillNet backup, or it is damaged. Nothing was restored."
        raise Invalid("bad_backup", message) from error


def _emptied(server: Server, data: Path) -> tuple[Credentials, Credentials]:
    """Without the bare schema that a failed restore leaves, which may be newer than the backup."""
    roles = provision(server.admin_url, server.database)
    with _connected(server) as database:
        if _has_organizations(database):
            message = f"The stage in {data} holds data. Restore into a new folder with --data."
            raise Conflict("stage_not_empty", message)
        database.execute(SQL("DROP OWNED BY {}").format(Identifier(roles.owner["username"])))
    roles = provision(server.admin_url, server.database)
    return Credentials(**roles.owner), Credentials(**roles.app)


@contextmanager
def _connected(server: Server) -> Iterator[psycopg.Connection]:
    try:
        with psycopg.connect(server.admin_url, dbname=server.database) as database:
            # A role that row security applies to gets an error, and not an empty backup.
            database.execute("SET row_security = off")
            database.commit()
            yield database
    except (psycopg.OperationalError, psycopg.errors.InsufficientPrivilege) as error:
        cause = str(error).splitlines()[0]
        raise Unavailable("database_unusable", f"The database cannot be used: {cause}") from error


def _column(database: psycopg.Connection, query: str) -> list[str]:
    return [value for (value,) in database.execute(query.encode())]


def _tables(database: psycopg.Connection) -> list[str]:
    owned = """
        SELECT tablename FROM pg_tables
        WHERE schemaname = 'public' AND tablename <> 'alembic_version' AND tableowner = (
            SELECT tableowner FROM pg_tables
            WHERE schemaname = 'public' AND tablename = 'alembic_version'
        ) ORDER BY 1
    """
    return _column(database, owned)


def _has_organizations(database: psycopg.Connection) -> bool:
    return "organizations" in _tables(database) and bool(
        _column(database, "SELECT id FROM organizations LIMIT 1")
    )


def _copy_out(database: psycopg.Connection, table: str, archive: ZipFile) -> int:
    cursor = database.cursor()
    with (
        archive.open(f"tables/{table}.tsv", "w", force_zip64=True) as file,
        cursor.copy(SQL("COPY {} TO STDOUT (HEADER)").format(Identifier(table))) as rows,
    ):
        file.writelines(rows)
    return cursor.rowcount


def _copy_in(database: psycopg.Connection, table: str, archive: ZipFile) -> int:
    cursor = database.cursor()
    with (
        archive.open(f"tables/{table}.tsv") as file,
        cursor.copy(SQL("COPY {} FROM STDIN (HEADER MATCH)").format(Identifier(table))) as rows,
    ):
        shutil.copyfileobj(file, rows, _CHUNK)
    return cursor.rowcount


def _continue_sequences(database: psycopg.Connection) -> None:
    counted = """
        SELECT table_name, column_name FROM information_schema.columns
        WHERE table_schema = 'public' AND is_identity = 'YES'
    """
    for table, column in database.execute(counted).fetchall():
        setting = SQL("SELECT setval(pg_get_serial_sequence(%s, %s), max({})) FROM {}")
        database.execute(setting.format(Identifier(column), Identifier(table)), [table, column])
