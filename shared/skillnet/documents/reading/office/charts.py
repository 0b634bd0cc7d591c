"""A chart as its titles and a table of the figures that it plots."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from skillnet.documents.formats import check_length
from skillnet.documents.reading.draft import tidy
from skillnet.documents.reading.flow.paragraphs import Paragraph, Piece
from skillnet.documents.reading.office.markup import Element
from skillnet.documents.reading.office.text import line_of, paragraphs_in
from skillnet.documents.reading.omissions import Omission
from skillnet.documents.reading.tables import table_blocks

_C = "{http://schemas.openxmlformats.org/drawingml/2006/chart}"
_FIRST_DAY = date(1899, 12, 30)
_LITERAL = re.compile(r'"([^"]*)"|\[\$([^\]-]*)[^\]]*\]|\\(.)|([$€£])|\[[^\]]*\]|_.')


def chart_pieces(chart: Element, page: int | None) -> Iterator[Piece]:
    titles = [_title(it, page) for it in chart.iter(f"{_C}title")]
    yield from (Paragraph(title, page=page, role="aside") for title in titles if title)
    columns: dict[tuple[tuple[int, str], ...], list[tuple[str, dict[int, str]]]] = {}
    for series in chart.iter(f"{_C}ser"):
        name = " ".join(it.text or "" for it in series.iterfind(f"{_C}tx//{_C}v"))
        if values := _points(series, "val", "yVal"):
            names = _points(series, "cat", "xVal")
            places = tuple((at, names.get(at, str(at + 1))) for at in sorted({*names, *values}))
            columns.setdefault(places, []).append((name, values))
    for places, plotted in columns.items():
        check_length(len(places) * len(plotted))
        header = ["", *(name for name, _ in plotted)]
        rows = ([name, *(values.get(at, "") for _, values in plotted)] for at, name in places)
        yield from table_blocks([header, *rows], page)
    labels = (_title(it, page) for it in chart.iter(f"{_C}dLbl"))
    yield from (Paragraph(it, page=page, role="aside") for it in labels if it and it[0] != "[")
    if not columns or chart.find(f"{_C}userShapes") is not None:
        yield Omission("unread_objects", page)


def _title(holder: Element, page: int | None) -> str:
    typed = [it for rich in holder.iter(f"{_C}rich") for it in paragraphs_in(rich, page)]
    return line_of(typed) or tidy(" ".join(it.text or "" for it in holder.iter(f"{_C}v")))


def _points(series: Element, *kinds: str) -> dict[int, str]:
    """By their place on the axis. Categories of several levels are named outermost first."""
    points: dict[int, str] = {}
    for data in series.iterchildren(*(_C + kind for kind in kinds)):
        form = data.findtext(f".//{_C}formatCode")
        for point in data.iter(f"{_C}pt"):
            at, stored = int(point.get("idx", 0)), point.findtext(f"{_C}v") or ""
            shown = _shown(stored, point.get("formatCode") or form) if form else stored
            points[at] = f"{shown} {points.get(at, '')}".strip()
    return points


def _shown(stored: str, form: str | None) -> str:
    """The file holds 0.25 for 25%, and a count of days for a date."""
    first = (form or "").split(";")[0]
    code = _LITERAL.sub("", first).lower()
    with suppress(ValueError, OverflowError):
        number = float(stored)
        if "%" in code:
            return f"{number * 100:.12g}%"
        if "y" in code or "d" in code:
            return (_FIRST_DAY + timedelta(days=number)).isoformat()
        digits = re.search("[0#]", first)
        before, after = (first[: digits.start()], first[digits.end() :]) if digits else ("", "")
        units = ("".join(map("".join, _LITERAL.findall(side))) for side in (before, after))
        return f"{number:.12g}".join(units).strip()
    return stored
