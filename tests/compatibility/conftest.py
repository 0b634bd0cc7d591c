from uuid import uuid4

import psycopg
import pytest
from psycopg.conninfo import make_conninfo


@pytest.fixture
def spare_database(postgres_url, monkeypatch):
    """Backups go to and from an empty database on the run's server, which spares starting one."""
    name = f"restored_{uuid4().hex[:8]}"
    with psycopg.connect(postgres_url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
    monkeypatch.setenv("DATABASE_URL", make_conninfo(postgres_url, dbname=name))
    return name
