"""Meaning that a PDF gives by font, position or drawing."""

import io

import pikepdf
import pytest
from reportlab.pdfgen.canvas import Canvas

from skillnet.documents.reading import read_manual
from tests.support.manual_files import LEFT, Pdf, blocks, texts
from tests.support.pdf_pages import HEIGHT, line, pages, run, runs, square, width, written

OPENING = "Ask the customer for the receipt before you open the till."


def read(*contents):
    return read_manual("rules.pdf", written(pages(*contents)))


def warned(reading):
    return [(it.code, it.params["places"]) for it in reading.warnings]


def struck(y, before, text, after=""):
    left = LEFT + width(before)
    return run(LEFT, y, before + text + after) + line(left, y - 3.3, left + width(text), y - 3.3)


@pytest.mark.parametrize(
    ("before", "text", "after", "kept"),
    [
        ("Return goods within ", "30", " 14 days.", "Return goods within 14 days."),
        ("Return goods within ", "30", "14 days.", "Return goods within 14 days."),
        ("Return goods in 14 days ", "or so", ".", "Return goods in 14 days."),
        ("", "Never", " Always give a receipt.", "Always give a receipt."),
        ("Ask the employe", "e", "r.", "Ask the employer."),
    ],
)
def test_struck_words_are_left_out_with_a_warning_that_names_the_page(before, text, after, kept):
    reading = read(run(LEFT, 200, OPENING), struck(300, before, text, after))

    assert texts(reading) == [OPENING, kept]
    assert warned(reading) == [("struck_text", "p. 2")]


def test_a_struck_step_goes_with_its_number_and_a_struck_line_leaves_its_paragraph_whole():
    first = "Opened goods are put on the trolley behind the counter, and at the end of the day they"
    steps = run(LEFT, 100, "1. Scan it.") + struck(114, "2. ", "Pay cash.")
    steps += run(LEFT, 128, "3. Sign.")
    prose = run(LEFT, 200, first) + struck(214, "", "may be sold again at half price, or they")

    reading = read(steps + prose + run(LEFT, 228, "go back to the depot."))

    assert texts(reading) == ["Scan it.", "Sign.", f"{first} go back to the depot."]


def test_words_struck_out_in_a_viewer_are_left_out():
    document = pages(run(LEFT, 100, "Return goods within 30 14 days."))
    left = LEFT + width("Return goods within ")
    right, top, bottom = left + width("30"), HEIGHT - 91, HEIGHT - 102.5
    corners = [left, top, right, top, left, bottom, right, bottom]
    note = {"/Rect": [left, bottom, right, top], "/QuadPoints": corners}
    document.pages[0].Annots = [pikepdf.Dictionary(note | {"/Subtype": pikepdf.Name.StrikeOut})]

    reading = read_manual("rules.pdf", written(document))

    assert texts(reading) == ["Return goods within 14 days."]
    assert warned(reading) == [("struck_text", "p. 1")]


def test_an_underline_or_a_rule_behind_a_word_strikes_nothing():
    underlined = run(LEFT, 100, OPENING) + line(LEFT, 101.5, LEFT + width(OPENING), 101.5)

    reading = read(underlined + run(280, 200, "Notes.") + line(LEFT, 196.5, 535, 196.5))

    assert (texts(reading), reading.warnings) == ([OPENING, "Notes."], ())


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        (("Under 10", ("-3", "plain", 7, 4), " litres."), "Under 10⁻³ litres."),
        (("Under 10", ("5", "plain", 7, 4), "."), "Under 10⁵."),
        (("Under 10", ("5", "plain", 11, 4), " germs."), "Under 10⁵ germs."),
        (("At most 5 m", ("3", "plain", 7, 4), "/h of air."), "At most 5 m³/h of air."),
        (("Test for H", ("2", "plain", 7, -2), "S daily."), "Test for H₂S daily."),
        (("On the 4", ("th", "plain", 7, 4), " day."), "On the 4th day."),
        (("Leave 2", ("1", "plain", 7, 4), "/", ("4", "plain", 7, -1), " in."), "Leave 2 1/4 in."),
        (("Within ", ("1", "plain", 7, 4), "/", ("8", "plain", 7, 0), " in."), "Within 1/8 in."),
        (("Dust is 50 ", ("m", "symbol", 11, 0), "g at most."), "Dust is 50 µg at most."),
        (("Dust is 50", ("m", "symbolmt", 11, 0), "g at most."), "Dust is 50µg at most."),
        (("Keep it ", ("£", "symbol", 11, 0), " 5 degrees."), "Keep it ≤ 5 degrees."),
        (("Mix 2 ", ("´", "symbol", 11, 0), " 5 litres."), "Mix 2 × 5 litres."),
        (
            ("Gloves ", ("ü", "wingdings", 11, 0), "  Rings ", ("û", "wingdings", 11, 0)),
            "Gloves ✓ Rings ✗",
        ),
    ],
)
def test_powers_and_signs_read_as_they_look(pieces, expected):
    reading = read(runs(100, *pieces))

    assert (texts(reading), reading.warnings) == ([expected], ())


