"""Help inside a lesson: explanations, the tutor, and reporting a question."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.desk import HANDBOOK, Desk

SELECT = """(cell) => {
  const text = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT).nextNode();
  getSelection().setBaseAndExtent(text, 0, text, text.length);
}"""


@pytest.fixture
def reader(company):
    course = company.new_course(company.upload(HANDBOOK.name, HANDBOOK.read_bytes()))
    course.propose()
    learner = course.publish().enroll()
    learner.node = course.node_ids[0]
    learner.pre_test(learner.node, False, False)
    learner.path = f"/learn/{course.id}/{learner.node}"
    return learner


def test_a_word_is_explained_by_touch_keyboard_or_selection_but_never_in_a_question(
    reader, answers, open_page, inspect
):
    (answers / "locked.txt").write_text(
        "use_case: explain\nterm: locked\n---\nClosed until you sign in."
    )
    page = open_page(reader.client, reader.path, width=PHONE, has_touch=True)
    desk, asked = Desk(page), []
    page.on("request", lambda it: it.url.endswith("/explain") and asked.append(it))
    # "The" is a stop word, and a question's words do not react.
    page.get_by_text("The manual says").first.click(position={"x": 8, "y": 8})
    page.get_by_role("radio", name="True").click()
    page.locator("article strong").get_by_text("locked", exact=True).tap()
    desk.sees("Closed until you sign in.")
    assert len(asked) == 1
    inspect(page, "explained")

    page.keyboard.press("Escape")
    page.get_by_role("button", name="Tap a word").focus()
    for key in ("ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("region", name="The meaning of")).to_contain_text("manual")

    page.get_by_role("article").get_by_text("ask for a safe drop").evaluate(SELECT)
    desk.press("Explain the selection")
    desk.press("I don’t understand")
    tutor = page.get_by_role("dialog")
    expect(tutor).to_contain_text("When the drawer holds more than $400")
    desk.fill("Your question", "How much can I lift alone?")
    desk.press("Ask")
    expect(tutor).to_contain_text("Nobody may lift more than 15 kg alone.")
    inspect(page, "tutor")


def test_a_reported_question_is_voided_and_its_miss_refunded(company, reader, open_page, inspect):
    learner = Desk(open_page(reader.client, f"{reader.path}?step=check"))
    served = reader.client.post(f"/nodes/{reader.node}/check")
    learner.answer(served, reader.answer_for(reader.node, served, right=False))
    learner.press("Report this question")
    learner.fill("Anything to add", "<b>Two answers fit</b>")
    learner.press("Send the report")
    learner.sees("The author will look at it")

    admin = Desk(open_page(company.admin, f"/admin/courses/{reader.course.id}"))
    admin.sees("<b>Two answers fit</b>")
    inspect(admin.page, "reported")
    admin.press("Void it")
    admin.press("Void it now")
    admin.sees("1 learner got a miss back")
    assert served["item_id"] not in [item["item_id"] for item in reader.course.items(reader.node)]
