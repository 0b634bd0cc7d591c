import io

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw

from skillnet.base.errors import Invalid
from skillnet.documents.reading.pdf.page_view import view_page
from tests.support.manual_files import LEFT, RIGHT, Pdf

FIRST, SECOND = "Every slicer in the kitchen must be discon-", "nected before anyone cleans it"
QUOTE = "Every slicer in the kitchen must be disconnected before anyone cleans it."


def in_points(view, pdf):
    return [(it.left * pdf.w, (it.top + it.height) * pdf.h, it.width * pdf.w) for it in view.marks]


def line(pdf, x, y, text):
    return pytest.approx((x, y, pdf.get_string_width(text)), abs=6)


def test_a_quote_is_marked_line_by_line_across_a_hyphen():
    pdf = Pdf().put(LEFT, 100, "Every slicer is numbered.", FIRST, f"{SECOND}. Wear gloves.")

    view = view_page(pdf.data(), 1, QUOTE)

    assert in_points(view, pdf) == [line(pdf, LEFT, 114, FIRST), line(pdf, LEFT, 128, SECOND)]
    assert Image.open(io.BytesIO(view.webp)).size == (view.width, view.height)


def test_a_quote_is_marked_in_both_columns_and_the_caption_between_is_not():
    pdf = Pdf().put(RIGHT, 100, SECOND).put(LEFT, 740, "Figure 1. Slicer").put(LEFT, 700, FIRST)

    marks = in_points(view_page(pdf.data(), 1, QUOTE), pdf)

    assert marks == [line(pdf, LEFT, 700, FIRST), line(pdf, RIGHT, 100, SECOND)]


def test_the_page_shown_is_the_one_that_a_long_passage_has_run_on_to():
    pdf = Pdf().paragraph("Every slicer is numbered.").turn().turn().put(LEFT, 100, FIRST, SECOND)

    view = view_page(pdf.data(), 1, QUOTE)

    assert (view.page, view.page_count, len(view.marks)) == (3, 3, 2)


@pytest.mark.parametrize("quote", ["", "Every knife in the kitchen must be counted at night."])
def test_nothing_is_marked_for_words_that_the_page_only_shares_in_part(quote):
    pdf = Pdf().turn().put(LEFT, 100, FIRST, SECOND).turn()

    view = view_page(pdf.data(), 2, quote)

    assert (view.page, view.marks) == (2, ())


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_marks_cover_the_ink_on_a_turned_and_cropped_page(rotation):
    document, file = pdfium.PdfDocument(Pdf().put(LEFT, 100, FIRST, SECOND).data()), io.BytesIO()
    document[0].set_rotation(rotation)
    document[0].set_cropbox(30, 400, 500, 800)
    document.save(file)

    view = view_page(file.getvalue(), 1, QUOTE)

    picture = Image.open(io.BytesIO(view.webp)).convert("L")
    assert picture.getextrema()[0] < 50
    for left, top, width, height in view.marks:
        x, y = left * view.width, top * view.height
        box = x - 3, y - 3, x + width * view.width + 3, y + height * view.height + 3
        ImageDraw.Draw(picture).rectangle(box, fill=255)
    assert picture.getextrema()[0] > 200
    assert sum(mark.width * mark.height for mark in view.marks) < 0.03


@pytest.mark.parametrize("page", [0, 2])
def test_a_page_that_the_manual_lacks_is_refused(page):
    with pytest.raises(Invalid, match=f"no page {page}"):
        view_page(Pdf().paragraph("One page.").data(), page)
