"""Reading each row of the table as what it says about one person."""

import re
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from skillnet.base.catalogs import app_languages
from skillnet.base.text import fold, words
from skillnet.people.people import is_address
from skillnet.people.staff_lists import columns, dates
from skillnet.people.staff_lists.columns import Column, yes_or_no
from skillnet.people.staff_lists.dates import DateOrder
from skillnet.people.staff_lists.faults import Fault
from skillnet.people.staff_lists.languages import language_in
from skillnet.people.staff_lists.sheets import Row, Table

_ACTIVE = {
    **dict.fromkeys(["yes", "y", "si", "s", "true", "verdadero", "1", "x"], True),
    **dict.fromkeys(["active", "activo", "activa", "alta"], True),
    **dict.fromkeys(["on leave", "leave", "full time", "part time", "excedencia"], True),
    **dict.fromkeys(["no", "n", "false", "falso", "0", "left", "leaver", "terminated"], False),
    **dict.fromkeys(["inactive", "inactivo", "inactiva", "baja"], False),
    **dict.fromkeys(["current", "employed", "live", "probation", "on probation"], True),
    **dict.fromkeys(["notice", "on notice", "notice period", "serving notice", "starter"], True),
    **dict.fromkeys(["maternity leave", "paternity leave", "parental leave", "sick leave"], True),
    **dict.fromkeys(["leave of absence", "permanent", "temporary", "casual", "seasonal"], True),
    **dict.fromkeys(["rehired", "vigente", "baja medica", "baja temporal", "vacaciones"], True),
    **dict.fromkeys(["resigned", "retired", "dismissed", "redundant", "deceased", "quit"], False),
    **dict.fromkeys(["former", "ex employee", "separated", "laid off", "contract ended"], False),
    **dict.fromkeys(["jubilado", "jubilada", "despedido", "despedida", "cesado", "cesada"], False),
    **dict.fromkeys(["renuncia", "baja voluntaria", "fin de contrato", "fallecido"], False),
}
_NOTHING = {"-", "--", "–", "—", "n/a", "null"}
# What payroll systems write for a day that has not come: 0000-00-00, or 31.12.9999.
_NO_DATE = re.compile(r"[0\W]+|.*\b9999\b.*")
_LABELS: tuple[Column, ...] = ("job_title", "site", "department")
_DATES: tuple[Column, ...] = ("hire_date", "leaving_date")
# How far ahead a leaving date and a hire date may lie.
_YEARS_OF_A_CONTRACT = 10
_YEARS_TO_A_START = 2
_COURTESY_TITLES = {"", "mr", "mrs", "ms", "miss", "mx", "dr", "sr", "sra", "srta"}
# No name is spelled as José Muñoz is from a Mac or DOS file, or Иван from an old Windows one.
_GARBLED = re.compile(r"[a-z][Ž‡‚¡¢£¤\ufffd]|[a-z][–—][a-z]|[À-ÿ]{4}|Ã[\x80-¿]")
_CELL_ERROR = re.compile(r"#(N/[AD]|¡?(REF|VALUE|VALOR|DIV/0|NUM)!|¿?(NAME|NOMBRE)\?|#{3,})")
# The ways in which spreadsheets and scripts dress a number: ="007", '007 and 1042.0.
_DRESSED = re.compile(r"""="(.*)"|'(\d+)|(\d+)[.,]00?""")
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
# A copied link or contact: mailto:ana@sample.example, or Ana <ana@sample.example>.
_WRAPPED = re.compile(r"mailto:(.*)|[^<>]*<([^<>]*)>", re.IGNORECASE)
# A name with its number: Sample Lead (1042).
_NUMBERED = re.compile(r"[^()]+\((\w*\d\w*)\)")


class Entry(NamedTuple):
    row: int
    employee_number: str
    email: str
    full_name: str
    # None without such a column, and empty for no manager.
    manager: str | None
    # The person's other fields. One that is missing stays as it is.
    details: dict[str, object]
    fault: Fault | None


def columns_read(table: Table[Column]) -> dict[Column, int]:
    wanted = {*columns.HEADINGS, *columns.name_parts(list(table.places))}
    if "job_title" in table.places and _holds_courtesy_titles(table, table.places["job_title"]):
        wanted.remove("job_title")
    return {column: place for column, place in table.places.items() if column in wanted}


