"""A manager follows their people, reminds one, and that person hears of it."""

import csv
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from skillnet_infra.local.address import Address
from tests.support.browser import PHONE
from tests.support.company import PASSWORD, Client
from tests.support.standings import assign, assign_late, certify, yearly_course

HOSTILE = "=Sample <script>José</script>"


def button(place, name):
    return place.get_by_role("button", name=name)


def hire(company, full_name, **details):
    email = f"{len(full_name)}-{company.org_id}@sample.example"
    company.admin.post("/users", email=email, full_name=full_name, password=PASSWORD, **details)
    return Client(company.place.http()).sign_in(email)


def test_a_manager_finds_who_is_overdue_and_reminds_them_in_the_app_and_by_mail(
    company, open_page, inspect
):
    course, manager = yearly_course(company), company.hire("manager")
    late = hire(company, HOSTILE, manager_id=manager.id, site="Cádiz", job_title="Cook")
    trained = hire(company, "Sample Trained", manager_id=manager.id, site="Leeds")
    certificate = certify(course.enroll(trained))
    yesterday = datetime.now(UTC).date() - timedelta(days=1)
    assign_late(company.place, course, late.id, company.admin.id, deadline=yesterday.isoformat())

    desk = open_page(manager, "/team")
    people = desk.get_by_role("rowheader")
    expect(people).to_contain_text([HOSTILE, "Sample Trained"])
    expect(people).to_have_count(2)
    expect(desk.get_by_role("columnheader", name="Bakery")).to_contain_text("1 of 2 valid")
    inspect(desk, "matrix")
    button(desk, "Overdue 1").click()
    expect(people).to_have_count(1)
    desk.reload()
    expect(people).to_contain_text([HOSTILE])
    with desk.expect_download() as download:
        button(desk, "Export CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["Name"], row["Site"], row["Bakery"]) == (f"'{HOSTILE}", "Cádiz", "Overdue")
    button(desk, "Clear filters").click()
    expect(people).to_have_count(2)
    desk.get_by_label("Name or number").fill("trained")
    expect(people).to_have_count(1)
    desk.get_by_role("row", name="Sample Trained").get_by_role("button").click()
    desk.get_by_role("link", name="See certificate").click()
    expect(desk.get_by_text(certificate["code"]).first).to_be_visible()
    desk.goto("/team")
    desk.get_by_role("link", name="Enrolments").click()
    expect(desk.get_by_role("row", name=HOSTILE)).to_contain_text("Overdue")

    phone = open_page(manager, "/team", width=PHONE)
    expect(button(phone, "Valid 1")).to_be_visible()
    expect(button(phone, "Bakery Valid")).to_be_visible()
    inspect(phone, "matrix-phone")
    button(phone, "Filters").click()
    phone.get_by_label("Site").select_option("Cádiz")
    expect(button(phone, "Valid 0")).to_be_visible()
    button(phone, "Bakery Overdue").click()
    inspect(phone, "standing-phone")
    button(phone, "Send a reminder").click()
    expect(phone.get_by_text("1 person reminded in the app. E-mail follows.")).to_be_visible()
    button(phone, "Remind").click()
    button(phone, "Send reminders").click()
    expect(phone.get_by_text("1 person had already been reminded")).to_be_visible()

    outbox = open_page(path=Address.last_of(company.place.data).outbox_path)
    button(outbox, "Mail reminders now").click()
    letter = outbox.get_by_role("article").filter(has_text=late.me["email"]).first
    expect(letter).to_contain_text(f"Hello {HOSTILE},")
    expect(letter).to_contain_text("A reminder from Sample manager.")
    inspect(outbox, "outbox")
    for guess in ("/outbox", f"/outbox/{'0' * 32}"):
        assert company.place.http().get(guess).status_code == 403

    home = open_page(late, width=PHONE)
    reminders = home.get_by_role("group", name="Bakery").get_by_role("note")
    expect(reminders).to_contain_text("Overdue")
    expect(reminders).to_contain_text("A reminder from Sample manager")
    inspect(home, "reminder")
    button(reminders, "Dismiss").click()
    expect(reminders).to_have_count(0)


def test_a_manager_finds_an_enrollment_by_name_and_withdraws_it(company, open_page, inspect):
    course, manager = company.live_course(), company.hire("manager")
    wrong = hire(company, "Sample Muñoz", manager_id=manager.id)
    begun = hire(company, "Sample Beginner", manager_id=manager.id)
    assign(course, wrong.id, manager.id)
    course.enroll(begun).pre_test(course.node_ids[0], False)

    desk = open_page(manager, "/team/enrollments")
    people = desk.get_by_role("rowheader")
    expect(people).to_have_count(3)
    expect(button(desk, "Withdraw")).to_have_count(2)
    desk.get_by_label("Search by name").fill("MUNOZ")
    expect(people).to_have_text(["Sample Muñoz"])
    button(desk, "Withdraw Sample Muñoz from “Bakery”").click()
    inspect(desk, "withdraw")
    button(desk.get_by_role("alertdialog"), "Withdraw").click()
    expect(desk.get_by_text("Nobody matches.")).to_be_visible()
    assert wrong.get("/enrollments")["items"] == []

    manager.call("PATCH", "/users/me", {"language": "es"})
    phone = open_page(manager, "/team/enrollments", width=PHONE)
    phone.get_by_label("Buscar por nombre").fill("beginner")
    button(phone, "Retirar a Sample Beginner de «Bakery»").click()
    button(phone.get_by_role("alertdialog"), "Retirar").click()
    expect(phone.get_by_role("row", name="Sample Beginner")).to_contain_text("Inscripción retirada")
    expect(open_page(begun).get_by_role("group", name="Bakery")).to_contain_text(
        "No longer required"
    )
    history = open_page(company.admin, f"/admin/courses/{course.id}/history")
    expect(history.get_by_text("Withdrew")).to_have_text(
        [
            "Withdrew Sample Beginner, whose record is kept",
            "Withdrew Sample Muñoz, who had not begun",
        ]
    )


def test_an_author_sees_insight_once_five_people_have_started(company, open_page, inspect):
    course = company.live_course({"estimated_minutes": 12})
    (node,) = course.node_ids
    course.enroll().pre_test(node, True, True, True)
    page = open_page(company.admin, f"/admin/courses/{course.id}")
    page.get_by_role("link", name="Insight").click()
    expect(page.get_by_text("1 person has started this course")).to_be_visible()

    for _ in range(4):
        course.enroll().pre_test(node, False, False)
    page.reload()
    expect(page.get_by_role("group", name="Time saved")).to_contain_text("12 minutes")
    expect(page.get_by_role("group", name="before the lesson")).to_contain_text("4 of 5 missed it")
    expect(page.get_by_role("group", name="Lessons reused")).to_contain_text("Shown once 5 people")
    inspect(page, "insight")
    page.set_viewport_size({"width": PHONE, "height": 760})
    inspect(page, "insight-phone")
