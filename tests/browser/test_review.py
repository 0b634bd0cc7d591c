"""An expert reviews a topic: keys, drops, undo, what is tested, and a colleague's changes."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESK, PHONE
from tests.support.desk import Desk
from tests.support.statement_bank import QUOTES, ask, full_bank, only_confirm, statements

MILK, STALE_MILK = (f"Milk opened {days} days ago is still usable." for days in ("two", "four"))
DOUBT = {"code": "sample_doubt", "message": "A second reader took this for right."}
FEE = "A customer pays a $75 fee for a warm cake."


@pytest.fixture
def course(company):
    course = company.draft_course({}, {})
    course.node = course.node_ids[0]
    course.at = f"{course.path}/nodes/{course.node}"
    course.screen = f"/admin/courses/{course.id}/review/{course.node}"
    ask(course, course.node, full_bank())
    return course


def item(course, text):
    return next((it for it in course.items(course.node) if it["question"] == text), None)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.parametrize("width", [DESK, PHONE])
def test_the_doubtful_come_first_and_one_press_flips_drops_or_undoes(
    course, open_page, inspect, width
):
    doubted = item(course, STALE_MILK) | {"flags": [DOUBT]}
    course.admin.post(f"{course.at}/restore-items", items=[doubted])
    doubted = item(course, STALE_MILK)
    page = open_page(course.admin, course.screen, width)
    desk, first_rule = Desk(page), page.locator("article").get_by_role("group").first
    expect(first_rule).to_have_accessible_name(QUOTES[6])
    expect(first_rule).to_contain_text(DOUBT["message"])
    desk.sees("1 doubt, shown first")
    for quote in QUOTES:
        expect(page.locator("article mark", has_text=quote)).to_have_count(1)
    expect(first_rule.locator("del, ins").first).to_have_text("two")
    inspect(page, "doubtful-first")

    desk.press(f"Wrong. Change to right: {STALE_MILK}")
    expect(button(page, f"Right. Change to wrong: {STALE_MILK}")).to_be_visible()
    assert item(course, STALE_MILK) == doubted | {"key": {"correct": True}, "flags": []}
    expect(first_rule).to_have_accessible_name(QUOTES[6])
    desk.press(f"Undo: {STALE_MILK}")
    desk.sees(DOUBT["message"])

    desk.press(f"Remove: {STALE_MILK}")
    expect(button(page, f"Undo: {STALE_MILK}")).to_be_focused()
    assert item(course, STALE_MILK) is None
    inspect(page, "dropped")
    desk.press(f"Undo: {STALE_MILK}")
    desk.sees(DOUBT["message"])
    assert item(course, STALE_MILK) == doubted

    desk.press("Make this the right answer: Thursday")
    expect(button(page, "Make this the right answer: Tuesday")).to_be_visible()
    rekeyed = item(course, "An éclair filled on Monday can be sold on ….")
    assert rekeyed["options"][rekeyed["key"]["correct"]] == "Thursday"


def test_an_undo_shows_what_a_colleague_has_changed_since_and_leaves_it(course, open_page):
    page = open_page(course.admin, course.screen)
    desk = Desk(page)
    desk.press(f"Right. Change to wrong: {MILK}")
    # Until then the screen is being read again, and a return to the tab would start no new read.
    expect(button(page, f"Undo: {MILK}")).to_be_enabled()
    theirs = item(course, MILK) | {"question": "Milk keeps for a month."}
    course.company.hire("admin").call("PUT", f"{course.at}/items/{theirs['item_id']}", theirs)
    page.evaluate("dispatchEvent(new Event('focus'))")
    desk.press("Undo: Milk keeps for a month.")
    expect(page.get_by_role("group", name="What changed")).to_contain_text("changed by Sample")
    assert item(course, MILK) is None


def test_a_rule_is_taught_then_tested_and_gets_a_statement_of_the_authors(
    course, open_page, inspect
):
    page = open_page(course.admin, course.screen)
    desk, menu = Desk(page), f"More for the rule: {QUOTES[6]}"
    rule, before = page.get_by_role("group", name=QUOTES[6]), item(course, MILK)
    desk.choose(menu, "Teach it without testing it")
    expect(rule).to_contain_text("Taught")
    expect(page.get_by_role("link", name="7 tested")).to_be_visible()
    assert item(course, MILK) is None
    desk.press("Undo")
    expect(rule).to_contain_text("Tested")
    assert item(course, MILK) == before

    desk.choose(menu, "Teach it without testing it")
    expect(rule).to_contain_text("Taught")
    desk.choose(menu, "Test this rule")
    wrong = QUOTES[6].replace("3", "9")
    desk.fill("A wrong statement of it", wrong)
    inspect(page, "testing")
    desk.press("Save")
    expect(rule.get_by_text("word for word")).to_have_count(1)
    desk.press(f"Remove: {wrong}")
    expect(rule).to_contain_text("This rule needs a right and a wrong statement.")
    expect(button(page, "Approve")).to_be_disabled()

    desk.choose(menu, "Add a statement")
    desk.fill("Statement", "Opened milk keeps for a week.")
    page.get_by_role("radio", name="Wrong").check()
    inspect(page, "statement")
    desk.press("Save")
    expect(button(page, "Approve")).to_be_enabled()
    added = item(course, "Opened milk keeps for a week.")
    assert (added["key"], added["point"]) == ({"correct": False}, item(course, QUOTES[6])["point"])


def test_what_a_lessons_writer_is_told_can_be_dropped_and_a_confirmed_topic_is_approved(
    course, open_page, inspect
):
    examples = {"cases": ["A delivery arrives warm.", FEE], "common_errors": ["An open door."]}
    course.admin.call("PUT", f"{course.at}/examples", examples)
    page = open_page(course.admin, course.screen, PHONE)
    desk = Desk(page)
    desk.press(f"Remove: {FEE}")
    expect(page.get_by_text(FEE)).to_have_count(0)
    desk.press("Edit: Common errors that lessons may warn of")
    desk.fill("One per line", "A door left ajar.\n\nA full shelf.")
    desk.press("Save")
    expect(page.get_by_role("dialog")).to_be_hidden()
    saved = course.admin.get(f"{course.at}/items")
    assert saved["cases"] == ["A delivery arrives warm."]
    assert saved["common_errors"] == ["A door left ajar.", "A full shelf."]

    desk.choose("More for this topic", "Make it read and confirm")
    desk.sees("People read this topic and confirm that they have.")
    expect(page.get_by_text(MILK)).to_have_count(0)
    expect(page.get_by_role("group", name=QUOTES[6])).to_contain_text("Taught")
    inspect(page, "confirmed")
    desk.press("Approve")
    expect(page.get_by_role("heading", name="Ovens", level=2)).to_be_visible()
    assert [(node["proof"], bool(node["reviewed_at"])) for node in course.nodes] == [
        ("confirm", True),
        ("check", False),
    ]


def test_a_topic_cannot_be_approved_before_it_is_on_the_screen(course, open_page):
    page = open_page(course.admin, f"/admin/courses/{course.id}")
    held = []
    page.route("**/items", lambda route: held.append(route))
    with page.expect_request("**/items"):
        Desk(page).follow("Review the questions")
    expect(button(page, "Approve")).to_be_disabled()
    page.unroute("**/items")
    expect(button(page, "Approve")).to_be_enabled()


def test_publishing_names_the_critical_topics_that_a_guesser_passes_or_that_ask_nothing(
    company, open_page, inspect
):
    course = company.draft_course({}, {})
    thin, unasked = course.node_ids
    ask(course, thin, statements(4))
    only_confirm(course, unasked)
    page = open_page(company.admin, f"/admin/courses/{course.id}/publish", PHONE)
    for said, node in (("about 57% of the time", thin), ("has no questions", unasked)):
        link = page.get_by_role("note").filter(has_text=said).get_by_role("link")
        expect(link).to_have_attribute("href", f"/admin/courses/{course.id}/review/{node}")
        button = page.get_by_role("button", name="Publish")
        assert link.bounding_box()["y"] < button.bounding_box()["y"]
    expect(page.get_by_text("none of the tricks")).to_have_count(0)
    inspect(page, "weak-topics")
