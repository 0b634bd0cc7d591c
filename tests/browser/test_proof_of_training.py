"""From a staff list to a certificate, and on to a second one when the manual changes."""

import re
from uuid import uuid4

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.certified import certificates_of, evidence, pdf, printed_text
from tests.support.company import PASSWORD, Client, Learner
from tests.support.desk import HANDBOOK, Desk
from tests.support.staff_list import sample_csv, sample_rows

RETURNS = "Returns and refunds"


def import_and_assign(office, course, prefix):
    page = office.page
    office.follow("Import a staff list")
    office.drop({"name": "staff.csv", "mimeType": "text/csv", "buffer": sample_csv(400, prefix)})
    office.press("Import 400 people")
    office.sees("The list is imported")
    page.goto(f"/admin/courses/{course.id}/learners")
    office.press("Add a rule")
    page.get_by_role("checkbox", name="Cashier").check()
    cashiers = [row for row in sample_rows(400, prefix) if row[3] == "Cashier"]
    office.sees(f"{len(cashiers)} people match")
    office.press("Save")
    expect(page.get_by_role("rowheader").first).to_contain_text("Sample Person")
    enrolled = course.admin.get(f"/enrollments?course_id={course.id}&limit=500")["items"]
    assert len(enrolled) == len(cashiers)
    return cashiers[0]


def sign_in_with_a_code(office, phone, number, name):
    office.page.goto("/team/codes")
    office.page.get_by_role("checkbox", name=name).check()
    office.press("Make 1 code")
    code = office.page.get_by_role("article").locator("code").inner_text()
    phone.page.get_by_label("Code").fill(code)
    phone.page.get_by_label("Email or employee number").fill(number)
    phone.page.get_by_label("New password").fill(PASSWORD)
    phone.press("Save and sign in")
    phone.sees("Bakery")


def complete(phone, learner):
    """The last topic that the course requires is taken on the phone."""
    nodes = learner.course.nodes
    *earlier, last = (node["id"] for node in nodes if node["criticality"] == "critical")
    learner.pre_test(nodes[0]["id"], True, True)
    for node_id in earlier:
        learner.pre_test(node_id, True, True, True)
    phone.page.goto(f"/learn/{learner.course.id}/{last}")
    served = learner.client.post(f"/nodes/{last}/probe")["items"][0]
    while served:
        served = phone.answer(served, learner.answer_for(last, served))["next_item"]
    expect(phone.page.get_by_role("link", name="Your certificate")).to_be_visible()


def shorten_the_return_window(office, course, inspect):
    page = office.page
    page.goto(f"/admin/courses/{course.id}")
    office.follow("Manual")
    office.drop(HANDBOOK.with_name("shop-handbook-v2.md"))
    office.press("Show what changed")
    office.sees("1 section is different")
    expect(page.locator("del, ins")).to_have_text(["30", "14"])
    office.sees("1 topic is affected")
    office.sees("29 stay as they were.")
    inspect(page, "what-changed")
    office.follow("Review this topic")
    expect(page.locator("article:visible")).to_have_count(1)
    expect(page.locator("article:visible")).to_contain_text("within 14 days")
    inspect(page, "review")
    office.press("Approve")
    choices = page.get_by_role("group", name="Publish").get_by_role("checkbox")
    expect(choices).to_have_count(1)
    expect(choices).to_have_accessible_name(re.compile(RETURNS))
    choices.uncheck()
    office.sees("Nobody will be asked to retrain.")
    choices.check()
    office.sees("1 person will be asked to retrain.")
    office.press("Publish version 2")
    office.sees("The course now teaches version 2.")


def retrain(phone, learner, inspect):
    page = phone.page
    (node_id,) = learner.overview()["blocked_by"]
    page.goto(f"/learn/{learner.course.id}")
    change = page.get_by_role("region", name="What changed in")
    expect(change).to_have_count(1)
    expect(change).to_have_accessible_name(f"What changed in {RETURNS}")
    inspect(page, "path")
    phone.follow(RETURNS)
    phone.sees("There is no pre-test this time")
    expect(change).to_contain_text(re.compile("Before.*within 30 days.*Now.*within 14 days"))
    expect(page.get_by_role("link", name="Take the check")).to_be_visible()
    inspect(page, "topic")
    phone.follow("Take the check")
    for onward in ("Next question", "Next question", "Continue"):
        served = learner.client.post(f"/nodes/{node_id}/check")
        assert phone.answer(served, learner.answer_for(node_id, served))["passed"]
        phone.press(onward)
    expect(page.get_by_role("link", name="Your certificate")).to_be_visible()


def test_a_changed_figure_retrains_one_topic_and_earns_a_second_certificate(
    stage, company, open_page, inspect
):
    course = company.new_course(company.upload(HANDBOOK.name, HANDBOOK.read_bytes()))
    course.propose()
    course.publish()
    office = Desk(open_page(company.admin, "/admin/people"))
    number, _, name, *_ = import_and_assign(office, course, uuid4().hex[:6])
    phone = Desk(open_page(None, "/start", width=PHONE))
    sign_in_with_a_code(office, phone, number, name)
    learner = Learner(course, Client(stage.http()).sign_in(number))
    complete(phone, learner)

    (first,) = certificates_of(learner)
    paper, topics = pdf(company.admin, first), evidence(company.admin, first)["topics"]
    assert name in printed_text(paper)
    auditor = Desk(open_page(None, f"/verify/{first['code']}"))
    auditor.sees("genuine and counts today")
    auditor.sees(name)

    shorten_the_return_window(office, course, inspect)
    auditor.page.reload()
    auditor.sees("the retraining isn’t finished")
    retrain(phone, learner, inspect)

    old, new = certificates_of(learner)
    assert old["code"] == first["code"] != new["code"]
    assert pdf(company.admin, old) == paper
    assert evidence(company.admin, old)["topics"] == topics
    (retrained,) = (t for t in evidence(company.admin, new)["topics"] if not t["carried_over"])
    assert (retrained["title"], retrained["sources"][0]["version"]) == (RETURNS, 2)
    auditor.page.reload()
    auditor.sees("a newer one has replaced it")
    auditor.page.goto(f"/verify/{new['code']}")
    auditor.sees("genuine and counts today")
