"""A Word file is read as Word shows it."""

import io
import zipfile

import pytest
from docx.enum.style import WD_STYLE_TYPE

from skillnet.documents.reading import read_manual
from tests.support import office_files as office
from tests.support.manual_files import blocks, outline, saved, texts, word
from tests.support.office_files import append, cell, fraction, math, paragraph, run, table

RULE = "Check each rung before you climb."
SYMBOL, WINGDINGS = (f'<w:rFonts w:ascii="{font}"/>' for font in ("Symbol", "Wingdings"))
RAISED, LOWERED = (f'<w:vertAlign w:val="{it}script"/>' for it in ("super", "sub"))


def read(*markup, document=None):
    document = document or word(("Heading 1", "Dust"))
    return read_manual("plant.docx", saved(append(document, *markup)))


def lines(reading):
    return reading.sections[-1].text.split("\n\n")


def rows(*markup):
    (found,) = blocks(read(*markup))
    return [list(row) for row in found.rows]


def field(code, data=""):
    return (
        f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData>{data}</w:ffData></w:fldChar></w:r>'
        f"<w:r><w:instrText>{code}</w:instrText></w:r>"
        '<w:r><w:fldChar w:fldCharType="end"/></w:r>'
    )


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        (("50 ", run("m", SYMBOL), "g"), "50 µg"),
        (("50 ", run("\uf06d", SYMBOL), "g"), "50 µg"),
        (("Keep ", '<w:r><w:sym w:font="Symbol" w:char="F0A3"/></w:r>', " 5"), "Keep ≤ 5"),
        (("Keep ", field(r'SYMBOL 179 \f "Symbol"'), " 5"), "Keep ≥ 5"),
        (("Gloves ", run("ü", WINGDINGS)), "Gloves ✓"),
        (("10", run("-", RAISED), run("3", RAISED), " litres"), "10⁻³ litres"),
        (("10", run("3", '<w:position w:val="6"/>')), "10³"),
        (("CO", run("2", LOWERED), " on the 1", run("st", RAISED)), "CO₂ on the 1st"),
        (("1", run("1", RAISED), "/", run("2", LOWERED), " inches"), "1 1/2 inches"),
        (("Add ", f"<m:oMath>{fraction(1, 2)}</m:oMath>", " cup"), "Add 1/2 cup"),
        (("Add 2", f"<m:oMath>{fraction(1, 4)}</m:oMath>", " cups"), "Add 2 1/4 cups"),
        (("Add ", field(r"EQ \f(3,4)"), " cup"), "Add 3/4 cup"),
        ((f"<m:oMath>{math('x=')}{fraction('a+b', '2c')}</m:oMath>",), "x= (a+b)/(2c)"),
        (
            (
                f"<m:oMath><m:rad><m:deg/><m:e><m:sSup><m:e>{math('a')}</m:e>"
                f"<m:sup>{math(2)}</m:sup></m:sSup>{math('+1')}</m:e></m:rad></m:oMath>",
            ),
            "√(a²+1)",
        ),
        ((office.checkbox(True), " Gloves"), "☒ Gloves"),
        ((office.checkbox(False), "Respirator"), "☐ Respirator"),
        ((field("FORMCHECKBOX", "<w:checkBox><w:checked/></w:checkBox>"), " Boots"), "☒ Boots"),
        ((run("¨", WINGDINGS), " Harness"), "☐ Harness"),
        (
            (
                "Use ",
                field(
                    "FORMDROPDOWN",
                    '<w:ddList><w:result w:val="1"/><w:listEntry w:val="water"/>'
                    '<w:listEntry w:val="foam"/></w:ddList>',
                ),
            ),
            "Use foam",
        ),
    ],
)
def test_signs_formulas_and_boxes_keep_their_meaning(content, shown):
    reading = read(paragraph(*content))

    assert (texts(reading), reading.warnings) == ([shown], ())


def test_a_font_or_a_strike_that_comes_from_a_style_counts_too():
    document = word(("Heading 1", "Dust"))
    document.styles.add_style("Greek", WD_STYLE_TYPE.CHARACTER).font.name = "Symbol"
    document.styles.add_style("Void", WD_STYLE_TYPE.CHARACTER).font.strike = True
    greek, void = (f'<w:rStyle w:val="{name}"/>' for name in ("Greek", "Void"))

    reading = read(paragraph(run("80 ", void), "50 ", run("m", greek), "g"), document=document)

    assert texts(reading) == ["50 µg"]
    assert [it.message for it in reading.warnings] == [
        "Struck-out text in section “Dust” was left out."
    ]


