"""The order in which a reader takes boxes that are placed freely, as on a slide."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from skillnet.documents.reading import markers
from skillnet.documents.reading.flow.captions import is_picture
from skillnet.documents.reading.flow.cells import Cell, table_of
from skillnet.documents.reading.flow.paragraphs import Look, Paragraph, Piece
from skillnet.documents.sections import Block

# Office measures in 914,400ths of an inch. Boxes that look apart often overlap by a margin.
_MARGIN = 91_440
_SAME_ROW = 228_600
_NEAR = 457_200
_MOST_HEADING_WORDS = 10
# A map or a plan, whose labels have no order worth the time to find.
_MOST_BOXES = 300


class Frame(NamedTuple):
    left: float = 0
    top: float = 0
    width: float = 0
    height: float = 0


@dataclass(eq=False)
class Box:
    frame: Frame
    pieces: Sequence[Piece]

    @cached_property
    def paragraphs(self) -> list[Paragraph]:
        return [piece for piece in self.pieces if isinstance(piece, Paragraph)]

    @property
    def is_picture(self) -> bool:
        return all(map(is_picture, self.pieces))

    @property
    def is_one_line(self) -> bool:
        """Whether it holds one paragraph that is no list's item."""
        if not len(self.pieces) == len(self.paragraphs) == 1:
            return False
        return not self.paragraphs[0].label and not markers.is_bullet(self.paragraphs[0].line)

    @property
    def is_heading(self) -> bool:
        if not len(self.pieces) == len(self.paragraphs) == 1:
            return False
        line = self.paragraphs[0].line
        return len(line.split()) <= _MOST_HEADING_WORDS and not line.endswith(".")


Boxes = Sequence[Box]


def in_reading_order(boxes: Boxes) -> list[Piece]:
    """Down the page, but each of several columns whole: a list stays under its own heading."""
    boxes = [box for box in boxes if box.pieces]
    if len(boxes) > _MOST_BOXES:
        return _by_position(boxes)
    boxes = _with_labels(boxes)
    # A picture behind the text would hide the gaps between that text's boxes.
    worded = [box for box in boxes if not box.is_picture]
    behind = [box for box in boxes if box.is_picture and sum(_meet(box, it) for it in worded) > 1]
    return [*_ordered([box for box in boxes if box not in behind]), *_by_position(behind)]


def _with_labels(boxes: Boxes) -> list[Box]:
    """A short line just under a picture is its caption, unless it heads the text under it."""
    whole = list(boxes)
    for picture in (box for box in boxes if box.is_picture):
        shown = picture.pieces[-1]
        label = next((box for box in whole if box.is_one_line and _is_under(box, picture)), None)
        if not label or not isinstance(shown, Block) or label.frame.width > 2 * picture.frame.width:
            continue
        line = label.paragraphs[0].line
        heads = line.endswith(":") or any(box.paragraphs and _is_under(box, label) for box in boxes)
        if markers.is_caption(line) or (label.is_heading and not heads):
            captioned = [*picture.pieces[:-1], shown.but(text=line)]
            whole[whole.index(picture)] = Box(picture.frame, captioned)
            whole.remove(label)
    return whole


def _is_under(box: Box, other: Box) -> bool:
    gap = box.frame.top - other.frame.top - other.frame.height
    return box is not other and -_MARGIN < gap < _NEAR and len(_cut([box, other], _across)) == 1


def _across(box: Box) -> tuple[float, float]:
    margin = min(2 * _MARGIN, box.frame.width / 4)
    return box.frame.left + margin, box.frame.left + box.frame.width - margin


def _down(box: Box) -> tuple[float, float]:
    margin = min(_MARGIN, box.frame.height / 4)
    return box.frame.top + margin, box.frame.top + box.frame.height - margin


def _meet(one: Box, other: Box) -> bool:
    return all(len(_cut([one, other], extent)) == 1 for extent in (_across, _down))


def _cut(boxes: Boxes, extent: Callable[[Box], tuple[float, float]]) -> list[list[Box]]:
    """The groups that clear gaps divide the boxes into, along one direction."""
    groups: list[list[Box]] = []
    reached = float("-inf")
    for box in sorted(boxes, key=extent):
        start, end = extent(box)
        if start > reached:
            groups.append([])
        groups[-1].append(box)
        reached = max(reached, end)
    return groups


def _by_position(boxes: Boxes) -> list[Piece]:
    ordered = sorted(boxes, key=lambda it: (round(it.frame.top / _SAME_ROW), it.frame.left))
    return [piece for box in ordered for piece in box.pieces]


def _ordered(boxes: Boxes) -> Iterator[Piece]:
    bands = _cut(boxes, _down)
    if len(bands) < 2:
        columns = _cut(boxes, _across)
        if len(columns) < 2:
            yield from _by_position(boxes)
        else:
            yield from (piece for column in columns for piece in _ordered(column))
        return
    while bands:
        count = _bands_in_columns(bands)
        group, bands = bands[:count], bands[count:]
        columns = _cut([box for band in group for box in band], _across)
        if count > 1 and _is_table(group, columns):
            rows = [[Cell(box.pieces) for box in sorted(band, key=_across)] for band in group]
            yield from table_of(rows, group[0][0].paragraphs[0].page, has_header=True)
        else:
            yield from (piece for column in columns for piece in _ordered(column))


def _heading_look(band: Boxes) -> Look | None:
    """What the band's boxes look like, if they are headings of one kind, side by side."""
    worded = [box for box in band if not box.is_picture]
    if len(_cut(worded, _across)) < 2 or not all(box.is_heading for box in worded):
        return None
    looks = {box.paragraphs[0].look for box in worded}
    # A label beside its explanation stands out from it.
    return min(looks) if len({(look.size, look.bold) for look in looks}) == 1 else None


def _bands_in_columns(bands: Sequence[Boxes]) -> int:
    """How many bands, from the first, are read column by column."""
    look, width = _heading_look(bands[0]), len(_cut(bands[0], _across))
    pictures = all(box.is_picture for box in bands[0])
    if width < 2 or not (look or pictures or _has_headed_columns(bands[0])):
        return 1
    count = 1
    for before, band in pairwise(bands):
        columns = _cut([box for it in bands[: count + 1] for box in it], _across)
        repeats = (
            all(box.is_picture for box in band)
            if pictures
            else _heading_look(band) == look != _heading_look(before)
            and look != _heading_look(bands[1])
            and all(box.is_one_line for box in band)
        )
        if len(columns) < 2 or len(columns) > width or repeats:
            break
        count += 1
    return count


def _has_headed_columns(band: Boxes) -> bool:
    """Whether each column opens with a heading, and one at least has text under that."""
    columns = _cut(band, _across)
    tops = [min(column, key=_down) for column in columns]
    return len(band) > len(columns) and all(box.is_heading for box in tops)


def _is_table(bands: Sequence[Boxes], columns: Sequence[Boxes]) -> bool:
    """Single lines in a grid may be meant across or down, and a table keeps both."""
    full = all(len(band) == len(_cut(band, _across)) == len(columns) for band in bands)
    if not full or not all(box.is_one_line for band in bands for box in band):
        return False
    return len(bands) > 2 or _heading_look(bands[0]) == _heading_look(bands[1])
