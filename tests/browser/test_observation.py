"""An author drafts a checklist, a manager fills it in on a phone, and the learner signs."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.certified import certificates_of


def button(place, name):
    return place.get_by_role("button", name=name)


def test_a_learner_fails_an_observation_practises_and_is_certified(company, open_page, inspect):
    course, manager = company.live_course(), company.hire("manager")
    desk = open_page(company.admin, f"/admin/courses/{course.id}/checklists")
    button(desk, "Add a checklist").click()
    desk.get_by_label("Start from a procedure").select_option(index=1)
    steps = desk.get_by_label("Steps", exact=True)
    expect(steps).not_to_be_empty()
    inspect(desk, "checklist")
    first = steps.input_value().splitlines()[0]
    steps.fill(f"{first}\n\nWears the <b>glove</b>.")
    button(desk, "Save and ask for it").click()
    expect(desk.get_by_role("listitem").filter(has_text="Wears the <b>glove</b>.")).to_be_visible()

    learner = course.enroll(company.hire(manager=manager))
    learner.learn(course.node_ids[0])
    floor = open_page(manager, "/team/observations", width=PHONE)
    expect(floor.get_by_text("Ready to be observed")).to_be_visible()
    inspect(floor, "owed-phone")
    floor.get_by_role("link", name="Observe", exact=True).click()
    floor.get_by_role("radio", name="Done right").first.check()
    expect(button(floor, "Sign as Sample manager")).to_be_disabled()
    floor.get_by_role("radio", name="Needs practice").last.check()
    floor.get_by_label("What should they practise?").fill("The glove goes on first.")
    floor.reload()
    expect(floor.get_by_label("What should they practise?")).to_have_value(
        "The glove goes on first."
    )
    inspect(floor, "observing-phone")
    button(floor, "Sign as Sample manager").click()
    expect(floor.get_by_text("Practising")).to_be_visible()

    phone = open_page(learner.client, "/", width=PHONE)
    expect(phone.get_by_text("You were observed at work.")).to_be_visible()
    inspect(phone, "home-phone")
    phone.get_by_role("link", name="Read the result and sign it").click()
    expect(phone.get_by_text("The glove goes on first.")).to_be_visible()
    inspect(phone, "failed-phone")

    floor.get_by_role("link", name="Observe again").click()
    expect(floor.get_by_role("radio", name="Done right")).to_have_count(2)
    for radio in floor.get_by_role("radio", name="Done right").all():
        radio.check()
    button(floor, "Sign as Sample manager").click()
    expect(floor.get_by_text("Waiting for their signature")).to_be_visible()
    assert certificates_of(learner) == []
    phone.reload()
    button(phone, "Sign as Sample employee").click()
    expect(phone.get_by_text("You have completed the course.")).to_be_visible()

    desk.goto(f"/team/people/{learner.id}")
    expect(desk.get_by_text("Not passed yet")).to_be_visible()
    inspect(desk, "person")
    desk.get_by_role("link", name="Bakery").click()
    expect(desk.get_by_text("Observed and signed by Sample manager")).to_have_count(1)
