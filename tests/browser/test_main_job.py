"""From a manual to a completed enrollment, in the browser, with real queues and a real socket."""

from uuid import uuid4

from playwright.sync_api import expect

from tests.support.browser import socket_frames
from tests.support.certified import certificates_of, evidence
from tests.support.company import PASSWORD, Client, Course, Learner
from tests.support.desk import HANDBOOK, Desk


def author(desk, company, inspect):
    page = desk.page
    desk.follow("New course")
    desk.drop(HANDBOOK)
    desk.sees("Found ")
    inspect(page, "manual-read")
    desk.press("Propose the topics")
    expect(page.get_by_role("list", name="Topics").get_by_text("To review")).to_have_count(16)
    inspect(page, "topics")
    course = Course(company, page.url.rpartition("/")[2])
    assert {node["origin"] for node in course.nodes} == {"model"}
    desk.follow("Review the questions")
    for node in course.nodes:
        expect(page.get_by_role("heading", name=node["title"], level=2)).to_be_visible()
        expect(page.locator("article mark").first).to_be_visible()
        page.keyboard.press("Alt+a")
    desk.press("Validate and publish")
    desk.sees("This course is published")
    return course


def add_and_enroll(desk, course, email, inspect):
    desk.follow("People")
    desk.press("Add a person")
    dialog = desk.page.get_by_role("dialog")
    dialog.get_by_label("Name").fill("Sample Cashier")
    dialog.get_by_label("Email").fill(email)
    dialog.get_by_label("Password").fill(PASSWORD)
    inspect(desk.page, "new-person")
    desk.press("Save")
    desk.sees("can now sign in")
    desk.page.goto(f"/admin/courses/{course.id}/learners")
    desk.press("Enrol people")
    desk.page.get_by_role("checkbox", name="Sample Cashier").check()
    inspect(desk.page, "enroll")
    desk.press("Enrol 1 person")
    desk.sees("Not started")


def slow_second_version(answers):
    """The first lesson may be written ahead of time. This one stalls after its opening blocks."""
    lesson = (answers / "en" / "opening-the-till" / "lesson-general.txt").read_text()
    (answers / "slow-till.txt").write_text(f"variant: 1\n@after: 600\n@stall: 8\n{lesson}")


def learn(desk, learner, node_id):
    for number in (1, 2):
        desk.sees(f"Question {number}")
        desk.press("I don’t know yet")
    desk.press("Update this lesson")
    expect(desk.page.locator("article[aria-busy=true]")).to_contain_text("A sealed float bag")
    desk.follow("Take the check")
    for onward in ("Next question", "Next question", "Continue"):
        served = learner.client.post(f"/nodes/{node_id}/check")
        assert desk.answer(served, learner.answer_for(node_id, served))["passed"]
        desk.press(onward)
    desk.sees("Three right in a row.")


def skip(desk, learner, node_id):
    served = learner.client.post(f"/nodes/{node_id}/probe")["items"][0]
    while served:
        served = desk.answer(served, learner.answer_for(node_id, served))["next_item"]
    desk.sees("You passed the pre-test")


def test_a_manual_becomes_a_course_that_a_new_person_completes(
    stage, company, answers, open_page, inspect
):
    email = f"cashier-{uuid4().hex[:8]}@sample.example"
    slow_second_version(answers)
    admin = Desk(open_page())
    admin.sign_in(company.admin.me["email"], PASSWORD)
    course = author(admin, company, inspect)
    add_and_enroll(admin, course, email, inspect)

    cashier = Desk(open_page())
    frames = socket_frames(cashier.page)
    cashier.sign_in(email, PASSWORD)
    learner = Learner(course, Client(stage.http()).sign_in(email))
    first, *others = course.nodes
    cashier.sees("Up next")
    cashier.page.goto(f"/learn/{course.id}/{first['id']}")
    learn(cashier, learner, first["id"])
    assert any("ui_block" in frame for frame in frames)
    last = [node["id"] for node in others if node["criticality"] == "critical"][-1]
    for node in others:
        if node["proof"] == "confirm":
            learner.confirm(node["id"])
        elif node["id"] != last:
            learner.pre_test(node["id"], *[True] * (3 if node["criticality"] == "critical" else 2))
    cashier.page.goto(f"/learn/{course.id}/{last}")
    skip(cashier, learner, last)
    cashier.sees("Course complete")
    inspect(cashier.page, "arrival")
    (certificate,) = certificates_of(learner)
    assert evidence(company.admin, certificate)["covered"]["rules"]["not_covered"] == 0

    admin.page.goto("/team")
    expect(admin.page.get_by_role("row", name="Sample Cashier")).to_contain_text("Valid")
    inspect(admin.page, "team")
