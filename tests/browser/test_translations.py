"""One course in many languages: from the author's desk to the certificate's evidence."""

import csv
import io
import re

from playwright.sync_api import expect

from skillnet.base.spreadsheet import as_csv
from skillnet_infra.demo.company import COURSES
from tests.support.browser import PHONE
from tests.support.certified import certificates_of, pdf, printed_text
from tests.support.desk import HANDBOOK, Desk
from tests.support.lesson_answers import FIRST_RULE
from tests.support.statement_bank import course_asking, full_bank
from tests.support.static_course import GAP, static_course
from tests.support.translating import Translating, arabic, speaker_of

# Model-written.
ARABIC = {
    "Bakery basics": "أساسيات المخبز",
    "Food safety": "سلامة الغذاء",
    "Cold storage": "التخزين البارد",
    "Keep cream below 5 °C.": "احفظ القشدة في درجة حرارة أقل من 5 °C.",
    "The fridge": "الثلاجة",
    "Cream is kept below ____ °C.": "تُحفظ القشدة في درجة حرارة أقل من ____ °C.",
}


def add_language(desk, tag):
    desk.press("Add a language")
    desk.page.get_by_role("dialog").get_by_label("Language").select_option(tag)
    desk.press("Add")


def approve_all(desk):
    """A page at a time."""
    page, shown = desk.page, desk.page.get_by_role("combobox", name="Show")
    expect(page.get_by_text("Translating and checking")).to_have_count(0, timeout=180_000)
    while left := int(re.search(r"Not approved \((\d+)\)", shown.inner_text())[1]):
        page.get_by_role("button", name=re.compile("Approve the")).click()
        expect(shown).not_to_contain_text(f"Not approved ({left})")
    desk.sees("Everything that is published is translated and approved.")


def answer_pre_test(desk, learner, translating, node_id):
    while (probe := learner.client.post(f"/nodes/{node_id}/probe"))["items"]:
        served = probe["items"][0]
        assert desk.answer(served, translating.answer_to(served, node_id))["passed"]
    return probe["state"]


def answer_check(desk, learner, translating, node_id, onward):
    for _ in range(3):
        expect(desk.page.locator("fieldset:enabled").first).to_be_visible()
        served = learner.client.post(f"/nodes/{node_id}/check")
        assert served["language"] == translating.language
        result = desk.answer(served, translating.answer_to(served, node_id))
        assert result["passed"]
        desk.press(onward[result["state"] == "mastered"])


def test_the_demos_english_course_is_translated_and_taken_in_spanish(company, open_page, inspect):
    course = company.new_course(company.upload(HANDBOOK.name, HANDBOOK.read_bytes()))
    company.admin.call("PATCH", f"/courses/{course.id}", {"title": COURSES["en"].title})
    course.propose()
    learner = speaker_of(course.publish(), "es")
    author = Desk(open_page(company.admin, f"/admin/courses/{course.id}/languages"))
    author.sees("1 person speaks Spanish, which this course does not have.")
    add_language(author, "es")
    author.press("Translate with the model")
    author.sees("Translating and checking")
    approve_all(author)
    expect(author.page.get_by_text("Enrolled without their language")).to_have_count(0)

    spanish, page = Translating(course), open_page(learner.client, "/", width=PHONE)
    desk = Desk(page, "es")
    desk.sees("El trabajo en la tienda")
    page.goto(f"/learn/{course.id}")
    desk.sees("Contar el fondo, iniciar sesión")
    inspect(page, "path")
    desk.follow("Abrir la caja")
    for number in (1, 2):
        desk.sees(f"Pregunta {number}")
        desk.press("Aún no lo sé")
    expect(page.get_by_role("article")).to_contain_text("No compartas nunca tu PIN")
    page.get_by_role("region", name="Del manual").locator("summary").click()
    desk.sees("Never share your PIN, not even with a supervisor.")
    desk.sees("Traducción aprobada del manual")
    inspect(page, "lesson")
    desk.follow("Hacer la prueba")
    answer_check(desk, learner, spanish, course.node_ids[0], ("Siguiente pregunta", "Continuar"))
    while (overview := learner.overview())["blocked_by"]:
        node = next(
            it
            for it in overview["nodes"]
            if it["state"] != "mastered" and not it["locked"] and it["required"]
        )
        page.goto(f"/learn/{course.id}/{node['id']}")
        assert answer_pre_test(desk, learner, spanish, node["id"]) == "mastered"
    page.get_by_text("Las palabras del manual").first.click()
    inspect(page, "rules")

    (certificate,) = certificates_of(learner)
    assert "Working in the shop" in printed_text(pdf(learner.client, certificate))
    author.page.goto(f"/certificates/{certificate['id']}")
    topic = author.page.get_by_role("group", name="Age-restricted sales")
    expect(topic).to_contain_text("Taken in Spanish. Translation approved by Sample Admin")
    topic.get_by_text("Questions: 3 of 3 right").click()
    topic.get_by_text("The rules in both languages").click()
    for text in (
        "¿Cuáles de estas afirmaciones son correctas?",
        "Which of these statements are right?",
        "No vendas nunca alcohol a un cliente ebrio.",
        "Never sell alcohol to a customer who is drunk.",
    ):
        expect(topic.get_by_text(text).filter(visible=True).first).to_be_visible()
    inspect(author.page, "evidence")


