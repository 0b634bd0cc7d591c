"""Pictures, the manual's page and the original page, as authors and learners reach them."""

from random import Random

from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.certified import certificates_of, pass_pre_test
from tests.support.company import MANUAL
from tests.support.manual_files import Pdf
from tests.support.manual_updates import ManualUpdate
from tests.support.pictures import (
    CAPTION,
    data_address,
    diagram,
    pictured_course,
    pictured_manual,
    saved,
)
from tests.support.static_course import static_course


def expect_drawn(image, width):
    expect(image).to_be_visible()
    expect(image).to_have_js_property("naturalWidth", width)


def choose_file(page, button, name, data):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).last.click()
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def test_a_learner_enlarges_a_picture_and_reads_the_whole_section(company, open_page, inspect):
    course = pictured_course(company)
    learner, (cold, ovens) = course.enroll(), course.node_ids
    learner.pre_test(cold, False, False)
    learner.client.post(f"/nodes/{ovens}/probe")
    page = open_page(learner.client, f"/learn/{course.id}/{cold}", width=PHONE)
    expect(page.get_by_role("cell", name="Cream cakes")).to_be_visible()
    expect_drawn(page.get_by_role("figure", name=CAPTION).get_by_alt_text("A fridge"), 640)
    inspect(page, "lesson")

    page.get_by_role("button", name="Enlarge: A fridge").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("button", name="Zoom out")).to_be_visible()
    assert dialog.get_by_alt_text("A fridge").bounding_box()["width"] > 1.5 * PHONE
    expect(dialog.get_by_label("Alternative text")).to_have_count(0)
    inspect(page, "enlarged")
    dialog.get_by_role("button", name="Zoom out").click()
    assert dialog.get_by_alt_text("A fridge").bounding_box()["width"] < PHONE
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Read the whole section").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("bakery.html")
    expect(page.get_by_role("heading", level=2).first).to_have_text("Cold storage")
    expect_drawn(page.get_by_alt_text("A fridge"), 640)
    expect(page.get_by_text("You have a pre-test open on this topic")).to_be_visible()
    expect(page.get_by_text("The deck oven must be preheated")).to_have_count(0)
    inspect(page, "manual")
    page.get_by_role("link", name="Back to the lesson").click()
    expect(page).to_have_url(f"/learn/{course.id}/{cold}")


def test_an_author_corrects_the_reading_before_proposing(company, open_page, inspect):
    page = open_page(company.admin, "/admin/courses/new")
    choose_file(page, "Choose a file", "bakery.html", pictured_manual())
    page.get_by_role("button", name="Check the reading").click()
    page.get_by_text("Correct what was read wrongly").click()
    for passage, field, text in [
        ("Ovens", "Heading", "Deck ovens"),
        ("Shelf, Holds", "Row 2, column 3", "Twice a day"),
    ]:
        page.get_by_role("button", name=f"Correct “{passage}").click()
        page.get_by_label(field, exact=True).fill(text)
        page.get_by_role("button", name="Done").click()
    expect(page.get_by_text("Corrected, not yet saved")).to_have_count(2)
    inspect(page, "correcting")
    page.get_by_role("button", name="Save 2 corrections").click()

    expect(page.get_by_role("heading", name="bakery (corrected).html")).to_be_visible()
    page.get_by_role("button", name="Check the reading").click()
    expect(page.get_by_role("heading", name="Deck ovens")).to_be_visible()
    expect(page.get_by_role("cell", name="Twice a day")).to_be_visible()
    expect(page.get_by_role("deletion").last).to_have_text("Ovens")
    inspect(page, "corrected")

    page.goto("/admin/manuals")
    page.get_by_role("link", name="bakery (corrected).html").click()
    expect(page.get_by_text("This is a corrected copy")).to_be_visible()


