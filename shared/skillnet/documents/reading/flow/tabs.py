"""Tables that were typed with tabs or spaces between their cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from skillnet.documents.formats import check_length
from skillnet.documents.reading import markers
from skillnet.documents.reading.flow.paragraphs import BULLET, Paragraph, Piece
from skillnet.documents.reading.tables import table_blocks

_BETWEEN_TABS = re.compile(r"[^\t\s][^\t]*")
_BETWEEN_GAPS = re.compile(r"\S+(?: {1,2}\S+)*")
_BULLETED = re.compile(r"[•▪●–-] +\S")
_CLAUSE = re.compile(r"\d+(?:\.\d+)+\.?\s+[A-ZÁÉÍÓÚ¿][^\t]*$")
_TAB_WIDTH = 8


def with_tabbed_tables(pieces: Iterable[Piece]) -> Iterator[Piece]:
    for (tabbed, _), run in groupby(_by_line(pieces), lambda it: (_is_row(it), it.page)):
        same = list(run)
        rows = [it for it in same if isinstance(it, Paragraph)] if tabbed else []
        # "Name:" and "Date:" before a tab are a form, which has no header.
        if len(rows) > 1 and not all(it.text.split("\t")[0].rstrip().endswith(":") for it in rows):
            yield from table_blocks(cells_of([it.text for it in rows]), rows[0].page)
        else:
            yield from same


def cell_count(line: str, *, spaces: bool = False) -> int:
    return len((_BETWEEN_GAPS if spaces else _BETWEEN_TABS).findall(line))


def cells_of(lines: Sequence[str], *, spaces: bool = False) -> list[list[str]]:
    """With `spaces`, three of them part cells too. A short row's cells go where they stand."""
    found = [list((_BETWEEN_GAPS if spaces else _BETWEEN_TABS).finditer(it)) for it in lines]
    full = max(found, key=len)
    check_length(len(full) * len(full) * sum(len(cells) < len(full) for cells in found))
    tabs = {line.count("\t") for line in lines}
    if len(tabs) == 1 and min(tabs) + 1 >= len(full) > min(map(len, found)):
        return [line.split("\t") for line in lines]
    columns = _starts(full)
    return [
        [cell[0] for cell in cells] if len(cells) == len(full) else _placed(cells, columns)
        for cells in found
    ]


def _starts(cells: Sequence[re.Match[str]]) -> list[int]:
    return [len(cell.string[: cell.start()].expandtabs(_TAB_WIDTH)) for cell in cells]


def _placed(cells: Sequence[re.Match[str]], columns: Sequence[int]) -> list[str]:
    line = cells[0].string
    if line.count("\t") == len(columns) - 1:
        return line.split("\t")
    row: list[str] = []
    for at, (cell, start) in enumerate(zip(cells, _starts(cells), strict=True)):
        first = max(len(row), int(line.startswith("\t") and columns[0] == 0))
        free = range(first, len(columns) - len(cells) + at + 1)
        nearest = min((abs(columns[column] - start), column) for column in free)[1]
        row += [""] * (nearest - len(row)) + [cell[0]]
    return row


def _by_line(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Rows may be parted by line breaks within one paragraph."""
    for piece in pieces:
        if isinstance(piece, Paragraph) and not piece.label and "\t" in piece.text:
            lines = [Paragraph(line, page=piece.page) for line in piece.text.split("\n")]
            if sum(map(_is_row, lines)) > 1:
                yield from (line for line in lines if line.text.strip())
                continue
        yield piece


def _is_row(piece: Piece) -> bool:
    if not isinstance(piece, Paragraph) or "\t" not in piece.text or "\n" in piece.text.strip():
        return False
    text, count = piece.text.strip(), cell_count(piece.text)
    if count > 1 and all(map(_BULLETED.match, _BETWEEN_TABS.findall(text))):
        return not piece.label
    if piece.label or markers.is_item(text):
        # A slide puts a bullet before every line, and a row may open with its number.
        return count > 2 and piece.label in ("", BULLET) and not markers.is_bullet(text)
    return count > 1 and not _CLAUSE.match(text)
