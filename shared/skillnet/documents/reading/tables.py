"""From rows of cells, in any format, to the blocks that they stand for."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from skillnet.documents.formats import check_length
from skillnet.documents.reading import markers
from skillnet.documents.reading.draft import tidy
from skillnet.documents.sections import Block

C = TypeVar("C")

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


def has_two_tiers(upper: Sequence[C], lower: Sequence[C], has_text: Callable[[C], bool]) -> bool:
    """Whether the second row only divides the first one's merged cells into their columns.

    A merged cell is the same object in each place that it covers.
    """
    pairs = list(zip(upper, lower, strict=True))
    wide = [has_text(top) and sum(it is top for it in upper) > 1 for top in upper]
    narrow = [pair for pair, is_wide in zip(pairs, wide, strict=True) if not is_wide]
    divided = any(wide) and bool(narrow) and any(cell is not lower[0] for cell in lower)
    return divided and all(
        top is low or not has_text(top) or not has_text(low) for top, low in narrow
    )


def as_one_tier(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    return [": ".join(filter(None, dict.fromkeys(it))) for it in zip(upper, lower, strict=True)]


def _is_title(rows: list[list[str]]) -> bool:
    first = rows[0]
    return len(rows) > 1 and bool(first[0]) and not any(first[1:]) and all(rows[1][:2])


def _is_marker(cell: str) -> bool:
    item = markers.typed_block(f"{cell} Text")
    is_marker = item.is_item and (item.text == "Text" or len(cell) == 1)
    return is_marker or bool(_CLAUSE_NUMBER.fullmatch(cell))
