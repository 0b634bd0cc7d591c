"""Fixed courses, from the author's first word to the learner's last lesson."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.company import MANUAL
from tests.support.desk import Desk
from tests.support.static_course import StaticCourse, lesson, module

STATEMENT = "Cream is kept below 5 °C."


def add_lesson(desk, title, text):
    desk.press("Add a lesson")
    desk.fill("Title", title)
    desk.press("Write it")
    desk.fill("Lesson text", text)


def write_by_hand(desk, inspect):
    page = desk.page
    page.get_by_role("radio", name="Fixed, written by hand").check()
    desk.fill("Course title", "Bakery basics")
    inspect(page, "new-course")
    desk.press("Start writing")
    desk.press("Add a module")
    desk.fill("Title", "Food safety")
    desk.press("Save")
    desk.sees("The course has no lessons.")

    add_lesson(desk, "Going home", "Switch the ovens off.")
    # Leaving at once loses nothing.
    with page.expect_response(lambda reply: reply.request.method == "PUT"):
        desk.follow("All lessons")
    desk.sees("Add at least one required exercise")
    expect(page.get_by_role("button", name="Publish the course")).to_be_disabled()

    add_lesson(desk, "Cold storage", "Food\tWarmest\nCream\t5 °C")
    text = page.get_by_role("textbox", name="Lesson text")
    text.select_text()
    desk.press("Table")
    text.press("Control+End")
    text.press_sequentially("<b>Shut</b> the door.")
    page.reload()
    preview = page.get_by_role("region", name="How learners will see it")
    expect(preview.get_by_role("cell", name="5 °C")).to_be_visible()
    expect(preview).to_contain_text("<b>Shut</b> the door.")
    desk.sees("Saved to the draft")

    desk.press("Add an exercise")
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("button", name="One statement to judge").click()
    dialog.get_by_role("textbox", name="Title").fill("The fridge")
    dialog.get_by_role("textbox", name="Statement").fill(STATEMENT)
    dialog.get_by_role("group", name="The right answer").get_by_label("True").check()
    desk.press("Save exercise")
    expect(dialog).to_be_hidden()
    inspect(page, "lesson-editor")

    desk.follow("All lessons")
    desk.press("Move “Cold storage” up")
    rows = page.get_by_role("group", name="Food safety").get_by_role("link")
    expect(rows).to_have_text(["Cold storage", "Going home"])
    inspect(page, "outline")
    desk.press("Publish the course")
    desk.sees("This course is published")
    return page.url.split("/")[-2]


def take(desk, inspect):
    page = desk.page
    desk.sees("0 of 2")
    inspect(page, "home")
    desk.follow("Bakery basics")
    desk.sees("First finish “Cold storage”.")
    inspect(page, "path")
    desk.follow("Cold storage")
    expect(page.get_by_role("cell", name="Cream")).to_be_visible()
    desk.sees("Still to do here: “The fridge”.")
    expect(page.get_by_role("button", name="Finish this lesson")).to_be_disabled()
    page.get_by_role("group", name=STATEMENT).get_by_text("True").click()
    inspect(page, "lesson")
    desk.press("Check")
    desk.press("Finish this lesson")
    desk.sees("Switch the ovens off.")
    desk.press("Finish this lesson")
    arrival = page.get_by_role("region", name="You’ve completed the course")
    expect(arrival).to_contain_text("You scored 100%.")
    expect(arrival).to_contain_text("Food safety")
    inspect(page, "finale")


def test_a_course_written_by_hand_is_published_and_taken_on_a_phone(company, open_page, inspect):
    author = Desk(open_page(company.admin, "/admin/courses/new"))
    learner = StaticCourse(company, write_by_hand(author, inspect)).enroll()
    take(Desk(open_page(learner.client, width=PHONE)), inspect)
    assert learner.enrollment()["status"] == "completed"


def test_when_the_model_fails_the_lessons_come_from_the_manual_alone(
    company, open_page, inspect, answers, tmp_path
):
    manual = tmp_path / "patisserie.md"
    manual.write_text(MANUAL.read_text().replace("Sample bakery", "Sample patisserie"))
    (answers / "patisserie-outline.txt").write_text(
        "use_case: outline\nmanual: Sample patisserie handbook\n@stall: 8\n@fail: bad_key\n---\n{}"
    )
    desk = Desk(open_page(company.admin, "/admin/courses/new", width=PHONE))
    page = desk.page
    page.get_by_role("radio", name="Fixed, from a manual").check()
    desk.drop(manual)
    desk.press("Write the lessons")
    steps = page.get_by_role("list", name="Writing the lessons")
    expect(steps.get_by_role("listitem")).to_have_count(7)
    expect(steps.locator("[aria-current=step]")).to_have_text("Find its themes")
    desk.sees("The lessons couldn’t be written")
    inspect(page, "failed")
    desk.press("Use the manual alone, without AI")
    desk.sees("Made from the manual alone")
    expect(page.get_by_role("link", name="Cold storage")).to_be_visible()
    inspect(page, "generated")
    desk.press("Publish the course")
    desk.sees("This course is published")


def test_a_course_written_by_hand_becomes_adaptive_and_goes_back(company, open_page, inspect):
    cold = MANUAL.read_text().split("## ")[1].partition("\n")[2]
    first, second = lesson({}, markdown=cold), lesson(title="Goodbye", markdown="Thank you.")
    course = StaticCourse.create(company, [module(first, second)]).publish()
    learner = course.enroll()
    learner.take(first["id"])
    desk = Desk(open_page(company.admin, f"/admin/courses/{course.id}"))
    desk.press("Use these lessons as its manual")
    desk.press("Propose the topics")
    desk.sees("To review")
    course.dynamic.prepared()
    course.dynamic.publish()
    phone = Desk(open_page(learner.client, f"/learn/{course.id}", width=PHONE))
    phone.sees("Topics mastered")

    desk.page.goto(f"/admin/courses/{course.id}/lessons")
    desk.sees("This course is adaptive")
    inspect(desk.page, "adaptive")
    desk.press("Go back to the fixed lessons")
    desk.press("Use the fixed lessons")
    desk.sees("The adaptive version isn’t published")
    phone.page.reload()
    phone.sees("Lessons done")
    phone.sees("1 of 2")