def test_an_author_puts_a_phones_photo_in_a_lesson_and_describes_it(company, open_page, inspect):
    course = static_course(company)
    photo = saved(Image.frombytes("RGB", (1600, 1000), Random(1).randbytes(4_800_000)))
    page = open_page(company.admin, f"/admin/courses/{course.id}/lessons/{course.lesson_ids[0]}")
    page.get_by_role("button", name="Picture", exact=True).click()
    choose_file(page, "Upload a picture", "photo.png", photo)
    page.get_by_role("button", name="Enlarge").click()
    page.get_by_label("Alternative text").fill("Flour on a bench")
    inspect(page, "describing")
    page.get_by_role("button", name="Save the text").click()
    expect(page.get_by_text("Alternative text saved")).to_be_visible()
    company.eventually(lambda: "picture:" in course.lessons[0]["markdown"])

    learner = course.publish().enroll().client
    page = open_page(learner, f"/learn/{course.id}/lessons/{course.lesson_ids[0]}", width=PHONE)
    expect_drawn(page.get_by_alt_text("Flour on a bench"), 1280)


def test_an_author_puts_a_picture_in_a_question(company, open_page, inspect):
    course = company.draft_course()
    (node,) = course.node_ids
    first = next(it for it in course.items(node) if it["slot"] == "A")
    page = open_page(company.admin, f"/admin/courses/{course.id}/review/{node}")
    page.get_by_role("button", name=first["question"]).first.click()
    page.get_by_role("button", name="Add a picture").click()
    choose_file(page, "Upload a picture", "guard.png", saved(diagram()))
    page.get_by_role("button", name="Enlarge").click()
    page.get_by_label("Alternative text").fill("A saw")
    page.get_by_role("button", name="Save the text").click()
    expect(page.get_by_text("Alternative text saved")).to_be_attached()
    page.get_by_role("dialog", name="Picture").get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Change the picture").click()
    inspect(page, "choosing")
    page.get_by_role("button", name="A saw", exact=True).click()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("dialog")).to_have_count(0)

    page = open_page(course.publish().enroll().client, f"/learn/{course.id}/{node}", width=PHONE)
    expect_drawn(page.get_by_role("figure").get_by_role("img"), 640)
    inspect(page, "question")


def test_a_changed_picture_is_shown_beside_the_old_one(company, open_page, inspect):
    course = pictured_course(company)
    learner = course.enroll()
    pass_pre_test(learner, course.node_ids[0])
    changed = data_address(diagram("8 mm", (600, 480)))
    ManualUpdate(course, pictured_manual(changed), "2.html").publish()
    page = open_page(learner.client, f"/learn/{course.id}", width=PHONE)
    expect_drawn(page.get_by_alt_text("A fridge").first, 640)
    expect_drawn(page.get_by_alt_text("A fridge").last, 600)
    inspect(page, "changed")


def test_review_and_evidence_show_the_quote_on_the_original_page(company, open_page, inspect):
    pdf = Pdf().heading("Cold storage")
    for paragraph in MANUAL.read_text().split("\n\n")[2:4]:
        pdf.paragraph(" ".join(paragraph.split()))
    course = company.new_course(company.upload("bakery.pdf", pdf.data()))
    course.put(
        [
            {
                "title": "Cold",
                "summary": "Cold.",
                "criticality": "critical",
                "source_headings": ["Cold storage"],
            }
        ]
    )
    learner, (node,) = course.publish().enroll(), course.node_ids
    pass_pre_test(learner, node)
    (certificate,) = certificates_of(learner)

    review = open_page(company.admin, f"/admin/courses/{course.id}/review/{node}")
    evidence = open_page(learner.client, f"/certificates/{certificate['id']}", width=PHONE)
    evidence.locator("summary", has_text="Rules tested").first.click()
    for name, page in (("review", review), ("evidence", evidence)):
        page.get_by_role("button", name="See page 1 of the original").first.click()
        dialog = page.get_by_role("dialog")
        expect(dialog.get_by_alt_text("Page 1 of the manual")).to_be_visible()
        expect(dialog.locator("mark").first).to_be_in_viewport()
        inspect(page, name)
