"""Cells that stand too near to each other to be told apart by their gap alone."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from skillnet.documents.reading import markers
from skillnet.documents.reading.pdf.columns import Line
from skillnet.documents.reading.pdf.fragments import Fragment

# In points. Cells of a column start at the very same place, and words of prose seldom do.
_SAME_PLACE = 0.1
# How many lines above and below are compared, and how many of them must part cells there.
_REACH, _WITNESSES = 4, 2
# As shares of the type's size: more than any font's space, and more than the line's own.
_OVER_A_SPACE, _OVER_THE_REST = 0.38, 0.1


class _Gap(NamedTuple):
    left: float
    right: float


def with_tight_cells_apart(lines: Sequence[Line]) -> list[Line]:
    """Each line, cut between two words wherever the lines near it part their cells."""
    gaps = [list(_odd_gaps(line)) for line in lines]

    def gaps_near(line: Line, near: slice) -> list[_Gap]:
        others = zip(lines[near], gaps[near], strict=True)
        return [gap for other, found in others if other.page == line.page for gap in found]

    def cut(at: int, line: Line) -> Line:
        above = gaps_near(line, slice(max(0, at - _REACH), at))
        below = gaps_near(line, slice(at + 1, at + 1 + _REACH))
        if len(above + below) < _WITNESSES:
            return line
        cells = [cell for it in line.fragments for cell in _cells(it, gaps[at], above + below)]
        # One word of a sentence over or under a table may line up by chance.
        by_chance = len(cells) == 2 and not gaps[at] and not (above and below)
        return line if by_chance or cells == line.fragments else Line.of(cells, line.page)

    return [cut(at, line) for at, line in enumerate(lines)]


def _odd_gaps(line: Line) -> Iterator[_Gap]:
    """Those that are no space between words. Justified spaces are wide, but all alike."""
    for before, after in pairwise(line.fragments):
        if not _is_marker(before.text):
            yield _Gap(before.right, after.left)
    for fragment in line.fragments:
        size, words = fragment.style.size, fragment.words
        widths = [after.left - before.right for before, after in pairwise(words)]
        usual = min(widths) + _OVER_THE_REST * size if len(widths) > 1 else 0
        for word, width, following in zip(words, widths, words[1:], strict=False):
            # Many people type two spaces after a full stop.
            odd = width > max(usual, _OVER_A_SPACE * size) and word.text[-1] not in ".:?!"
            if odd and not _is_marker(word.text):
                yield _Gap(word.right, following.left)


def _is_marker(text: str) -> bool:
    """A tab sets a bullet or a clause's number off from its text too."""
    item = f"{text} Text"
    return " " not in text and (markers.is_item(item) or markers.section_depth(item) > 1)


def _cells(fragment: Fragment, own: Sequence[_Gap], near: Sequence[_Gap]) -> list[Fragment]:
    def parts_cells(gap: _Gap) -> bool:
        if gap in own:
            # Centred and right-aligned cells start anywhere, but leave a strip clear between them.
            return sum(it.left < gap.right and gap.left < it.right for it in near) >= _WITNESSES
        return sum(abs(it.right - gap.right) < _SAME_PLACE for it in near) >= _WITNESSES

    words = fragment.words
    cuts = [
        at for at, (a, b) in enumerate(pairwise(words), 1) if parts_cells(_Gap(a.right, b.left))
    ]
    if not cuts:
        return [fragment]
    return [
        Fragment.of(words[start:end], fragment.baseline, fragment.style, fragment.order)
        for start, end in pairwise([0, *cuts, len(words)])
    ]
