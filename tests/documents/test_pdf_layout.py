"""Lists, headings and tables of a PDF, as a reader tells them apart."""

import io

import pytest
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from skillnet.documents.comparison import compare
from skillnet.documents.reading import read_manual
from skillnet.documents.sections import Excerpt
from tests.support.manual_files import LEFT, RIGHT, Pdf, blocks, outline, texts

RULE = "Staff check the temperature of each delivery before they sign for it, and write it down."
FULL = "Wear gloves whenever you handle any of the chemicals that are kept in the locked store room"


def read(pdf):
    return read_manual("handbook.pdf", pdf.data())


def item(pdf, y, marker, *lines, indent=0, style=""):
    return pdf.put(LEFT + indent, y, marker).put(LEFT + indent + 18, y, *lines, style=style)


@pytest.mark.parametrize("ending", ["", ".", ","])
def test_a_paragraph_right_under_a_bullet_is_not_glued_to_it(ending):
    pdf = item(item(Pdf(), 100, "•", "Boots"), 114, "•", FULL + ending).put(LEFT, 128, RULE)

    assert texts(read(pdf)) == ["Boots", FULL + ending, RULE]


def test_the_same_holds_for_a_bullet_that_is_typed_with_a_space():
    pdf = Pdf().put(LEFT, 100, "• Boots", f"• {FULL}.", "Report every spill.")

    assert texts(read(pdf)) == ["Boots", f"{FULL}.", "Report every spill."]


def test_the_same_holds_across_a_page():
    pdf = item(Pdf().paragraph(RULE), 740, "•", FULL).turn().paragraph(f"{RULE} {RULE}")

    assert texts(read(pdf)) == [RULE, FULL, f"{RULE} {RULE}"]


@pytest.mark.parametrize("rest", ["(B2) at the depot", "Number Two", "at the depot"])
@pytest.mark.parametrize("step", [13, 18])
def test_a_wrapped_bullet_is_whole_whatever_its_spacing(rest, step):
    pdf = Pdf().paragraph(" ".join([RULE] * 4))
    item(pdf, 200, "•", FULL[:-11]).put(LEFT + 18, 200 + step, rest)

    assert texts(read(item(pdf, 240, "•", "Boots")))[1:] == [f"{FULL[:-11]} {rest}", "Boots"]


def test_letters_and_nesting_are_kept_across_a_page():
    pdf = item(Pdf().paragraph(RULE), 700, "1.", "Check the goods.")
    item(item(pdf, 714, "a)", "Faulty.", indent=18), 728, "•", "Give cash.", indent=36)
    item(item(pdf.turn(), 200, "b)", "Unopened.", indent=18), 214, "2.", "Sign.")

    assert read(pdf).sections[0].text.split("\n\n")[1:] == [
        "1. Check the goods.",
        "  a) Faulty.",
        "    - Give cash.",
        "  b) Unopened.",
        "2. Sign.",
    ]


def test_a_list_that_goes_on_in_the_next_column_is_not_nested():
    pdf = Pdf()
    for x in (LEFT, RIGHT):
        pdf.put(x, 100, *(f"• Count the crates in bay {x + at}" for at in range(4)))

    assert [block.depth for block in blocks(read(pdf))] == [0] * 8


def test_wrapped_items_that_end_level_in_two_columns_are_not_titles():
    pdf = Pdf()
    for x, name in ((LEFT, "Fish"), (RIGHT, "Milk")):
        pdf.put(x, 100, "• Count every crate of the").put(x + 7, 114, f"({name})")
        pdf.put(x, 128, f"• Weigh {name}")

    assert texts(read(pdf)) == [
        "Count every crate of the (Fish)",
        "Weigh Fish",
        "Count every crate of the (Milk)",
        "Weigh Milk",
    ]


DO, DO_NOT = ("Turn off the heat", "Cover the pan"), ("Throw water on it", "Carry the pan outside")


@pytest.mark.parametrize("drawn", ["by column", "titles first", "row by row"])
def test_do_and_do_not_side_by_side_keep_their_own_items(drawn):
    cells = [
        (x, row, text)
        for x, side in ((LEFT, ("Do", *DO)), (RIGHT, ("Don't", *DO_NOT)))
        for row, text in enumerate(side)
    ]
    order = {
        "by column": lambda it: it,
        "titles first": lambda it: (it[1] > 0, it),
        "row by row": lambda it: (it[1], it[0]),
    }
    pdf = Pdf().heading("Fat fires", 20).paragraph(RULE)
    for x, row, text in sorted(cells, key=order[drawn]):
        pdf.put(x, 200 + 18 * row, f"• {text}" if row else text, style="" if row else "B")

    assert [(it.heading, tuple(b.text for b in it.blocks)) for it in read(pdf).sections[1:]] == [
        ("Do", DO),
        ("Don't", DO_NOT),
    ]


