"""A Word table's cells, each in the columns that it covers on the page."""

from collections.abc import Iterator
from itertools import accumulate

from skillnet.documents.reading.flow.cells import Cell, table_of
from skillnet.documents.reading.flow.paragraphs import Piece
from skillnet.documents.reading.office.markup import Element
from skillnet.documents.reading.word.drawings import Read
from skillnet.documents.reading.word.styles import W, is_on, twips, value

# Borders dragged not quite into line leave a column this narrow, in twentieths of a point.
_SLIVER = 150
_WRAPPERS = tuple(W + name for name in ("sdt", "sdtContent", "customXml", "ins", "moveTo"))


def table_pieces(table: Element, read: Read) -> Iterator[Piece]:
    widths = [twips(it.get(f"{W}w", "0")) for it in table.iterfind(f"{W}tblGrid/{W}gridCol")]
    widest = max(widths, default=0)
    # How many real columns lie before each line of the grid.
    lines = [0, *accumulate(not 0 < width < _SLIVER < widest for width in widths)]

    def columns(start: int, span: int) -> int:
        return lines[start + span] - lines[start] if start + span < len(lines) else span

    kept = [row for row in _within(table, "tr") if row.find(f"{W}trPr/{W}del") is None]
    rows: list[list[Cell]] = []
    above: dict[int, Cell] = {}
    for row in kept:
        at = int(value(row, "trPr", "gridBefore") or 0)
        cells = [Cell(columns=columns(0, at))] if columns(0, at) else []
        placed: dict[int, Cell] = {}
        for element in _within(row, "tc"):
            span = int(value(element, "tcPr", "gridSpan") or 1)
            if _continues(element, "vMerge") and at in above:
                placed[at] = above[at]
                placed[at].rows += 1
            elif _continues(element, "hMerge") and cells:
                cells[-1].columns += span
            else:
                pieces = list(read(element))
                if width := columns(at, span) or int(bool(pieces)):
                    placed[at] = Cell(pieces, width)
                    cells.append(placed[at])
            at += span
        rows.append(cells)
        above = placed
    has_header = any(is_on(value(row, "trPr", "tblHeader")) for row in kept[:1])
    return table_of(rows, has_header=has_header and len(rows) > 1)


def _continues(cell: Element, merge: str) -> bool:
    return value(cell, "tcPr", merge) not in (None, "restart")


def _within(holder: Element, name: str) -> Iterator[Element]:
    for child in holder:
        if child.tag == W + name:
            yield child
        elif child.tag in _WRAPPERS:
            yield from _within(child, name)
