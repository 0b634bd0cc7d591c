"""On a small phone: a topic that is checked with sorts, and one that is read and confirmed."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.browser_keyboard import Keyboard
from tests.support.certified import certificates_of
from tests.support.statement_bank import QUOTES, ask, course_asking, full_bank, only_confirm


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name)


@pytest.fixture
def phone(open_page):
    def opened(learner, path, **options):
        page = open_page(learner.client, path, width=PHONE, **options)
        page.set_viewport_size({"width": PHONE, "height": 640})
        return page

    return opened


def on_screen(page, learner, node):
    expect(button(page, "Answer")).to_be_visible()
    return learner.client.post(f"/nodes/{node}/check")


def answer(page, learner, node, right=True):
    served = on_screen(page, learner, node)
    return Keyboard(page).answer(served, learner.answer_for(node, served, right))


def test_a_course_with_a_checked_topic_and_a_confirmed_one_is_completed(
    company, phone, open_page, inspect
):
    course = company.draft_course({}, {})
    checked, confirmed = course.node_ids
    ask(course, checked, full_bank())
    only_confirm(course, confirmed)
    learner = course.publish().enroll()
    page = phone(learner, f"/learn/{course.id}")
    expect(page.get_by_text("Read and confirm")).to_be_visible()
    link(page, "Cold storage").click()
    for number in (1, 2):
        expect(page.get_by_text(f"Question {number}")).to_be_visible()
        button(page, "I don’t know yet").click()
    link(page, "Take the check").click()
    expect(page.get_by_text("test recall")).to_be_visible()
    answer(page, learner, checked)
    expect(page.get_by_role("figure")).to_have_count(0)
    button(page, "Next question").click()

    sort = on_screen(page, learner, checked)
    expect(page.get_by_role("radiogroup")).to_have_count(6)
    page.get_by_role("radio", name="Right").first.click()
    expect(page.get_by_text("5 still to mark")).to_be_visible()
    expect(button(page, "Answer")).to_be_disabled()
    inspect(page, "sort")
    button(page, "Report this question").click()
    page.get_by_role("dialog").get_by_text(sort["options"][3]).click()
    button(page, "Send the report").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    (reported,) = company.admin.get(f"/courses/{course.id}/question-reports")["items"]
    assert reported["item"]["question"] == sort["options"][3]
    (missed,) = answer(page, learner, checked, right=False)["missed_rules"]
    expect(page.get_by_role("figure")).to_contain_text(missed["text"])
    inspect(page, "sort-missed")
    for _ in range(3):
        button(page, "Next question").click()
        assert answer(page, learner, checked)["passed"]
    button(page, "Continue").click()

    link(page, "Next: Ovens").click()
    expect(button(page, "I have read this")).to_be_visible()
    inspect(page, "to-confirm")
    button(page, "I have read this").click()
    expect(page.get_by_text("Course complete")).to_be_visible()
    inspect(page, "confirmed")

    (certificate,) = certificates_of(learner)
    desk = open_page(company.admin, f"/certificates/{certificate['id']}")
    expect(desk.get_by_role("group", name="Ovens")).to_contain_text("It was not tested")
    evidence = desk.get_by_role("group", name="Cold storage")
    evidence.get_by_text("Questions: 4 of 7 right").click()
    expect(evidence.get_by_text(sort["options"][3]).first).to_be_visible()
    inspect(desk, "evidence")


def test_the_lesson_closes_in_every_tab_during_a_run_and_opening_it_restarts_the_run(
    company, phone, open_tab, inspect
):
    course = course_asking(company, full_bank())
    learner, path = course.enroll(), f"/learn/{course.id}/{course.node}"
    learner.pre_test(course.node, False, False)
    page = phone(learner, path)
    other = open_tab(page, f"{path}?step=lesson")
    expect(other.get_by_role("article")).to_be_visible()
    link(page, "Take the check").click()
    expect(other.get_by_text("Your check is under way")).to_be_visible()
    expect(other.get_by_role("article")).to_have_count(0)
    answer(page, learner, course.node)

    page.goto(path)
    expect(page.get_by_text("1 of 3 right in a row")).to_be_visible()
    expect(page).to_have_url(re.compile("step=check"))
    other.set_viewport_size({"width": 1280, "height": 800})
    link(other, "Back to the check").click()
    expect(other.get_by_role("radiogroup")).to_have_count(6)
    inspect(other, "sort-on-a-desk")
    link(page, "Look at the lesson").click()
    inspect(page, "leaving")
    button(page, "Open the lesson").click()
    link(page, "Take the check").click()
    expect(page.get_by_text("0 of 3 right in a row")).to_be_visible()
    assert on_screen(page, learner, course.node)["misses_left"] == 6


def test_whoever_skips_is_shown_the_rules_and_whoever_is_paused_sees_help(company, phone, inspect):
    course = course_asking(company, full_bank(), title="Cold storage and chilled deliveries")
    knows, paused, path = course.enroll(), course.enroll(), f"/learn/{course.id}/{course.node}"
    third = knows.pre_test(course.node, True, True)["next_item"]
    page = phone(knows, path)
    Keyboard(page).answer(third, knows.answer_for(course.node, third))
    expect(page.get_by_text("read its rules once")).to_be_visible()
    for rule in QUOTES:
        expect(page.get_by_role("figure").filter(has_text=rule)).to_be_visible()
    inspect(page, "skipped")

    paused.pre_test(course.node, False, False)
    paused.check(course.node, *[False] * 6)
    # Spanish takes more room, and the bar of links covers the foot of the screen.
    page = phone(paused, path, locale="es-ES")
    for step in ("lesson", "check"):
        page.goto(f"{path}?step={step}")
        expect(button(page, "Pedir ayuda")).to_be_in_viewport(ratio=1)
        box = button(page, "Pedir ayuda").bounding_box()
        assert box["y"] + box["height"] < link(page, "Perfil").bounding_box()["y"]
        inspect(page, f"paused-{step}")
