"""From a staff list to a learner who signs in with a printed code and finds their course."""

from uuid import uuid4

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.company import PASSWORD, Client, Course
from tests.support.desk import Desk
from tests.support.staff_list import import_list


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_list_is_imported_assigned_by_rule_and_signed_in_with_a_slip(company, open_page, inspect):
    course, number = company.live_course(), f"00{uuid4().hex[:6]}"
    text = (
        "Nº de empleado;Nombre;Puesto;Centro;Fecha de alta;Correo\n"
        f"{number};Sample Muñoz;Baker;North;01/02/2024;\n"
        "2;<b>Sample</b> Driver;Driver;North;;\n3;Sample Typo;Baker;North;;nowhere\n"
    )
    desk = open_page(company.admin, "/admin/people")
    desk.get_by_role("link", name="Import a staff list").click()
    file = {"name": "staff.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    desk.locator("input[type=file]").set_input_files(file)
    press(desk, "1 Feb 2024 (day first)")
    expect(desk.get_by_role("row", name="4 “nowhere” isn’t an email")).to_be_visible()
    expect(desk.get_by_role("cell", name="<b>Sample</b> Driver")).to_be_visible()
    inspect(desk, "import")
    assert len(company.admin.get("/users")["items"]) == 1
    press(desk, "Import 2 people, and skip the bad rows")
    expect(desk.get_by_text("The list is imported")).to_be_visible()

    desk.goto(f"/admin/courses/{course.id}/learners")
    press(desk, "Add a rule")
    desk.get_by_role("checkbox", name="Baker").check()
    expect(desk.get_by_text("1 person matches")).to_be_visible()
    inspect(desk, "rule")
    press(desk, "Save")
    expect(desk.get_by_role("rowheader")).to_have_text(["Sample Muñoz"])

    desk.goto("/team/codes")
    desk.get_by_role("checkbox", name="Sample Muñoz").check()
    press(desk, "Make 1 code")
    code = desk.get_by_role("article").locator("code").inner_text()
    inspect(desk, "slips")
    desk.emulate_media(media="print")
    expect(desk.get_by_text(code)).to_be_visible()
    expect(desk.get_by_text("shown only now")).to_be_hidden()
    desk.emulate_media(media="screen")

    phone = open_page(None, "/sign-in", width=PHONE)
    phone.get_by_role("link", name="First time, or forgot it?").click()
    phone.get_by_label("Code").fill(code)
    phone.get_by_label("Email or employee number").fill(number)
    phone.get_by_label("New password").fill("my first password")
    inspect(phone, "start")
    press(phone, "Save and sign in")
    expect(phone.get_by_text("Bakery").first).to_be_visible()
    phone.get_by_role("button", name="Account:").click()
    press(phone, "Change password")
    phone.get_by_label("Current password").fill("my first password")
    phone.get_by_label("New password").fill("my second password")
    press(phone, "Save")
    expect(phone.get_by_text("Password changed")).to_be_visible()

    desk.goto("/admin/people")
    desk.get_by_label("Job title").select_option("Baker")
    expect(desk.get_by_role("rowheader")).to_have_text([f"Sample Muñoz {number}"])
    inspect(desk, "people")
    with desk.expect_download() as download:
        Desk(desk).choose("More for this list", "Export")
    assert '"Sample Muñoz","Baker","North"' in download.value.path().read_text("utf-8-sig")
    press(desk, "Edit Sample Muñoz")
    desk.get_by_role("checkbox", name="Has left the company").check()
    inspect(desk, "edit")
    press(desk, "Save")
    expect(desk.get_by_text("Nobody matches.")).to_be_visible()
    phone.reload()
    expect(phone.get_by_role("heading", name="Welcome back")).to_be_visible()


def test_next_weeks_list_is_mapped_and_its_questions_are_answered(company, open_page, inspect):
    admin, course = company.admin, company.new_course()
    import_list(
        admin,
        "id,name,job,manager\n1,Sample Lead,Lead,\n2,Ana Ruiz,Baker,1\n3,Sample Mover,Driver,1\n",
    )
    admin.post(f"/courses/{course.id}/assignment-rules", job_titles=["Baker"])
    desk = open_page(admin, "/admin/people")
    press(desk, "Edit Sample Lead")
    desk.get_by_label("Leaving date").fill("2099-01-01")
    expect(desk.get_by_text("2 people report to them")).to_be_visible()
    press(desk, "Save")
    expect(desk.get_by_text("Leaves on 1 Jan 2099")).to_be_visible()

    desk.get_by_role("link", name="Import a staff list").click()
    text = b"Badge,Name,Job\n2,Ben Stone,Baker\n3,Sample Mover,Baker\n"
    file = {"name": "staff.csv", "mimeType": "text/csv", "buffer": text}
    desk.locator("input[type=file]").set_input_files(file)
    desk.get_by_label("Badge").select_option("Employee number")
    expect(desk.get_by_text("Row 2 names Ben Stone, but 2 belongs to Ana Ruiz.")).to_be_visible()
    expect(desk.get_by_text("Job title: Driver → Baker")).to_be_visible()
    inspect(desk, "questions")
    press(desk, "Someone new")
    expect(desk.get_by_role("row", name="Bakery 2 1")).to_be_visible()
    desk.get_by_text("Mark them all as leavers").click()
    expect(desk.get_by_text("people still report to them")).to_contain_text("Sample Lead")
    press(desk, "Import 3 people")
    expect(desk.get_by_text("The list is imported")).to_be_visible()
    left = admin.get("/users?status=left")["items"]
    assert [it["full_name"] for it in left] == ["Ana Ruiz", "Sample Lead"]
    desk.goto("/admin/people")
    expect(desk.get_by_role("row", name="Sample Mover")).to_contain_text("Manager has left")


def test_a_manager_who_is_given_a_site_sees_its_people(company, open_page, inspect):
    manager = company.hire("manager")
    import_list(company.admin, "id,name,site\n1,Sample Here,Quay\n2,Sample There,Hill\n")
    desk = open_page(company.admin, "/admin/people")
    press(desk, "Edit Sample manager")
    desk.get_by_role("checkbox", name="Quay").check()
    inspect(desk, "sites")
    press(desk, "Save")
    expect(desk.get_by_text("Sample manager is saved")).to_be_visible()
    theirs = open_page(manager, "/team/codes")
    expect(theirs.get_by_role("checkbox", name="Sample Here")).to_be_visible()
    expect(theirs.get_by_text("Sample There")).to_be_hidden()


def test_a_path_for_a_department_comes_in_order_on_the_learners_home(company, open_page, inspect):
    admin, person = company.admin, company.hire()
    admin.call("PATCH", f"/users/{person.id}", {"department": "Kitchen"})
    manual = company.upload()
    for title in ("Allergens", "Knives"):
        course = Course(
            company, admin.post("/courses", title=title, source_document_id=manual["id"])["id"]
        )
        topic = {"title": "Ovens", "summary": "Ovens", "criticality": "critical"}
        course.put([topic | {"source_headings": ["Ovens"]}])
        course.publish()
    desk = open_page(admin, "/admin/people")
    desk.get_by_role("link", name="Paths").click()
    press(desk, "Add a path")
    desk.get_by_label("Name").fill("First month")
    for title in ("Allergens", "Knives"):
        desk.get_by_label("Add a course").select_option(title)
    press(desk, "Move Knives earlier")
    # With one deadline for both, only the path can order them.
    desk.get_by_label("2. Allergens: days to finish").fill("14")
    desk.get_by_role("checkbox", name="Kitchen").check()
    expect(desk.get_by_text("1 person matches")).to_be_visible()
    inspect(desk, "path")
    press(desk, "Save")
    steps = desk.get_by_role("group", name="First month").get_by_role("listitem")
    expect(steps).to_contain_text(["Knives", "Allergens"])
    inspect(desk, "paths")

    phone = open_page(person, "/", width=PHONE)
    cards = phone.get_by_role("group").filter(has_text="First month")
    expect(cards.get_by_role("heading")).to_have_text(["Knives", "Allergens"])
    expect(cards).to_contain_text(["step 1 of 2", "step 2 of 2"])
    inspect(phone, "home")


def test_an_auditor_is_added_and_finds_the_matrix_with_nothing_to_change(
    company, open_page, inspect
):
    company.live_course().enroll()
    email = f"{uuid4().hex[:8]}@sample.example"
    desk = open_page(company.admin, "/admin/people")
    press(desk, "Add a person")
    form = desk.get_by_role("dialog")
    form.get_by_label("Role").select_option("Auditor")
    typed = {"Name": "Sample Auditor", "Email": email, "Leaving date": "2099-01-01"}
    for label, text in (typed | {"Password": PASSWORD}).items():
        form.get_by_label(label).fill(text)
    press(desk, "Save")
    expect(desk.get_by_text("Sample Auditor can now sign in")).to_be_visible()

    theirs = open_page(Client(company.place.http()).sign_in(email), "/team")
    row = theirs.get_by_role("row", name="Sample employee")
    expect(row).to_be_visible()
    for absent in ("Marking", "Enrolments", "Sign-in codes", "Sample Auditor"):
        expect(theirs.get_by_role("main").get_by_text(absent)).to_have_count(0)
    inspect(theirs, "auditor")
    row.get_by_role("button").last.click()
    expect(theirs.get_by_role("dialog")).to_contain_text("Bakery")
    expect(theirs.get_by_role("button", name="remind", include_hidden=True)).to_have_count(0)