@pytest.mark.parametrize(
    ("markup", "code"),
    [
        (paragraph("50 ", run("\uf06d", '<w:rFonts w:ascii="House"/>'), "g"), "unknown_symbols"),
        (paragraph("Add ", "<w:r><w:object/></w:r>", " cup"), "unread_objects"),
        (paragraph(field(r"EQ \r(3,x)")), "unread_objects"),
        ('<w:altChunk r:id="none"/>', "unread_objects"),
        (paragraph(f"<w:r>{office.drawing('<c:chart/>')}</w:r>"), "unread_objects"),
    ],
)
def test_what_cannot_be_read_is_warned_of_by_its_section(markup, code):
    (warning,) = read(paragraph(RULE), markup).warnings

    assert (warning.code, warning.params) == (code, {"places": "“Dust”"})


def test_automatic_letters_and_levels_are_kept_and_a_struck_item_keeps_its_place():
    document = word(("Heading 1", "Refunds"))
    item = office.numbered(
        document, ("upperLetter", "%1."), ("lowerRoman", "(%2)"), ("bullet", "☐")
    )
    markup = (item(0, "Faulty"), item(1, "Tag it"), item(1, "Shelve it"), item(2, "Signed"))

    reading = read(
        *markup, item(0, run("Old", "<w:strike/>")), item(0, "Opened"), document=document
    )

    assert lines(reading) == [
        *("A. Faulty", "  (i) Tag it", "  (ii) Shelve it", "    - ☐ Signed", "C. Opened")
    ]


def test_the_styles_for_inner_lists_nest():
    document = word(("List Number", "Dress."), ("List Bullet 2", "Gloves"), ("List Number", "Go."))

    assert lines(read(document=document)) == ["1. Dress.", "  - Gloves", "2. Go."]


def test_a_row_that_starts_late_stays_under_its_columns():
    late = '<w:trPr><w:gridBefore w:val="1"/></w:trPr>'

    assert rows(table((late, "Alone", "In pairs"), ("Floor", "10 kg", "20 kg"))) == [
        ["", "Alone", "In pairs"],
        ["Floor", "10 kg", "20 kg"],
    ]


def test_merged_cells_apply_to_every_row_and_column_that_they_cover():
    wide, start = '<w:gridSpan w:val="2"/>', '<w:vMerge w:val="restart"/>'

    assert rows(
        table(
            (cell("Height", properties=start), cell("Limit", properties=wide)),
            (cell("", properties="<w:vMerge/>"), "Alone", "In pairs"),
            ("Floor", "10 kg", "20 kg"),
            ("Overhead", cell("Forbidden", properties=wide)),
        )
    ) == [
        ["Height", "Limit: Alone", "Limit: In pairs"],
        ["Floor", "10 kg", "20 kg"],
        ["Overhead", "Forbidden", "Forbidden"],
    ]


def test_borders_that_are_not_quite_in_line_make_no_column():
    wide = '<w:gridSpan w:val="2"/>'
    uneven = ((cell("Area", properties=wide), "Wear"), ("Dock", cell("Boots", properties=wide)))

    assert rows(table(*uneven, widths=(3000, 20, 3000))) == [["Area", "Wear"], ["Dock", "Boots"]]


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        (("No sweating", "Vomiting", "Fast pulse"), "No sweating; Vomiting; Fast pulse"),
        (("gloves", "safety boots"), "gloves; safety boots"),
        (("Cool the skin", "until help comes.", "Call."), "Cool the skin until help comes. Call."),
        ((table(("Adult", "2"), ("Child", "1")), ""), "Adult, 2; Child, 1"),
    ],
)
def test_the_lines_of_a_cell_stay_apart(content, shown):
    assert rows(table(("Illness", "Signs"), ("Heat", cell(*content))))[1] == ["Heat", shown]


def test_a_table_laid_out_with_tabs_is_a_table():
    document = word("\tAlone\tIn pairs", "Floor\t\t10 kg\t20 kg", "Waist\t25 kg\t40 kg", RULE)

    assert texts(read(document=document)) == [
        "| Alone | In pairs\nFloor | 10 kg | 20 kg\nWaist | 25 kg | 40 kg",
        RULE,
    ]


def test_clauses_and_items_with_a_tab_after_their_number_are_no_table():
    document = word("1.1\tLock up.", "1.2\tSign out.", "a)\tKeys", "b)\tBadge")

    assert lines(read(document=document)) == [
        "1.1 Lock up.",
        "1.2 Sign out.",
        "a) Keys",
        "b) Badge",
    ]


