"""A certificate from the last answer to the auditor, and on to its renewal or revocation."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.browser_keyboard import Keyboard
from tests.support.certified import certificates_of, evidence, pass_pre_test, printed_text
from tests.support.company import PASSWORD, Client
from tests.support.desk import Desk

NAME = "Sample Фёдор Muñoz <script>"


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path().read_bytes()


def test_a_learner_earns_prints_and_renews_a_certificate_that_a_stranger_can_check(
    stage, company, open_page, inspect
):
    course = company.live_course()
    (node,) = course.node_ids
    author = open_page(company.admin, f"/admin/courses/{course.id}")
    Desk(author).choose("More for this course", "Certificates")
    # One month is inside the renewal window from the first day.
    author.get_by_label("A certificate is valid for").select_option(label="1 month")
    inspect(author, "01-validity")
    author.get_by_role("button", name="Save").click()
    expect(author.get_by_text("It applies to new certificates")).to_be_visible()

    email = f"{course.id}@sample.example"
    company.admin.post("/users", email=email, full_name=NAME, password=PASSWORD)
    learner = course.enroll(Client(stage.http()).sign_in(email))
    last = learner.pre_test(node, True, True)["next_item"]
    page = open_page(learner.client, f"/learn/{course.id}/{node}", width=PHONE)
    expect(page.get_by_role("region", name="Question 3")).to_be_focused()
    Keyboard(page).answer(last, learner.answer_for(node, last))
    expect(page.get_by_role("link", name="Your certificate")).to_be_visible()
    inspect(page, "02-completed")
    paper = printed_text(downloaded(page, "Download PDF"))
    assert NAME in paper

    visitor = open_page(None, "/verify", width=PHONE)
    visitor.get_by_label("Verification code").fill("0000 1111 2222 3333")
    visitor.get_by_role("button", name="Check").click()
    expect(visitor.get_by_text("No certificate has this code")).to_be_visible()
    code = re.search(r"(\w{4}-){3}\w{4}", paper)[0]
    visitor.get_by_label("Another code").fill(code.lower().replace("-", " "))
    visitor.get_by_role("button", name="Check").click()
    expect(visitor.get_by_text("genuine and counts today")).to_be_visible()
    expect(visitor.get_by_text(NAME)).to_be_visible()
    inspect(visitor, "03-verified")

    page.goto("/")
    expect(page.get_by_text("You can renew it now")).to_be_visible()
    inspect(page, "04-home")
    page.get_by_role("link", name="Renew your certificate").click()
    expect(page.get_by_text("Questions: 3 of 3 right")).to_be_visible()
    inspect(page, "05-own-certificate")
    page.get_by_role("button", name="Renew").click()
    page.get_by_role("button", name="Start renewal").click()
    expect(page).to_have_url(re.compile(f"/learn/{course.id}$"))
    expect(page.get_by_text("Up next")).to_be_visible()

    pass_pre_test(learner, node)
    page.goto("/")
    page.get_by_role("link", name="My certificates").click()
    expect(page.get_by_text(re.compile("^(Valid|Replaced)$"))).to_have_text(["Valid", "Replaced"])
    inspect(page, "06-list")


def test_an_auditor_follows_a_question_to_the_manual_and_a_manager_revokes(
    company, open_page, inspect, tmp_path
):
    course, manager = company.live_course({}, {}), company.hire("manager")
    learner, (cold, ovens) = course.enroll(company.hire(manager=manager)), course.node_ids
    learner.pre_test(cold, False, False)
    learner.lesson(cold)
    learner.check(cold, True, True, True)
    manager.post(f"/nodes/{ovens}/waive", user_id=learner.id, reason="Ten years at the oven")
    (certificate,) = certificates_of(learner)

    page = open_page(company.admin, f"/admin/courses/{course.id}", color_scheme="dark")
    Desk(page).choose("More for this course", "Certificates")
    page.get_by_role("link", name="See the certificates issued").click()
    page.get_by_role("link", name="Sample employee · Bakery").click()
    expect(page.get_by_role("group", name="Ovens")).to_contain_text(
        re.compile("Signed off by Sample manager on .*: Ten years at the oven")
    )
    topic = page.get_by_role("group", name="Cold storage")
    expect(topic).to_contain_text("bakery-manual.md, version 1. Questions approved by Sample Admin")
    topic.get_by_text("Questions: 3 of 5 right").click()
    topic.get_by_text("Show it in the manual").first.click()
    (recorded, _) = json.loads(downloaded(page, "Download the data"))["topics"]
    quotes = {fact["id"]: fact["quote"] for fact in recorded["sources"][0]["facts"]}
    first = recorded["questions"][0]
    asked = [quotes[it] for it in quotes if it in first.get("fact_ids", [first["fact_id"]])]
    expect(topic.locator("mark:visible").first).to_be_visible()
    marked = " ".join(topic.locator("mark:visible").all_inner_texts())
    assert marked.split() == " ".join(asked).split()
    inspect(page, "07-evidence")

    on_paper = printed_text(page.pdf(path=tmp_path / "evidence.pdf"))
    lines = [line for quote in quotes.values() for line in quote.splitlines()]
    assert [line for line in lines if line not in on_paper] == []
    assert "Revoke" not in on_paper

    boss = open_page(manager, f"/certificates/{certificate['id']}", width=PHONE)
    expect(boss.get_by_text("for admins only")).to_be_visible()
    boss.get_by_role("button", name="Revoke").click()
    boss.get_by_label("Reason").fill("A colleague answered")
    inspect(boss, "08-revoking")
    boss.get_by_role("button", name="Revoke certificate").click()
    expect(boss.get_by_text("by Sample manager: A colleague answered")).to_be_visible()
    inspect(boss, "09-revoked")
    visitor = open_page(None, f"/verify/{certificate['code']}", locale="es-ES")
    expect(visitor.get_by_text("El emisor retiró este certificado")).to_be_visible()
    inspect(visitor, "10-public-revoked")


def test_the_evidence_lists_a_rule_that_was_taught_but_not_asked(company, open_page, inspect):
    course = company.draft_course()
    (node,) = course.node_ids
    topic = f"{course.path}/nodes/{node}"
    fact, *_ = company.admin.get(f"{topic}/items")["facts"]
    company.admin.call("PUT", f"{topic}/facts/{fact['id']}/testing", {"tested": False})
    learner = course.publish().enroll()
    learner.learn(node)
    (certificate,) = certificates_of(learner)
    pack = evidence(company.admin, certificate)
    rules, (source,) = pack["covered"]["rules"], pack["topics"][0]["sources"]
    assert len(source["facts"]) == rules["tested"] + rules["taught"]

    page = open_page(company.admin, f"/certificates/{certificate['id']}")
    Desk(page).sees(f"Rules tested ({rules['tested']})")
    page.get_by_text(f"Rules taught, but not asked ({rules['taught']})").click()
    Desk(page).sees(fact["quote"])
    inspect(page, "taught")
