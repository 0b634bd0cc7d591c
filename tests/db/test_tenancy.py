import psycopg
import pytest

from skillnet_functions import catalog
from tests.support.bench import invoke
from tests.support.company import Company

OF_NO_TENANT = {"alembic_version", "sign_in_tries"}


def test_every_table_is_under_forced_row_security(bench):
    tables = bench.sql(
        """
        SELECT relname, relrowsecurity AND relforcerowsecurity AND EXISTS (
                   SELECT FROM pg_policy WHERE polrelid = c.oid AND polname = 'tenant'
               ) AS guarded
        FROM pg_class c WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'v')
        """
    )
    assert len(tables) > 20
    assert {table["relname"] for table in tables if not table["guarded"]} == OF_NO_TENANT


def test_every_foreign_key_includes_the_tenant(bench):
    keys = bench.sql(
        "SELECT pg_get_constraintdef(oid) AS key FROM pg_constraint WHERE contype = 'f'"
    )
    assert keys
    assert [row for row in keys if not row["key"].startswith("FOREIGN KEY (org_id")] == []


def test_neither_role_is_privileged_and_the_app_owns_nothing(bench):
    roles = bench.sql("SELECT rolsuper, rolbypassrls FROM pg_roles WHERE rolname LIKE 'bench_%'")
    assert roles == [{"rolsuper": False, "rolbypassrls": False}] * 2
    assert bench.sql("SELECT FROM pg_class WHERE relowner = 'bench_app'::regrole") == []


def test_a_transaction_sees_and_writes_only_its_own_tenant(bench, company, db):
    other = Company.found(bench)
    with db.tenant(company.org_id) as tx:
        assert tx.values("SELECT org_id FROM users") == [company.org_id]
    # The same connection, on which the setting has just lapsed.
    with db.no_tenant() as tx:
        assert tx.values("SELECT org_id FROM users") == []
    with pytest.raises(psycopg.errors.InsufficientPrivilege), db.tenant(company.org_id) as tx:
        tx.run("INSERT INTO skills (org_id, name) VALUES (%(id)s, 'x')", id=other.org_id)


def test_another_tenants_objects_are_not_found(bench, company):
    course = company.live_course()
    learner, node_id = course.enroll(), course.node_ids[0]
    schema = company.admin.get(course.path)
    stranger = Company.found(bench).admin
    for method, path, body in [
        ("GET", f"/documents/{schema['source_document_id']}", None),
        ("GET", f"/courses/{course.id}", None),
        ("GET", course.path, None),
        ("GET", f"{course.path}/nodes/{node_id}/items", None),
        ("POST", f"{course.path}/unvalidate", None),
        ("POST", f"/nodes/{node_id}/probe", None),
        ("POST", "/courses", {"title": "x", "source_document_id": schema["source_document_id"]}),
        ("POST", "/enrollments", {"course_id": course.id, "user_ids": [stranger.id]}),
        ("GET", f"/skills?user_id={learner.id}", None),
    ]:
        assert stranger.refused(method, path, body) == (404, "not_found"), path


@pytest.mark.parametrize(
    ("statement", "error"),
    [
        ("DELETE FROM audit_log", psycopg.errors.InsufficientPrivilege),
        ("UPDATE sections SET key = ''", psycopg.errors.InsufficientPrivilege),
        ("UPDATE revisions SET title = ''", psycopg.errors.IntegrityError),
    ],
)
def test_the_database_itself_refuses_to_rewrite_evidence(company, db, statement, error):
    company.live_course()
    with pytest.raises(error), db.tenant(company.org_id) as tx:
        tx.run(statement)


def test_a_dropped_connection_is_replaced_unnoticed(bench, company):
    bench.sql(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = 'bench_app'"
    )
    assert company.admin.get("/auth/me")["id"] == company.admin.id


def test_older_code_starts_on_a_newer_schema(bench, company):
    (current,) = bench.sql("SELECT version_num FROM alembic_version")
    bench.sql("UPDATE alembic_version SET version_num = 'future'")
    try:
        invoke(catalog.MIGRATE, {})
        assert company.admin.get("/health")["database"] == "ok"
    finally:
        bench.sql("UPDATE alembic_version SET version_num = %s", current["version_num"])