def test_a_course_is_taken_from_right_to_left_with_a_change_of_language_on_the_way(
    company, open_page, inspect, tmp_path
):
    course = course_asking(company, full_bank())
    author = Desk(open_page(company.admin, f"/admin/courses/{course.id}/languages"))
    add_language(author, "ar")
    with author.page.expect_download() as download:
        author.press("Export a spreadsheet")
    headings, *rows = csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    sheet = tmp_path / "arabic.csv"
    sheet.write_bytes(as_csv([headings, *([*row[:3], arabic(row[2])] for row in rows)]))
    author.drop(sheet)
    author.sees("translations were imported")
    approve_all(author)

    in_arabic, learner = Translating(course, "ar"), course.enroll()
    learner.pre_test(course.node, False, False)
    page = open_page(learner.client, f"/learn/{course.id}/{course.node}", width=PHONE)
    desk, picker = Desk(page), page.get_by_label("Course language")
    expect(page.get_by_role("article")).to_contain_text(FIRST_RULE)
    picker.select_option("ar")
    expect(page.get_by_role("article")).to_contain_text(arabic(FIRST_RULE))
    expect(page.get_by_role("article")).to_have_css("direction", "rtl")
    desk.follow("Take the check")
    asked = page.locator("legend[lang=ar]").inner_text()
    picker.select_option("en")
    assert arabic(page.locator("legend[lang=en]").inner_text()) == asked
    picker.select_option("ar")
    expect(page.locator("legend[lang=ar]")).to_have_css("direction", "rtl")
    inspect(page, "question")
    answer_check(desk, learner, in_arabic, course.node, ("Next question", "Continue"))
    desk.sees("Course complete")

    author.page.goto(f"/certificates/{certificates_of(learner)[0]['id']}")
    author.sees("Taken in English and Arabic.")
    author.page.get_by_text("Questions: 3 of 5 right").click()
    author.sees(asked)
    author.page.get_by_text("The rules in both languages").click()
    author.sees(arabic(FIRST_RULE))
    author.sees(FIRST_RULE)
    inspect(author.page, "evidence")


def test_a_fixed_course_is_typed_in_arabic_and_its_learner_is_told_of_a_gap(
    company, open_page, inspect
):
    course = static_course(company, GAP)
    learner = speaker_of(course, "ar")
    author = Desk(open_page(company.admin, f"/admin/courses/{course.id}/languages"))
    add_language(author, "ar")

    def type_in(original, translation):
        segment = author.page.get_by_role("group", name=original, exact=True)
        segment.get_by_role("textbox").fill(translation)
        segment.get_by_role("button", name="Save").click()
        expect(segment.get_by_role("button", name="Save")).to_have_count(0)

    gap = GAP["content"]["text"]
    for original, translation in (ARABIC | {gap: ARABIC[gap].replace("°C", "°F")}).items():
        type_in(original, translation)
    author.sees("Keep the unit of 5 °C")
    author.sees("Approve the 5 that are ready above")
    inspect(author.page, "side-by-side")
    author.page.set_viewport_size({"width": PHONE, "height": 760})
    inspect(author.page, "side-by-side-on-a-phone")
    author.press("Approve the 5 that are ready above")
    author.sees("1 person speaks Arabic, which is not fully approved.")

    page = open_page(learner.client, f"/learn/{course.id}", width=PHONE)
    desk = Desk(page)
    desk.follow(ARABIC["Cold storage"])
    desk.sees("This exercise has no approved translation into Arabic yet")
    inspect(page, "gap")
    author.page.get_by_role("textbox").fill(ARABIC[gap])
    colleague = Translating(course, "ar")
    colleague.type_in(colleague.holding(gap), lambda text: "القشدة ____ °F.")
    author.press("Save")
    author.sees("This translation changed while you were typing")
    type_in(gap, ARABIC[gap])
    author.press("Approve")
    author.sees("Everything that is published is translated and approved.")
    page.reload()
    page.get_by_text("The lesson in its original language").click()
    desk.sees("Keep cream below 5 °C.")
    page.get_by_role("textbox").fill("٥")
    inspect(page, "lesson")
    desk.press("Check")
    desk.press("Finish this lesson")
    desk.sees("You’ve completed the course")

    page.goto(f"/certificates/{certificates_of(learner)[0]['id']}")
    desk.sees("Taken in Arabic. Translation approved by Sample Admin")
    page.locator("summary").first.click()
    desk.sees(ARABIC["Keep cream below 5 °C."])
    desk.sees("Keep cream below 5 °C.")
    inspect(page, "evidence")
