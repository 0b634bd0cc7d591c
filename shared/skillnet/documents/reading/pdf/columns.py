"""The order in which a page is read: column by column, and line by line in each."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from skillnet.documents.reading import markers
from skillnet.documents.reading.pdf.boxes import Box
from skillnet.documents.reading.pdf.fragments import Fragment, Style
from skillnet.documents.reading.pdf.sheets import Piece
from skillnet.documents.reading.pdf.side_by_side import titled_lists

_NARROWEST_COLUMN = 90
_NARROWEST_GUTTER = 6
_FEWEST_LINES = 3
_TALLEST_ROW = 160


@dataclass(slots=True)
class Line:
    fragments: list[Fragment]
    text: str
    left: float
    right: float
    baseline: float
    style: Style
    page: int

    @classmethod
    def of(cls, fragments: list[Fragment], page: int) -> "Line":
        if len(fragments) == 1:
            [only] = fragments
            return cls(fragments, only.text, only.left, only.right, only.baseline, only.style, page)
        fragments = sorted(fragments, key=lambda fragment: fragment.left)
        main = max(fragments, key=lambda fragment: len(fragment.text))
        style = main.style
        if style.bold and any(len(it.text) > 8 and not it.style.bold for it in fragments):
            style = style._replace(bold=False)
        text = fragments[0].text + "".join(_following(*pair) for pair in pairwise(fragments))
        right = fragments[-1].right
        return cls(fragments, text, fragments[0].left, right, main.baseline, style, page)


def _following(before: Fragment, fragment: Fragment) -> str:
    """Raised type makes a fragment of its own, in the middle of `4th` or `1/2`."""
    touches = abs(fragment.left - before.right) < 0.1 * fragment.style.size
    two_figures = before.text[-1].isdecimal() and fragment.text[0].isdecimal()
    return fragment.text if touches and not two_figures else f" {fragment.text}"


def in_lines(fragments: Sequence[Fragment], page: int) -> list[Line]:
    rows: list[list[Fragment]] = []
    for fragment in sorted(fragments, key=lambda fragment: fragment.baseline):
        if rows and _share_a_line(rows[-1][0], fragment):
            rows[-1].append(fragment)
        else:
            rows.append([fragment])
    return [Line.of(row, page) for row in rows]


def _share_a_line(upper: Fragment, lower: Fragment) -> bool:
    return lower.baseline - upper.baseline < 0.5 * max(upper.style.size, lower.style.size)


def in_columns(pieces: Sequence[Piece], rules: Sequence[Box]) -> Iterator[Sequence[Piece]]:
    """Pieces come in the order they were drawn. What crosses a gutter divides the page in bands."""
    if pair := titled_lists(pieces):
        before, left, right, after = pair
        yield from in_columns(before, rules) if before else ()
        yield from (left, right)
        yield from in_columns(after, rules) if after else ()
        return
    gutter = _gutter(pieces)
    if gutter is None:
        yield pieces
        return
    crossing = sorted(piece.baseline for piece in pieces if piece.left < gutter < piece.right)
    bands: list[tuple[list[Piece], list[Piece]]] = [([], []) for _ in range(len(crossing) + 1)]
    for piece in pieces:
        band = bisect(crossing, piece.baseline + 2)
        beside = band > 0 and piece.baseline - crossing[band - 1] < 2
        bands[band][0 if beside else 1].append(piece)
    wide: list[Piece] = []
    for heads, band_pieces in bands:
        wide += heads
        if not _are_columns(band_pieces, gutter, rules):
            wide += band_pieces
            continue
        if wide:
            yield wide
            wide = []
        yield from in_columns([piece for piece in band_pieces if piece.left < gutter], rules)
        yield from in_columns([piece for piece in band_pieces if piece.left >= gutter], rules)
    if wide:
        yield wide


def _gutter(pieces: Sequence[Piece]) -> float | None:
    """The upright strip that the fewest pieces cross, among those with text on both sides."""
    if len(pieces) <= _FEWEST_LINES:
        return None
    lefts = sorted(piece.left for piece in pieces)
    rights = sorted(piece.right for piece in pieces)
    wide_rights = sorted(it.right for it in pieces if it.right - it.left > _NARROWEST_COLUMN / 4)
    # How much text starts at or after each left edge, for the edges in falling order.
    by_left = sorted(pieces, key=lambda piece: -piece.left)
    widths = accumulate(piece.right - piece.left for piece in by_left)
    best: tuple[float, float] | None = None
    for piece, width_after in zip(by_left, widths, strict=True):
        at = piece.left - _NARROWEST_GUTTER
        if at - lefts[0] < _NARROWEST_COLUMN or width_after < _NARROWEST_COLUMN:
            continue
        if bisect(wide_rights, at) >= _FEWEST_LINES - 1:
            before, after = bisect(rights, at), len(lefts) - bisect(lefts, at)
            crossing = len(pieces) - before - after
            score = min(before, after) / (crossing + 1)
            if best is None or score >= best[0]:
                best = score, at
    return best[1] if best else None


def _are_columns(pieces: Sequence[Piece], gutter: float, rules: Sequence[Box]) -> bool:
    """Two columns of a page, as against the two columns of a table with no rules."""
    left = [piece for piece in pieces if piece.left < gutter]
    right = [piece for piece in pieces if piece.left >= gutter]
    if not left or not right or len(pieces) < _FEWEST_LINES:
        return False
    text = [piece for piece in pieces if isinstance(piece, Fragment)]
    if len(text) == len(pieces) and len(in_lines(text, 0)) == 1:
        # Such as a table's last row, under one whose cells nearly touch across the gutter.
        return False
    switches = sum((a.left < gutter) != (b.left < gutter) for a, b in pairwise(text))
    drawn_apart = switches <= max(1, len(text) / 8)
    if _are_rows(pieces, gutter, rules) and not (_is_list(left) and _is_list(right)):
        return False
    return drawn_apart or any(kind(left) and kind(right) for kind in (_is_prose, _is_list))


def _are_rows(pieces: Sequence[Piece], gutter: float, rules: Sequence[Box]) -> bool:
    """Whether `rules` part them as rows. A page may hold just one row of a table."""
    top, bottom = min(it.baseline for it in pieces), max(it.baseline for it in pieces)
    crossing = [
        it.top for it in rules if it.left < gutter < it.right and top < it.top < bottom + 14
    ]
    edges = sorted([top, *crossing, bottom])
    return bool(crossing) and all(b - a < _TALLEST_ROW for a, b in pairwise(edges))


def _is_list(pieces: Sequence[Piece]) -> bool:
    """One list, under a title at most: as under "Do", and beside it under "Don't"."""
    lines = in_lines([piece for piece in pieces if isinstance(piece, Fragment)], 0)
    items = [at for at, line in enumerate(lines) if markers.is_item(line.text)]
    return bool(items) and items[0] <= 2 and len(items) >= (len(lines) - items[0]) / 3


def _is_prose(pieces: Sequence[Piece]) -> bool:
    """Whether sentences run on from line to line, as they do not from row to row."""
    lines = [piece for piece in pieces if isinstance(piece, Fragment)]
    running = sum(len(line.words) > 3 and line.text[0].islower() for line in lines)
    return running >= max(1, len(lines) / 3)
