"""Adaptation as a learner meets it: five questions, and lessons that follow what they do."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.lesson_answers import FIRST_RULE, lesson_text

PROFILE = "/users/me/learner-profile"
INVITATION = "Make the lessons yours"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def events_of(learner):
    held = learner.client.get("/users/me/export")["data"]["learning_events"]
    return {(event["type"], event["element"]) for event in held}


def test_five_answers_shape_the_lesson_and_the_page(company, open_page, inspect):
    course = company.live_course()
    learner = course.enroll()
    page = open_page(learner.client, width=PHONE, reduced_motion="no-preference")
    expect(page.get_by_text(INVITATION)).to_be_visible()
    inspect(page, "invitation")
    page.get_by_role("link", name="Tell us about you").click()

    expect(page.get_by_text("go to the AI provider")).to_be_visible()
    press(page, "Shift supervisor")
    expect(page.get_by_label("Job title")).to_have_value("Shift supervisor")
    inspect(page, "job")
    press(page, "Next")
    page.get_by_role("radio", name="Something else").check()
    page.get_by_label("Your goal, in your own words").fill("Run the <b>night</b> shift")
    inspect(page, "goal")
    press(page, "Next")
    page.reload()
    page.get_by_role("radio", name="A lot").check()
    press(page, "Next")
    expect(page.get_by_text("How do you like to learn?")).to_be_visible()
    press(page, "Next")
    for setting in "Less movement", "Stronger contrast", "No hurry":
        page.get_by_role("checkbox", name=setting).check()
    inspect(page, "reading-settings")
    press(page, "Finish")

    expect(page.get_by_role("heading", name="Bakery")).to_be_visible()
    expect(page.get_by_text(INVITATION)).to_have_count(0)
    expect(page.locator("html")).to_have_attribute("data-contrast", "more")
    expect(page.locator("html")).to_have_attribute("data-motion", "reduce")
    assert "true" not in page.evaluate("localStorage['skillnet.appearance']")
    saved = learner.client.get(PROFILE)
    assert (saved["role_title"], saved["experience_level"]) == ("Shift supervisor", "experienced")

    page.clock.install()
    page.get_by_role("link", name="Profile").click()
    page.get_by_role("radio", name="Tables and charts").check()
    press(page, "Save")
    expect(page.get_by_text("Profile saved")).to_be_visible()
    page.clock.fast_forward(60_000)
    assert page.get_by_text("Profile saved").is_visible()
    inspect(page, "profile")

    node = course.node_ids[0]
    learner.pre_test(node, False, False)
    page.goto(f"/learn/{course.id}/{node}")
    expect(page.get_by_text("Towards your goal: “Run the <b>night</b> shift”")).to_be_visible()
    assert learner.lesson(node)["ui_format"] == "chart"


def test_an_invitation_that_is_put_off_does_not_come_back(company, open_page):
    person = company.hire()
    page = open_page(person, locale="es-ES")
    page.get_by_role("link", name="Háblanos de ti").click()
    expect(page.get_by_text("¿En qué trabajas?")).to_be_visible()
    page.clock.install()
    press(page, "Lo haré más tarde")
    expect(page.get_by_text("Aún no tienes nada pendiente")).to_be_visible()
    expect(page.get_by_text("Lecciones a tu medida")).to_have_count(0)
    assert person.get(PROFILE)["onboarding_skipped"]
    # Without extra time, a message goes by itself.
    expect(page.get_by_text("Puedes responder")).to_be_visible()
    page.clock.fast_forward(60_000)
    expect(page.get_by_text("Puedes responder")).to_have_count(0, timeout=2000)


def test_a_hard_lesson_is_rewritten_and_its_author_is_told(company, answers, open_page, inspect):
    header = "use_case: lesson\nrole: puzzled baker\n---\n"
    twice = lesson_text(FIRST_RULE)
    (answers / "puzzled-baker.txt").write_text(header + twice)
    course = company.live_course({}, {})
    node, following = course.node_ids
    learner, *others = (course.enroll(role_title="Puzzled baker") for _ in range(3))
    for each in learner, *others:
        each.pre_test(node, False, False)
    for each in others:
        each.client.post(f"/nodes/{node}/feedback", difficulty="hard")

    page = open_page(learner.client, width=PHONE)
    with page.expect_response("**/prefetch") as opened:
        page.get_by_role("link", name="Bakery").click()
    assert opened.value.json() == {"node_ids": [node, following]}
    with page.expect_response("**/prefetch") as served:
        page.get_by_role("link", name="Cold storage").click()
    assert served.value.json() == {"node_ids": [following]}
    page.get_by_role("region", name="From the manual").locator("summary").click()
    company.eventually(lambda: {("view", "texto"), ("expand", "texto")} <= events_of(learner), 30)

    press(page, "Hard")
    page.get_by_label("What was unclear?").fill("Which fridge?")
    inspect(page, "feedback")
    press(page, "Send to the author")
    expect(page.get_by_text("Comment sent")).to_be_visible()
    first = learner.lesson(node)["render_id"]
    press(page, "Rewrite this one too")
    expect(page.get_by_role("button", name="Hard", pressed=False)).to_be_visible()
    assert learner.lesson(node)["render_id"] != first

    desk = open_page(company.admin, f"/admin/courses/{course.id}/topics")
    expect(desk.get_by_text("3 people found this lesson hard")).to_have_count(1)
    inspect(desk, "hard-topic")
    desk.get_by_role("list", name="Topics").get_by_role("link", name="Cold storage").click()
    press(desk, "Preview lessons")
    desk.get_by_label("Job title").first.fill("Puzzled baker")
    desk.get_by_role("button", name="Write this lesson").first.click()
    expect(desk.get_by_text("say the same thing")).to_be_visible()