def test_columns_of_text_boxes_or_of_a_layout_table_are_read_in_turn():
    do, dont = (paragraph(f"• {it}") for it in ("Cover the pan", "Throw water"))
    boxes = paragraph(
        office.text_box(paragraph("Don't"), left=3, height=0.4),
        office.text_box(paragraph("Do"), height=0.4),
        office.text_box(do, top=0.5),
        office.text_box(dont, left=3, top=0.5),
    )

    for markup in (boxes, table((cell("Do", do), cell("Don't", dont)))):
        assert lines(read(markup)) == ["Do", "- Cover the pan", "Don't", "- Throw water"]


@pytest.mark.parametrize("emphasis", ["<w:b/>", "<w:i/>", '<w:u w:val="single"/>'])
def test_emphasised_lines_are_headings_under_a_styled_cover(emphasis):
    parts = (paragraph(run(it, emphasis)) + paragraph(RULE) for it in ("Ladders", "Spills"))

    reading = read(*parts, document=word(("Title", "Plant"), ("Heading 1", "Second edition")))

    assert outline(reading) == [(1, "Plant"), (1, "Second edition"), (2, "Ladders"), (2, "Spills")]


def test_stressed_rules_lead_ins_and_names_are_not_headings():
    stressed = ("Never climb alone", "Bring these:", "WARNING", "Warning: wet floor", "Stop.")
    markup = [paragraph(run(it, "<w:b/>")) + paragraph(RULE) for it in stressed]
    markup += [paragraph(run(it, "<w:b/>")) for it in ("Site manager", "First aider")]

    reading = read(*markup, paragraph(RULE), document=word(("Title", "A"), ("Heading 1", "Dust")))

    assert outline(reading) == [(1, "A"), (1, "Dust")]


def test_a_chart_is_its_figures_and_smart_art_is_its_list():
    document = word(("Heading 1", "Injuries"))
    chart = office.word_chart(document, "By cause", ["Slips", "Cuts"], "0%", Share=(0.07, 0.93))
    art = office.word_smart_art(document, ("Stop", None), ("Unplug", "Stop"), ("Report", None))

    reading = read(paragraph(chart), paragraph(art), document=document)

    assert lines(reading) == [
        *("By cause", "| Share\nSlips | 7%\nCuts | 93%", "- Stop", "  - Unplug", "- Report")
    ]
    assert reading.warnings == ()


def test_a_paragraph_whose_end_was_deleted_runs_on_and_a_deleted_row_is_gone():
    joined = paragraph("Wait for ", properties="<w:rPr><w:del/></w:rPr>") + paragraph("the bell.")
    grid = table(("Area", "Wear"), ("<w:trPr><w:del/></w:trPr>", "Yard", "Cap"), ("Dock", "Boots"))

    assert texts(read(joined, grid)) == ["Wait for the bell.", "Area | Wear\nDock | Boots"]


def test_a_file_saved_as_strict_open_xml_reads_the_same():
    usual, strict = saved(word(("Heading 1", "Ladders"), RULE)), io.BytesIO()
    names = (
        b"schemas.openxmlformats.org/wordprocessingml/2006/",
        b"purl.oclc.org/ooxml/wordprocessingml/",
    )
    with zipfile.ZipFile(io.BytesIO(usual)) as source, zipfile.ZipFile(strict, "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(*names))

    assert read_manual("a.docx", strict.getvalue()) == read_manual("a.docx", usual)


def test_two_lists_typed_side_by_side_with_tabs_keep_their_columns():
    document = word("Do\tDon't", "• Cover it\t• Wet it", "• Call out\t• Carry it")

    assert lines(read(document=document)) == [
        "Do | Don't\n• Cover it | • Wet it\n• Call out | • Carry it"
    ]


def test_boxes_on_one_line_are_items_of_their_own():
    line = paragraph(office.checkbox(True), " Gloves  ", office.checkbox(False), " Respirator")

    assert texts(read(line)) == ["☒ Gloves", "☐ Respirator"]


def test_a_figure_struck_out_of_an_equation_is_left_out():
    old = "<m:r><w:rPr><w:strike/></w:rPr><m:t>2</m:t></m:r>"

    reading = read(paragraph(f"<m:oMath>{math('n=')}{old}{math(4)}</m:oMath>"))

    assert (texts(reading), reading.warnings[0].code) == (["n=4"], "struck_text")
