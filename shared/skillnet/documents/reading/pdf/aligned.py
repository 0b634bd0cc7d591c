"""Tables with no rules, known by cells that line up from row to row."""

from bisect import bisect
from collections.abc import Sequence
from itertools import groupby, zip_longest

from skillnet.documents.reading import markers
from skillnet.documents.reading.pdf.columns import Line
from skillnet.documents.reading.pdf.fragments import Fragment
from skillnet.documents.reading.pdf.grids import LINE_BREAK, Grid
from skillnet.documents.reading.pdf.tight_cells import with_tight_cells_apart

_FEWEST_ROWS = 3
_LONGEST_ROW_GAP = 3.5

Extent = tuple[float, float]


def aligned_tables(printed: Sequence[Line]) -> dict[int, Grid | None]:
    """What takes the place of each line of a table, by its identity: a grid for each page."""
    replaced: dict[int, Grid | None] = {}
    lines, start = with_tight_cells_apart(printed), 0
    while start < len(lines):
        end, columns = _run(lines, start)
        pages = [list(it) for _, it in groupby(lines[start:end], lambda line: line.page)]
        grids = [_grid(page, columns) for page in pages]
        if grids and _is_table(grids, lines[start:end]):
            firsts = [next(it) for _, it in groupby(printed[start:end], lambda line: line.page)]
            replaced |= dict.fromkeys(map(id, printed[start:end]))
            replaced |= {id(first): grid for first, grid in zip(firsts, grids, strict=True)}
            start = end
        else:
            start += 1
    return replaced


def _is_table(grids: list[Grid], lines: Sequence[Line]) -> bool:
    paired = sum(sum(map(bool, row)) > 1 for grid in grids for row in grid.rows)
    # Two titles side by side, each with its text under it, make only two rows.
    titled = all(it.style.bold for it in lines[0].fragments) and not lines[-1].style.bold
    return paired >= _FEWEST_ROWS - (titled or len(lines) > _FEWEST_ROWS)


def _has_cells(line: Line) -> bool:
    if len(line.fragments) < 2 or line.style.fixed_width:
        return False
    # A marker or a clause number is set off from its text by a tab too.
    numbered = markers.is_item(line.text) or markers.section_depth(line.text) > 1
    return len(line.fragments) > 2 or not numbered


def _run(lines: Sequence[Line], start: int) -> tuple[int, list[Extent]]:
    """How far the gaps of the first line run down unbroken, and the columns between them."""
    first = _first_row(lines[start : start + 2])
    if not _has_cells(first):
        return start, []
    columns = [(cell.left, cell.right) for cell in first.fragments]
    end = start + 1
    while end < len(lines):
        line = lines[end]
        step = (line.baseline - lines[end - 1].baseline) / line.style.size
        widened = _widened(columns, line)
        turned = line.page != lines[end - 1].page
        apart = turned or step > 1.5
        stray = len(line.fragments) == 1 and apart and not _is_rest_of_cell(line, columns, turned)
        if (step > _LONGEST_ROW_GAP and not turned) or stray or widened is None:
            break
        columns, end = widened, end + 1
    return end, columns


def _is_rest_of_cell(line: Line, columns: list[Extent], heads_page: bool) -> bool:
    further_in = any(abs(line.left - left) < 2 for left, _ in columns[1:])
    return further_in or (heads_page and line.text[0].islower())


def _first_row(lines: Sequence[Line]) -> Line:
    """A one-line cell that is centred beside a wrapped one sits half a line lower."""
    upper, lower = lines[0], lines[-1]
    staggered = (
        upper.page == lower.page and 0 < lower.baseline - upper.baseline < 0.9 * upper.style.size
    )
    if staggered and (upper.right < lower.left or lower.right < upper.left):
        return Line.of([*upper.fragments, *lower.fragments], upper.page)
    return upper


def _widened(columns: list[Extent], line: Line) -> list[Extent] | None:
    columns = list(columns)
    for cell in line.fragments:
        under = [at for at, it in enumerate(columns) if cell.left < it[1] and cell.right > it[0]]
        if len(under) != 1:
            return None
        left, right = columns[under[0]]
        columns[under[0]] = min(left, cell.left), max(right, cell.right)
    return columns


def _grid(lines: Sequence[Line], columns: list[Extent]) -> Grid:
    """Cells are drawn row by row, so a row ends where the drawing goes back to the left."""
    lefts = [left for left, _ in columns]
    rows: list[list[list[Fragment]]] = []
    last = len(columns)
    for cell in sorted((it for line in lines for it in line.fragments), key=lambda it: it.order):
        column = bisect(lefts, cell.left) - 1
        if not rows or column == 0 < last:
            rows.append([[] for _ in columns])
        rows[-1][column].append(cell)
        last = column
    texts = [_texts(row, columns) for row in rows]
    return Grid(columns[0][0], columns[-1][1], lines[0].baseline, texts, lines[-1].baseline)


def _texts(row: list[list[Fragment]], columns: list[Extent]) -> list[list[str]]:
    """With no rules to show how wide a cell is, a list is known by all its cells' capitals."""
    tall = [cell for cell in row if len(cell) > 1]
    capitals = not any(line.text[0].islower() for cell in tall for line in cell)
    # A name that wraps once has two capitals too, so one cell alone needs a third line.
    listed = capitals and sum(len(cell) - 1 for cell in tall) > 1

    def by_hand(line: Fragment, following: Fragment | None, limit: float) -> bool:
        word = following.words[0] if following else None
        fits = word and line.right + word.right - word.left + line.style.size < limit
        return bool(listed or fits) and not line.style.bold

    return [
        [
            line.text + LINE_BREAK * by_hand(line, following, limit)
            for line, following in zip_longest(cell, cell[1:])
        ]
        for cell, (_, limit) in zip(row, columns, strict=True)
    ]