def test_short_lists_side_by_side_stay_apart_on_a_page_of_full_lines():
    pdf = Pdf().heading("Fat fires", 20).paragraph(" ".join([RULE] * 9))
    for x, title, rules in ((LEFT, "Do", DO), (220, "Don't", DO_NOT)):
        pdf.put(x, 280, title, style="B").put(x + 10, 300, *(f"• {it}" for it in rules))
    pdf.set_y(340)

    sections = read(pdf.heading("Burns", 20).paragraph("Cool it.").paragraph(RULE)).sections

    assert [(it.heading, tuple(b.text for b in it.blocks)) for it in sections[1:]] == [
        ("Do", DO),
        ("Don't", DO_NOT),
        ("Burns", ("Cool it.", RULE)),
    ]


def test_the_rest_of_the_longer_of_two_lists_does_not_run_together():
    pdf = Pdf().paragraph(RULE)
    shared = [("Old press", "New press"), ("Guard", "Guard"), ("Pullback", "Pullback")]
    for row, (left, right) in enumerate([*shared, ("Trip", "Light curtain gate*")]):
        pdf.put(LEFT, 200 + 14 * row, left).put(200, 200 + 14 * row, right)
    pdf.put(200, 256, "Two-hand control (wired)").put(200, 270, "Sensor")

    assert blocks(read(pdf))[-1].rows == (
        *shared,
        ("Trip", "Light curtain gate*; Two-hand control (wired); Sensor"),
    )


def test_do_and_do_not_with_no_bullets_are_a_table():
    pdf = Pdf().put(LEFT, 100, "Do", style="B").put(RIGHT, 100, "Don't", style="B")
    pdf.put(LEFT, 116, *DO).put(RIGHT, 116, *DO_NOT)

    assert [block.rows for block in blocks(read(pdf))] == [
        (("Do", "Don't"), ("; ".join(DO), "; ".join(DO_NOT)))
    ]


def test_lines_in_italics_that_open_their_paragraphs_are_headings():
    pdf = Pdf().heading("Storage").paragraph(RULE)
    for heading in ("Cold rooms", "Dry goods"):
        pdf.heading(heading, 11, "I").paragraph(RULE)
    pdf.paragraph("Never prop the door open.", style="I").paragraph(RULE)

    assert outline(read(pdf)) == [(1, "Storage"), (2, "Cold rooms"), (2, "Dry goods")]


@pytest.mark.parametrize("markers", [("1.", "2.", "3."), ("a)", "b)", "c)"), ("", "", "")])
def test_a_bold_name_within_a_list_is_no_heading(markers):
    pdf = Pdf().heading("First aiders").paragraph(RULE)
    for at, name in enumerate(("Day Porter", "Shift Manager", "Night Porter")):
        pdf.put(LEFT, 200 + 14 * at, f"{markers[at]} {name}".strip(), style="B" * (at == 1))

    reading = read(pdf.put(LEFT, 260, RULE))

    assert outline(reading) == [(1, "First aiders")]
    assert "Shift Manager" in texts(reading)


def test_a_bold_name_under_its_bullet_is_no_heading():
    pdf = item(Pdf().heading("Spills").paragraph(RULE), 200, "•", "Report it to:")
    item(pdf.put(LEFT + 18, 214, "Shift Manager", style="B"), 228, "•", "Put out a sign.")

    assert outline(read(pdf)) == [(1, "Spills")]


@pytest.mark.parametrize("header", [(), (("No.", "Section", "Page"),)])
@pytest.mark.parametrize("title", ["Contents", "In this manual"])
@pytest.mark.parametrize("borders", ["ALL", "HORIZONTAL_LINES"])
def test_a_ruled_table_of_contents_is_left_out(header, title, borders):
    names = ("Storage", "Cleaning", "Waste")
    rows = (*header, *((f"{at}.", name, str(at + 1)) for at, name in enumerate(names, 1)))
    pdf = (
        Pdf().heading(title).ruled(rows, borders_layout=borders, first_row_as_headings=bool(header))
    )
    for at, name in enumerate(names, 1):
        pdf.turn().heading(f"{at}. {name}").paragraph(RULE)

    reading = read(pdf)

    assert [it.heading for it in reading.sections if it.heading != "In this manual"] == [
        "1. Storage",
        "2. Cleaning",
        "3. Waste",
    ]
    assert texts(reading) == [RULE] * 3


