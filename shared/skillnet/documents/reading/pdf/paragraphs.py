"""From lines to paragraphs, across the ends of columns and pages."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from skillnet.documents.reading import markers
from skillnet.documents.reading.pdf.boxes import Box
from skillnet.documents.reading.pdf.columns import Line
from skillnet.documents.reading.pdf.fragments import Style
from skillnet.documents.reading.pdf.grids import Grid
from skillnet.documents.reading.pdf.sheets import Figure
from skillnet.documents.reading.pdf.strikes import STRUCK

# How many captions, labels and footnotes may come between the two halves of a sentence.
_MOST_ASIDES = 40
_ALIGNED = 2.5
_DEEPEST_INDENT = 100


@dataclass(slots=True)
class Column:
    page: int
    left: float
    right: float
    content: list[Line | Grid | Figure]
    panels: Sequence[Box] = ()


@dataclass(slots=True)
class Paragraph:
    lines: list[Line]
    first_column: Column
    # The column and the right-hand limit of its last line.
    column: Column
    limit: float

    @property
    def style(self) -> Style:
        return self.lines[0].style

    @property
    def page(self) -> int:
        return self.lines[0].page

    @property
    def panel(self) -> Box | None:
        """The frame or shading that it starts in."""
        start = self.lines[0].left + 1, self.lines[0].baseline
        return next((it for it in self.first_column.panels if it.has(start)), None)


@dataclass(slots=True)
class Table:
    page: int
    rows: list[list[list[str]]]


Item = Paragraph | Table | Figure


def in_paragraphs(columns: Sequence[Column], body: Style) -> list[Item]:
    leading = _leading(columns)
    found: list[Item] = []
    for column in columns:
        heads_column = True
        for run in _runs(column, leading):
            if not isinstance(run, list):
                found.append(Table(column.page, run.rows) if isinstance(run, Grid) else run)
                heads_column &= isinstance(run, Figure)
                continue
            first, *others = _split(run, column)
            begun, heads_column = _beginning(found, first, body, heads_column), False
            if begun:
                begun.lines += first.lines
                begun.column, begun.limit = column, first.limit
            else:
                found.append(first)
            found += others
    return found


def text_start(line: Line) -> float:
    """Where the text of a list item starts, past its marker."""
    words = [word for fragment in line.fragments[:2] for word in fragment.words[:2]]
    return words[:2][-1].left


def _leading(columns: Sequence[Column]) -> dict[float, float]:
    """For each type size, the usual distance between lines that a sentence runs across."""
    steps: dict[float, Counter[float]] = defaultdict(Counter)
    for column in columns:
        for upper, lower in pairwise(column.content):
            if not isinstance(upper, Line) or not isinstance(lower, Line):
                continue
            step, size = lower.baseline - upper.baseline, lower.style.size
            runs_on = lower.text[0].islower() and not markers.is_closed(upper.text)
            if runs_on and upper.style.size == size and step < 2.6 * size:
                steps[size][round(step * 2) / 2] += 1
    return {size: counts.most_common(1)[0][0] for size, counts in steps.items()}


def _runs(column: Column, leading: dict[float, float]) -> Iterator[list[Line] | Grid | Figure]:
    """Lines of one size with no extra space between them. A figure waits for them to end."""
    runs: list[list[Line] | Grid | Figure] = []
    run: list[Line] = []
    for piece in column.content:
        if not isinstance(piece, Line):
            runs.append(piece)
            run = run if isinstance(piece, Figure) else []
        elif run and not _is_spaced(run, piece, leading):
            run.append(piece)
        else:
            runs.append(run := [piece])
    for found in runs:
        if not isinstance(found, list):
            yield found
        elif kept := [line for line in found if line.text.replace(STRUCK, "").strip()]:
            yield kept


def _is_spaced(run: list[Line], lower: Line, leading: dict[float, float]) -> bool:
    upper = run[-1]
    size, step = upper.style.size, lower.baseline - upper.baseline
    if abs(lower.style.size - size) > 0.07 * size:
        return True
    if step <= max(1.15 * leading.get(size, 1.3 * size), 1.3 * size):
        return False
    # A fraction pushes the next line down.
    if step < 2 * size and "/" in upper.text + lower.text and lower.text[0].islower():
        return markers.is_closed(upper.text) or markers.is_item(lower.text)
    # Each slide or list may have a spacing of its own.
    item = next((line for line in reversed(run) if markers.is_item(line.text)), None)
    hangs = item and abs(lower.left - text_start(item)) < _ALIGNED
    runs_on = lower.text[0].islower() or len(upper.text.split()) > 6
    return not (hangs and runs_on and step < 1.75 * size and not markers.is_closed(upper.text))


def _split(run: list[Line], column: Column) -> list[Paragraph]:
    # A quotation or a box is narrower than its column, and its lines are full all the same.
    own = max(line.right for line in run)
    boxed = len(run) > 2 and own - run[0].left > 0.7 * (column.right - column.left)
    limit = own if boxed else column.right
    paragraphs = [Paragraph([run[0]], column, column, limit)]
    for line in run[1:]:
        if _continues(paragraphs[-1], line, line.left - paragraphs[-1].lines[-1].left):
            paragraphs[-1].lines.append(line)
        else:
            paragraphs.append(Paragraph([line], column, column, limit))
    return paragraphs


def _continues(paragraph: Paragraph, line: Line, shift: float) -> bool:
    """`shift` is how much further in the line starts than the one before it."""
    last, size = paragraph.lines[-1], line.style.size
    opening = line.fragments[0].words[0].text
    # Most lines are in the middle of a sentence, and need no closer look.
    if opening.isalpha() and opening.islower() and last.text[-1].isalpha():
        return True
    if last.style.fixed_width and line.style.fixed_width and paragraph.style.fixed_width:
        return True
    short = last.right + _first_word(line) + size < paragraph.limit
    closed, in_item = markers.is_closed(last.text), markers.is_item(paragraph.lines[0].text)
    if markers.is_item(line.text) or markers.section_depth(line.text) > 1:
        glyph = markers.is_bullet(line.text) and line.text[0] not in "-–—"
        outdented = in_item and shift < size / 2
        return not (glyph or short or closed or outdented or line.style.bold != last.style.bold)
    if in_item and (wraps := _wraps_item(paragraph, line, shift)) is not None:
        return wraps
    if not closed and (line.text[0].islower() or last.text.endswith((",", "-"))):
        return True
    if all(it.style.bold for it in paragraph.lines) != line.style.bold and (
        closed or short or last.style.bold
    ):
        return False
    if last.style.bold and line.style.bold and not closed:
        # Headings are broken by hand, and centred, so a short line says nothing.
        return not (markers.section_depth(line.text) or markers.is_caption(line.text))
    hanging = len(paragraph.lines) == 1 and (in_item or shift < 0)
    return not short and (not closed or hanging or abs(shift) < 0.6 * size)


def _wraps_item(item: Paragraph, line: Line, shift: float) -> bool | None:
    """What the indent says of a line under a list item, if it says anything."""
    first, last, size = item.lines[0], item.lines[-1], line.style.size
    closed, hang = markers.is_closed(last.text), text_start(first) - first.left
    # How far in from the item's marker the line starts.
    indent = shift if last is first else shift + _second_indent(item)
    room = item.column.right - last.right - _first_word(line)
    if abs(indent - hang) < _ALIGNED:
        # A list may be narrower than its column.
        return True if not closed and room < 0.2 * (item.column.right - first.left) else None
    if (
        indent > max(_ALIGNED, hang / 2)
        or (last is not first and shift > -_ALIGNED)
        or first.text[0] == "*"
    ):
        return None
    if not closed and line.text[0].islower():
        return None
    # After a tab, the lines of an item hang under its text. After a space, they may not.
    tabbed = text_start(first) - first.fragments[0].words[0].right > 0.5 * size
    outdented = tabbed or last is not first or indent < -_ALIGNED
    return False if outdented or closed or room > size else None


def _second_indent(item: Paragraph) -> float:
    first, second = item.lines[:2]
    same_column = second.page == first.page and second.baseline > first.baseline
    return (second.left if same_column else text_start(first)) - first.left


def _first_word(line: Line) -> float:
    word = line.fragments[0].words[0]
    return word.right - word.left


def _beginning(
    found: Sequence[Item], rest: Paragraph, body: Style, heads_column: bool
) -> Paragraph | None:
    """The paragraph, cut short by the end of a column or by a figure, that `rest` completes."""
    line = rest.lines[0]
    resumes = line.text[0].islower() and not markers.is_item(line.text)
    if line.style.size > 1.1 * body.size or not (heads_column or resumes):
        return None
    caption = found[-1] if found and resumes else None
    if (
        isinstance(caption, Paragraph)
        and _is_aside(caption, rest)
        and caption.style.size == line.style.size
        and caption.column is rest.column
    ):
        return caption
    for distance, earlier in enumerate(reversed(found[-_MOST_ASIDES:])):
        if not isinstance(earlier, Paragraph) or _is_aside(earlier, rest):
            continue
        last = earlier.lines[-1]
        if abs(last.style.size - line.style.size) > 0.5 or last.page < line.page - 2:
            return None
        cut = resumes and not markers.is_closed(last.text) and not last.style.fixed_width
        if earlier.column is rest.column:
            return earlier if cut and distance else None
        if distance and markers.is_closed(last.text):
            return None
        shift = (line.left - rest.column.left) - (last.left - earlier.column.left)
        if markers.is_item(earlier.lines[0].text):
            # A column's edge is that of its text, which may all be indented on this page.
            shift = line.left - last.left if abs(line.left - last.left) < _DEEPEST_INDENT else shift
        elif len(rest.lines) > 1 and abs(rest.lines[1].left - line.left) < 1:
            shift = 0
        emphasised = line.style.bold or last.style.bold
        return earlier if cut or (not emphasised and _continues(earlier, line, shift)) else None
    return None


def _is_aside(paragraph: Paragraph, rest: Paragraph) -> bool:
    smaller = paragraph.style.size < rest.style.size - 0.5
    return smaller or markers.is_caption(paragraph.lines[0].text)
