"""People and manuals in languages that the app does not speak."""

from playwright.sync_api import expect

from tests.support.company import Course
from tests.support.desk import Desk
from tests.support.foreign_manuals import FRENCH, headings

WHY = "The app is shown in English, because it isn’t translated into {} yet."


def test_a_person_has_any_language_and_is_told_why_the_app_is_in_english(
    company, open_page, inspect
):
    person = company.hire()
    admin = open_page(company.admin, "/admin/people")
    Desk(admin).press("Edit Sample employee")
    admin.get_by_role("dialog").get_by_label("Language").select_option("ht")
    Desk(admin).press("Save")
    expect(admin.get_by_role("dialog")).to_be_hidden()

    page = open_page(person, width=360)
    Desk(page).sees(WHY.format("Haitian Creole"))
    inspect(page, "home")
    page.get_by_role("button", name="Account").click()
    expect(page.get_by_label("Language")).to_have_value("ht")
    with page.expect_response("**/users/me"):
        page.get_by_label("Language").select_option("Vietnamese · Tiếng Việt")
    expect(page.get_by_role("dialog")).to_contain_text(WHY.format("Vietnamese"))
    inspect(page, "account")
    assert person.get("/auth/me")["language"] == "vi"

    page.get_by_label("Language").select_option("Español")
    expect(page.get_by_label("Idioma")).to_have_value("es")
    expect(page.get_by_text("porque aún no está traducida")).to_have_count(0)


def test_a_french_manual_is_read_and_confirmed_and_its_language_can_be_corrected(
    company, open_page, inspect
):
    page = open_page(company.admin, "/admin/courses/new", width=360)
    desk, language = Desk(page), page.get_by_label("Language of the manual")
    desk.drop({"name": "entrepot.md", "mimeType": "text/markdown", "buffer": FRENCH.encode()})
    expect(language).to_have_value("fr")
    language.select_option("ht")
    inspect(page, "manual")
    desk.press("Change the language")
    desk.sees("entrepot (corrected).md")
    expect(language).to_have_value("ht")
    language.select_option("fr")
    desk.press("Change the language")
    expect(page.get_by_role("button", name="Change the language")).to_be_hidden()

    desk.press("Propose the topics")
    page.wait_for_url(lambda url: not url.endswith("/new"))
    course = Course(company, page.url.rpartition("/")[2])
    desk.sees("This manual is in French. Without a model")
    inspect(page, "outline")

    course.prepared()
    learner = course.publish().enroll()
    page = open_page(learner.client, f"/learn/{course.id}/{course.node_ids[0]}")
    expect(page.get_by_role("heading", name=headings(FRENCH)[0]).first).to_be_visible()
    Desk(page).sees("Ne soulevez jamais plus de 25 kg seul.")
    inspect(page, "lesson")
