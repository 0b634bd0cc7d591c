"""Tables that run over the end of a page, even in the middle of a row."""

import re
from collections.abc import Sequence

from skillnet.documents.reading import markers
from skillnet.documents.reading.pdf.paragraphs import Item, Paragraph, Table
from skillnet.documents.reading.pdf.sheets import Figure

_CONTINUED = re.compile(r"(?i)\b(?:continued|cont['’]?d\.?|cont\.|continuaci[oó]n|contin[uú]a)\W*$")
_MOST_HEADER_ROWS = 3

Row = list[list[str]]


def with_whole_tables(found: Sequence[Item]) -> list[Item]:
    """A table that goes on over the page is one table, with its header once."""
    items: list[Item] = []
    # The last table, the page that it has reached, and what has come since.
    table, page, since = None, 0, list[Item]()
    for item in found:
        if not isinstance(item, Table):
            since.append(item)
            continue
        if table and _goes_on(table, page, since, item):
            _extend(table, item.rows)
            items += [it for it in since if not _says_continued(it)]
        else:
            items += [*since, item]
            table = item
        page, since = item.page, []
    return items + since


def _goes_on(table: Table, page: int, between: list[Item], rest: Table) -> bool:
    return (
        rest.page == page + 1
        and len(rest.rows[0]) == len(table.rows[0])
        and all(
            _says_continued(it) or (isinstance(it, Figure) and not it.caption) for it in between
        )
    )


def _says_continued(item: Item) -> bool:
    lines = item.lines if isinstance(item, Paragraph) else []
    return len(lines) == 1 and bool(_CONTINUED.search(lines[0].text))


def _extend(table: Table, rows: list[Row]) -> None:
    for header in table.rows[:_MOST_HEADER_ROWS]:
        rest = _past(header, rows[0]) if rows else None
        if rest is None:
            break
        rows = [rest, *rows[1:]] if any(rest) else rows[1:]
    if rows and _completes(table.rows, rows):
        table.rows[-1] = [begun + rest for begun, rest in zip(table.rows[-1], rows[0], strict=True)]
        rows = rows[1:]
    table.rows += rows


def _past(header: Row, row: Row) -> Row | None:
    """What the row has under the header's lines, if it repeats them. No rule need part the two."""
    cells = list(zip(header, row, strict=True))
    if all(" ".join(own).split() == " ".join(cell[: len(own)]).split() for own, cell in cells):
        return [cell[len(own) :] for own, cell in cells]
    return None


def _completes(above: list[Row], below: list[Row]) -> bool:
    """Whether the first row of a page is the rest of the last row of the page before."""
    begun, rest = above[-1], below[0]
    tallest = max(map(len, begun))
    going_on = [at for at, cell in enumerate(rest) if cell and begun[at]]
    # Only a cell that reached the end of the page can go on. Padding may cost it a line.
    if any(len(begun[at]) < tallest - 1 for at in going_on):
        return False
    whole = above[1:-1][-20:] + below[1:21]
    for at in going_on:
        opens_high = not any(row[at][0][0].islower() for row in [*whole, begun] if row[at])
        if opens_high and rest[at][0][0].islower() and not markers.is_item(rest[at][0]):
            return True
    # Cut at the end of a sentence, it shows only by cells that no whole row leaves empty.
    filled = [at for at in range(len(rest)) if all(row[at] for row in [*whole, above[0]])]
    return any(not rest[at] for at in filled) and (not rest[0] or len(going_on) == 1 < tallest)
