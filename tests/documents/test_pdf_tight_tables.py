"""Tables with no rules, whose columns stand hardly further apart than words do."""

from itertools import product

import pytest

from skillnet.documents.reading import read_manual
from tests.support.manual_files import LEFT, Pdf, blocks
from tests.support.pdf_pages import width

RULE = "Staff check the temperature of each delivery before they sign for it, and write it down."
ONE_LONG_ROW = (
    ("Food", "Keep below", "Check"),
    ("Fish", "2 degrees", "Hourly"),
    ("Cooked rice and pasta", "8 degrees when cool", "Daily"),
    ("Milk", "4 degrees", "Weekly"),
)
LONG_HEADINGS = (
    ("Kind of food delivered", "Highest temperature", "Check"),
    ("Fish", "2 degrees", "Hourly"),
    ("Milk", "4 degrees", "Weekly"),
    ("Rice", "8 degrees", "Daily"),
)
ALL_ALIKE = (
    ("Shelf 10", "Load 250 kg", "Aisle 1"),
    ("Shelf 11", "Load 120 kg", "Aisle 2"),
    ("Shelf 12", "Load 475 kg", "Aisle 3"),
)
SLACK_BEFORE = {"left": 0, "centre": 0.5, "right": 1}


def read(pdf):
    return blocks(read_manual("handbook.pdf", pdf.data()))


@pytest.mark.parametrize(
    ("rows", "gap", "align"),
    [
        *product([ONE_LONG_ROW, LONG_HEADINGS], [2.5, 3], ["left"]),
        *product([ONE_LONG_ROW, LONG_HEADINGS, ALL_ALIKE], [5, 9], SLACK_BEFORE),
    ],
)
def test_cells_that_nearly_touch_keep_their_columns(rows, gap, align):
    pdf = Pdf().put(LEFT, 100, RULE)
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for number, row in enumerate(rows):
        left = LEFT
        for room, cell in zip(widths, row, strict=True):
            pdf.put(left + SLACK_BEFORE[align] * (room - width(cell)), 130 + 16 * number, cell)
            left += room + gap

    before, table, after = read(pdf.put(LEFT, 220, RULE))

    assert (before.text, table.rows, after.text) == (RULE, rows, RULE)


def test_lines_whose_words_happen_to_line_up_are_no_table():
    steps = [f"Rule {number}.  Stack the tins." for number in range(10, 16)]
    assert {it.kind for it in read(Pdf().put(LEFT, 100, *steps))} == {"paragraph"}


def test_a_list_whose_markers_nearly_touch_its_text_is_no_table():
    pdf = Pdf()
    for number, step in enumerate(["Lock the door.", "Count the till.", "Set the alarm."], 1):
        pdf.put(LEFT, 100 + 16 * number, f"{number}.").put(LEFT + 15, 100 + 16 * number, step)
    assert [it.kind for it in read(pdf)] == ["step"] * 3


def test_a_note_whose_word_happens_to_start_under_a_column_stays_out_of_the_table():
    rows, pdf = [row[:2] for row in LONG_HEADINGS[1:]], Pdf()
    for number, (food, limit) in enumerate(rows):
        pdf.put(LEFT, 100 + 16 * number, food)
        pdf.put(LEFT + width("These limits "), 100 + 16 * number, limit)

    table, note = read(pdf.put(LEFT, 156, "These limits apply all year."))

    assert (list(table.rows), note.text) == (rows, "These limits apply all year.")