def _holds_courtesy_titles(table: Table[Column], place: int) -> bool:
    """A column headed Title may hold either kind."""
    cells = {"".join(row.cells[place : place + 1]).lower().rstrip(".") for row in table.rows}
    return cells != {""} and cells <= _COURTESY_TITLES


def read_entries(table: Table[Column], order: DateOrder | None, today: date) -> list[Entry]:
    places = columns_read(table)
    name_parts = columns.name_parts(list(places))
    headings = {column: table.headings[place] for column, place in places.items()}
    rows = [(row, _cells(row, places)) for row in table.rows]
    written = [
        (row.number, text) for row, cells in rows for it in _DATES if (text := cells.get(it))
    ]
    days = dates.read_days(written, order, today, _YEARS_OF_A_CONTRACT)
    entries = []
    for row, cells in rows:
        manager = cells.get("manager")
        entry = Entry(
            row=row.number,
            employee_number=_bare(_DRESSED, cells.get("employee_number", "")),
            email=_bare(_WRAPPED, cells.get("email", "")),
            full_name=" ".join(cells[part] for part in name_parts if cells[part]),
            manager=manager and _bare(_NUMBERED, _bare(_WRAPPED, _bare(_DRESSED, manager))),
            details={},
            fault=None,
        )
        try:
            if any(row.cells[len(table.headings) :]):
                raise Fault("row_extra_cells")
            _check_cells(cells | dict.fromkeys(name_parts[:1], entry.full_name), headings)
            _check_keys(entry)
            if _GARBLED.search(entry.full_name):
                raise Fault("row_garbled", value=entry.full_name)
            entries.append(entry._replace(details=_details(cells, headings, days, today)))
        except Fault as fault:
            entries.append(entry._replace(fault=fault))
    return entries


def _cells(row: Row, places: Mapping[Column, int]) -> dict[Column, str]:
    cells = {column: "".join(row.cells[place : place + 1]) for column, place in places.items()}
    return {
        column: "" if says_nothing(text, is_date=column in _DATES) else text
        for column, text in cells.items()
    }


def says_nothing(text: str, *, is_date: bool) -> bool:
    return text.lower() in _NOTHING or (is_date and bool(_NO_DATE.fullmatch(text)))


def _bare(wrapping: re.Pattern[str], text: str) -> str:
    found = wrapping.fullmatch(text)
    return found[found.lastindex or 0].strip() if found else text


def _check_cells(cells: Mapping[Column, str], headings: Mapping[Column, str]) -> None:
    for column, text in cells.items():
        if len(text) > (320 if column in ("email", "manager") else 200):
            raise Fault("row_too_long", column=headings[column])
        if _CELL_ERROR.fullmatch(text):
            raise Fault("row_cell_error", column=headings[column], value=text)


def _check_keys(entry: Entry) -> None:
    number, email = entry.employee_number, entry.email
    if not number and not email:
        raise Fault("row_without_key")
    if email and not is_address(email):
        raise Fault("row_bad_email", value=email)
    if "@" in number:
        raise Fault("row_bad_number", value=number)
    if _ROUNDED.fullmatch(number):
        raise Fault("row_rounded_number", value=number)


def _details(
    cells: Mapping[Column, str],
    headings: Mapping[Column, str],
    days: Mapping[str, date | None],
    today: date,
) -> dict[str, object]:
    details: dict[str, object] = {
        column: text or None for column, text in cells.items() if column in _LABELS
    }
    hired, left = (_day(cells.get(column), days) for column in _DATES)
    if hired and hired.year > today.year + _YEARS_TO_A_START:
        raise Fault("row_bad_date", value=cells["hire_date"])
    if "hire_date" in cells:
        details["hire_date"] = hired
    if "leaving_date" in cells:
        details["leaving_date"] = left
    if text := cells.get("language"):
        details["language"] = language_in(text)
        if details["language"] is None:
            raise Fault("row_bad_language", value=text)
    if text := cells.get("active"):
        details["active"] = _is_active(text)
        if details["active"] is None:
            raise Fault("row_bad_status", value=text, column=headings["active"])
    return details


def _is_active(text: str) -> bool | None:
    if (known := _ACTIVE.get(" ".join(words(text)))) is not None:
        return known
    exported = {fold(yes_or_no(it, each)): it for each in app_languages() for it in (True, False)}
    return exported.get(fold(text))


def _day(text: str | None, days: Mapping[str, date | None]) -> date | None:
    if text and days[text] is None:
        raise Fault("row_bad_date", value=text)
    return days[text] if text else None
