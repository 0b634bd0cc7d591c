"""Refreshers on a phone, the rules that are forgotten most, and turning them off."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.company import answer_to
from tests.support.desk import Desk
from tests.support.refreshers import dealt, rule_of, take_the_day, waived
from tests.support.statement_bank import QUOTES, course_asking, full_bank
from tests.support.static_course import static_course

START = "Take today’s refresher"


def test_someone_who_has_finished_takes_three_on_a_phone(company, open_page, open_tab, inspect):
    course = course_asking(company, full_bank())
    learner, items = waived(course), course.items(course.node)
    phone = Desk(open_page(learner.client, width=PHONE))
    phone.sees("3 quick questions")
    inspect(phone.page, "home")
    phone.follow(START)

    phone.sees("Question 1 of 3")
    first = dealt(learner)
    behind = Desk(open_tab(phone.page, "/refreshers"))
    behind.sees("Question 1 of 3")
    inspect(phone.page, "asked")
    phone.answer(first, answer_to(first, items, right=False))
    expect(phone.page.get_by_role("blockquote")).to_have_text(rule_of(first))
    inspect(phone.page, "missed")

    behind.press("I don’t remember")
    behind.sees("You’ve already answered this question.")
    behind.press("Next question")
    behind.sees("Question 2 of 3")

    phone.press("Next question")
    phone.sees("Question 2 of 3")
    second = dealt(learner)
    assert phone.answer(second, answer_to(second, items))["passed"]
    phone.press("Report this question")
    phone.press("Send the report")
    phone.sees("The author will look at it")
    phone.press("Next question")
    phone.sees("Question 3 of 3")
    phone.press("I don’t remember")
    phone.press("Finish")
    phone.sees("That’s all for today")
    inspect(phone.page, "done")
    with phone.page.expect_response("**/users/me/refreshers"):
        phone.follow("Back to my learning")
    phone.sees("You’re up to date")
    expect(phone.page.get_by_role("link", name=START)).to_have_count(0)


def test_a_missed_exercise_shows_its_solution(company, open_page, inspect):
    course = static_course(company)
    learner = course.enroll()
    learner.take()
    changed = {"statement": "Cream is kept below 4 °C.", "instruction": "In the back fridge:"}
    solution = {"correct": True, "explanation": "It sours above that."}
    course.revise(course.exercise_ids[0], content=changed, solution=solution)
    desk = Desk(open_page(learner.client))
    desk.sees("1 quick question on")
    inspect(desk.page, "home")
    desk.follow(START)
    desk.sees("In the back fridge:")
    desk.page.get_by_role("radio", name="False").check()
    desk.press("Answer")
    desk.sees("It sours above that.")
    inspect(desk.page, "solution")


def test_an_admin_follows_a_forgotten_rule_to_the_manual_and_turns_refreshers_off(
    company, open_page, inspect
):
    course = course_asking(company, full_bank())
    for _ in range(5):
        take_the_day(waived(course), right=False)
    desk = Desk(open_page(company.admin, f"/admin/courses/{course.id}/insight"))
    forgotten = desk.page.get_by_role("group", name="Forgotten most")
    expect(forgotten).to_contain_text(QUOTES[0])
    expect(forgotten).to_contain_text("5 of 5 forgot it")
    inspect(desk.page, "forgotten")
    forgotten.get_by_role("link", name="See it in the manual").first.click()
    expect(desk.page.get_by_role("heading", name="Cold storage")).to_be_visible()
    desk.sees(QUOTES[0])

    learner = waived(course)
    assert dealt(learner)
    desk.page.goto("/admin/settings/learning")
    with desk.page.expect_response(lambda reply: reply.request.method == "PUT"):
        desk.page.get_by_role("switch", name="Offer refreshers on Home", checked=True).click()
    inspect(desk.page, "settings")
    Desk(open_page(learner.client, "/refreshers", width=PHONE)).sees("Nothing to refresh today")
