"""An admin puts a course right, in the browser."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.desk import HANDBOOK, Desk


def test_an_admin_edits_previews_and_checks_a_proposed_course(company, open_page, inspect):
    page = open_page(company.admin, "/admin/courses")
    desk = Desk(page)
    desk.follow("New course")
    desk.drop({"name": "cut.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7\n1 0"})
    desk.sees("The file is damaged or incomplete")
    inspect(page, "refused")

    course = company.new_course(company.upload(HANDBOOK.name, HANDBOOK.read_bytes()))
    course.propose()
    page.goto(f"/admin/courses/{course.id}")
    desk.press("Edit “Closing and cash-up”")
    desk.fill("Title", "Closing <script>the shop")
    page.reload()
    desk.press("Edit “Closing and cash-up”")
    expect(page.get_by_role("textbox", name="Title")).to_have_value("Closing <script>the shop")
    inspect(page, "topic")
    desk.press("Save")
    desk.press("Move “Closing <script>the shop” up")
    expect(page.get_by_role("list", name="Topics").locator("li").nth(12)).to_contain_text(
        "<script>"
    )

    page.get_by_text("Which topic leads to which").click()
    graph = page.get_by_role("group", name="Which topic leads to which")
    graph.get_by_role("link", name="Opening the till").focus()
    lit = graph.locator("a[data-lit] strong")
    expect(lit).to_have_text(
        [
            "Opening the till",
            "Floats, logins and safe drops",
            "Returns and refunds",
            "Closing <script>the shop",
        ]
    )

    desk.follow("Publish")
    page.get_by_text("What each trick scores", exact=True).click()
    desk.sees("Picking the longest option")
    expect(page.get_by_role("button", name="Validate and publish")).to_be_disabled()
    inspect(page, "publish")
    expect(page.get_by_role("link", name="Review the questions")).to_be_visible()
    page.get_by_role("note").locator("summary").first.click()
    desk.follow("Returns and refunds")
    expect(page.locator("article mark").first).to_be_visible()
    assert page.url.endswith(course.node_ids[2])
    inspect(page, "review")

    desk.press("Add a question")
    desk.fill("Question", "Which rule applies here?")
    desk.fill("Right answer", "The handbook's")
    for number, text in enumerate(("A customer's", "A customer's", "A supplier's"), 1):
        desk.fill(f"Wrong answer {number}", text)
    desk.press("Save")
    desk.sees("Two of the answers say the same.")
    inspect(page, "question")
    desk.fill("Wrong answer 2", "A neighbour's")
    desk.press("Save")
    desk.press("Remove: Which rule applies here?")
    expect(page.get_by_role("button", name="Undo: Which rule applies here?")).to_be_visible()

    desk.press("Preview lessons")
    for side, role in enumerate(("Cashier", "Shift supervisor")):
        page.get_by_role("textbox", name="Job title").nth(side).fill(role)
        page.get_by_role("button", name="Write this lesson").nth(side).click()
        desk.sees(f"for: {role.lower()}")
    desk.sees("The sealed jar")
    desk.sees("The call to the till")
    inspect(page, "previews")

    page.set_viewport_size({"width": PHONE, "height": 740})
    page.reload()
    expect(page.locator("article mark").first).to_be_visible()
    inspect(page, "review-phone")
    desk.choose("More", "History")
    desk.sees("Edited the questions or facts of “Returns and refunds”")
    inspect(page, "history-phone")
    desk.follow("Settings")
    desk.follow("AI")
    page.get_by_text("Day by day").click()
    expect(page.get_by_role("table", name="AI usage")).to_contain_text("Questions")
    page.get_by_label("For plain lessons").select_option("fixture/demo")
    desk.sees("Saved")
    inspect(page, "settings-phone")


def test_an_admin_revises_a_live_course_and_archives_it(company, open_page, inspect):
    course = company.live_course({}, {})
    learner, (kept, removed) = course.enroll(), course.node_ids
    learner.learn(kept)
    learner.pre_test(removed, False)
    page = open_page(company.admin, f"/admin/courses/{course.id}")
    desk = Desk(page)
    desk.press("Remove “Ovens”")
    desk.press("Remove topic")
    desk.sees("Removed topics")
    desk.press("Add a topic")
    desk.fill("Title", "Refunds")
    desk.fill("Summary", "Giving money back.")
    page.get_by_role("checkbox", name="Returns").check()
    page.get_by_role("checkbox", name="Cold storage").last.check()
    desk.press("Save")
    desk.sees("To review")
    inspect(page, "revised")
    desk.follow("Review the questions")
    desk.choose("More for this topic", "Write again")
    desk.press("Replace them")
    expect(page.get_by_role("dialog")).to_be_hidden()
    desk.press("Approve")
    desk.follow("Decide on these rules")
    page.get_by_role("button", name="Leave out all").click()
    desk.fill("Reason", "The ovens are gone")
    page.get_by_role("dialog").get_by_role("button", name="Leave out").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    desk.follow("Publish")
    page.get_by_role("checkbox", name="Cold storage").check()
    inspect(page, "retraining")
    desk.press("Publish the changes")
    desk.sees("This course is published")
    nodes = [(node["title"], node["state"], node["locked"]) for node in learner.overview()["nodes"]]
    assert nodes == [("Cold storage", "not_started", False), ("Refunds", "not_started", True)]
    desk.choose("More for this course", "Rename")
    desk.fill("Course title", "Fridges and refunds")
    page.reload()
    desk.choose("More for this course", "Rename")
    page.route(f"**/api/v1/courses/{course.id}", lambda it: it.abort("connectionreset"), times=1)
    desk.press("Save")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    desk.press("Save")
    expect(page.get_by_role("heading", level=1)).to_have_text("Fridges and refunds")
    desk.choose("More for this course", "Archive")
    desk.press("Archive course")
    expect(page.get_by_role("button", name="Restore")).to_be_visible()
    assert learner.client.get("/enrollments")["items"] == []


def test_a_proposal_that_fails_while_the_tab_is_closed_can_be_taken_up(company, answers, open_page):
    failing = "use_case: outline\nmanual: Doomed handbook\n@fail: no_credit\n---\n"
    (answers / "doomed.txt").write_text(failing)
    manual = HANDBOOK.read_bytes().replace(b"Sample Grocer staff handbook", b"Doomed handbook")
    course = company.new_course(company.upload("doomed.md", manual))
    company.admin.post(f"{course.path}/propose")
    desk = Desk(open_page(company.admin, f"/admin/courses/{course.id}"))
    desk.sees("has no credit")
    desk.press("Use the manual alone, without AI")
    desk.sees("Made from the manual alone")
    desk.sees("To review")
