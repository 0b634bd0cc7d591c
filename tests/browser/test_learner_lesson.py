"""Reading a lesson, as it is written and afterwards."""

import json
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESK, PHONE, socket_frames

OPENING = """root = Stack([lead, limits, quiz], "md")
lead = TextContent("Cold food is safe only while it stays cold.", "lead")
limits = TextContent("[Rule 1]", "body")
"""
REST = """quiz = QuizItem("q1", "test", "apply", "Where do raw eggs go?", \
["Bottom shelf", "Top shelf", "Fridge door", "The counter"])
---ANSWER-KEY---
{"q1": {"correct": 0, "rule": 1}}
"""


@pytest.fixture
def open_lesson(company, answers, open_page):
    """Opens a lesson that nobody has read. `faults` strike the model after its first blocks."""

    def opened(width, preset="standard", **faults):
        role = f"baker {uuid4().hex[:4]}"
        header = {"use_case": "lesson", "role": role, "node": "Cold storage", "language": "en"}
        header |= {f"@{name}": value for name, value in {"after": len(OPENING), **faults}.items()}
        lines = "".join(f"{name}: {value}\n" for name, value in header.items())
        (answers / f"{role}.txt").write_text(f"{lines}---\n{OPENING}{REST}")
        course = company.live_course()
        (node,) = course.node_ids
        learner = course.enroll(role_title=role, preset=preset)
        learner.pre_test(node, False, False)
        page = open_page(learner.client, width=width)
        frames = socket_frames(page)
        page.get_by_role("link", name="Continue").click()
        return page, frames

    return opened


def try_option(page, option):
    page.get_by_role("radio", name=option).check()
    with page.expect_response("**/answer"):
        page.get_by_role("button", name="Answer").click()


def test_blocks_arrive_by_socket_and_a_solution_survives_a_reload(open_lesson, inspect):
    page, frames = open_lesson(DESK, stall=4)
    being_written = page.locator("article[aria-busy=true]")
    expect(being_written).to_contain_text("The display fridge")
    expect(page.get_by_text("Where do raw eggs go?")).to_have_count(0)
    inspect(page, "20-writing")
    expect(page.get_by_text("Written by AI for: baker")).to_be_visible()
    pushed = [event for event in map(json.loads, frames) if event["event"] == "ui_block"]
    assert any("The display fridge" in event["data"]["text"] for event in pushed)
    # The model placed one rule, and the server the others.
    expect(page.get_by_role("article")).to_contain_text("Raw eggs must always be stored")

    try_option(page, "Top shelf")
    expect(page.get_by_role("alert")).to_contain_text("Not quite")
    inspect(page, "21-missed")
    page.reload()
    expect(page.get_by_text("You’ve tried this once.")).to_be_visible()
    for _ in range(3):
        expect(page.get_by_text("Here is the answer")).to_have_count(0)
        try_option(page, "Fridge door")
    expect(page.get_by_role("region", name="Here is the answer")).to_be_focused()
    page.reload()
    solution = page.get_by_role("note").filter(has_text="Here is the answer")
    expect(solution).to_contain_text("Bottom shelf")
    expect(solution).to_contain_text("The display fridge must stay")
    expect(page.get_by_role("button", name="Answer")).to_have_count(0)
    inspect(page, "22-solution")

    page.get_by_role("button", name="Update this lesson").click()
    page.get_by_role("button", name="Earlier versions").click()
    expect(page.get_by_role("dialog")).to_contain_text("Cold food is safe")
    inspect(page, "23-versions")


def test_step_by_step_shows_one_block_even_while_the_rest_is_written(open_lesson, inspect):
    page, _ = open_lesson(PHONE, preset="focus", stall=3)
    blocks = page.locator("[data-block]:not([data-block] *)")
    expect(page.locator("article[aria-busy=true]")).to_contain_text("Cold food is safe")
    page.wait_for_timeout(500)
    assert blocks.count() == 1
    page.get_by_role("button", name="Next").click()
    expect(blocks.nth(1)).to_be_focused()
    inspect(page, "24-stepper")
    page.reload()
    expect(blocks).to_have_count(2)
    for _ in range(2):
        page.get_by_role("button", name="Next").click()
    try_option(page, "Bottom shelf")
    expect(page.get_by_role("region", name="That’s right")).to_be_focused()
    expect(page.get_by_role("link", name="Take the check")).to_be_visible()
    inspect(page, "25-right")


def test_a_lesson_that_breaks_off_gives_way_to_the_manual(open_lesson, inspect):
    page, _ = open_lesson(PHONE, fail="provider_down")
    expect(page.get_by_text("We couldn’t write a lesson for your job")).to_be_visible()
    expect(page.get_by_role("article")).to_contain_text("Thawed pastry")
    expect(page.get_by_text("Cold food is safe")).to_have_count(0)
    inspect(page, "26-fallback")
