"""Someone who gets nearly everything wrong, and still ends with a completed course."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.browser_keyboard import Keyboard
from tests.support.lesson_answers import RIGHT_OPTION, lesson_text

ROLE = "struggling baker"


def button(page, name):
    return page.get_by_role("button", name=name)


def answer_check(page, learner, node, rights):
    for right in rights:
        expect(page.get_by_role("button", name="Answer", exact=True)).to_be_visible()
        served = learner.client.post(f"/nodes/{node}/check")
        result = Keyboard(page).answer(served, learner.answer_for(node, served, right))
        assert result["passed"] == right
        name = "Continue" if result["next"] == "next_node" else "Next question"
        button(page, name).click()


def miss_lesson_question(page):
    page.get_by_role("radio", name="On the front counter").check()
    with page.expect_response("**/answer"):
        page.get_by_role("button", name="Answer", exact=True).click()


def test_hints_a_solution_a_closed_check_and_a_manager_lead_to_a_completed_course(
    company, answers, open_page, inspect
):
    header = f"use_case: lesson\nrole: {ROLE}\nnode: Ovens\nlanguage: en"
    (answers / "struggling.txt").write_text(f"{header}\n---\n{lesson_text()}")
    course, manager = company.live_course({}, {}), company.hire("manager")
    learner = course.enroll(company.hire(manager=manager, role_title=ROLE))
    learner.client.post("/onboarding/skip")
    known, node = course.node_ids
    learner.pre_test(known, True, True, True)

    page = open_page(learner.client, width=PHONE)
    page.get_by_role("link", name="Continue").click()
    for number in (1, 2):
        expect(page.get_by_text(f"Question {number}")).to_be_visible()
        button(page, "I don’t know yet").click()
    expect(page.get_by_role("radio", name=RIGHT_OPTION)).to_be_visible()
    expect(button(page, "hint")).to_have_count(0)
    miss_lesson_question(page)
    button(page, "Get a hint (3 left)").click()
    button(page, "Get a hint (2 left)").click()
    expect(page.get_by_text("You can rule out")).to_be_visible()
    miss_lesson_question(page)
    expect(page.get_by_text("You can rule out")).to_be_visible()
    page.reload()
    button(page, "Get the last hint").click()
    expect(page.get_by_role("note").filter(has_text="Hint")).to_have_count(3)
    expect(button(page, "hint")).to_have_count(0)
    inspect(page, "hints")
    miss_lesson_question(page)
    miss_lesson_question(page)
    expect(
        page.get_by_role("note")
        .filter(has_text=RIGHT_OPTION)
        .get_by_text("preheated for 45 minutes")
    ).to_be_visible()
    expect(button(page, "Ask for help")).to_be_visible()

    page.get_by_role("link", name="Take the check").click()
    answer_check(page, learner, node, [False] * 6)
    expect(page.get_by_text("Time for a pause")).to_be_visible()
    inspect(page, "paused")
    desk = open_page(manager, "/team")
    expect(desk.get_by_role("row").filter(has_text="In progress")).to_be_visible()
    expect(desk.get_by_text("Ovens")).to_have_count(0)
    button(page, "Ask for help").click()
    expect(page.get_by_text("You’ve asked for help")).to_be_visible()
    page.goto("/")
    to_practise = page.get_by_role("region", name="To practise")
    expect(to_practise).to_contain_text("Help requested")
    inspect(page, "to-practise")

    desk.reload()
    asking = desk.get_by_role("region", name="Asking for help")
    expect(asking).to_contain_text("Sample employee: Ovens")
    inspect(desk, "asking")
    button(asking, "Step in").click()
    expect(desk.get_by_label("Topic")).to_have_value(node)
    button(desk, "Reopen the check").click()
    expect(desk.get_by_text("The check is open again")).to_be_visible()
    expect(asking).to_have_count(0)

    page.reload()
    news = page.get_by_role("note").filter(has_text="Your check is open again")
    expect(news).to_be_in_viewport()
    inspect(page, "reopened")
    news.get_by_role("link", name="Ovens").click()
    page.get_by_role("link", name="Take the check").click()
    answer_check(page, learner, node, [True] * 3)
    expect(page.get_by_text("Course complete")).to_be_visible()
    assert learner.enrollment()["status"] == "completed"


def test_a_learner_downloads_and_erases_their_data_and_an_admin_erases_them(
    company, open_page, inspect
):
    person = company.hire(role_title="Night baker")
    person.post("/onboarding/skip")
    page = open_page(person, "/profile", width=PHONE)
    with page.expect_download() as download:
        button(page, "Download my data").click()
    copy = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert copy["data"]["learner_profiles"][0]["role_title"] == "Night baker"

    page.get_by_label("Job title").fill("Typed and not saved")
    button(page, "Erase my learning data").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("minimal training record")
    inspect(page, "erase")
    button(page, "Erase for good").click()
    expect(page.get_by_text("Your learning data is erased")).to_be_visible()
    expect(page.get_by_label("Job title")).to_have_value("")
    assert person.get("/users/me/learner-profile")["role_title"] is None

    desk = open_page(company.admin, "/admin/people")
    button(desk, "Erase Sample employee").click()
    inspect(desk, "erase-person")
    button(desk, "Erase for good").click()
    expect(desk.get_by_text("Sample employee is erased")).to_be_visible()
    expect(desk.get_by_role("rowheader")).to_have_text([re.compile("^Sample Admin")])
    assert person.refused("GET", "/auth/me") == (401, "signed_out")
