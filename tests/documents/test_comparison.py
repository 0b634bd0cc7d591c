"""What counts as a change between two versions of a manual."""

import re

import pytest

from skillnet.documents.comparison import compare, edits_between
from skillnet.documents.reading import read_manual
from skillnet.documents.sections import Excerpt
from skillnet_infra.assets import FIXTURES
from tests.support import office_files as office
from tests.support.manual_files import saved, word
from tests.support.manual_layouts import as_pdf, as_word
from tests.support.manual_updates import BAKERY, reworded

HANDBOOK = (FIXTURES / "manuals" / "shop-handbook.md").read_text()
PRICES = "\n## Prices\n\n| Product | Shelf | Price |\n|---|---|---|\n" + "".join(
    f"| Sample loaf {n} | Row {n % 7} | ${n}.50 |\n" for n in range(1, 45)
)
# Without its picture, which the layouts leave out.
LONG = re.sub(r"!\[.*\n\n", "", HANDBOOK) + PRICES


def read(content, filename="manual.md"):
    data = content.encode() if isinstance(content, str) else content
    return Excerpt(filename=filename, sections=read_manual(filename, data).sections)


def summary(old, new):
    return [
        (
            change.kind,
            change.heading,
            *(e.only(f) for e in change.edits for f in ("removed", "added")),
        )
        for change in compare(old, new).changes
    ]


SAVED = {
    "a4.pdf": lambda text: as_pdf(text, "A4"),
    "letter-hyphenated.pdf": lambda text: as_pdf(text, "Letter", hyphenated=True),
    "a5.pdf": lambda text: as_pdf(text, (420, 595)),
    "pocket-hyphenated.pdf": lambda text: as_pdf(text, (380, 500), hyphenated=True),
    "wide.pdf": lambda text: as_pdf(text, (842, 400)),
    "word.docx": as_word,
    "windows.md": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
}


@pytest.mark.parametrize("filename", SAVED)
def test_saving_the_same_text_another_way_is_no_change_and_hides_none(filename):
    save = SAVED[filename]
    assert summary(read(LONG), read(save(LONG), filename)) == []
    edited = reworded(LONG, ("within 30 days", "within 14 days"), ("$31.50", "$31.05"))
    assert summary(read(LONG), read(save(edited), filename)) == [
        ("changed", "What we take back", "30", "14"),
        ("changed", "Prices", "31.50", "31.05"),
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Keep it at -18 °C.", "Keep it at 18 °C."),
        ("Keep it at 5 °C.", "Keep it at 5 °F."),
        ("Lift 2.5 kg.", "Lift 25 kg."),
        ("Lift 1,500 kg.", "Lift 1.500 kg."),
        ("Wait 2-3 hours.", "Wait 23 hours."),
        ("Use 5 mW.", "Use 5 MW."),
        ("Allow 4 m².", "Allow 4 m³."),
        ("Keep it < 5.", "Keep it > 5."),
        ("Pay $40.", "Pay €40."),
        ("Do not sell it.", "Do sell it."),
        ("You can't sell it.", "You can sell it."),
        ("1. Open it.\n2. Wash it.", "1. Wash it.\n2. Open it."),
        (
            "| Dish | Nuts | Egg |\n|-|-|-|\n| Pie | X | |\n| Bun | X | X |",
            "| Dish | Nuts | Egg |\n|-|-|-|\n| Pie | | X |\n| Bun | X | X |",
        ),
        ("## Do not\n\nWear rings.", "## Do\n\nWear rings."),
        ("## Within 30 days\n\nRefund it.", "## Within 14 days\n\nRefund it."),
        ("## Store at -18 °C\n\nAll fish.", "## Store at 18 °C\n\nAll fish."),
        (
            "## Fridge\n\nKeep it at 5.\n\n## Freezer\n\nKeep it at -18.",
            "## Fridge\n\nKeep it at -18.\n\n## Freezer\n\nKeep it at 5.",
        ),
    ],
)
def test_a_figure_a_sign_a_unit_or_a_not_is_always_a_change(old, new):
    before, after = (read(f"# Rules\n\n{text}") for text in (old, new))
    assert {change.kind for change in compare(before, after).changes} == {"changed"}
    assert edits_between(before, after)


def test_sections_are_followed_through_renaming_moving_and_renumbering():
    top, cold, ovens, returns = BAKERY.split("## ")
    old = read(f"{top}## 1. {cold}## 2. {ovens}## 3. {returns}")
    title, ovens = top.replace("Sample", "New sample"), ovens.replace("Ovens", "Baking", 1)
    new = read(f"{title}## 1. {returns}\n## 2. {cold}## 3. {ovens}")
    assert summary(old, new) == [
        ("moved", "1. Returns"),
        ("renamed", "3. Baking"),
    ]
    assert edits_between(old, new) == []


def test_text_is_followed_into_a_section_that_was_split_off_or_merged():
    split = reworded(BAKERY, ("To give a refund", "### Refunds\n\nTo give a refund"))
    returns = "Sample bakery handbook > Returns"
    assert compare(read(BAKERY), read(split)).follow([returns]) == {returns, f"{returns} > Refunds"}
    assert compare(read(split), read(BAKERY)).follow([f"{returns} > Refunds"]) == {returns}
    assert edits_between(read(BAKERY), read(split)) == []


def test_a_section_that_is_renamed_and_edited_is_one_change():
    new = reworded(BAKERY, ("## Ovens", "## Baking"), ("25 kg", "20 kg"))
    assert summary(read(BAKERY), read(new)) == [("changed", "Baking", "25", "20")]


def test_the_name_of_a_file_without_headings_is_no_change():
    text = "Wash your hands before every shift, and dry them on a paper towel."
    assert summary(read(text, "rules_v1.txt"), read(text, "rules_v2.txt")) == []


def test_the_year_or_edition_in_a_title_is_no_new_rule():
    titles = ("Handbook 2025, v1.2", "Handbook 2026, rev. 3")
    old, new = (read(f"# {title}\n\nAsk if you are unsure.") for title in titles)
    assert (summary(old, new), edits_between(old, new)) == ([("renamed", titles[1])], [])


@pytest.mark.parametrize(
    ("old", "new", "removed", "added"),
    [
        (*(f"<m:oMath>{office.fraction(1, below)}</m:oMath>" for below in (2, 4)), "2", "4"),
        (office.checkbox(True), office.checkbox(False), "☒", "☐"),
        (*(office.run(it, '<w:vertAlign w:val="superscript"/>') for it in ("-3", "3")), "⁻", ""),
        (office.run("m", '<w:rFonts w:ascii="Symbol"/>') + office.run("g"), "mg", "µg", "mg"),
    ],
)
def test_a_change_of_formula_box_power_or_symbol_in_word_is_seen(old, new, removed, added):
    def version(content):
        line = office.paragraph("Use 10 ", content, " of the mix.")
        return read(saved(office.append(word(("Heading 1", "Dosing")), line)), "manual.docx")

    assert summary(version(old), version(new)) == [("changed", "Dosing", removed, added)]
