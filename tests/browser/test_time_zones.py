"""The app proposes the admin's own time zone, and sites can have theirs."""

from uuid import uuid4

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.company import PASSWORD
from tests.support.desk import Desk

PATH = "/settings/organization"


def test_the_first_admins_own_zone_is_proposed_at_set_up(stage, open_page, inspect):
    event = {"action": "create_organization", "name": f"Sample shop {uuid4().hex[:8]}"}
    link = stage.control("invoke/operations", **event).json()["result"]["setup_link"]
    page = open_page(None, link, width=PHONE, timezone_id="Asia/Calcutta")
    desk = Desk(page)
    expect(page.get_by_label("Time zone")).to_have_value("Asia/Calcutta")
    desk.fill("Your name", "Sample Admin")
    desk.fill("Email", f"{uuid4().hex[:8]}@sample.example")
    page.get_by_label("Password").fill(PASSWORD)
    inspect(page, "setup")
    desk.press("Create account")
    desk.sees("Turn a manual into a course")
    assert page.request.get(f"/api/v1{PATH}").json()["time_zone"] == "Asia/Calcutta"


def test_an_admin_is_nudged_until_a_zone_is_chosen(company, open_page, inspect):
    page = open_page(company.admin, "/admin/courses", PHONE, timezone_id="America/Los_Angeles")
    nudge = page.get_by_text("Choose your time zone")
    expect(nudge).to_be_visible()
    inspect(page, "nudge")
    Desk(page).press("Use Los Angeles (America)")
    expect(nudge).to_have_count(0)
    assert company.admin.get(PATH)["time_zone"] == "America/Los_Angeles"


def test_a_site_gets_its_own_zone_and_undoes_no_other_admins_change(company, open_page, inspect):
    admin = company.admin
    admin.post("/users", employee_number=uuid4().hex, full_name="Sample", site="Harbour shop")
    page = open_page(admin, "/admin/settings", timezone_id="Europe/Madrid")
    desk, own = Desk(page), page.get_by_label("The organisation’s time zone", exact=True)
    expect(own).to_have_value("Europe/Madrid")
    inspect(page, "proposed")
    desk.press("Save the time zone")
    desk.sees("Time zone saved")
    assert admin.get(PATH)["time_zone"] == "Europe/Madrid"

    desk.press("Give a site its own time zone")
    page.get_by_role("dialog").get_by_label("Time zone").select_option(label="Canary (Atlantic)")
    admin.call("PUT", PATH, {"time_zone": "Asia/Kolkata"})
    desk.press("Save")
    expect(page.get_by_role("row", name="Harbour shop Canary (Atlantic)")).to_be_visible()
    expect(own).to_have_value("Asia/Kolkata")
    page.set_viewport_size({"width": PHONE, "height": 760})
    inspect(page, "sites")
    desk.press("Use the organisation’s time zone at Harbour shop")
    expect(page.get_by_role("row", name="Harbour shop")).to_have_count(0)
    assert admin.get(PATH) == {"time_zone": "Asia/Kolkata", "sites": []}
