"""An admin edits a course that stays open, while a colleague edits it too."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.company import Course
from tests.support.desk import Desk
from tests.support.manual_updates import SHORTER_RETURNS, ManualUpdate, bakery_lessons


def colleague_on(course):
    theirs = Course(course.company, course.id)
    theirs.admin = course.company.hire("admin")
    return theirs


def come_back_to(page, path):
    """The app then reads its screen again, which must not pass for having seen a change."""
    with page.expect_response(f"**{path}"):
        page.evaluate("dispatchEvent(new Event('focus'))")


def test_changes_wait_beside_the_live_course_to_be_discarded_or_published(
    company, open_page, inspect
):
    course = company.live_course({}, {})
    learner = course.enroll()
    page = open_page(company.admin, f"/admin/courses/{course.id}", width=PHONE)
    desk = Desk(page)

    def titles():
        return [node["title"] for node in learner.overview()["nodes"]]

    desk.press("Remove “Ovens”")
    desk.press("Remove topic")
    desk.sees("Learners have it until you publish")
    inspect(page, "unpublished")
    assert titles() == ["Cold storage", "Ovens"]
    desk.follow("Publish or discard")
    desk.sees("Removed: “Ovens”")
    inspect(page, "publish-or-discard")
    desk.press("Discard the changes")
    desk.press("Discard the changes")
    desk.sees("This course is published")

    desk.follow("Topics")
    desk.press("Edit “Ovens”")
    desk.fill("Title", "Baking")
    desk.press("Save")
    desk.follow("Review the questions")
    desk.press("Approve")
    desk.sees("Edited: “Baking”")
    assert titles() == ["Cold storage", "Ovens"]
    desk.press("Publish the changes")
    desk.sees("This course is published")
    assert titles() == ["Cold storage", "Baking"]

    desk.choose("More for this course", "Pause")
    desk.press("Pause the course")
    expect(page.get_by_text("Paused", exact=True)).to_be_visible()
    assert learner.client.refused("GET", f"/courses/{course.id}/nodes") == (409, "course_updating")
    desk.press("Validate and publish")
    desk.sees("This course is published")


def test_a_colleagues_change_is_shown_and_neither_edit_is_lost(company, open_page, inspect):
    course = company.draft_course()
    course.leave_out_the_rest()
    colleague, (node_id,) = colleague_on(course), course.node_ids
    page = open_page(company.admin, f"/admin/courses/{course.id}/review/{node_id}")
    desk, shown = Desk(page), page.get_by_role("group", name="What changed")
    desk.sees("People will be certified on these")
    page.wait_for_load_state("networkidle")
    was, now = colleague.miskey(node_id)
    come_back_to(page, "/items")
    desk.press("Approve")
    expect(shown.locator("del").first).to_have_text(was["options"][was["key"]["correct"]])
    expect(shown).to_contain_text("changed by Sample admin")
    inspect(page, "approval-refused")
    assert colleague.nodes[0]["reviewed_at"] is None

    page.set_viewport_size({"width": PHONE, "height": 740})
    page.get_by_role("button", name=f"Edit: {now['question']}").first.click()
    desk.fill("Question", "Which is it?")
    _, latest = colleague.miskey(node_id, now["item_id"])
    come_back_to(page, "/items")
    desk.press("Save")
    expect(page.get_by_role("dialog")).to_contain_text("changed by Sample admin")
    expect(page.get_by_role("textbox", name="Question")).to_have_value("Which is it?")
    inspect(page, "edit-refused")
    desk.press("Save")
    expect(page.get_by_role("dialog")).to_be_hidden()
    saved = next(it for it in colleague.items(node_id) if it["item_id"] == now["item_id"])
    assert (saved["question"], saved["options"][saved["key"]["correct"]]) == (
        "Which is it?",
        latest["options"][latest["key"]["correct"]],
    )
    desk.press("Approve")
    desk.sees("Ready to publish")
    assert colleague.nodes[0]["reviewed_by"] == company.admin.id


def test_an_update_covers_topics_and_lessons_on_every_screen_that_publishes(
    company, open_page, inspect
):
    course = bakery_lessons(company)
    course.dynamic.propose(source_only=True)
    ManualUpdate(course.dynamic.publish(), SHORTER_RETURNS).approve()
    page = open_page(company.admin, f"/admin/courses/{course.id}/manual")
    desk = Desk(page)
    desk.sees("1 topic is affected")
    desk.sees("1 lesson is affected")
    expect(page.get_by_role("button", name="Publish version 2")).to_be_disabled()
    inspect(page, "topics-and-lessons")
    desk.follow("Edit this lesson")
    desk.fill("Lesson text", "Take returns within 21 days.")
    desk.follow("All lessons")
    desk.sees("This publishes the new version of the manual too.")
    desk.sees("still has a figure that the manual no longer gives")
    expect(page.get_by_role("button", name="Publish the changes")).to_be_disabled()
    inspect(page, "lessons-held-back")
