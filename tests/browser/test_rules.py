"""An author accounts for every rule of a manual, and only then can publish."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.depot import Account, forklift_course
from tests.support.desk import Desk


@pytest.mark.parametrize("width", [PHONE, 1280])
def test_rules_in_no_topic_are_taught_or_left_out_before_publishing(
    company, open_page, inspect, width
):
    course = forklift_course(company)
    page = open_page(company.admin, f"/admin/courses/{course.id}/publish", width=width)
    desk = Desk(page)

    def beside(words, action):
        rule = page.get_by_role("listitem").filter(has_text=words)
        rule.get_by_role("button", name=action).click()

    desk.follow("Decide on these rules")
    desk.sees("4 rules must be taught or left out")
    inspect(page, f"uncovered-{width}")
    beside("Bicycles must be chained", "Leave out")
    desk.fill("Reason", "Nobody cycles <here>")
    inspect(page, f"leaving-out-{width}")
    page.get_by_role("dialog").get_by_role("button", name="Leave out").click()
    desk.sees("3 rules must be taught or left out")

    desk.follow("2 left out")
    desk.sees("Left out by default: it is in a licence")
    desk.sees("Nobody cycles <here>")
    inspect(page, f"left-out-{width}")
    desk.follow("3 in no topic")
    with page.expect_response("**/rules/teach*"):
        desk.press("Teach all 3")
    course.prepared()
    desk.follow("2 left out")
    beside("Bicycles must be chained", "Put back")
    expect(page.get_by_role("link", name="1 left out")).to_be_visible()
    assert Account(course).counts() == (12, 1, 0)

    desk.choose("More", "History")
    desk.sees("Left out 1 rule. Reason: Nobody cycles <here>")
    course.review_all()
    page.goto(page.url.replace("/history", "/publish"))
    desk.press("Validate and publish")
    desk.sees("This course is published")
