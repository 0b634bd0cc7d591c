"""A slide is read as its audience sees it."""

import pytest
from lxml import etree
from pptx.enum.shapes import MSO_SHAPE
from pptx.util import Inches

from skillnet.documents.reading import read_manual
from tests.support import office_files as office
from tests.support.manual_files import blocks, outline, saved, slides, texts
from tests.support.office_files import add_box, blank_slide

DO_AND_DONT = ["Do", "- Cover the pan", "- Call out", "Don't", "- Throw water", "- Carry it"]


def read(deck):
    return read_manual("fire.pptx", saved(deck))


def lines(deck):
    return read(deck).sections[-1].text.split("\n\n")


def with_paragraphs(markup):
    deck = slides(("Dust", ""))
    body = deck.slides[0].placeholders[1].text_frame._txBody
    body.extend(etree.fromstring(f"<p:txBody {office.NAMESPACES}>{markup}</p:txBody>"))
    return deck


def run(text, attributes="", children=""):
    return f"<a:r><a:rPr {attributes}>{children}</a:rPr><a:t>{text}</a:t></a:r>"


def test_the_comparison_layout_keeps_each_list_under_its_own_heading():
    deck = slides()
    slide = deck.slides.add_slide(deck.slide_layouts[4])
    typed = ("Fat fires", "Do", "Cover the pan\nCall out", "Don't", "Throw water\nCarry it")
    for placeholder, text in zip(slide.placeholders, typed, strict=True):
        placeholder.text = text

    assert lines(deck) == DO_AND_DONT


@pytest.mark.parametrize("grouped", [False, True])
def test_loose_boxes_in_columns_are_read_column_by_column(grouped):
    deck = slides()
    shapes = blank_slide(deck, "Fat fires").shapes
    add_box(shapes, "Then report it.", 2, 6.5)
    headings = shapes.add_group_shape().shapes if grouped else shapes
    add_box(headings, "Don't", 5, 2.1, size=24)
    add_box(headings, "Do", 0.5, 2, size=24)
    add_box(shapes, "• Throw water\n• Carry it", 5, 2.8, height=2)
    add_box(shapes, "• Cover the pan\n• Call out", 0.5, 3, height=2)

    assert lines(deck) == [*DO_AND_DONT, "Then report it."]


def test_column_headings_on_a_slide_with_no_title_are_not_taken_for_one():
    deck = slides(("Fat fires", "Stay calm"))
    shapes = deck.slides.add_slide(deck.slide_layouts[6]).shapes
    for left, heading, items in ((0.5, "What to do", "• Cover"), (5, "What to avoid", "• Water")):
        add_box(shapes, heading, left, 0.5, size=28)
        add_box(shapes, items, left, 1.5)

    assert lines(deck)[1:] == ["What to do", "- Cover", "What to avoid", "- Water"]


def test_labels_beside_their_explanations_are_read_across():
    deck = slides()
    shapes = blank_slide(deck, "Extinguishers").shapes
    for top, label, use in ((2, "Red", "For paper"), (3, "Black", "For wiring")):
        add_box(shapes, label, 0.5, top, size=28)
        add_box(shapes, use, 5, top)

    assert lines(deck) == ["Red", "For paper", "Black", "For wiring"]


def test_a_grid_of_single_lines_is_a_table():
    deck, grid = slides(), (("Fire", "Use"), ("Paper", "Water"), ("Wiring", "Gas"))
    shapes = blank_slide(deck, "Extinguishers").shapes
    for top, row in enumerate(grid, 2):
        for left, text in zip((0.5, 5), row, strict=True):
            add_box(shapes, text, left, top)

    assert [block.rows for block in blocks(read(deck))] == [grid]


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        (run("50 \uf06dg", children='<a:sym typeface="Symbol"/>'), "50 µg"),
        (run("50 ") + run("m", children='<a:latin typeface="Symbol"/>') + run("g"), "50 µg"),
        (run("10") + run("-3", 'baseline="30000"'), "10⁻³"),
        (run("CO") + run("2", 'baseline="-25000"'), "CO₂"),
        (run("Add ") + f"<a14:m><m:oMath>{office.fraction(1, '𝑛')}</m:oMath></a14:m>", "Add 1/n"),
        (
            '<a:pPr><a:buFont typeface="Wingdings"/><a:buChar char="ý"/></a:pPr>' + run("Hat"),
            "☒ Hat",
        ),
    ],
)
def test_signs_formulas_and_boxes_keep_their_meaning(markup, shown):
    assert texts(read(with_paragraphs(f"<a:p>{markup}</a:p>"))) == [shown]


