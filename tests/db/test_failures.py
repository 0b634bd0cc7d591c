"""A database that fails is named for what is wrong with it, and is used again once it is mended."""

import sys
import time
from contextlib import contextmanager

import boto3
import psycopg
import pytest

from skillnet.base.db.credentials import Credentials
from skillnet.courses import grants
from skillnet_infra.local.postgres import running_postgres
from tests.db.failover import ClusterAddress, standby_of
from tests.support.bench import Bench
from tests.support.company import Company
from tests.support.superuser import give_up_durability


def hire(company, name):
    return company.admin.send("POST", "/users", {"full_name": name, "employee_number": name})


def outcome(reply):
    """Its status, its code, and whether the app will send the request again."""
    return reply.status_code, reply.json()["detail"]["code"], "retry-after" in reply.headers


def ask(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        return connection.execute(statement).fetchone()[0]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can make a socket go silent.")
def test_writes_recover_after_a_failover(wiring, monkeypatch, tmp_path):
    with (
        running_postgres(tmp_path / "writer") as writer,
        ClusterAddress(writer) as cluster,
        Bench(wiring, writer, monkeypatch, tmp_path) as bench,
    ):
        give_up_durability(writer)
        bench.use_database()
        secret = bench.platform.settings.database_secret_id
        moved = Credentials.from_secret(secret).but(port=cluster.port).model_dump_json()
        boto3.client("secretsmanager").put_secret_value(SecretId=secret, SecretString=moved)
        company = Company.found(bench)
        with standby_of(writer, tmp_path / "reader") as reader:
            assert hire(company, "Before").is_success
            written = ask(writer, "SELECT pg_current_wal_insert_lsn()")
            ask(writer, "SELECT pg_switch_wal()")
            while not ask(reader, f"SELECT pg_last_wal_replay_lsn() >= '{written}'"):
                time.sleep(0.05)

            cluster.go_silent()
            cluster.leads_to = reader
            assert outcome(hire(company, "During")) == (503, "database_read_only", True)

            assert ask(reader, "SELECT pg_promote()")
            assert hire(company, "After").is_success
            names = {person["full_name"] for person in company.admin.get("/users")["items"]}
            assert names == {"Sample Admin", "Before", "After"}


def test_a_kept_connection_that_has_become_read_only_is_given_up(bench, company):
    with bench.platform.db.no_tenant() as tx:
        tx.run("SET default_transaction_read_only = on")
    assert outcome(hire(company, "Sample")) == (503, "database_read_only", True)
    assert hire(company, "Sample").is_success


@contextmanager
def role_changed(bench, change, back):
    bench.platform.db.close()
    bench.sql(f"ALTER ROLE bench_app {change}")
    try:
        yield
    finally:
        bench.sql(f"ALTER ROLE bench_app {back}")


@pytest.mark.parametrize(
    ("change", "back", "expected"),
    [
        ("NOLOGIN", "LOGIN", (503, "database_refused", False)),
        ("VALID UNTIL '2000-01-01'", "VALID UNTIL 'infinity'", (503, "database_refused", False)),
        ("CONNECTION LIMIT 0", "CONNECTION LIMIT -1", (503, "database_busy", True)),
    ],
)
def test_a_refused_connection_is_named(bench, company, change, back, expected):
    with role_changed(bench, change, back):
        assert outcome(company.admin.send("GET", "/auth/me")) == expected
    assert company.admin.get("/auth/me")


def raising(condition):
    return f"DO $$ BEGIN RAISE {condition}; END $$"


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("SELECT pg_terminate_backend(pg_backend_pid())", (503, "database_waking", True)),
        ("SELECT pg_cancel_backend(pg_backend_pid()), pg_sleep(9)", (503, "database_busy", True)),
        ("SELECT array_fill(0, ARRAY[1000000000])", (413, "too_large_to_store", False)),
        (raising("deadlock_detected"), (503, "database_busy", True)),
        (raising("disk_full"), (503, "disk_full", False)),
        (raising("io_error"), (500, "internal_error", False)),
    ],
)
def test_a_failed_statement_is_named(company, monkeypatch, statement, expected):
    def fail(platform, actor):
        with platform.db.tenant(actor.org_id) as tx:
            tx.run(statement)

    monkeypatch.setattr(grants, "me", fail)
    assert outcome(company.admin.send("GET", "/auth/me")) == expected
