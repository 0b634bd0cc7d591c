"""Two lists side by side, as under "Do" and "Don't", which must never be read across."""

import math
from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise

from skillnet.documents.reading import markers
from skillnet.documents.reading.pdf.fragments import Fragment
from skillnet.documents.reading.pdf.sheets import Piece

_NARROWEST_LIST = 70


def titled_lists(pieces: Sequence[Piece]) -> list[list[Piece]] | None:
    """What stands over two lists under level titles, each of the two, and what stands under them.

    The lists may be too short, on a page of full lines, to show as columns.
    """
    items = [it for it in pieces if isinstance(it, Fragment) and _opens_item(it)]
    items.sort(key=lambda it: (round(it.baseline), it.left))
    for first, second in pairwise(items):
        if abs(first.baseline - second.baseline) > 1 or second.left - first.left < _NARROWEST_LIST:
            continue
        size = first.style.size
        over = [it for it in pieces if 0.8 < (first.baseline - it.baseline) / size < 3.2]
        level = max((it.baseline for it in over), default=0)
        titles = sorted((it for it in over if level - it.baseline < 1), key=lambda it: it.left)
        if (
            len(titles) != 2
            or not all(map(_is_title, titles, (first, second)))
            or titles[1].left < first.right
        ):
            continue
        gutter = min(titles[1].left, second.left) - 2
        below = sorted((it for it in pieces if it.baseline > level + 1), key=lambda it: it.baseline)
        left = _list_from(first, [it for it in below if it.left < gutter], gutter)
        right = _list_from(second, [it for it in below if it.left >= gutter], math.inf)
        own = set(map(id, titles + left + right))
        rest = [it for it in pieces if id(it) not in own]
        # With other text on the right, these are the columns of the page.
        if left and not _has_column(rest, gutter, level):
            before = [it for it in rest if it.baseline < level]
            after = [it for it in rest if it.baseline >= level]
            return [before, [titles[0], *left], [titles[1], *right], after]
    return None


def _opens_item(fragment: Fragment) -> bool:
    return not fragment.words[0].text.isalpha() and markers.is_item(f"{fragment.text[:8]} Item")


def _is_title(piece: Piece, item: Fragment) -> bool:
    """As against the last line of an earlier item, which hangs further in than its marker."""
    if not isinstance(piece, Fragment) or len(piece.words) > 6 or _opens_item(piece):
        return False
    stressed = piece.style.bold > item.style.bold or piece.style.size > item.style.size
    return not piece.text[0].islower() and (stressed or piece.left < item.left + 3)


def _list_from(first: Fragment, pieces: Sequence[Piece], limit: float) -> list[Piece]:
    own: list[Piece] = []
    for piece in pieces:
        step = (piece.baseline - (own[-1] if own else first).baseline) / first.style.size
        if not isinstance(piece, Fragment) or piece.right > limit or step > 3:
            break
        wraps = step < 1.6 and piece.text[0].islower()
        if not (_opens_item(piece) or wraps or piece.left > first.left + 3):
            break
        own.append(piece)
    return own


def _has_column(pieces: Sequence[Piece], gutter: float, level: float) -> bool:
    """Whether the nearest thing on the right, over or under this level, is only on the right."""
    reaching = sorted((it for it in pieces if it.right > gutter), key=lambda it: it.baseline)
    at = bisect(reaching, level, key=lambda it: it.baseline)
    nearest = reaching[max(0, at - 1) : at + 1]
    lines = (it for it in nearest if isinstance(it, Fragment))
    return any(it.left >= gutter and len(it.words) > 3 for it in lines)
