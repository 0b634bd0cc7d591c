"""API tokens. `faults/test_access.py` tries every route with each scope."""

import json
import os
import re
import subprocess
from datetime import timedelta
from pathlib import Path
from uuid import uuid4

import pytest

from skillnet.people.api_tokens import tokens
from tests.support.auditor import hire_auditor
from tests.support.company import PASSWORD, Company
from tests.support.integrations import script, with_token
from tests.support.recorded import licence, record
from tests.support.staff_list import import_list
from tests.support.stage import RunningStage
from tests.support.traces import tables_holding

DOCS = Path(__file__).parents[2] / "docs/connect-systems.md"


def listed(admin):
    (token,) = admin.get("/tokens")["items"]
    return token


def person(company, client):
    return next(it for it in company.admin.get("/users")["items"] if it["id"] == client.id)


def why_ended(client):
    refusal = client.refused("GET", "/users")
    assert refusal == (401, "token_ended")
    return refusal.detail["cause"]


def test_the_documented_command_syncs_the_staff_night_after_night(tmp_path):
    (command,) = re.findall(r"(?s)```sh\n(.*?)```", DOCS.read_text())
    with RunningStage(tmp_path / "stage") as stage:
        company = Company.found(stage)
        token = script(company, "people:write").token

        def night(status):
            rows = f"Employee number;Name;Status\r\n7;Sample Muñoz;{status}\r\n;No number;yes\r\n"
            (tmp_path / "staff.csv").write_text(rows, encoding="cp1252", newline="")
            given = {"SKILLNET_URL": stage.url, "SKILLNET_TOKEN": token["token"]}
            done = subprocess.run(
                ["sh", "-c", command],
                cwd=tmp_path,
                env={"PATH": os.environ["PATH"], **given},
                capture_output=True,
                check=False,
            )
            return done.returncode, json.loads(done.stdout)

        for status, outcome in (("yes", "created"), ("yes", "unchanged"), ("no", "updated")):
            code, report = night(status)
            assert (code, report["applied"], report[outcome], report["bad_rows"]) == (0, True, 1, 1)
        (leaver,) = company.admin.get("/users?status=left")["items"]
        assert leaver["full_name"] == "Sample Muñoz"

        company.admin.call("DELETE", f"/tokens/{token['id']}")
        code, reply = night("yes")
        assert (code, reply["detail"]["message"]) == (22, "This token was revoked.")


def test_a_token_is_shown_once_stored_nowhere_and_listed_with_its_last_use(bench, company):
    client = script(company, "people:read")
    secret = client.token["token"]
    assert tables_holding(bench, secret.removeprefix("skillnet_")) == set()
    assert listed(company.admin) | {"token": secret} == client.token
    assert client.token["last_used_at"] is None

    assert [it["id"] for it in client.get("/users")["items"]] == [company.admin.id]
    first = listed(company.admin)["last_used_at"]
    bench.wait(timedelta(hours=1))
    client.get("/users")
    assert listed(company.admin)["last_used_at"] > first
    assert with_token(bench, secret[:-1]).refused("GET", "/users") == (401, "token_unknown")


def test_a_token_expires_after_a_year_unless_told_otherwise(bench, company):
    usual, brief = script(company, "people:read"), script(company, "people:read", expires_in_days=1)
    bench.wait(timedelta(days=364))
    assert why_ended(brief) == "expired"
    assert usual.get("/users")["items"]
    bench.wait(timedelta(days=1))
    assert why_ended(usual) == "expired"


@pytest.mark.parametrize(
    ("change", "undoing"),
    [({"active": False}, {"active": True}), ({"role": "manager"}, {"role": "admin"})],
)
def test_a_token_ends_for_good_with_its_makers_powers(company, change, undoing):
    maker = company.hire("admin")
    client = script(company, "people:read", by=maker)
    for each in (change, undoing):
        company.admin.call("PATCH", f"/users/{maker.id}", each)
        assert why_ended(client) == listed(company.admin)["status"] == "maker_left"


def test_a_token_ends_with_its_makers_last_day_and_stays_ended_once_they_are_erased(bench, company):
    maker = company.hire("admin")
    client = script(company, "people:read", by=maker)
    last_day = str(bench.platform.now().date() + timedelta(days=1))
    company.admin.call("PATCH", f"/users/{maker.id}", {"leaving_date": last_day})
    assert client.get("/users")["items"]
    bench.wait(timedelta(days=2))
    assert why_ended(client) == "maker_left"
    company.admin.call("DELETE", f"/users/{maker.id}")
    assert why_ended(client) == "maker_left"
    assert tables_holding(bench, maker.id) == set()


