"""A training manager brings in a company and its history, and later answers an auditor."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

from playwright.sync_api import expect

from tests.support.audit_packs import Unpacked
from tests.support.browser import PHONE
from tests.support.certified import printed_text
from tests.support.observing import checklist
from tests.support.recorded import licence
from tests.support.standings import restamp, yearly_course

PEOPLE, SITES = 600, ("Harbour", "Hill", "Station")
SET_UP_AGO = timedelta(days=40)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose_file(page, lines):
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": "\n".join(lines).encode()}
    page.locator("input[type=file]").set_input_files(file)


def open_person(desk, name):
    desk.goto("/admin/people")
    desk.get_by_role("searchbox").fill(name)
    expect(desk.get_by_role("rowheader")).to_have_count(1)
    desk.get_by_role("button", name=f"Edit {name}").click()


def test_the_pack_for_an_earlier_day_shows_the_company_as_it_was(company, open_page, inspect):
    today, tag = datetime.now(UTC).date(), uuid4().hex[:6]
    course, _ = yearly_course(company), licence(company, months=36)
    checklist(course)
    desk = open_page(company.admin, "/admin/people/import")
    staff = [f"{tag}{n},Sample {n:03},{SITES[n % 3]},Kitchen" for n in range(PEOPLE)]
    choose_file(desk, ["Employee number,Name,Site,Department", *staff])
    desk.get_by_role("button", name=f"Import {PEOPLE} people").click()
    expect(desk.get_by_text("The list is imported")).to_be_visible()

    # Last year's: everyone but the first 60 did the course, and one in two holds the licence.
    done = [f"{tag}{n},Bakery,{today - timedelta(days=200)}" for n in range(60, PEOPLE)]
    done += [
        f"{tag}{n},Forklift licence,{today - timedelta(days=400)}" for n in range(0, PEOPLE, 2)
    ]
    desk.goto("/team/records")
    desk.get_by_role("link", name="Import past training").click()
    expect(desk.get_by_text("Drop a CSV or Excel file here")).to_be_visible()
    choose_file(desk, ["Employee number,Course,Completed on", *done, f"{tag}1,Welding,2024-01-05"])
    expect(desk.get_by_role("row", name="842 No course is called “Welding”")).to_be_visible()
    inspect(desk, "import")
    assert company.admin.get("/records")["items"] == []
    press(desk, "Record 840 completions")
    expect(desk.get_by_text("840 completions recorded")).to_be_visible()

    desk.goto("/admin/people/paths")
    press(desk, "Add a path")
    desk.get_by_label("Name").fill("Kitchen basics")
    for title in ("Bakery", "Forklift licence"):
        desk.get_by_label("Add a course").select_option(title)
    desk.get_by_role("checkbox", name="Kitchen").check()
    press(desk, "Save")
    expect(desk.get_by_role("group", name="Kitchen basics")).to_be_visible()
    desk.goto("/team")
    expect(desk.get_by_role("button", name="Valid 840")).to_be_visible()
    expect(desk.get_by_role("button", name="Due 360")).to_be_visible()
    inspect(desk, "matrix")

    restamp(company, -SET_UP_AGO)
    older = "UPDATE organizations SET created_at = %s, history_since = %s WHERE id = %s"
    company.place.sql(older, *[datetime.now(UTC) - SET_UP_AGO] * 2, company.org_id)

    floor = open_page(company.admin, "/team/observations", width=PHONE)
    floor.get_by_role("row", name="Sample 000").get_by_role("link", name="Observe").click()
    expect(floor.get_by_role("radio", name="Done right")).to_have_count(2)
    for radio in floor.get_by_role("radio", name="Done right").all():
        radio.check()
    press(floor, "Sign as Sample Admin")
    expect(floor.get_by_text("Waiting for their signature")).to_be_visible()
    open_person(desk, "Sample 003")
    desk.get_by_role("dialog").get_by_label("Site", exact=True).fill("Hill")
    press(desk, "Save")
    expect(desk.get_by_role("row", name="Sample 003")).to_contain_text("Hill")
    open_person(desk, "Sample 066")
    desk.get_by_role("dialog").get_by_role("checkbox", name="has left").check()
    press(desk, "Save")
    expect(desk.get_by_role("dialog")).to_have_count(0)

    def made(day):
        desk.get_by_label("Day", exact=True).fill(day.isoformat())
        desk.get_by_role("checkbox", name="Harbour").check()
        press(desk, "Make the pack")
        card = desk.get_by_role("group", name=f"Pack for {day.day} ")
        with desk.expect_download() as download:
            press(card, "Download the pack")
        assert download.value.suggested_filename == f"audit-pack-{day}.zip"
        return Unpacked(download.value.path())

    desk.goto("/team/audit")
    before, after = made(today - timedelta(days=1)), made(today)
    inspect(desk, "packs")
    was, now = (dict(it.columns("roster", "Name", "Employed today")) for it in (before, after))
    assert (len(was), was["Sample 003"], was["Sample 066"]) == (200, "Yes", "No")
    assert was.keys() - now.keys() == {"Sample 003", "Sample 066"}
    assert (len(before.rows("standings")), len(before.rows("gaps"))) == (400, 120)
    assert (len(before.rows("observations")), len(after.rows("observations"))) == (0, 2)
    assert "Harbour 280 " in printed_text(before.read("summary.pdf"))

    desk.get_by_role("link", name="Sites and trend").click()
    expect(desk.get_by_text("valid at the end of each month").first).to_be_visible()
    expect(desk.get_by_role("row", name="Station 280")).to_be_visible()
    inspect(desk, "sites")
    floor.goto("/team/sites")
    expect(floor.get_by_text("valid at the end of each month").first).to_be_visible()
    inspect(floor, "sites-phone")
