"""What Aurora gives a deployment: a database, pgvector, and an owner who is no superuser."""

import hmac
import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.sql import SQL, Identifier, Literal

from skillnet.base.errors import Conflict, Unavailable
from skillnet_infra.local.postgres import Cluster, running_cluster, url_of_running


class DatabaseSecret(TypedDict):
    """As RDS writes it to Secrets Manager."""

    username: str
    password: str
    host: str
    port: int
    dbname: str


@dataclass(frozen=True)
class Provisioned:
    owner: DatabaseSecret
    # The migrate function creates this role.
    app: DatabaseSecret


@dataclass(frozen=True)
class Server:
    admin_url: str
    database: str = "skillnet"
    # Only where this process runs it.
    cluster: Cluster | None = None


@contextmanager
def server_of(data: Path, even_if_running: bool = False) -> Iterator[Server]:
    """The one that `DATABASE_URL` names, or else the data folder's own."""
    if url := os.environ.get("DATABASE_URL"):
        with _operators_fault():
            named = str(conninfo_to_dict(url).get("dbname", "postgres"))
        yield Server(url) if named == "postgres" else Server(url, named)
        return
    with ExitStack() as stack:
        try:
            cluster = stack.enter_context(running_cluster(data / "postgres"))
            server = Server(cluster.url, cluster=cluster)
        except Conflict:
            if not even_if_running:
                raise
            server = Server(url_of_running(data / "postgres"))
        yield server


@contextmanager
def _operators_fault() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        cause = str(error).splitlines()[0]
        raise Unavailable("database_unusable", f"DATABASE_URL cannot be used: {cause}") from error


@_operators_fault()
def provision(admin_url: str, name: str = "skillnet") -> Provisioned:
    """Safe to repeat. Passwords derive from the administrator's, so they need no storing."""
    with psycopg.connect(admin_url, autocommit=True, connect_timeout=10) as admin:
        key = admin.info.password or secrets.token_hex()
        owner, app = (
            DatabaseSecret(
                username=role,
                password=hmac.new(key.encode(), role.encode(), "sha256").hexdigest(),
                host=admin.info.host,
                port=admin.info.port,
                dbname=name,
            )
            for role in (f"{name}_owner", f"{name}_app")
        )
        database, owner_role = Identifier(name), Identifier(owner["username"])
        roles = {role for (role,) in admin.execute("SELECT rolname FROM pg_roles")}
        if owner["username"] not in roles:
            admin.execute(SQL("CREATE ROLE {} LOGIN CREATEROLE").format(owner_role))
            roles.add(owner["username"])
        for secret in (owner, app):
            if secret["username"] in roles:
                admin.execute(
                    SQL("ALTER ROLE {} PASSWORD {}").format(
                        Identifier(secret["username"]), Literal(secret["password"])
                    )
                )
        if not admin.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).fetchone():
            admin.execute(SQL("CREATE DATABASE {} OWNER {}").format(database, owner_role))
    with psycopg.connect(admin_url, dbname=name, connect_timeout=10) as admin:
        admin.execute("CREATE EXTENSION IF NOT EXISTS vector")
        # For a database that the operator made, and still owns.
        admin.execute(SQL("GRANT ALL ON DATABASE {} TO {}").format(database, owner_role))
        admin.execute(SQL("GRANT ALL ON SCHEMA public TO {}").format(owner_role))
    return Provisioned(owner, app)
