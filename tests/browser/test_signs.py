"""An author prints a topic's QR code, and people scan it."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.certified import scanned
from tests.support.company import PASSWORD, Company
from tests.support.pictures import pictured_course
from tests.support.signs import sign_paths

RULE = "The display fridge must stay at or below 5 degrees"


def scan_download(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return scanned(download.value.path().read_bytes())


def test_a_printed_code_leads_through_sign_in_to_the_rules(stage, company, open_page, inspect):
    course = pictured_course(company)
    learner, node = course.enroll(), course.node_ids[0]
    page = open_page(company.admin, f"/admin/courses/{course.id}/topics")
    (link,) = scan_download(page, "Print a QR code for Cold storage")
    assert scan_download(page, "Print QR codes")[0] == link
    assert urlsplit(link).netloc == urlsplit(stage.url).netloc
    inspect(page, "topics")

    phone = open_page(None, link, width=PHONE)
    phone.locator("[name=username]").fill(learner.client.me["email"])
    phone.get_by_label("Password").fill(PASSWORD)
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Cold storage")
    expect(phone.get_by_text(RULE)).to_be_visible()
    expect(phone.get_by_alt_text("A fridge")).to_have_js_property("naturalWidth", 640)
    inspect(phone, "rules")

    learner.pre_test(node, False, False)
    learner.check(node, True)
    phone.reload()
    leave = phone.get_by_role("button", name="Leave the check and read the rules")
    expect(leave).to_be_visible()
    expect(phone.get_by_text(RULE)).to_have_count(0)
    inspect(phone, "in-a-check")
    leave.click()
    expect(phone.get_by_text(RULE)).to_be_visible()


def test_a_code_that_cannot_open_says_why_or_where_to_go(stage, company, open_page, inspect):
    course = company.live_course()
    learner, (path,) = course.enroll(), sign_paths(course)
    for client, reason in (
        (company.hire(), "Ask your manager to enrol you"),
        (Company.found(stage).admin, "not one of your company’s"),
    ):
        page = open_page(client, path, width=PHONE)
        expect(page.get_by_text(reason)).to_be_visible()
    inspect(page, "refused")

    fridges = {"title": "Fridges", "summary": "Cold.", "criticality": "critical"}
    course.put([fridges | {"source_headings": ["Cold storage"]}])
    course.publish()
    page = open_page(learner.client, path, width=PHONE)
    expect(page.get_by_text("This topic was replaced")).to_be_visible()
    inspect(page, "replaced")
    page.get_by_role("link", name="Fridges").click()
    expect(page.get_by_text(RULE)).to_be_visible()
