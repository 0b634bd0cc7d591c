"""A lesson is reported, withdrawn by its author, and replaced for the person who holds it."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.desk import Desk
from tests.support.lesson_answers import RIGHT_OPTION, lesson_text, other_lesson_text


def test_a_reported_lesson_is_withdrawn_and_its_holder_gets_another(
    company, answers, open_page, inspect
):
    for use_case, text in (
        ("lesson", lesson_text("Cakes are tough.")),
        ("lesson_repair", other_lesson_text("Cakes are tender.")),
    ):
        header = f"use_case: {use_case}\nrole: wary baker\n---\n"
        (answers / f"wary-{use_case}.txt").write_text(header + text)
    course = company.live_course()
    learner, (node,) = course.enroll(role_title="Wary baker"), course.node_ids
    learner.pre_test(node, False, False)

    phone = Desk(open_page(learner.client, f"/learn/{course.id}/{node}", width=PHONE))
    phone.press("Report this lesson")
    phone.fill("Anything to add", "<b>They are not</b>")
    inspect(phone.page, "report")
    phone.press("Send the report")
    phone.sees("The author will look at it")
    phone.press("Report this question")
    phone.page.get_by_role("radio", name="The wrong answer is marked").check()
    with phone.page.expect_response("**/report"):
        phone.press("Send the report")

    desk = Desk(open_page(company.admin, f"/admin/courses/{course.id}"))
    desk.sees("have 2 reports")
    desk.press("See the reports")
    desk.sees("<b>They are not</b>")
    desk.sees("On the question “A fridge is too warm.")
    desk.press("Read it")
    desk.sees(f"Marked as right: {RIGHT_OPTION}")
    inspect(desk.page, "reported")
    desk.press("Withdraw this lesson")
    desk.fill("Tell them what was wrong", "Cakes are soft.")
    desk.press("Withdraw it")
    desk.sees("The lesson is withdrawn.")

    home = Desk(open_page(learner.client, width=PHONE))
    home.sees("The author says: Cakes are soft.")
    inspect(home.page, "told")
    # The page that was left open turns to the new lesson too.
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    expect(phone.page.get_by_role("article")).to_contain_text("Cakes are tender.")
    home.follow("Read the new lesson")
    expect(home.page.get_by_role("article")).to_contain_text("Cakes are tender.")
    inspect(home.page, "replaced")
    home.press("Understood")
    expect(home.page.get_by_text("was withdrawn")).to_have_count(0)

    desk.page.keyboard.press("Escape")
    desk.page.get_by_role("list", name="Topics").get_by_role("link", name="Cold storage").click()
    desk.press("Lessons that learners get")
    expect(desk.page.get_by_role("dialog").get_by_text("Written by AI")).to_have_count(2)
    expect(desk.page.get_by_text("Withdrawn", exact=True)).to_have_count(1)
    inspect(desk.page, "listed")