def test_a_power_that_is_drawn_after_the_rest_of_the_page_stays_in_its_place():
    left = LEFT + width("Under 10")
    page = run(LEFT, 100, "Under 10") + run(left + 4, 100, " germs.") + run(LEFT, 200, OPENING)

    assert texts(read(page + run(left, 96, "5", size=7))) == ["Under 10⁵ germs.", OPENING]


@pytest.mark.parametrize(
    ("before", "top", "bottom", "size", "expected"),
    [
        ("Add", "1", "2", 8, "Add 1/2 cup of bleach."),
        ("Add 2", "1", "4", 11, "Add 2 1/4 cup of bleach."),
        ("Add", "a + b", "10", 11, "Add (a + b)/10 cup of bleach."),
    ],
)
def test_a_stacked_fraction_is_written_with_a_slash(before, top, bottom, size, expected):
    left, length = LEFT + width(before) + 3, max(width(top, size), width(bottom, size))
    page = run(LEFT, 100, before) + line(left, 97, left + length, 97)
    for text, y in ((top, 94.5), (bottom, 98 + size)):
        page += run(left + (length - width(text, size)) / 2, y, text, size=size)

    assert texts(read(page + run(left + length + 3, 100, "cup of bleach."))) == [expected]


def test_a_sign_with_no_name_or_a_formula_with_limits_is_reported():
    reading = read(
        run(LEFT, 200, "Keep it \x05 5 degrees at all times."),
        runs(300, "The dose is ", ("å", "symbol", 11, 0), "  of all readings."),
    )

    assert texts(reading)[0] == "Keep it \ufffd 5 degrees at all times."
    assert warned(reading) == [("unknown_symbols", "p. 1"), ("formulas", "p. 2")]


TICKS = {
    "a drawn tick": square(LEFT, 101)
    + f"62 {HEIGHT - 97} m 64 {HEIGHT - 99} l 68 {HEIGHT - 93} l S ",
    "a drawn cross": square(LEFT, 101) + line(60, 92, 69, 101) + line(60, 101, 69, 92),
    "a typed X": square(LEFT, 101) + run(LEFT + 1.5, 99.5, "X", size=9),
    "a dingbat": square(LEFT, 101) + run(LEFT + 1, 99.5, "4", "dingbats", 8),
}


@pytest.mark.parametrize("tick", TICKS)
def test_drawn_boxes_show_which_are_ticked(tick):
    page = TICKS[tick] + run(75, 100, "Gloves") + square(LEFT, 117) + run(75, 116, "Respirator")

    assert texts(read(page)) == ["☒ Gloves", "☐ Respirator"]


def test_the_round_boxes_of_a_printed_web_form_show_which_is_chosen():
    pdf = Pdf().put(75, 100, "Day shift").put(75, 116, "Night shift")
    for y in (96, 112):
        pdf.circle(65, y, 5)
    pdf.circle(65, 96, 2.5, style="F")

    assert texts(read_manual("rules.pdf", pdf.data())) == ["☒ Day shift", "☐ Night shift"]


def test_boxes_in_wingdings_stay_and_its_other_signs_are_bullets():
    marked = (("ý", "Gloves"), ("¨", "Respirator"), ("§", "Boots"), ("F", "Apron"))
    page = "".join(
        run(LEFT, 100 + 16 * at, sign, "wingdings") + run(78, 100 + 16 * at, text)
        for at, (sign, text) in enumerate(marked)
    )

    assert [(it.kind, it.text) for it in blocks(read(page))] == [
        ("bullet", text) for text in ("☒ Gloves", "☐ Respirator", "Boots", "Apron")
    ]


def test_what_was_filled_in_on_a_form_is_read():
    file = io.BytesIO()
    page = Canvas(file)
    for y, text, ticked in ((700, "Gloves", True), (680, "Respirator", False)):
        page.acroForm.checkbox(name=text, x=LEFT, y=y - 2, size=12, checked=ticked)
        page.drawString(LEFT + 18, y, text)
    page.drawString(LEFT, 640, "Heaviest load:")
    page.acroForm.textfield(name="load", value="15 kg", x=145, y=635, width=80, height=18)
    page.save()

    reading = read_manual("permit.pdf", file.getvalue())

    assert texts(reading) == ["☒ Gloves", "☐ Respirator", "Heaviest load: 15 kg"]


def test_turned_headers_stay_over_their_columns_and_a_turned_note_is_kept():
    pdf = Pdf().put(LEFT + 4, 155, "Area").put(LEFT + 4, 175, "Dock").put(165, 175, "Yes")
    pdf.put(LEFT + 4, 195, "Office").put(165, 195, "No")
    for x in (LEFT, 160, 200):
        pdf.line(x, 100, x, 200)
    for y in (100, 160, 180, 200):
        pdf.line(LEFT, y, 200, y)
    for x, y, text in ((180, 155, "Gloves"), (560, 500, "Never work alone.")):
        with pdf.rotation(90, x, y):
            pdf.put(x, y, text)

    table, note = blocks(read_manual("rules.pdf", pdf.data()))

    assert table.rows == (("Area", "Gloves"), ("Dock", "Yes"), ("Office", "No"))
    assert note.text == "Never work alone."
