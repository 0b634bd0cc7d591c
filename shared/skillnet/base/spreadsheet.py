"""CSV in which a spreadsheet finds no formula, whatever people typed."""

import csv
import io
import re
from collections.abc import Iterable

# Text that already starts with apostrophes gets one more, so that reading undoes exactly one.
_RISKY = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """None is an empty cell. The byte-order mark is how Excel knows that this is UTF-8."""
    # Encoded as it is written, since a StringIO takes four bytes for each character.
    file = io.BytesIO()
    out = io.TextIOWrapper(file, "utf-8-sig", newline="", write_through=True)
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerows([_defused(cell) for cell in row] for row in rows)
    return file.getvalue()


def as_typed(cell: str) -> str:
    """A cell without the apostrophe that `as_csv` put before it."""
    return cell[1:] if cell.startswith("'") and _RISKY.match(cell) else cell


def _defused(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _RISKY.match(cell) else cell
