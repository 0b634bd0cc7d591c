"""From rows of cells, in any format, to the blocks that they stand for."""

import re
from collections.abc import Iterable, Sequence

from skillnet.documents.formats import check_length
from skillnet.documents.reading import markers
from skillnet.documents.reading.draft import tidy
from skillnet.documents.sections import Block

_CLAUSE_NUMBER = re.compile(r"\d+(?:\.\d+){2,}\.?")


def table_blocks(rows: Iterable[Sequence[str]], page: int | None = None) -> list[Block]:
    """A rectangular table with its header row first, after any title that spans its top."""
    filled = [cells for row in rows if any(cells := [tidy(cell) for cell in row])]
    blocks = []
    while filled and _is_title(filled):
        blocks.append(Block(kind="paragraph", text=filled.pop(0)[0], page=page))
    used = sorted({index for row in filled for index, cell in enumerate(row) if cell})
    # One wide row pads every other to its width.
    check_length(len(used) * len(filled))
    kept = tuple(tuple(row[index] if index < len(row) else "" for index in used) for row in filled)
    if len(used) < 2 or (len(used) == 2 and all(_is_marker(row[0]) for row in kept)):
        # A list, laid out in a table.
        return blocks + [markers.typed_block(" ".join(row).strip(), page) for row in kept]
    text = "\n".join(" | ".join(row).strip() for row in kept)
    return [*blocks, Block(kind="table", text=text, rows=kept, page=page)]


def _is_title(rows: list[list[str]]) -> bool:
    first = rows[0]
    return len(rows) > 1 and bool(first[0]) and not any(first[1:]) and all(rows[1][:2])


def _is_marker(cell: str) -> bool:
    item = markers.typed_block(f"{cell} Text")
    is_marker = item.is_item and (item.text == "Text" or len(cell) == 1)
    return is_marker or bool(_CLAUSE_NUMBER.fullmatch(cell))
