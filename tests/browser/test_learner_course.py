"""A learner's way through a course."""

from playwright.sync_api import expect

from skillnet_infra.assets import FIXTURES
from tests.support.browser import PHONE
from tests.support.browser_keyboard import Keyboard


def shop_course(company):
    """Two of the sample shop's critical topics, the second of which waits for the first."""
    handbook = FIXTURES / "manuals" / "shop-handbook.md"
    course = company.new_course(company.upload(handbook.name, handbook.read_bytes()))
    first, second, *_ = (n for n in course.propose()["nodes"] if n["criticality"] == "critical")
    course.put(
        [
            first | {"position": 1, "prerequisite_node_ids": []},
            second | {"position": 2, "prerequisite_node_ids": [first["id"]]},
        ]
    )
    return course.publish()


def has_focus(page, region):
    expect(page.get_by_role("region", name=region).last).to_be_focused()


def test_a_course_is_completed_by_keyboard_with_one_topic_skipped_and_one_learned(
    company, open_page, inspect
):
    course = shop_course(company)
    known, new = course.nodes
    learner = course.enroll(role_title="Cashier", experience_level="some")
    company.admin.post(
        "/enrollments", course_id=course.id, user_ids=[learner.id], deadline="2099-03-01"
    )
    page = open_page(learner.client, width=PHONE)
    keyboard = Keyboard(page)
    expect(page.get_by_text("Due 1 Mar 2099")).to_be_visible()
    expect(page.get_by_text(known["title"])).to_be_visible()
    inspect(page, "01-home")

    keyboard.activate("link", "Bakery")
    expect(page.get_by_text(f"Opens once you’ve mastered “{known['title']}”")).to_be_visible()
    inspect(page, "02-path")

    keyboard.activate("link", known["title"])
    has_focus(page, "Question 1")
    inspect(page, "03-pre-test")
    served, number = learner.client.post(f"/nodes/{known['id']}/probe")["items"][0], 0
    while served:
        number += 1
        has_focus(page, f"Question {number}")
        served = keyboard.answer(served, learner.answer_for(known["id"], served))["next_item"]
    assert number == 3
    has_focus(page, "You already know this")
    inspect(page, "04-skipped")

    keyboard.activate("link", f"Next: {new['title']}")
    has_focus(page, "Question 1")
    with page.expect_response("**/render") as ahead:
        keyboard.activate("button", "I don’t know yet")
    # While the pre-test is open, only a prefetch is accepted.
    assert (ahead.value.status, ahead.value.json()["request_id"]) == (202, None)
    has_focus(page, "Question 2")
    keyboard.activate("button", "I don’t know yet")
    expect(page.get_by_text("Written by AI for: cashier")).to_be_visible()
    has_focus(page, "Lesson")
    inspect(page, "05-lesson")

    keyboard.activate("link", "Take the check")
    for run, right in ((0, False), (1, True), (2, True), (3, True)):
        has_focus(page, "Check")
        served = learner.client.post(f"/nodes/{new['id']}/check")
        result = keyboard.answer(served, learner.answer_for(new["id"], served, right))
        has_focus(page, f"Correct: {run} of 3" if right else "Not quite")
        expect(page.get_by_text(f"{run} of 3 right in a row")).to_be_visible()
        for rule in result["missed_rules"]:
            expect(page.get_by_role("figure")).to_contain_text(rule["text"])
        onward = "Continue" if run == 3 else "Next question"
        expect(page.get_by_role("button", name=onward)).to_be_in_viewport()
        inspect(page, f"06-check-{run}")
        keyboard.activate("button", onward)
    has_focus(page, "Course complete")
    inspect(page, "07-complete")
    assert learner.enrollment()["status"] == "completed"

    keyboard.activate("link", "Back to the course")
    stops = page.get_by_role("main").get_by_role("listitem")
    expect(stops).to_contain_text(["You already knew this", "Mastered"])
    inspect(page, "08-path-complete")
    keyboard.activate("link", "My learning")
    expect(page.get_by_role("heading", name="Skills you’ve earned")).to_be_visible()
    inspect(page, "09-home-complete")


def test_a_lost_reply_counts_once_and_two_misses_offer_another_lesson(company, open_page, inspect):
    course = company.live_course()
    (node,) = course.node_ids
    learner = course.enroll()
    learner.pre_test(node, False, False)
    learner.lesson(node)
    served = learner.client.post(f"/nodes/{node}/check")
    page = open_page(learner.client, f"/learn/{course.id}/{node}?step=check")

    def lose_the_reply(route):
        assert route.fetch().ok
        route.abort("connectionreset")

    page.route("**/answer", lose_the_reply, times=1)
    keyboard = Keyboard(page)
    keyboard.enter(served, learner.answer_for(node, served))
    page.get_by_role("button", name="Answer").click()
    expect(page.get_by_text("can’t be reached")).to_be_visible()
    inspect(page, "10-reply-lost")
    page.get_by_role("button", name="Answer").click()
    expect(page.get_by_text("1 of 3 right in a row")).to_be_visible()
    assert learner.client.post(f"/nodes/{node}/check")["consecutive_correct"] == 1

    for _ in range(2):
        expect(page.get_by_role("button", name="Get a fresh lesson")).to_have_count(0)
        keyboard.activate("button", "Next question")
        has_focus(page, "Check")
        served = learner.client.post(f"/nodes/{node}/check")
        keyboard.answer(served, learner.answer_for(node, served, right=False))
    keyboard.activate("button", "Get a fresh lesson")
    expect(page.get_by_role("button", name="Earlier versions")).to_be_visible()
    has_focus(page, "Lesson")


def test_a_paused_check_and_a_course_being_updated_are_explained_in_spanish(
    company, open_page, inspect
):
    course = company.live_course()
    (node,) = course.node_ids
    learner = course.enroll()
    learner.pre_test(node, False, False)
    year = learner.check(node, *[False] * 6)["reopens_at"][:4]
    page = open_page(learner.client, f"/learn/{course.id}", width=PHONE, locale="es-ES")
    expect(page.get_by_role("main").get_by_role("listitem")).to_contain_text(year)
    inspect(page, "11-path-paused")

    page.get_by_role("link", name="Cold storage").click()
    expect(page.get_by_role("article")).to_have_attribute("lang", "en")
    inspect(page, "12-source-lesson")
    page.get_by_role("link", name="Hacer la prueba").click()
    expect(page.get_by_text("Esta prueba se abre de nuevo")).to_contain_text(year)
    inspect(page, "13-paused")

    company.admin.post(f"{course.path}/unvalidate")
    page.reload()
    expect(page.get_by_text("actualizando")).to_be_visible()
    inspect(page, "14-updating")
    page.get_by_role("main").get_by_role("link").click()
    expect(page.get_by_role("heading", name="Bakery")).to_be_visible()
    expect(page.get_by_text("actualizando")).to_be_visible()
    inspect(page, "15-home-updating")