def test_a_sync_can_make_a_leaver_of_its_own_maker_but_not_of_an_admin_whom_it_omits(company):
    maker, omitted = company.hire("admin"), company.hire()
    client = script(company, "people:write", by=maker)
    rows = f"Email,Status\n{maker.me['email']},resigned"
    assert import_list(client, rows, dry_run=False, absent="all")["absent_marked"] == 1
    left = {it["id"] for it in company.admin.get("/users?status=left")["items"]}
    assert left == {maker.id, omitted.id}
    assert why_ended(client) == "maker_left"


def test_a_token_gives_nobody_a_way_in_as_an_admin_or_an_auditor(company):
    client, auditor = script(company, "people:write"), hire_auditor(company)
    employee, leaving, former = company.hire(), company.hire("admin"), company.hire("admin")
    company.admin.call("PATCH", f"/users/{former.id}", {"active": False})
    company.admin.call("PATCH", f"/users/{leaving.id}", {"leaving_date": "2099-01-01"})
    before, new = company.admin.get("/users"), {"full_name": "Sample", "email": "a@sample.example"}
    for method, path, body in [
        ("POST", "/users", new | {"role": "admin"}),
        ("POST", "/users", new | {"role": "auditor", "leaving_date": "2099-01-01"}),
        ("POST", "/users", new | {"password": PASSWORD}),
        ("PATCH", f"/users/{employee.id}", {"role": "admin"}),
        ("PATCH", f"/users/{former.id}", {"active": True}),
        ("PATCH", f"/users/{leaving.id}", {"leaving_date": None}),
        ("PATCH", f"/users/{leaving.id}", {"employee_number": "1"}),
        ("PATCH", f"/users/{company.admin.id}", {"email": new["email"]}),
        ("PATCH", f"/users/{auditor.id}", {"email": new["email"]}),
    ]:
        assert client.refused(method, path, body) == (403, "needs_an_admin"), body
    rows = f"Email,Employee number,Status\n{former.me['email']},,yes\n{leaving.me['email']},1,"
    report = import_list(client, rows, dry_run=False)
    assert [error["code"] for error in report["errors"]] == ["row_needs_an_admin"] * 2
    assert company.admin.get("/users") == before

    import_list(client, f"Email,Site\n{leaving.me['email']},Quay", dry_run=False)
    assert person(company, leaving)["site"] == "Quay"


def test_the_audit_log_names_the_token_for_each_thing_that_it_did(company):
    client, course = script(company, "people:write", "records:write"), licence(company)
    hired = client.post("/users", employee_number=uuid4().hex, full_name="Sample Joiner")["id"]
    client.call("PATCH", f"/users/{hired}", {"site": "Quay"})
    import_list(client, f"Employee number,Name\n{uuid4().hex},Sample")
    (enrolled,) = client.post("/enrollments", course_id=course.id, user_ids=[hired])["items"]
    client.post(f"/enrollments/{enrolled['id']}/withdraw")
    record(course, hired, "2024-01-05", by=client)
    record(course, hired, "2024-02-05")

    deeds = company.admin.get(f"/tokens/{client.token['id']}/audit")["items"]
    assert [each["action"] for each in reversed(deeds)] == [
        *("token_created", "person_added", "person_edited", "people_imported"),
        *("people_enrolled", "enrollment_withdrawn", "training_recorded"),
    ]
    counted = {"created": 1, "updated": 0, "unchanged": 0, "bad_rows": 0, "absent_marked": 0}
    assert [each["counts"] for each in deeds if each["counts"]] == [counted]
    by_hand, by_token, *_ = company.admin.get(f"/courses/{course.id}/audit")["items"]
    assert (by_hand["token_name"], by_token["token_name"]) == (None, "Sample sync")
    assert by_token["actor_name"] == "Sample Admin"


def test_a_token_needs_no_origin_and_gains_nothing_from_a_cookie(company):
    admin, token = company.admin, script(company, "people:write").token
    body = {"employee_number": uuid4().hex, "full_name": "Sample"}

    def status(path, bearer, **headers):
        headers["authorization"] = f"Bearer {bearer}"
        return admin.send("POST", path, body, headers=headers).status_code

    assert status("/users", token["token"], origin="https://hr.example") == 201
    assert status("/people/codes", token["token"]) == 403
    assert status("/users", "skillnet_unknown", origin="https://hr.example") == 401
    # A proxy's own token neither lifts the check of the origin nor hides the cookie.
    assert status("/users", "a.proxys.own", origin="https://hr.example") == 403
    assert status("/users", "a.proxys.own") == 409


def test_only_active_tokens_count_towards_the_limit(company, monkeypatch):
    monkeypatch.setattr(tokens, "MOST_ACTIVE", 2)
    first, _ = (script(company, "people:read").token for _ in range(2))
    form = {"name": "Third", "scopes": ["people:read"]}
    assert company.admin.refused("POST", "/tokens", form) == (409, "too_many_tokens")
    company.admin.call("DELETE", f"/tokens/{first['id']}")
    assert company.admin.post("/tokens", **form)["status"] == "active"
