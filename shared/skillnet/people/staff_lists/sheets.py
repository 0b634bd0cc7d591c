"""Finding the table of people in a CSV or XLSX file."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import chain, islice
from typing import Any, NamedTuple

from skillnet.base import zipped
from skillnet.base.errors import Invalid, Refusal, TooLarge
from skillnet.base.spreadsheet import as_typed
from skillnet.base.text import composed, decoded
from skillnet.people.staff_lists import columns
from skillnet.people.staff_lists.columns import Column

MOST_PEOPLE = 20_000
# What fits in a Lambda's request once it is in base64.
MOST_MEGABYTES = 4
_MOST_UNZIPPED_MEGABYTES = 60
_MOST_COLUMNS = 200
# A cell has two or three tags. openpyxl holds all of any other part in memory, at far more a tag.
_MOST_TAGS = 3_000_000
_MOST_TAGS_BESIDE_CELLS = 300_000
_PARTS_WITH_CELLS = ("xl/worksheets/", "xl/sharedStrings", "xl/calcChain", "xl/pivotCache/")
# Cells read in a sheet, with the gaps that a far row or column leaves.
_MOST_CELLS = 6_000_000
_ROWS_ABOVE_HEADINGS = 50
_TOTAL = re.compile(
    r"(grand |sub)?total(es)?( (de )?(employees|people|staff|empleados|trabajadores))?[\d\W]*",
    re.IGNORECASE,
)


class Row(NamedTuple):
    # From 1, as in the user's file.
    number: int
    cells: list[str]


class Table(NamedTuple):
    headings: list[str]
    places: dict[Column, int]
    rows: list[Row]
    # A workbook's further sheets of people, which are not read.
    other_sheets: list[str]


class _Found(NamedTuple):
    headings: list[str]
    places: dict[Column, list[int]]
    below: Iterator[Row]


def read_table(data: bytes) -> Table:
    if len(data) > MOST_MEGABYTES * 2**20:
        raise _too_large()
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Invalid(
            "list_old_or_locked",
            "This is an old Excel file, or has a password. Save it as XLSX or CSV, without one.",
        )
    return _from_workbook(data) if data.startswith(b"PK\x03\x04") else _from_text(data)


def too_many_people() -> TooLarge:
    return TooLarge(
        "too_many_people",
        f"A file holds at most {MOST_PEOPLE:,} people in {MOST_MEGABYTES} MB. "
        "Take one site at a time.",
        limit=MOST_PEOPLE,
    )


def _from_text(data: bytes) -> Table:
    text = decoded(data)
    if text is None:
        raise _unreadable()
    # The separator is the one that yields the most headings.
    separator = max(",;\t|", key=lambda it: len(_headings(_records(text, it, False)).places))
    return _table(_headings(_records(text, separator, True)), [])


def _records(text: str, separator: str, strict: bool) -> Iterator[Row]:
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield Row(number, [_tidy(as_typed(cell)) for cell in cells])
    except csv.Error as error:
        if strict:
            raise Invalid(
                "list_stray_quote",
                f"Row {number + 1} has a quotation mark that is not closed at the end of its cell.",
                row=number + 1,
            ) from error


def _from_workbook(data: bytes) -> Table:
    from openpyxl import load_workbook

    try:
        _check_unzipped(data)
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        found = {}
        for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
            # Other programs often declare a wrong size, which would cut the sheet short.
            sheet.reset_dimensions()
            found[sheet.title] = _headings(_rows(sheet.iter_rows()))
        best = max(found, key=lambda title: (_has_key(found[title]), len(found[title].places)))
        return _table(found.pop(best), [title for title, it in found.items() if _has_key(it)])
    except Refusal:
        raise
    # A damaged workbook raises whatever its zip, XML or number parser does.
    except Exception as error:
        raise _unreadable() from error


def _check_unzipped(data: bytes) -> None:
    try:
        members = zipped.members_of(data, _MOST_UNZIPPED_MEGABYTES * 2**20)
    except zipped.Overflow:
        raise _too_large() from None
    beside_cells = sum(it.tags for it in members if not it.name.startswith(_PARTS_WITH_CELLS))
    if sum(it.tags for it in members) > _MOST_TAGS or beside_cells > _MOST_TAGS_BESIDE_CELLS:
        raise _too_large()


def _rows(sheet: Iterable[Sequence[Any]]) -> Iterator[Row]:
    read = 0
    for number, cells in enumerate(sheet, 1):
        # An empty row costs what a few cells do.
        read += 5 + min(len(cells), _MOST_COLUMNS)
        if read > _MOST_CELLS:
            raise _too_large()
        yield Row(number, [_shown(c.value, c.number_format) for c in cells[:_MOST_COLUMNS]])


def _shown(value: object, number_format: str | None) -> str:
    """As Excel shows it: 7 in the format `000` is 007."""
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, int | float) and not isinstance(value, bool) and value == int(value):
        digits = len(number_format) if number_format and re.fullmatch("0+", number_format) else 0
        return str(int(value)).zfill(digits)
    return "" if value is None else _tidy(as_typed(str(value)))


def _tidy(cell: str) -> str:
    return " ".join(composed(cell).split())


def _headings(rows: Iterator[Row]) -> _Found:
    """The first of the top rows that names the most columns."""
    top = list(islice(rows, _ROWS_ABOVE_HEADINGS)) or [Row(1, [])]
    named = [columns.candidates(row.cells[:_MOST_COLUMNS]) for row in top]
    best = max(range(len(top)), key=lambda index: len(named[index]))
    return _Found(top[best].cells, named[best], chain(top[best + 1 :], rows))


def _has_key(found: _Found) -> bool:
    return "employee_number" in found.places or "email" in found.places


def _table(found: _Found, other_sheets: list[str]) -> Table:
    if not _has_key(found):
        raise Invalid(
            "list_without_key",
            "No column is headed Employee number or Email, and one is needed to tell people apart.",
        )
    for first, *again in found.places.values():
        if again:
            name = found.headings[first]
            raise Invalid("list_column_twice", f"Two columns are headed {name}.", name=name)
    filled = (row for row in found.below if _is_of_a_person(row, found.headings))
    rows = list(islice(filled, MOST_PEOPLE + 1))
    if len(rows) > MOST_PEOPLE:
        raise too_many_people()
    if not rows:
        raise Invalid("list_empty", "The file has headings, but nobody below them.")
    places = {column: place for column, (place,) in found.places.items()}
    return Table(found.headings, places, rows, other_sheets)


def _is_of_a_person(row: Row, headings: list[str]) -> bool:
    """A printed report repeats its headings, and ends in a total."""
    text = " ".join(filter(None, row.cells))
    return bool(text) and row.cells != headings and not _TOTAL.fullmatch(text)


def _unreadable() -> Invalid:
    return Invalid("list_unreadable", "This is not a CSV or XLSX file, or it is damaged.")


def _too_large() -> TooLarge:
    return TooLarge(
        "list_too_large",
        f"The file is over the limit of {MOST_MEGABYTES} MB, "
        f"or {_MOST_UNZIPPED_MEGABYTES} MB unzipped. "
        "Split it, or remove the columns and sheets that are not needed.",
        limit=MOST_MEGABYTES,
    )