def test_a_shape_saved_twice_for_its_equation_is_read_once():
    deck = slides(("Dosing", "Add bleach"))
    shape = deck.slides[0].placeholders[1].element
    both = etree.fromstring(
        f'<mc:AlternateContent {office.NAMESPACES}><mc:Choice Requires="a14"/><mc:Fallback>'
        f"<p:sp><p:txBody><a:p>{run('Older')}</a:p></p:txBody></p:sp></mc:Fallback>"
        "</mc:AlternateContent>"
    )
    shape.addprevious(both)
    both[0].append(shape)

    assert texts(read(deck)) == ["Add bleach"]


def test_struck_text_is_left_out_with_a_warning_that_names_the_slide():
    struck = run("30 ", 'strike="sngStrike"')
    reading = read(with_paragraphs(f"<a:p>{run('Within ')}{struck}{run('14 days')}</a:p>"))

    assert texts(reading) == ["Within 14 days"]
    assert [it.message for it in reading.warnings] == ["Struck-out text on page 1 was left out."]


def test_letters_and_levels_are_kept():
    items = (
        (0, "arabicPeriod"),
        *[(1, "alphaLcParenR")] * 2,
        (0, "arabicPeriod"),
        (1, "alphaLcParenR"),
    )
    markup = "".join(
        f'<a:p><a:pPr lvl="{level}"><a:buAutoNum type="{kind}"/></a:pPr>{run("Do")}</a:p>'
        for level, kind in items
    )

    assert lines(with_paragraphs(markup)) == ["1. Do", "  a) Do", "  b) Do", "2. Do", "  a) Do"]


def test_merged_cells_and_lines_in_a_cell():
    deck = slides()
    table = blank_slide(deck, "Kit").shapes.add_table(3, 3, 0, Inches(2), 900, 900).table
    typed = ("Area", "Day", "Night", "Dock", "Boots\nVest", "", "", "Cap", "Lamp")
    for cell, text in zip(table.iter_cells(), typed, strict=True):
        cell.text = text
    table.cell(1, 0).merge(table.cell(2, 0))
    table.cell(1, 1).merge(table.cell(1, 2))

    assert lines(deck) == [
        "Area | Day | Night\nDock | Boots; Vest | Boots; Vest\nDock | Cap | Lamp"
    ]


def test_a_table_laid_out_with_tabs_is_a_table():
    deck = slides(("Lifting", "Height\tAlone\tIn pairs\nFloor\t10 kg\t20 kg"))

    assert lines(deck) == ["Height | Alone | In pairs\nFloor | 10 kg | 20 kg"]


def test_a_chart_is_its_figures_and_smart_art_is_its_list():
    deck = slides()
    slide = blank_slide(deck, "Injuries")
    office.add_chart(slide, "Cost", ["Slips", "Cuts"], '"$"#,##0', Mill=(1200, 7), Yard=(None, 3))
    office.add_smart_art(slide, ("Stop", None), ("Unplug", "Stop"), ("Report", None))

    assert lines(deck) == [
        *("Cost", "| Mill | Yard\nSlips | $1200 |\nCuts | $7 | $3"),
        *("- Stop", "  - Unplug", "- Report"),
    ]
    assert read(deck).warnings == ()


def test_objects_and_arrows_are_warned_of_by_their_slides_and_a_hidden_shape_is_left_out():
    deck = slides(("Kit", "Boots"), ("Rota", "Weekly"), ("Flow", "Start"))
    add_box(deck.slides[0].shapes, "Old rule", 1, 6).element[0][0].set("hidden", "1")
    office.add_frame(deck.slides[1], "<p:oleObj/>")
    deck.slides[2].shapes.add_shape(MSO_SHAPE.RIGHT_ARROW, 0, 0, 900, 900)

    reading = read(deck)

    assert (texts(reading), len(outline(reading))) == (["Boots", "Weekly", "Start"], 3)
    assert [(it.code, it.params) for it in reading.warnings] == [
        ("unread_objects", {"places": "p. 2, 3"})
    ]
