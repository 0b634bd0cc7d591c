"""Printed codes, and changing a password."""

from datetime import timedelta
from uuid import uuid4

from tests.support.company import PASSWORD, Client

CHOSEN = "a password of my own"


def slip_for(boss, user_id):
    (slip,) = boss.post("/people/codes", user_ids=[user_id])["items"]
    return {"username": slip["username"], "code": slip["code"], "password": CHOSEN}


def refusal(bench, slip):
    return Client(bench.http()).refused("POST", "/auth/code", slip)


def test_someone_without_an_email_chooses_a_password_with_their_managers_code(bench, company):
    manager, number = company.hire("manager"), f"00{uuid4().hex[:8]}"
    hired = company.admin.post(
        "/users", full_name="Sample", employee_number=number, manager_id=manager.id
    )
    replaced, slip = slip_for(manager, hired["id"]), slip_for(manager, hired["id"])
    assert slip["code"] not in str(bench.sql("SELECT * FROM sign_in_codes, audit_log"))
    assert refusal(bench, replaced) == (403, "wrong_code")
    assert refusal(bench, slip | {"password": "short"}) == (422, "invalid_request")
    phone = Client(bench.http())
    phone.post("/auth/code", **slip | {"code": slip["code"].lower().replace("-", " ")})
    assert phone.get("/auth/me")["id"] == hired["id"]
    assert refusal(bench, slip) == (403, "wrong_code")
    assert Client(bench.http()).sign_in(number, CHOSEN).id == hired["id"]


def test_a_reset_ends_every_session_and_a_code_expires(bench, company):
    person = company.hire()
    slip = slip_for(company.admin, person.id)
    assert person.get("/auth/me")["id"] == person.id
    assert refusal(bench, slip | {"code": "2222-2222-2222"}) == (403, "wrong_code")
    bench.wait(timedelta(days=14, seconds=1))
    assert refusal(bench, slip) == (403, "wrong_code")
    Client(bench.http()).post("/auth/code", **slip_for(company.admin, person.id))
    assert person.refused("GET", "/auth/me") == (401, "signed_out")


def test_a_manager_cannot_open_an_account_that_is_not_their_employees(bench, company):
    manager = company.hire("manager")
    for person, code in [
        (company.hire("admin", manager=manager), "code_needs_admin"),
        (company.hire("manager", manager=manager), "code_needs_admin"),
        (company.hire(), "not_your_report"),
    ]:
        assert manager.refused("POST", "/people/codes", {"user_ids": [person.id]}) == (403, code)
    report = company.hire(manager=manager)
    assert report.refused("POST", "/people/codes", {"user_ids": [report.id]})[1] == "wrong_role"
    for change in ({"role": "admin"}, {"manager_id": None}):
        company.admin.call("PATCH", f"/users/{report.id}", {"role": "employee"})
        slip = slip_for(manager, report.id)
        company.admin.call("PATCH", f"/users/{report.id}", change)
        assert refusal(bench, slip) == (403, "wrong_code")


def test_changing_a_password_needs_the_current_one_and_ends_the_other_sessions(bench, company):
    here = company.hire()
    there = Client(bench.http()).sign_in(here.me["email"])
    slip = slip_for(company.admin, here.id)
    change = {"current_password": "not that one", "new_password": CHOSEN}
    assert here.refused("POST", "/auth/password", change) == (403, "wrong_password")
    here.post("/auth/password", current_password=PASSWORD, new_password=CHOSEN)
    assert here.get("/auth/me")["id"] == here.id
    assert there.refused("GET", "/auth/me") == (401, "signed_out")
    assert refusal(bench, slip) == (403, "wrong_code")
    assert there.sign_in(here.me["email"], CHOSEN).id == here.id
