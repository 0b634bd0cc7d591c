"""Everything on one page, before it is put in reading order."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

import pypdfium2 as pdfium

from skillnet.documents.reading.pdf.annotations import annotations_on
from skillnet.documents.reading.pdf.boxes import Box, Upright
from skillnet.documents.reading.pdf.drawings import Shape, drawings_on
from skillnet.documents.reading.pdf.drawn_markers import add_checkbox, with_drawn_markers
from skillnet.documents.reading.pdf.fragments import Fragment, Levels, Style
from skillnet.documents.reading.pdf.grids import Grid, take_grids
from skillnet.documents.reading.pdf.page_text import PageText
from skillnet.documents.reading.pdf.scripts import with_fractions, with_scripts
from skillnet.documents.reading.pdf.strikes import remove_struck
from skillnet.documents.sections import Block

_LONG_RULE = 200


@dataclass(slots=True)
class Figure:
    """A picture, embedded or drawn, with the words that belong to it."""

    page: int
    box: Box
    # Where it stands with its caption, named as for text so that both can be put in order.
    left: float
    right: float
    baseline: float
    # Whether it is one embedded picture with nothing drawn or written on it.
    plain: bool
    # Each as its lines.
    caption: list[str]
    labels: list[list[str]]
    # Longer labels, or those with a figure in them, which may state a rule.
    notes: list[list[str]]
    # The page's own text, where it reaches into the box.
    intruders: list[Box]
    # What the album made of it, once it is drawn.
    block: Block | None = None


Piece = Fragment | Grid | Figure


@dataclass(slots=True)
class Sheet:
    number: int
    paper: Box
    upright: Upright
    fragments: list[Fragment] = field(default_factory=list)
    # Lines that run up or across the page.
    turned: list[Fragment] = field(default_factory=list)
    grids: list[Grid] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    # The frames and shadings that may set a passage apart from the text around it.
    panels: list[Box] = field(default_factory=list)
    # The long lines across the page that are part of no ruled table.
    rules: list[Box] = field(default_factory=list)
    has_struck_text: bool = False

    @property
    def text(self) -> str:
        cells = (line for grid in self.grids for row in grid.rows for cell in row for line in cell)
        return "".join([*(it.text for it in self.fragments), *cells])


def read_sheet(page: pdfium.PdfPage, number: int, before: Sheet | None) -> Sheet:
    text = PageText(page)
    paper = text.upright.box(*page.get_bbox())
    drawings = drawings_on(page, text.upright)
    added = annotations_on(page, text.upright)
    shown = [it for it in text.fragments(drawings.in_symbol_fonts) if _is_on(paper, it)]
    fragments = [it for it in shown if not it.turned]
    fragments, strokes = with_fractions(fragments, drawings.strokes)
    struck = remove_struck(fragments, strokes + added.strikes, text.letters)
    fragments = with_scripts(fragments)
    fields = [box for box, _ in added.checkboxes]
    shapes = [it for it in drawings.shapes if not any(box.holds(it.box, 3) for box in fields)]
    fragments, shapes = with_drawn_markers(fragments, shapes)
    if added.typed:
        fragments += added.fragments(usual_style(fragments))
    levels = Levels(fragments if fields else ())
    for box, ticked in added.checkboxes:
        add_checkbox(fragments, levels, box, ticked)
    above = max(before.grids, key=lambda it: it.baseline, default=None) if before else None
    # A single slanted line may only divide a table's corner.
    art = [it.box for it in shapes if it.kind == "art" and it.signature > 2]
    grids, loose = take_grids(strokes, art, fragments + [it for it in shown if it.turned], above)
    return Sheet(
        number,
        paper,
        text.upright,
        fragments=[it for it in loose if not it.turned],
        turned=[it for it in loose if it.turned],
        grids=grids,
        shapes=[it for it in shapes if paper.gap(it.box) < 0],
        panels=[it.box for it in shapes if it.kind == "frame" and _is_panel(it.box, paper)],
        rules=[it for it in strokes if it.width > _LONG_RULE and not _in_any(it, grids)],
        has_struck_text=struck,
    )


def _is_on(paper: Box, text: Fragment) -> bool:
    left, top, right, bottom = paper
    return left < text.right and text.left < right and top < text.baseline < bottom + 8


def _in_any(rule: Box, grids: list[Grid]) -> bool:
    return any(grid.box.holds(rule, 4) for grid in grids)


def _is_panel(box: Box, paper: Box) -> bool:
    return box.width > 100 and box.height > 24 and box.area < 0.6 * paper.area


def usual_style(fragments: Iterable[Fragment]) -> Style:
    """The type that most of the text is set in."""
    letters: Counter[Style] = Counter()
    for fragment in fragments:
        letters[fragment.style] += len(fragment.text)
    return letters.most_common(1)[0][0] if letters else Style(10, False, False, False)
