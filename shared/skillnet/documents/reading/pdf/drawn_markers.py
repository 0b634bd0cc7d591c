"""Bullets and checkboxes that are drawn as shapes, written into the lines that they mark."""

from collections.abc import Sequence

from skillnet.documents.reading.pdf.boxes import Box
from skillnet.documents.reading.pdf.drawings import Shape
from skillnet.documents.reading.pdf.fragments import Fragment, Levels, Style, Word

_SMALLEST_BOX, _LARGEST_MARKER = 6.5, 18
_SEGMENTS_OF_A_CIRCLE = 13
_TICKS = frozenset("xX✓✔✗✘×√")
_EMPTY_BOXES = frozenset("☐□❑❒")
# More small shapes than these make a drawing.
_MOST_MARKERS = 1000


def with_drawn_markers(
    fragments: list[Fragment], shapes: Sequence[Shape]
) -> tuple[list[Fragment], list[Shape]]:
    """Also the shapes that are no markers."""
    small = [it for it in shapes if max(it.box.width, it.box.height) <= _LARGEST_MARKER]
    if not small or len(small) > _MOST_MARKERS:
        return fragments, list(shapes)
    levels = Levels(fragments)
    used: set[Shape] = set()
    for shape in sorted(small, key=lambda it: -it.box.area):
        if shape in used or shape.kind == "rule":
            continue
        inside = [it for it in small if shape.box.holds(it.box)]
        if _is_checkbox(shape, inside) and _line_beside(shape.box, levels):
            ticked = _is_ticked(shape, inside) or _take_tick(shape.box, levels)
            add_checkbox(fragments, levels, shape.box, ticked)
            used.update(inside)
        elif _is_dot(shape) and _add_bullet(shape.box, levels):
            used.update(inside)
    return [it for it in fragments if it.words], [it for it in shapes if it not in used]


def add_checkbox(fragments: list[Fragment], levels: Levels, box: Box, ticked: bool) -> None:
    word = Word("☒" if ticked else "☐", box.left, box.right)
    line = _line_beside(box, levels)
    if line and line.box.gap(box) < 1.5 * line.style.size:
        # A form may print an empty box, and lay its field over it.
        printed = [it for it in line.words if it.text in _EMPTY_BOXES and _is_in(it, box)]
        line.words = [it for it in line.words if it not in printed]
        line.insert(word)
    elif line:
        fragments.append(Fragment.of([word], line.baseline, line.style, line.order))
    else:
        fragments.append(Fragment.of([word], box.bottom, Style(10, False, False, False), 0))


def _is_checkbox(shape: Shape, inside: list[Shape]) -> bool:
    """A filled square with nothing in it is a bullet, or the key to a chart's colour."""
    width, height = shape.box.width, shape.box.height
    square = width >= _SMALLEST_BOX and abs(width - height) < 0.15 * width
    if not square or shape.kind not in ("frame", "art"):
        return False
    # Round boxes are the choices of a form, and larger than any hollow bullet.
    closed = shape.kind == "frame" or (width >= 8 and shape.signature >= _SEGMENTS_OF_A_CIRCLE)
    return closed and any(it.hollow for it in inside)


def _is_ticked(box: Shape, inside: list[Shape]) -> bool:
    return any(
        (it.kind == "art" and it.signature < _SEGMENTS_OF_A_CIRCLE)
        or it.box.area < 0.6 * box.box.area
        for it in inside
    )


def _take_tick(box: Box, levels: Levels) -> bool:
    """Whether a letter stands in the box as its tick. The letter is then removed."""
    for line in levels.between(box.top + box.height / 3, box.bottom + 3):
        rest = [it for it in line.words if not (it.text in _TICKS and _is_in(it, box))]
        if len(rest) < len(line.words):
            line.words = rest
            if rest:
                line.reword(rest)
            return True
    return False


def _is_in(word: Word, box: Box) -> bool:
    return box.left < (word.left + word.right) / 2 < box.right


def _line_beside(box: Box, levels: Levels) -> Fragment | None:
    """The text that the box belongs to: what follows it closely, or else the nearest."""
    lines = [
        it
        for it in levels.between(box.top + box.height / 3, box.bottom + 6)
        if not all(_is_in(word, box) for word in it.words)
    ]
    return min(lines, key=lambda it: it.box.gap(box) + 12 * (it.right < box.left), default=None)


def _is_dot(shape: Shape) -> bool:
    """Browsers draw a list's bullets as shapes, and Word sometimes as tiny pictures."""
    width, height = shape.box.width, shape.box.height
    return shape.kind == "image" or (1.5 < width < 9 and abs(width - height) < 0.8)


def _add_bullet(dot: Box, levels: Levels) -> bool:
    x, y = dot.centre
    for line in levels.between(y, y + 20):
        size = line.style.size
        if line.words and line.baseline - y < 0.6 * size and 0.3 < (line.left - x) / size < 2:
            line.insert(Word("•", x, x))
            return True
    return False
