"""A course whose certificate needs only some of its topics."""

from playwright.sync_api import expect

from tests.certificates.test_coverage import SITE_RULES
from tests.support.desk import Desk


def test_author_and_learner_are_told_what_is_needed_and_that_comes_first(company, open_page):
    course = company.draft_course({"criticality": "recommended"}, {"criticality": "required"}, {})
    optional, required, _ = course.node_ids
    course.review_all()
    author = Desk(open_page(company.admin, f"/admin/courses/{course.id}/publish"))
    author.sees("A certificate needs only 2 of the 3 topics")

    page = open_page(course.publish().enroll().client)
    Desk(page).sees("2 more are required. The rest are optional.")
    expect(page.locator(f"a[href$='{required}']")).to_be_visible()
    expect(page.locator(f"a[href$='{optional}']")).to_have_count(0)


def test_every_topic_with_a_rule_is_required_unless_the_author_unticks_that(company, open_page):
    course = company.new_course(company.upload("site.md", SITE_RULES.encode()))
    course.propose()
    page = open_page(company.admin, f"/admin/courses/{course.id}/topics")
    desk, visitors = (
        Desk(page),
        page.get_by_role("list", name="Topics").get_by_role("listitem").last,
    )
    for importance in ("Required", "Recommended"):
        desk.press("Propose new topics")
        if importance == "Recommended":
            page.get_by_text("Require every topic that holds a rule").click()
        desk.press("Propose")
        expect(visitors.get_by_text(importance, exact=True)).to_be_visible()
