"""An admin sees whose mail does not arrive, and mends it."""

from uuid import uuid4

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.standings import add_person, assign


def test_an_admin_corrects_one_address_and_writes_again_to_another(
    stage, company, open_page, inspect
):
    typo = add_person(stage, company, "Sample Typo", email="ana..lopez@sample.example")
    gone = add_person(stage, company, "Sample Gone", email="gone@sample.example")
    assign(company.live_course(), typo)
    stage.control("invoke/reminders", org_id=str(company.org_id))
    stage.sql(
        "INSERT INTO mail_stops VALUES (%s, %s, 'gone@sample.example', 'bounced', now())",
        *(company.org_id, gone),
    )
    for width in (PHONE, 1280):
        page = open_page(company.admin, "/admin/people", width=width)
        page.get_by_text("See who, and why").click()
        expect(page.get_by_text("The address may not exist.")).to_be_visible()
        expect(page.get_by_text("an address written like this")).to_be_visible()
        inspect(page, f"mail-stops-{width}")

    page.get_by_role("button", name="Write to Sample Gone again").click()
    expect(page.get_by_text("The address may not exist.")).to_be_hidden()
    page.get_by_role("button", name="Find Sample Typo in the list").click()
    expect(page.get_by_role("link", name="Sample Gone")).to_be_hidden()
    page.get_by_role("button", name="Edit Sample Typo").click()
    page.get_by_role("dialog").get_by_label("Email").fill(f"{uuid4().hex}@sample.example")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_text("Some people aren’t getting their email")).to_be_hidden()
