"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from typing import Literal

from dateutil import parser

from skillnet.base.errors import Invalid
from skillnet.base.text import fold

DateOrder = Literal["dmy", "mdy"]

_EARLIEST_YEAR = 1940
_YEARS_AHEAD = 2
_EXCEL_EPOCH = date(1899, 12, 30)
_SERIAL = re.compile(r"(\d{5})(?:[.,]\d+)?")
_YEAR_LAST = re.compile(r"(\d{1,2}) ?[-/. ] ?(\d{1,2}) ?[-/. ] ?(\d{4}|\d{2})(?:,? .*)?")
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/. ](\d{1,2})[-/. ](\d{1,2})|(\d\d)(\d\d))(?:[t ].*)?")
_SPANISH_MONTHS = (
    "ene enero,febrero,marzo,abr abril,mayo,junio,julio,ago agosto,"
    "set septiembre setiembre,octubre,noviembre,dic diciembre"
)
_SPANISH_FILLERS = "de del o lunes martes miercoles jueves viernes sabado domingo"


class _Bilingual(parser.parserinfo):
    MONTHS = [  # noqa: RUF012
        (*english, *spanish.split())  # type: ignore[misc]
        for english, spanish in zip(
            parser.parserinfo.MONTHS, _SPANISH_MONTHS.split(","), strict=True
        )
    ]
    JUMP = [*parser.parserinfo.JUMP, *_SPANISH_FILLERS.split()]  # noqa: RUF012


_WORDED = parser.parser(_Bilingual(dayfirst=True))


def read_date(
    text: str, order: DateOrder, today: date, years_ahead: int = _YEARS_AHEAD
) -> date | None:
    """None unless it is a whole date in the working life of someone now on the staff."""
    try:
        found = _parsed(fold(text), order, today.year + years_ahead)
    except (ValueError, OverflowError):
        return None
    return found if _EARLIEST_YEAR <= found.year <= today.year + years_ahead else None


def read_days(
    written: Sequence[tuple[int, str]],
    order: DateOrder | None,
    today: date,
    years_ahead: int = _YEARS_AHEAD,
) -> dict[str, date | None]:
    """The day that each text means, given with its row. Refuses to guess their order."""
    read = _readings((text for _, text in written), today, years_ahead)
    if order := order or _order_shown_by(read.values()):
        return {text: each[order] for text, each in read.items()}
    for row, text in written:
        if len(set(read[text].values()) - {None}) > 1:
            raise Invalid(
                "date_order_needed",
                f"The date {text} in row {row} is ambiguous. Does the day or the month come "
                "first? Send the file again with date_order=dmy or date_order=mdy.",
                row=row,
                value=text,
                **{str(order): found for order, found in read[text].items()},
            )
    return {text: each["dmy"] or each["mdy"] for text, each in read.items()}


def _readings(
    texts: Iterable[str], today: date, ahead: int
) -> dict[str, dict[DateOrder, date | None]]:
    """Each distinct text, read day first and month first."""
    return {
        text: {
            "dmy": read_date(text, "dmy", today, ahead),
            "mdy": read_date(text, "mdy", today, ahead),
        }
        for text in set(texts)
    }


def _order_shown_by(read: Iterable[dict[DateOrder, date | None]]) -> DateOrder | None:
    """The order that some dates need and none contradicts: 25/03/2024 settles 01/02/2024."""
    fitting = ([order for order, found in each.items() if found] for each in read)
    needed = {orders[0] for orders in fitting if len(orders) == 1}
    return needed.pop() if len(needed) == 1 else None


def _parsed(text: str, order: DateOrder, last_year: int) -> date:
    if found := _SERIAL.fullmatch(text):
        return _EXCEL_EPOCH + timedelta(days=int(found[1]))
    if found := _YEAR_FIRST.fullmatch(text):
        return date(*(int(part) for part in found.groups() if part))
    if found := _YEAR_LAST.fullmatch(text):
        first, second, year = map(int, found.groups())
        if year < 100:
            year += 2000 if 2000 + year <= last_year else 1900
        return date(year, second, first) if order == "dmy" else date(year, first, second)
    # The parser fills what is missing from its default, so two defaults show up a partial date.
    one, other = (
        _WORDED.parse(text, datetime.fromisoformat(default), ignoretz=True).date()
        for default in ("2000-01-01", "2004-03-03")
    )
    if one != other or not re.search("[a-z]{3}", text):
        raise ValueError(text)
    return one
