"""An employee reviews one course, and then writes it, without seeing anyone."""

from playwright.sync_api import expect

from tests.support.desk import Desk


def test_an_expert_reviews_and_then_publishes_the_one_course_that_they_are_granted(
    company, open_page, inspect
):
    course, expert = company.draft_course(), company.hire()
    course.leave_out_the_rest()
    company.admin.post("/courses", title="Payroll")
    admin = Desk(open_page(company.admin, f"/admin/courses/{course.id}/authors"))

    def grant(power):
        admin.press("Add an author or a reviewer")
        dialog = admin.page.get_by_role("dialog")
        dialog.get_by_text(expert.me["full_name"]).click()
        dialog.get_by_text(power, exact=True).click()
        admin.press("Save")
        expect(admin.page.get_by_role("table", name="Authors")).to_contain_text(power)

    grant("Reviewer")
    inspect(admin.page, "01-authors")

    page = open_page(expert)
    desk, tabs = Desk(page), page.get_by_role("navigation", name="Parts of this course")
    desk.follow("Courses")
    desk.sees("Bakery")
    expect(page.get_by_text("Payroll")).to_have_count(0)
    page.get_by_role("link", name="Bakery").click()
    expect(tabs.get_by_role("link")).to_have_count(3)
    inspect(page, "02-reviewing")
    page.get_by_role("button", name="Approve").first.click()
    company.eventually(lambda: course.nodes[0]["reviewed_by"] == expert.id)

    grant("Author")
    page.goto(f"/admin/courses/{course.id}/publish")
    page.get_by_role("button", name="Publish").first.click()
    company.eventually(lambda: course.nodes[0]["published"])
    expect(tabs.get_by_role("link", name="Learners")).to_have_count(0)
    inspect(page, "03-published")
    desk.press("More for this course")
    expect(page.get_by_role("menuitem")).to_have_text(["Pause"])

    admin.press("Take back")
    expect(admin.page.get_by_role("table", name="Authors")).to_have_count(0)
    page.goto("/")
    expect(page.get_by_role("link", name="Profile")).to_be_visible()
    expect(page.get_by_role("link", name="Courses", exact=True)).to_have_count(0)
