"""A Word manual's letters, boxes and signs reach its author and its learners."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support import office_files as office
from tests.support.browser import DESK, PHONE
from tests.support.desk import Desk
from tests.support.manual_files import saved, word
from tests.support.office_files import paragraph, run

RULES = (
    "Weigh the flour dust every 7 days, and write the result in the log.",
    "The extractor must run for 20 minutes after the last mix.",
    "Never sweep dry flour with a broom.",
    "Change the filter of the extractor every 3 months.",
    "Report a cough to the shift supervisor within 2 days.",
    "Empty the vacuum cleaner every 4 hours.",
    "Do not tip a sack from higher than 30 cm.",
    "Store no more than 12 sacks beside the mixer.",
)


def manual():
    document = word(("Heading 1", "Dust"), *RULES)
    item = office.numbered(document, ("decimal", "%1."), ("lowerLetter", "%2)"))
    micro, struck = run("m", '<w:rFonts w:ascii="Symbol"/>'), run("80 ", "<w:strike/>")
    office.append(
        document,
        paragraph("The limit for dust is ", struck, "50 ", micro, "g per cubic metre."),
        item(0, "Look at the spill."),
        item(1, "It is smaller than a tray, and lies on the bench or on the floor."),
        item(1, "It is larger."),
        item(0, "Call the supervisor in case b)."),
        paragraph("Wear these to clean up:"),
        paragraph(office.checkbox(True), " Dust mask"),
        paragraph(office.checkbox(False), " Harness"),
    )
    return saved(document)


def test_the_author_is_told_where_text_was_left_out(company, open_page):
    desk = Desk(open_page(company.admin, "/admin/courses"))
    desk.follow("New course")
    desk.drop({"name": "dust.docx", "mimeType": "application/octet-stream", "buffer": manual()})
    desk.sees("Struck-out text was left out (“Dust”).")


@pytest.mark.parametrize("width", [PHONE, DESK])
def test_the_passage_and_the_lesson_show_the_list_as_word_did(company, open_page, inspect, width):
    course = company.new_course(company.upload("dust.docx", manual()))
    topic = {"id": str(uuid4()), "title": "Dust", "summary": "Keeping flour dust down."}
    course.put([topic | {"criticality": "critical", "source_headings": ["Dust"]}])

    page = open_page(company.admin, f"/admin/courses/{course.id}/review/{topic['id']}", width)
    page.get_by_text("All of the manual’s text for this topic").click()
    outer, inner = (
        page.get_by_text(it, exact=True).last
        for it in ("1. Look at the spill.", "b) It is larger.")
    )
    expect(page.get_by_text("☐ Harness", exact=True).last).to_be_visible()
    assert inner.bounding_box()["x"] > outer.bounding_box()["x"]
    inspect(page, "passage")

    learner = course.publish().enroll()
    learner.pre_test(topic["id"], False, False)
    page = open_page(learner.client, width=width)
    page.get_by_role("link", name="Continue").click()
    expect(page.locator("article ol ul li").last).to_have_text("b) It is larger.")
    expect(page.locator("article")).to_contain_text("50 µg per cubic metre")
    inspect(page, "lesson")
