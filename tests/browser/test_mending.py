"""An author mends a live course: from a report, from refused answers, and by a rewrite."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.desk import Desk
from tests.support.statement_bank import course_asking, statements
from tests.support.whole_questions import (
    SHELF,
    course_without_statements,
    let_others_answer,
    type_into_a_blank,
)


def test_a_reported_statement_is_replaced_from_the_report(company, open_page, inspect):
    course = course_asking(company, statements(8))
    learner = course.enroll()
    learner.pre_test(course.node, False, False)
    dealt = learner.client.post(f"/nodes/{course.node}/check")
    faulty = dealt["options"][0]
    report = {"item_id": dealt["item_id"], "option": 0, "reason": "unclear"}
    learner.client.post(f"/nodes/{course.node}/report", **report)
    learner.check(course.node, False)

    page = open_page(company.admin, "/admin/courses", PHONE)
    desk = Desk(page)
    inspect(page, "courses")
    page.get_by_role("link", name="1 open report").click()
    expect(page.get_by_role("group", name=f"Report: {faulty}")).to_contain_text("cannot spare it")
    inspect(page, "report")
    desk.press("Correct or replace it")
    desk.fill("Statement", f"Put plainly: {faulty}")
    inspect(page, "correction")
    desk.press("Publish this correction")
    desk.sees("Corrected. 1 learner got a miss back.")
    expect(page.get_by_role("group", name="Report:")).to_have_count(0)
    assert learner.client.post(f"/nodes/{course.node}/check")["misses_left"] == 6
    assert f"Put plainly: {faulty}" in [it["question"] for it in course.items(course.node)]


def test_a_refused_answer_is_accepted_with_a_click(company, open_page, inspect):
    course = course_without_statements(company)
    learner = type_into_a_blank(course, "lowest")
    let_others_answer(course, 4)
    page = open_page(company.admin, f"/admin/courses/{course.id}/insight", PHONE)
    desk = Desk(page)
    desk.sees(SHELF.split("____")[0].strip())
    inspect(page, "refused-answers")
    desk.press("Accept “lowest”")
    desk.sees("Accepted. 1 learner got a miss back.")
    expect(page.get_by_role("group", name="Typed answers")).to_have_count(0)
    assert learner.client.post(f"/nodes/{course.node}/check")["misses_left"] == 6


def test_insight_lists_the_statements_that_people_misjudge(company, open_page, inspect):
    course = course_asking(company, statements(8))
    # About six people are enough. Of 65, five must misjudge the same one of the 16 statements.
    for _ in range(65):
        learner = course.enroll()
        learner.pre_test(course.node, False, False)
        learner.check(course.node, True, False, True, False, True, False)
        if misjudged := company.admin.get(f"/courses/{course.id}/insight")["misjudged_statements"]:
            break
    worst = misjudged[0]
    page = open_page(company.admin, f"/admin/courses/{course.id}/insight")
    listed = page.get_by_role("group", name="Statements that are most often misjudged")
    expect(listed).to_contain_text(worst["text"])
    inspect(page, "insight")
    listed.get_by_role("link").first.click()
    expect(page.get_by_role("button", name=f"Remove: {worst['text']}")).to_be_visible()


def test_a_course_without_statements_is_rewritten_beside_the_live_one(company, open_page, inspect):
    course = course_without_statements(company)
    learner = course.enroll()
    learner.learn(course.node)
    page = open_page(company.admin, f"/admin/courses/{course.id}")
    desk = Desk(page)
    desk.press("Rewrite 1 topic")
    inspect(page, "offer")
    desk.press("Rewrite in the draft")
    desk.sees("To review")
    desk.follow("Review the questions")
    expect(page.get_by_role("button", name="Change to right").first).to_be_visible()
    desk.press("Approve")
    page.get_by_text("What each trick scores", exact=True).click()
    desk.sees("Judging by length")
    expect(page.get_by_role("link", name="8 tested")).to_be_visible()
    inspect(page, "publish")
    desk.press("Publish the changes")
    desk.sees("This course is published")
    assert [node["state"] for node in learner.overview()["nodes"]] == ["mastered"]