def test_a_sidebar_does_not_take_the_text_that_follows_it():
    pdf = Pdf().heading("Presses").put(LEFT, 130, RULE).put(LEFT + 10, 180, "A case", style="B")
    pdf.put(LEFT + 10, 196, "A worker reached into the die to clear a jam, and lost a finger.")
    pdf.rect(LEFT, 160, 470, 50)
    pdf.put(LEFT, 240, "Lock the press out before you clear a jam.")

    assert [(it.heading, len(it.blocks)) for it in read(pdf).sections] == [
        ("Presses", 2),
        ("A case", 1),
    ]


def typeset(rows, page_size, style, repeat=1):
    file, type_ = io.BytesIO(), ParagraphStyle("cell", fontSize=10, leading=12)
    cells = [[Paragraph(cell, type_) for cell in row] for row in rows]
    widths = [(page_size[0] - 160) * share for share in (0.22, 0.45, 0.33)]
    style = [("VALIGN", (0, 0), (-1, -1), "TOP"), *style]
    table = Table(cells, widths, style=style, repeatRows=repeat, splitInRow=1, splitByRow=0)
    title = Paragraph("Guards", ParagraphStyle("title", fontSize=18, leading=30))
    SimpleDocTemplate(file, pagesize=page_size).build([title, table, Paragraph(RULE, type_)])
    return read_manual("guards.pdf", file.getvalue())


GRID = [("GRID", (0, 0), (-1, -1), 0.5, "black")]
GUARDS = (
    ("Guard", "Rule", "Checked by"),
    *(
        (
            f"Guard {at}",
            " ".join([f"Keep guard {at} shut while the blade turns."] * (2 + at % 5)),
            "The fitter on duty, who signs the log before the shift begins." if at % 2 else "You",
        )
        for at in range(14)
    ),
)


@pytest.mark.parametrize("page_size", [(595, 842), (612, 420), (500, 330), (560, 301), (700, 270)])
@pytest.mark.parametrize("repeat", [0, 1])
@pytest.mark.parametrize("style", [GRID, [("LINEBELOW", (0, 0), (-1, -1), 0.5, "black")]])
def test_a_table_typeset_again_with_rows_across_pages_is_no_change(page_size, repeat, style):
    whole, cut = typeset(GUARDS, (595, 2000), style), typeset(GUARDS, page_size, style, repeat)

    assert (whole.page_count, cut.page_count > 1) == (1, True)
    assert blocks(cut)[0].rows == GUARDS
    old, new = (Excerpt(filename="guards.pdf", sections=it.sections) for it in (whole, cut))
    assert compare(old, new).changes == ()


def test_merged_cells_and_lines_in_a_cell_read_as_shown():
    rows = (
        ("Area", "Illness", "Signs"),
        ("Kitchen", "Heat stroke", "No sweat<br/>Vomiting"),
        ("", "Cramp", "Pain"),
        ("Dock", "Frostbite", ""),
    )

    assert blocks(typeset(rows, (595, 842), [*GRID, ("SPAN", (0, 1), (0, 2))]))[0].rows == (
        ("Area", "Illness", "Signs"),
        ("Kitchen", "Heat stroke", "No sweat; Vomiting"),
        ("Kitchen", "Cramp", "Pain"),
        ("Dock", "Frostbite", ""),
    )


def test_two_tiers_of_headers_become_one_and_a_wide_cell_is_under_both():
    rows = (
        ("Height", "Limit", ""),
        ("", "Alone", "In pairs"),
        ("Floor", "10 kg", "20 kg"),
        ("Head", "Never", ""),
    )
    spans = [("SPAN", (0, 0), (0, 1)), ("SPAN", (1, 0), (2, 0)), ("SPAN", (1, 3), (2, 3))]

    assert blocks(typeset(rows, (595, 842), GRID + spans))[0].rows == (
        ("Height", "Limit: Alone", "Limit: In pairs"),
        ("Floor", "10 kg", "20 kg"),
        ("Head", "Never", "Never"),
    )


@pytest.mark.parametrize("title", ["Contents", ""])
def test_a_cover_whose_lines_end_in_numbers_is_not_taken_for_the_contents(title):
    names = ("Storage", "Cleaning", "Waste", "Pests", "Fire")
    pdf = Pdf().heading("Shop manual", 24).put(LEFT, 300, "• Version 2.1", "• Based on ISO 5230")
    pdf.turn().heading(title).put(LEFT, 200, *(f"{name} {'.' * 60} 3" for name in names))

    reading = read(pdf.turn().heading("Storage").paragraph(RULE))

    assert texts(reading) == ["Version 2.1", "Based on ISO 5230", RULE]
