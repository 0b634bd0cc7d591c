"""An admin connects payroll with a token, and another system with a webhook."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESK, PHONE
from tests.support.desk import Desk
from tests.support.integrations import Receiver, with_token
from tests.support.recorded import licence, record
from tests.support.staff_list import import_list
from tests.support.static_course import static_course

pytestmark = pytest.mark.parametrize("width", [PHONE, DESK])


def saved_secret(page):
    secret = page.get_by_role("dialog").locator("code").inner_text()
    Desk(page).press("Copy")
    Desk(page).sees("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == secret
    Desk(page).press("I’ve saved it")
    expect(page.get_by_text(secret)).to_have_count(0)
    return secret


@pytest.fixture
def page(company, open_page, width):
    permissions = ["clipboard-read", "clipboard-write"]
    opened = open_page(company.admin, "/admin/settings", width, permissions=permissions)
    Desk(opened).follow("API tokens and webhooks")
    return opened


def test_a_token_is_made_used_traced_and_revoked(stage, company, page, inspect):
    desk, course = Desk(page), licence(company)
    desk.press("New token")
    desk.fill("Name", "Payroll")
    page.get_by_label("Add and change people").check()
    page.get_by_label("Enrol people and record training").check()
    inspect(page, "new")
    desk.press("Make the token")
    desk.sees("it won’t be shown again")
    inspect(page, "shown")
    payroll, row = with_token(stage, saved_secret(page)), page.get_by_role("row", name="Payroll")
    expect(row).to_contain_text("Never")

    hired = payroll.post("/users", employee_number=uuid4().hex, full_name="Sample Joiner")
    record(course, hired["id"], "2024-01-05", by=payroll)
    assert payroll.refused("GET", "/certificates") == (403, "outside_scopes")
    import_list(payroll, f"id,name\n{uuid4().hex},Sample Listed\n")
    page.reload()
    expect(row).to_contain_text("Sample Admin")
    expect(row).not_to_contain_text("Never")
    inspect(page, "listed")
    desk.choose("Actions for Payroll", "History")
    desk.sees("Added Sample Joiner")
    desk.sees("Imported a staff list. Added: 1. Changed: 0.")
    inspect(page, "history")
    desk.press("Close")

    desk.choose("Actions for Payroll", "Revoke")
    desk.press("Revoke")
    expect(row).to_contain_text("Revoked")
    assert payroll.refused("POST", "/people/import") == (401, "token_ended")
    page.goto(f"/admin/courses/{course.id}/history")
    desk.sees("Sample Admin, through the token Payroll")


def test_a_webhook_is_added_fails_and_is_sent_again(company, page, inspect):
    desk, learner = Desk(page), static_course(company).enroll()
    with Receiver() as receiver:
        menu = f"Actions for 127.0.0.1:{receiver.server_port}"
        desk.press("New webhook")
        desk.fill("Address", receiver.url.removeprefix("http://"))
        desk.press("Save")
        desk.sees("The address must begin with https://")
        inspect(page, "refused")
        desk.fill("Address", receiver.url)
        desk.press("Save")
        receiver.secret = saved_secret(page)

        receiver.answer = lambda body: 410
        learner.take()
        desk.press("Log")
        row = page.get_by_role("dialog").get_by_role("row", name="Bakery basics")
        expect(row).to_contain_text("The receiver answered 410.")
        inspect(page, "failed")
        receiver.answer = lambda body: 204
        desk.press("Send again")
        expect(row).to_contain_text("Delivered")
        (event,) = receiver.accepted().values()
        assert event["data"]["person"]["id"] == learner.client.id
        desk.press("Close")

        desk.choose(menu, "Edit the webhook")
        page.get_by_role("checkbox", name="Completion").uncheck()
        desk.press("Save")
        desk.sees("Expiry · Retraining · Revocation")
        expect(page.get_by_text("Completion")).to_have_count(0)
        desk.choose(menu, "Replace the secret")
        desk.press("Replace the secret")
        receiver.secret, receiver.requests = saved_secret(page), []
        inspect(page, "listed")
        desk.press("Log")
        desk.press("Send a test")
        expect(page.get_by_role("row", name="Test")).to_contain_text("Delivered")
        assert [each["type"] for each in receiver.accepted().values()] == ["test"]
        desk.press("Close")

    desk.choose(menu, "Remove")
    desk.press("Remove")
    expect(page.get_by_role("button", name=menu)).to_have_count(0)
    assert company.admin.get("/webhooks")["items"] == []
