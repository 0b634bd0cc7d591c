"""Finding the table of people in a CSV or XLSX file."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date
from itertools import chain, islice
from typing import Any, Generic, NamedTuple

from skillnet.base import zipped
from skillnet.base.errors import Invalid, Refusal, TooLarge
from skillnet.base.spreadsheet import as_typed
from skillnet.base.text import composed, decoded
from skillnet.base.values import Notice
from skillnet.people.staff_lists.columns import LONGEST_HEADING, Key, Vocabulary
from skillnet.people.staff_lists.notes import naming
from skillnet.people.staff_lists.sheet_layout import Merge, layout_of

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


class Table(NamedTuple, Generic[Key]):
    headings: list[str]
    places: dict[Key, int]
    rows: list[Row]
    # A workbook's further sheets of people, which are not read.
    other_sheets: list[str]
    # These are read like any other. Rows are given by number, and columns by place.
    hidden_rows: Sequence[int] = ()
    hidden_columns: Sequence[int] = ()


class _Found(NamedTuple, Generic[Key]):
    headings: list[str]
    places: dict[Key, list[int]]
    below: Iterator[Row]
    has_key: bool


def read_table(data: bytes, vocabulary: Vocabulary[Key]) -> Table[Key]:
    if len(data) > MOST_MEGABYTES * 2**20:
        raise _too_large()
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Invalid(
            "list_old_or_locked",
            "This is an old Excel file, or has a password. Save it as XLSX or CSV, without one.",
        )
    if data.startswith(b"PK\x03\x04"):
        return _from_workbook(data, vocabulary)
    return _from_text(data, vocabulary)


def notes(table: Table[Key], read: Collection[int]) -> list[Notice]:
    """Where what was read differs from what the file shows. `read` holds the columns' places."""
    headings = table.headings
    unread = [heading for place, heading in enumerate(headings) if heading and place not in read]
    return naming(
        columns_ignored=unread,
        sheets_ignored=table.other_sheets,
        rows_hidden=[str(number) for number in table.hidden_rows],
        columns_hidden=[headings[place] for place in table.hidden_columns if place in read],
    )


def offered(headings: Sequence[str]) -> list[str]:
    """Those that a person can give a meaning to."""
    return list(dict.fromkeys(it[:LONGEST_HEADING] for it in headings[:_MOST_COLUMNS] if it))


def too_many_people() -> TooLarge:
    return TooLarge(
        "too_many_people",
        f"A file holds at most {MOST_PEOPLE:,} people in {MOST_MEGABYTES} MB. "
        "Take one site at a time.",
        limit=MOST_PEOPLE,
    )


def _from_text(data: bytes, vocabulary: Vocabulary[Key]) -> Table[Key]:
    text = decoded(data)
    if text is None:
        raise _unreadable()
    tried = {it: _headings(_records(text, it, False), vocabulary) for it in ",;\t|"}
    separator = max(tried, key=lambda it: (len(tried[it].places), len(tried[it].headings)))
    table = _table(_headings(_records(text, separator, True), vocabulary), [])
    *others, last = table.rows
    narrowest = min((len(row.cells) for row in others), default=0)
    # People who type a list leave off empty cells, but not on its last line alone.
    is_short = len(last.cells) < len(table.headings) <= narrowest
    if is_short and not text.endswith(("\n", "\r")):
        raise Invalid(
            "list_cut_short",
            f"The file stops in the middle of row {last.number}, so it may be incomplete. "
            "If it is whole, end it with a line break.",
            row=last.number,
        )
    return table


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


def _from_workbook(data: bytes, vocabulary: Vocabulary[Key]) -> Table[Key]:
    from openpyxl import load_workbook

    try:
        _check_unzipped(data)
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        found = {}
        for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
            # Other programs often declare a wrong size, which would cut the sheet short.
            sheet.reset_dimensions()
            found[sheet.title] = _headings(_rows(sheet.iter_rows()), vocabulary)
        best = max(found, key=lambda title: (found[title].has_key, len(found[title].places)))
        table = _table(found.pop(best), [title for title, it in found.items() if it.has_key])
        layout = layout_of(book[best])
        _fill_down(table.rows, layout.merges)
        return table._replace(
            hidden_rows=[row.number for row in table.rows if row.number in layout.hidden_rows],
            hidden_columns=[it for it in table.places.values() if layout.hides_column(it)],
        )
    except Refusal:
        raise
    # A damaged workbook raises whatever its zip, XML or number parser does.
    except Exception as error:
        raise _unreadable() from error


def _fill_down(rows: Sequence[Row], merges: Iterable[Merge]) -> None:
    """A cell that is merged over several rows belongs to each, though only the first stores it."""
    starting = defaultdict(list)
    for merge in merges:
        starting[merge.first_row].append(merge)
    running: dict[int, tuple[int, str]] = {}
    for number, cells in rows:
        running = {place: it for place, it in running.items() if number <= it[0]}
        for place, (_, text) in running.items():
            cells.extend([""] * (place + 1 - len(cells)))
            cells[place] = text
        for merge in starting.get(number, ()):
            if merge.place < len(cells):
                running[merge.place] = (merge.last_row, cells[merge.place])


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


def _headings(rows: Iterator[Row], vocabulary: Vocabulary[Key]) -> _Found[Key]:
    """The first of the top rows that names the most columns. If none names any, the fullest."""
    top = list(islice(rows, _ROWS_ABOVE_HEADINGS)) or [Row(1, [])]
    named = [vocabulary.candidates(row.cells[:_MOST_COLUMNS]) for row in top]
    scores = [len(it) for it in named] if any(named) else [sum(map(bool, it.cells)) for it in top]
    best = scores.index(max(scores))
    has_key = any(key in named[best] for key in vocabulary.keys)
    return _Found(top[best].cells, named[best], chain(top[best + 1 :], rows), has_key)


def _table(found: _Found[Key], other_sheets: list[str]) -> Table[Key]:
    # With these, the app can ask what each column is.
    seen = {
        "headings": offered(found.headings),
        "columns": {
            column: found.headings[places[0]][:LONGEST_HEADING]
            for column, places in found.places.items()
        },
    }
    if not found.has_key:
        raise Invalid(
            "list_without_key",
            "No column is headed Employee number or Email, and one is needed to tell people apart.",
            **seen,
        )
    for first, *again in found.places.values():
        if again:
            name = found.headings[first]
            raise Invalid("list_column_twice", f"Two columns are headed {name}.", name=name, **seen)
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
