"""Running headers, footers, page numbers, and the logos and borders that go with them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from skillnet.documents.reading.pdf.columns import Line, in_lines
from skillnet.documents.reading.pdf.drawings import Shape
from skillnet.documents.reading.pdf.fragments import Fragment
from skillnet.documents.reading.pdf.grids import Grid
from skillnet.documents.reading.pdf.sheets import Sheet

_MARGIN_SHARE = 0.16
_MOST_LINES = 4
_BLEED = 8
_LINE_BEYOND = 40
_NUMBER = re.compile(r"\d+|\b[ivx]{1,5}\b")
_PAGE_NUMBER = re.compile(
    r"(?i)[-–—\s]*(?:(?:page|p[aá]gina|p[aá]g\.?) )?(?:\d{1,4}|[ivx]{1,5})"
    r"(?: ?(?:of|de|/) ?\d+)?[-–—\s]*"
)
# What a browser or a word processor prints beside the title, even on a single page.
_PRINTED = re.compile(
    r"(?i)\d+/\d+|p(?:age|[aá]gina) \d+(?: (?:of|de) \d+)?|\d+/\d+/\d+,? \d+:\d\d(?:\s[ap]m)?"
)


def strip_margins(sheets: Sequence[Sheet], body_size: float) -> None:
    """Remove the lines that stand apart at a page's edge and recur at that height."""
    slots: dict[int, list[Line]] = defaultdict(list)
    edges = [edge for sheet in sheets for edge in _edges(sheet)]
    for offset, line in chain.from_iterable(edges):
        height = round(offset)
        slots[next((it for it in (height - 1, height + 1) if it in slots), height)].append(line)
    found = [line for lines in slots.values() for line in _running(lines, len(sheets), body_size)]
    # On a cover, or a page turned sideways, the same footer sits at another height.
    known = {(line.style, _unnumbered(line.text)) for line in found if len(line.text) > 30}
    found += [
        it for lines in slots.values() for it in lines if (it.style, _unnumbered(it.text)) in known
    ]
    recurring = set(map(id, found))
    running = {
        id(fragment)
        for edge in edges
        # Past the first line that is the page's own, the margin has ended.
        for _, line in takewhile(lambda placed: id(placed[1]) in recurring, edge)
        for fragment in line.fragments
    }
    for sheet in sheets:
        sheet.fragments = [it for it in sheet.fragments if id(it) not in running]
    _strip_boxed_headers(sheets)
    _strip_side_notes(sheets)


def _edges(sheet: Sheet) -> Iterator[list[tuple[float, Line]]]:
    """The lines at the top, then at the bottom, from the edge in, each with its offset."""
    margin = _MARGIN_SHARE * sheet.paper.height
    top, bottom = (
        sheet.paper.top + margin + _LINE_BEYOND,
        sheet.paper.bottom - margin - _LINE_BEYOND,
    )
    lines = in_lines([it for it in sheet.fragments if not top < it.baseline < bottom], sheet.number)
    for edge, inward in ((sheet.paper.top, lines), (sheet.paper.bottom, lines[::-1])):
        apart = 0
        for index, line in enumerate(inward[:_MOST_LINES]):
            if abs(line.baseline - edge) > margin:
                break
            inner = inward[index + 1].baseline if index + 1 < len(inward) else float("inf")
            if abs(inner - line.baseline) > 1.6 * line.style.size:
                apart = index + 1
        yield [(line.baseline - edge, line) for line in inward[:apart]]


def _running(lines: list[Line], pages: int, body_size: float) -> list[Line]:
    def wording(line: Line) -> str:
        # `Procedure 4` in large type atop each page is a heading, and so is not made to match.
        if line.style.size > 1.1 * body_size or (line.style.bold and line.style.size >= body_size):
            return line.text if _is_numbered_title(line) else _unnumbered(line.text)
        return _unnumbered(line.text)

    wordings = [wording(line) for line in lines]
    counts = Counter(wordings)
    repeated = [line for line, text in zip(lines, wordings, strict=True) if counts[text] > 1]
    if len(repeated) >= max(0.6 * len(lines), min(0.3 * pages, 8)):
        # A header that names the chapter differs on a few pages, but keeps its place and its type.
        styles = {line.style for line in repeated}
        return [it for it in lines if it.style in styles or _PAGE_NUMBER.fullmatch(it.text)]
    offsets = Counter(_folio_offset(line) for line in lines)
    return [
        line
        for line in lines
        if _PAGE_NUMBER.fullmatch(line.text)
        or (len(line.fragments) > 1 and any(_PRINTED.fullmatch(it.text) for it in line.fragments))
        or ((offset := _folio_offset(line)) is not None and offsets[offset] >= 3)
    ]


def _is_numbered_title(line: Line) -> bool:
    return len(line.fragments) == 1 and not re.search(r"(?i)\bp(age|[aá]g)", line.text)


def _unnumbered(text: str) -> str:
    return " ".join(_NUMBER.sub("", text).split())


def _folio_offset(line: Line) -> int | None:
    """How far a number that stands alone at one end of the line is from the page's own."""
    for fragment in (line.fragments[-1], line.fragments[0]):
        if fragment.text.isdecimal() and len(fragment.text) < 5 and not line.style.bold:
            return int(fragment.text) - line.page
    return None


def _strip_boxed_headers(sheets: Sequence[Sheet]) -> None:
    """Controlled documents carry their code, revision and page in a ruled box on every page."""

    def wording(sheet: Sheet, grid: Grid) -> tuple[int, str] | None:
        depth = min(grid.baseline - sheet.paper.top, sheet.paper.bottom - grid.baseline)
        if depth > _MARGIN_SHARE * sheet.paper.height or len(grid.rows) > _MOST_LINES:
            return None
        return round(depth), _unnumbered(str(grid.rows))

    counts = Counter(wording(sheet, grid) for sheet in sheets for grid in sheet.grids)
    running = {key for key, count in counts.items() if key and count > max(1, 0.6 * len(sheets))}
    for sheet in sheets:
        sheet.grids = [grid for grid in sheet.grids if wording(sheet, grid) not in running]


def _strip_side_notes(sheets: Sequence[Sheet]) -> None:
    """Turned text that recurs in one place is a chapter's tab, or a stamp."""

    def placed(line: Fragment) -> tuple[int, str]:
        return round(line.left), _unnumbered(line.text)

    counts = Counter(key for sheet in sheets for key in set(map(placed, sheet.turned)))
    for sheet in sheets:
        sheet.turned = [line for line in sheet.turned if counts[placed(line)] < 2]


def strip_decoration(sheets: Sequence[Sheet]) -> set[int]:
    """Remove shapes that recur in a margin, or running off the paper's edge.

    Returns the signatures of the intricate curves among them.
    """

    def placed(shape: Shape) -> tuple[int, ...]:
        return shape.signature, *map(round, shape.box)

    def outer(sheet: Sheet) -> Iterator[Shape]:
        paper = sheet.paper
        margin = _MARGIN_SHARE * paper.height
        middle = paper._replace(top=paper.top + margin, bottom=paper.bottom - margin)
        inside = paper.grown(-_BLEED)
        return (it for it in sheet.shapes if middle.gap(it.box) > 0 or not inside.holds(it.box))

    counts = Counter(key for sheet in sheets for key in set(map(placed, outer(sheet))))
    logo: set[int] = set()
    for sheet in sheets:
        recurring = {it for it in outer(sheet) if counts[placed(it)] > 1}
        sheet.shapes = [it for it in sheet.shapes if it not in recurring]
        logo |= {it.signature for it in recurring if it.kind == "art" and it.signature > 20}
    return logo
