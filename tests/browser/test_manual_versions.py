"""An author takes a live course to a manual that has gained one section and lost another."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.certified import certificates_of
from tests.support.desk import Desk
from tests.support.manual_updates import (
    ALLERGENS,
    BAKERY,
    SHORTER_RETURNS,
    WITHOUT_OVENS,
    bakery_lessons,
    reworded,
)


def compare(desk, name, text):
    desk.drop({"name": name, "mimeType": "text/markdown", "buffer": text.encode()})
    desk.press("Show what changed")
    expect(desk.page.get_by_role("heading", name=f"Version 2: {name}")).to_be_visible()


def test_a_new_section_becomes_a_topic_and_a_topic_without_sections_is_removed(
    company, open_page, inspect
):
    course = company.live_course({}, {})
    learner = course.enroll()
    for node_id in course.node_ids:
        learner.pre_test(node_id, True, True, True)
    page = open_page(company.admin, f"/admin/courses/{course.id}/manual", width=PHONE)
    desk = Desk(page)
    compare(desk, "resaved.md", BAKERY.replace("\n", "\r\n"))
    desk.sees("The wording is the same")
    desk.press("Discard")
    desk.press("Discard this version")
    compare(desk, "wrong.md", WITHOUT_OVENS)
    desk.press("Use another file")
    marked_up = reworded(WITHOUT_OVENS, ("packaged goods", "`<script>` goods"))
    compare(desk, "right.md", marked_up + ALLERGENS)

    desk.sees("3 sections are different")
    expect(page.locator("ins")).to_have_text("<script>")
    desk.sees("Needs a decision")
    expect(page.get_by_role("button", name="Publish version 2")).to_be_disabled()
    inspect(page, "undecided")
    desk.press("Remove from the course")
    desk.sees("Will be removed")
    allergens = page.get_by_role("group", name="Allergens").first
    allergens.get_by_label("Teach it in").select_option(label="A new topic…")
    desk.fill("Summary", "Labels, nuts and clean tongs.")
    inspect(page, "new-topic")
    desk.press("Save")
    desk.follow("Review this topic")
    desk.press("Approve")
    desk.sees("must also take any topic that becomes critical or required")
    # The reworded rule on returns is in no topic.
    course.leave_out_the_rest()
    page.reload()
    desk.press("Publish version 2")
    expect(page.get_by_role("row", name="right.md")).to_contain_text("In use")
    inspect(page, "published")

    path = learner.overview()
    assert [node["title"] for node in path["nodes"]] == ["Cold storage", "Allergens"]
    assert path["blocked_by"] == [path["nodes"][1]["id"]]
    assert path["enrollment"]["status"] != "completed"
    desk.choose("More", "History")
    desk.sees("Published version 2 of the manual, right.md")


def test_a_fixed_course_follows_its_manual_and_is_taken_again(company, open_page, inspect):
    course = bakery_lessons(company)
    learner = course.enroll()
    learner.take()
    course.revise(course.exercise_ids[1], content={"statement": "Returns need a receipt."})
    page = open_page(company.admin, f"/admin/courses/{course.id}/manual", width=PHONE)
    desk = Desk(page)
    compare(desk, "shorter.md", SHORTER_RETURNS)
    desk.sees("A figure that the manual no longer gives is still in “Returns”.")
    expect(page.get_by_role("button", name="Publish version 2")).to_be_disabled()
    inspect(page, "lessons")
    desk.follow("Edit this lesson")
    desk.fill("Lesson text", "Take returns within 21 days.")
    desk.follow("All lessons")
    desk.follow("Manual")
    desk.sees("1 person will be asked to retrain.")
    desk.press("Publish version 2")
    desk.sees("The course now teaches version 2.")

    learner.take()
    page.goto(f"/certificates/{certificates_of(learner)[1]['id']}")
    desk.sees("Manual: shorter.md, version 2. Published by Sample Admin")
    page.get_by_text("The manual’s sections").last.click()
    expect(page.get_by_text("within 21 days").last).to_be_visible()
    inspect(page, "lesson-evidence")

    modules = course.draft()["modules"]
    modules[0]["lessons"][0]["markdown"] = "Wear oven gloves."
    course.put(modules)
    page.goto(f"/admin/courses/{course.id}/lessons")
    page.get_by_text("Ask people to take the course again").click()
    desk.press("Publish the changes")
    desk.sees("This course is published")
    assert learner.enrollment()["round_number"] == 3
