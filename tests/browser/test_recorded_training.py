"""A licence is recorded, corrected and found again; last year's course is renewed here."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.recorded import SCAN, record
from tests.support.standings import yearly_course


def button(place, name):
    return place.get_by_role("button", name=name, exact=True)


def in_days(days):
    return (datetime.now(UTC).date() + timedelta(days=days)).isoformat()


def test_a_licence_is_recorded_with_its_scan_corrected_and_voided(company, open_page, inspect):
    manager = company.hire("manager")
    driver = company.hire(manager=manager)
    desk = open_page(company.admin, "/admin/courses/new")
    desk.get_by_role("radio", name="Training done elsewhere").check()
    desk.get_by_role("textbox").fill("Forklift licence")
    button(desk, "Create the course").click()
    expect(desk.get_by_text("No training has been recorded")).to_be_visible()
    inspect(desk, "course")

    phone = open_page(manager, "/team/records", width=PHONE)
    button(phone, "Record training").click()
    phone.get_by_label("Course", exact=True).select_option(label="Forklift licence")
    phone.get_by_label("Completed on").fill("2024-03-01")
    phone.get_by_label("Valid until").fill(in_days(20))
    phone.get_by_label("Provider or trainer").fill("Sample Academy")
    scan = {"name": "licence.pdf", "mimeType": "application/pdf", "buffer": SCAN}
    phone.locator("input[type=file]").set_input_files(scan)
    expect(phone.get_by_text("licence.pdf")).to_be_visible()
    phone.get_by_role("checkbox", name="Sample employee").check()
    inspect(phone, "roster-phone")
    button(phone, "Record for 1 person").click()
    phone.get_by_role("link", name="Sample employee").click()
    with phone.expect_download() as download:
        button(phone, "Download the attachment").click()
    assert download.value.path().read_bytes() == SCAN

    home = open_page(driver, "/", width=PHONE)
    expect(home.get_by_text("Time to renew")).to_be_visible()
    expect(home.get_by_text("This training is done outside SkillNet.")).to_be_visible()
    expect(home.get_by_text("Your training is valid until")).to_be_visible()
    inspect(home, "home-phone")

    button(phone, "Correct").click()
    phone.get_by_label("Valid until").fill(in_days(400))
    phone.get_by_label("Reason").fill("Misread the year")
    button(phone, "Save the correction").click()
    phone.get_by_text("Corrections").click()
    expect(phone.get_by_text("Misread the year")).to_be_visible()
    inspect(phone, "person-phone")

    desk.goto("/team")
    desk.get_by_label("As it stood on").fill("2024-03-03")
    expect(desk.get_by_text("As it stood at the end of 3 Mar 2024")).to_be_visible()
    expect(desk.get_by_text("SkillNet has kept history since")).to_be_visible()
    expect(desk.get_by_role("button", name="Valid 1")).to_be_visible()
    inspect(desk, "as-of")
    desk.get_by_role("link", name="Sample employee").click()
    button(desk, "Void").click()
    desk.get_by_label("Reason").fill("Someone else's licence")
    button(desk, "Void the record").click()
    expect(desk.get_by_role("row", name="Forklift licence")).to_contain_text("Due")
    inspect(desk, "person")


def test_a_learner_renews_a_recorded_course_by_taking_it(company, open_page, inspect):
    learner = yearly_course(company).enroll()
    record(learner.course, learner.id, in_days(-340))
    phone = open_page(learner.client, "/", width=PHONE)
    phone.get_by_role("group", name="Bakery").get_by_role("link", name="Renew").click()
    expect(button(phone, "Renew by taking the course")).to_be_visible()
    inspect(phone, "own-records-phone")
    button(phone, "Renew by taking the course").click()
    expect(phone.get_by_role("heading", name="Cold storage")).to_be_visible()
    assert learner.enrollment()["round_reason"] == "renewal"
