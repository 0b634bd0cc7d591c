"""Ask the manual, from Home and from a fixed course, and what its owner is told."""

from playwright.sync_api import expect

from tests.support.asking import ask, fixed_course_on
from tests.support.browser import PHONE
from tests.support.desk import HANDBOOK, Desk


def asks(desk, question):
    desk.fill("Your question", question)
    desk.press("Ask")
    newest = desk.page.get_by_role("log").locator("> div").first
    expect(newest).to_contain_text(question)
    return newest


def test_an_answer_on_home_leads_to_its_passage_and_the_newest_is_in_sight(
    stage, company, open_page, inspect
):
    # The passage lies past what the manual's page loads at first.
    filler = "".join(
        f"Clause {n} is here only to take up room on the page. " * 9 + "\n\n" for n in range(70)
    )
    manual = HANDBOOK.read_text().replace("### Lifting\n\n", f"### Lifting\n\n{filler}")
    reader = (
        fixed_course_on(company, company.upload(HANDBOOK.name, manual.encode())).enroll().client
    )
    session_id = reader.post("/chat", message="How big is the float?")["session_id"]
    for question in ("Can I mix bleach?", "Who gets a refund?", "How cold are fridges?"):
        ask(stage, reader, question, session_id=session_id)
    desk = Desk(open_page(reader, width=PHONE))
    desk.sees("Ask the manual")
    inspect(desk.page, "home")
    desk.follow("Ask the manual")
    desk.sees("is passed on to their owner, without your name")

    newest = asks(desk, "How much can I lift alone?")
    expect(newest.get_by_text("This is a search")).to_be_in_viewport()
    expect(newest.get_by_text("more than 15 kg alone")).to_be_in_viewport()
    inspect(desk.page, "answered")
    newest.get_by_role("link", name=f"Open in {HANDBOOK.name}").first.click()
    marked = desk.page.locator("[aria-current=location]")
    expect(marked).to_contain_text("more than 15 kg alone")
    expect(marked).to_be_in_viewport()
    inspect(desk.page, "passage")
    desk.follow("Back")
    desk.sees("How much can I lift alone?")


def test_what_a_fixed_courses_manual_does_not_answer_reaches_its_owner(
    stage, company, open_page, inspect
):
    course = fixed_course_on(company, company.upload(HANDBOOK.name, HANDBOOK.read_bytes()))
    for _ in range(4):
        ask(stage, course.enroll().client, "Is there a pension?")
    owner = Desk(open_page(company.admin, f"/admin/courses/{course.id}/insight"))
    owner.sees("They appear here once 5 people have each asked one.")

    path = f"/learn/{course.id}/lessons/{course.lesson_ids[0]}"
    learner = Desk(open_page(course.enroll().client, path, width=PHONE))
    learner.press("Ask the manual")
    asks(learner, "Who supplies the <b>bleach</b>?")
    learner.press("This doesn’t answer it")
    learner.sees("Your question is passed on")
    inspect(learner.page, "passed-on")

    owner.page.reload()
    card = owner.page.get_by_role("group", name="Questions that the manual did not answer")
    expect(card).to_contain_text("Is there a pension? Asked by 4")
    expect(card).to_contain_text("Who supplies the <b>bleach</b>?")
    inspect(owner.page, "unanswered")
