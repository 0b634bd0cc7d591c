"""From a table's cells, merged or not, to rows that each read on their own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise, zip_longest

from skillnet.documents.formats import check_length
from skillnet.documents.reading import markers
from skillnet.documents.reading.draft import Heading, tidy
from skillnet.documents.reading.flow.captions import is_picture, with_captions
from skillnet.documents.reading.flow.paragraphs import Paragraph, Piece
from skillnet.documents.reading.omissions import Omission
from skillnet.documents.reading.tables import as_one_tier, has_two_tiers, table_blocks
from skillnet.documents.sections import Block

_WIDEST_SPAN = 63
# Stands in a cell for a picture that has no description, so that the cell does not look empty.
_PICTURE = "🖼"
_LONGEST_CAPTION = 200
_LEAST_WRAPPED_WORDS = 3
_RUNS_ON = re.compile(r"(?:[.,;:!?/&—–-]|\b(?:and|or|of|the|to|for|in|per|y|o|de|del|por|en))$")


@dataclass
class Cell:
    pieces: Sequence[Piece] = ()
    columns: int = 1
    rows: int = 1

    @cached_property
    def content(self) -> list[Piece]:
        return with_captions(self.pieces)

    @cached_property
    def lines(self) -> list[str]:
        return [line for piece in self.content for line in map(tidy, _lines(piece)) if line]

    @cached_property
    def text(self) -> str:
        """A semicolon keeps apart the lines that nothing else does."""
        if not self.lines:
            pictures = (it.picture for it in self.content if isinstance(it, Block) and it.picture)
            return " ".join(picture.alt or _PICTURE for picture in pictures)
        typed = (it for it in self.content if isinstance(it, Paragraph))
        items = {it.line for it in typed if it.label}
        is_prose = self.lines[0][0].isupper()
        return self.lines[0] + "".join(
            (" " if _joins(before, line, is_prose and line not in items) else "; ") + line
            for before, line in pairwise(self.lines)
        )

    @property
    def has_heading(self) -> bool:
        return any(isinstance(piece, Heading) for piece in self.pieces)


Rows = Sequence[Sequence[Cell]]


def table_of(rows: Rows, page: int | None = None, *, has_header: bool = False) -> Iterator[Piece]:
    """A table; or its cells' content in turn, if it only serves to lay the page out."""
    for divides, run in groupby(rows, lambda row: len(row) == 1 and row[0].has_heading):
        part = list(run)
        worded = [row for row in part if any(cell.lines for cell in row)]
        pictured = any(is_picture(it) for row in part for cell in row for it in cell.pieces)
        if pictured and len(worded) == 1 < len(part) and not has_header:
            # Pictures in a row, each over its label.
            columns = zip_longest(*part, fillvalue=Cell())
            yield from (piece for column in columns for cell in column for piece in cell.pieces)
        elif divides or all(len(row) < 2 for row in part) or _is_layout(worded, has_header):
            yield from (piece for row in part for cell in row for piece in cell.pieces)
        else:
            yield from table_blocks(_grid(part), page)
            yield from (piece for row in part for piece in _beside_the_text(row))


def _is_layout(rows: Rows, has_header: bool) -> bool:
    cells = [cell for row in rows for cell in row]
    filled = [sum(bool(cell.lines) for cell in row) for row in rows]
    if has_header:
        return False
    if any(cell.has_heading and len(cell.pieces) > 1 for cell in cells):
        return True
    if max(filled, default=0) < 2:
        return not rows or any(is_picture(piece) for cell in cells for piece in cell.pieces)
    if max(filled) == 2 and len(rows) > 1 and all(row[0].has_heading for row in rows):
        return True
    holds_table = any(isinstance(it, Block) and it.rows for cell in cells for it in cell.pieces)
    one_row = len(rows) == 1 or (holds_table and sum(count > 1 for count in filled) == 1)
    return one_row and any(len(cell.lines) > 1 for cell in cells)


def _lines(piece: Piece) -> list[str]:
    if isinstance(piece, Paragraph):
        label = piece.label.replace("•", "")
        return re.sub(r"(?m)^\s*[•▪●]\s*", "", f"{label} {piece.text}").split("\n")
    if isinstance(piece, Omission) or is_picture(piece):
        return []
    if isinstance(piece, Block) and piece.rows:
        return [", ".join(filter(None, row)) for row in piece.rows]
    return piece.text.split("\n")


def _joins(before: str, line: str, may_wrap: bool) -> bool:
    """People press Enter in mid-sentence to fit the text to a cell."""
    if _RUNS_ON.search(before[-8:]) or (line[0] == "(" and not markers.is_item(line)):
        return True
    wordy = max(before.count(" "), line.count(" ")) >= _LEAST_WRAPPED_WORDS - 1
    return may_wrap and wordy and line[0].islower() and not markers.is_item(line)


def _grid(rows: Rows) -> list[list[str]]:
    """A merged cell is repeated wherever it applies, except across the whole table."""
    grid: list[dict[int, Cell]] = [{} for _ in rows]
    starts, repeated = set(), 0
    for index, row in enumerate(rows):
        column = 0
        for cell in row:
            while column in grid[index]:
                column += 1
            width, spanned_rows = min(cell.columns, _WIDEST_SPAN), grid[index : index + cell.rows]
            repeated += len(spanned_rows) * width * (len(cell.text) + 1)
            check_length(repeated)
            starts |= {column} if cell.text else set()
            for spanned in spanned_rows:
                spanned.update(dict.fromkeys(range(column, column + width), cell))
    check_length(len(starts) * len(grid))
    empty, columns = Cell(), sorted(starts)
    placed = [[row.get(column, empty) for column in columns] for row in grid]
    titles = next((at for at, row in enumerate(placed) if not _is_one_cell(row)), 0)
    texts = [[row[0].text] if _is_one_cell(row) else [it.text for it in row] for row in placed]
    if len(placed) > titles + 2 and has_two_tiers(placed[titles], placed[titles + 1], _has_text):
        texts[titles : titles + 2] = [as_one_tier(texts[titles], texts[titles + 1])]
    return [row + [""] * (len(columns) - len(row)) for row in texts]


def _has_text(cell: Cell) -> bool:
    return bool(cell.text)


def _is_one_cell(row: Sequence[Cell]) -> bool:
    return bool(row) and all(cell is row[0] for cell in row)


def _beside_the_text(row: Sequence[Cell]) -> Iterator[Piece]:
    """A row's pictures follow the table, each named for its cell or else its row."""
    name = next((cell.text for cell in row if cell.lines), "")
    for cell in row:
        caption = cell.text if cell.lines else name
        for piece in cell.content:
            if isinstance(piece, Block) and piece.picture and not piece.text:
                yield piece.but(text=caption) if len(caption) <= _LONGEST_CAPTION else piece
            elif isinstance(piece, Omission) or is_picture(piece):
                yield piece
