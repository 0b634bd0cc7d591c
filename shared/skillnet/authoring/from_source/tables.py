"""The points of a table's row: each cell under its row's and its column's names."""

from collections.abc import Iterator, Sequence

from skillnet.authoring.from_source.changes import Change, Worth
from skillnet.authoring.from_source.clauses import GRAMMARS, Clause, bare
from skillnet.authoring.from_source.figures import figures_of
from skillnet.authoring.from_source.points import Point, Setting, in_prose
from skillnet.authoring.rules import Rule
from skillnet.base.text import figures, words
from skillnet.documents.sections import Block

_LONGEST_NAME = 14
_LONGEST_VALUE = 7
_LONGEST_CATEGORY = 3
_WRONG_FORMS = 2


def in_row(rule: Rule, table: Block, setting: Setting) -> Iterator[Point]:
    language = setting.language
    header, *body = table.headed_rows
    row = next((cells for cells in body if " | ".join(cells).strip() == rule.quote), None)
    names = [cells[0] for cells in body if cells]
    if (
        row is None
        or not 0 < len(row[0].split()) <= _LONGEST_NAME
        # Columns that stand side by side, like two lists, give a row no name.
        or names.count(row[0]) > 1
        or any(cells[0] in cells[1:] for cells in body if cells and cells[0])
        or any(GRAMMARS[language].sample.search(name) for name in header)
    ):
        return
    # The sentence that opens a table may say when its rows apply.
    opening = rule.text.rpartition("\n")[0]
    occasion = f"{opening} " if GRAMMARS[language].occasion.match(opening) else ""
    name = bare(row[0])
    for place, (column, cell) in enumerate(zip(header[1:], row[1:], strict=False), 1):
        stated = [
            p for part in cell.split("•") for p in in_prose(part, setting, f"{occasion}{name}:")
        ]
        if GRAMMARS[language].remarks.search(column):
            yield from (point for point in stated if point.worth == Worth.DETAIL)
        elif len(cell.split()) > _LONGEST_VALUE or any(p.obliges for p in stated):
            yield from (point for point in stated if point.worth == Worth.DETAIL or point.obliges)
        elif cell and column:
            lead = f"{bare(header[0])}: {name}. " if header[0] else f"{name}. "
            label = column if column.endswith("?") else f"{column.rstrip(':… ')}:"
            clause = Clause(f"{bare(cell)}.", language, occasion + lead + label)
            others = [cells[place] for cells in body if len(cells) > place]
            if wrong := _other_values(clause, others)[:_WRONG_FORMS]:
                changed = tuple(Change(clause.read(text), Worth.DETAIL) for text in wrong)
                yield Point(clause.read(clause.text), changed, clause)


def _other_values(clause: Clause, column: Sequence[str]) -> list[str]:
    """Another figure, or another row's cell where the column sorts its rows into plain kinds."""
    if found := list(figures_of(clause)):
        return [it.replaced(clause.text, other) for it in found for other in it.wrong]
    cells = list(dict.fromkeys(f"{bare(cell)}." for cell in column if cell))
    own = figures(clause.text, clause.language)
    if own:
        return [
            cell
            for cell in cells
            if (theirs := figures(cell, clause.language)) and not theirs & own
            if len(cell.split()) <= _LONGEST_VALUE
        ]
    if any(len(cell.split()) > _LONGEST_CATEGORY for cell in cells):
        return []
    # "Paid/Unpaid" makes neither of its halves wrong.
    apart = [cell for cell in cells if not set(words(cell)) & set(words(clause.text))]
    return [cell for cell in apart if "/" not in cell]
