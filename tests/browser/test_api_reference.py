"""Whoever makes a token can read what it may call, under the app's content security policy."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.desk import Desk


def test_the_reference_shows_what_a_token_may_call(company, open_page, open_tab, pictures):
    page = open_page(company.admin, "/admin/settings", PHONE)
    Desk(page).follow("API tokens and webhooks")
    link = page.get_by_role("link", name="Read the API reference")
    reference = open_tab(page, link.get_attribute("href"))
    expect(reference.get_by_role("heading", name="Single sign-on")).to_be_visible()
    reference.get_by_role("link", name="Token: people:read").click()
    expect(reference.locator(".opblock")).to_have_count(3)
    reference.get_by_role("button", name="List users").click()
    expect(reference.get_by_role("row", name="job_title")).to_be_visible()
    expect(reference.get_by_text('"employee_number"')).to_be_visible()
    # It would act on real records, with the reader's own session.
    expect(reference.get_by_role("button", name="Try it out")).to_have_count(0)
    reference.screenshot(path=pictures / "reference.png", full_page=True)
