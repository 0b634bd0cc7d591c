"""The list of manuals, deleting a manual or a course, and the archived courses."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.certified import pass_pre_test
from tests.support.desk import HANDBOOK, Desk
from tests.support.manual_updates import SHORTER_RETURNS, ManualUpdate


def stored_files(stage, company):
    return list(stage.data.glob(f"uploads/*{company.org_id}*"))


def test_a_file_uploaded_by_mistake_goes_with_its_draft_in_one_go(
    stage, company, open_page, inspect
):
    page = open_page(company.admin, "/admin/courses/new", width=PHONE)
    desk = Desk(page)
    desk.drop(HANDBOOK)
    desk.press("Propose the topics")
    desk.choose("More for this course", "Delete")
    assert len(stored_files(stage, company)) == 1
    page.get_by_role("checkbox", name=f"Also delete its manual, {HANDBOOK.name}").check()
    inspect(page, "delete-course")
    desk.press("Delete course and manual")
    desk.sees("Turn a manual into a course")
    desk.follow("Manuals")
    desk.sees("No manuals yet")
    assert stored_files(stage, company) == []


def test_the_manuals_say_what_uses_each_and_what_deleting_would_do(company, open_page, inspect):
    course = company.live_course()
    pass_pre_test(course.enroll(), course.node_ids[0])
    ManualUpdate(course, SHORTER_RETURNS).read()
    spare = company.upload("spare.md")
    company.admin.post("/courses", title="Ovens", source_document_id=spare["id"])
    company.upload("broken.docx", b"not a Word file")
    page = open_page(company.admin, "/admin/courses")
    desk, dialog = Desk(page), page.get_by_role("alertdialog")
    desk.follow("Manuals")

    def row(name):
        return page.get_by_role("row").filter(has_text=name)

    expect(row("bakery-2.md")).to_contain_text("BakeryNew version under review")
    expect(row("broken.docx")).to_contain_text("Couldn’t be read")
    inspect(page, "manuals")
    page.set_viewport_size({"width": PHONE, "height": 760})
    inspect(page, "manuals-phone")

    desk.press("Delete bakery-manual.md")
    desk.sees("the training records of these courses rest on it: “Bakery”")
    inspect(page, "manual-stays")
    desk.press("Keep it")

    desk.press("Delete bakery-2.md")
    expect(dialog).to_contain_text("Its review as the new manual of “Bakery” is discarded")
    desk.press("Delete the manual")
    expect(row("bakery-2.md")).to_have_count(0)

    desk.press("Delete spare.md")
    expect(dialog).to_contain_text("The course “Ovens” is made from it")
    company.hire("admin").post("/courses", title="Tills", source_document_id=spare["id"])
    desk.press("Delete manual and course")
    expect(dialog.get_by_role("alert")).to_contain_text("Another course has just been made")
    inspect(page, "delete-manual")
    desk.press("Delete manual and 2 courses")
    expect(row("spare.md")).to_have_count(0)
    assert [each["id"] for each in company.admin.get("/courses")["items"]] == [course.id]


def test_a_begun_course_is_archived_instead_and_leaves_the_list(company, open_page, inspect):
    course = company.live_course()
    course.enroll().pre_test(course.node_ids[0], False)
    page = open_page(company.admin, f"/admin/courses/{course.id}", locale="es-ES")
    desk, card = Desk(page), page.get_by_role("heading", name="Bakery", level=2)
    desk.choose("Más opciones del curso", "Eliminar")
    desk.press("Eliminar el curso")
    desk.sees("Sample employee ha empezado este curso")
    desk.press("Cancelar")
    desk.choose("Más opciones del curso", "Archivar")
    desk.press("Archivar el curso")
    expect(page.get_by_role("alertdialog")).to_have_count(0)
    desk.follow("Cursos")
    expect(page.get_by_role("heading", name="Convierte un manual")).to_be_visible()
    expect(card).to_have_count(0)
    desk.follow("Archivados")
    expect(card).to_be_visible()
    inspect(page, "archived")
    card.click()
    expect(page.get_by_role("button", name="Restaurar")).to_be_visible()


def test_a_new_course_starts_afresh_once_its_manual_is_deleted(company, open_page):
    page = open_page(company.admin, "/admin/courses/new")
    desk = Desk(page)
    desk.drop(HANDBOOK)
    desk.sees("Propose the topics")
    desk.follow("Courses")
    desk.follow("Manuals")
    desk.press(f"Delete {HANDBOOK.name}")
    desk.press("Delete the manual")
    desk.sees("No manuals yet")
    desk.follow("New course")
    desk.sees("Drop a manual here")
