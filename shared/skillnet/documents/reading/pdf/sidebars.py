"""A box with a title of its own interrupts a section, which then goes on."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from skillnet.documents.reading.pdf.paragraphs import Item, Paragraph

_TALLEST_BAND = 60


def with_sidebars_last(items: Sequence[Item], ranks: Mapping[int, float]) -> list[int]:
    """The places of the items, with each titled box after the text that it interrupted."""
    order: list[int] = []
    waiting: list[int] = []
    rank = float("inf")
    for start, end in pairwise(sorted({0, *ranks, len(items)})):
        if ranks.get(start, rank) > rank and _opens_sidebar(items, start, end):
            resumed = next((at for at in range(start, end) if _is_outside(items[at])), end)
            waiting += range(start, resumed)
            order += range(resumed, end)
        else:
            order += [*waiting, *range(start, end)]
            waiting, rank = [], ranks.get(start, rank)
    return order + waiting


def _opens_sidebar(items: Sequence[Item], start: int, end: int) -> bool:
    """As against a heading on a band of colour, whose text stands under the band."""
    title, text = items[start], items[min(start + 1, end - 1)]
    panel = title.panel if isinstance(title, Paragraph) else None
    if panel is None or text is title:
        return False
    return text.panel == panel if isinstance(text, Paragraph) else panel.height > _TALLEST_BAND


def _is_outside(item: Item) -> bool:
    return isinstance(item, Paragraph) and item.panel is None
