"""From the pieces on every page to the columns of the whole manual, without its contents pages."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from skillnet.documents.reading import contents
from skillnet.documents.reading.pdf.aligned import aligned_tables
from skillnet.documents.reading.pdf.boxes import Box
from skillnet.documents.reading.pdf.columns import Line, in_columns, in_lines
from skillnet.documents.reading.pdf.fragments import Fragment
from skillnet.documents.reading.pdf.grids import Grid
from skillnet.documents.reading.pdf.paragraphs import Column
from skillnet.documents.reading.pdf.sheets import Figure, Piece, Sheet

# An entry may wrap, so a few lines of a contents page end in no number.
_LONGEST_ENTRY = 3
_FEWEST_PAGE_ENTRIES = 15
# Slides are written almost from their left edge, but not as near to the right one.
_MARGIN = 54


def lay_out(sheets: Sequence[Sheet]) -> list[Column]:
    columns = [
        column
        for before, sheet in zip([sheets[0], *sheets], sheets, strict=False)
        for column in _columns(sheet, _row_rules(sheet, before))
    ]
    lines = [it for column in columns for it in column.content if isinstance(it, Line)]
    entries = _contents(lines) | _contents_pages(lines)
    for column in columns:
        column.content = [piece for piece in column.content if id(piece) not in entries]
    _find_aligned_tables(columns)
    return columns


def _row_rules(sheet: Sheet, before: Sheet) -> list[Box]:
    """Rules of one length that come in numbers, as against a header's or a footer's."""
    earlier = before.rules if before is not sheet else []
    heights = {round(it.top) for it in earlier} & {round(it.top) for it in sheet.rules}
    lengths = Counter(
        round(it.width) for it in sheet.rules + earlier if round(it.top) not in heights
    )
    return [it for it in sheet.rules if lengths[round(it.width)] >= 3]


def _columns(sheet: Sheet, rules: Sequence[Box]) -> Iterator[Column]:
    everything: list[Piece] = [*sheet.fragments, *sheet.grids, *sheet.figures]
    groups = list(in_columns(everything, rules)) if everything else []
    for pieces in groups:
        lines = in_lines([it for it in pieces if isinstance(it, Fragment)], sheet.number)
        content = [*lines, *(it for it in pieces if not isinstance(it, Fragment))]
        content.sort(key=lambda piece: piece.baseline)
        text = [it for it in content if not isinstance(it, Figure)] or content
        left, right = min(it.left for it in text), max(it.right for it in text)
        if len(groups) == 1 and sum(line.right > right - 40 for line in lines) < 3:
            # Too few full lines to show where the margin is: take it to mirror the left one.
            right = max(right, sheet.paper.right - max(left - sheet.paper.left, _MARGIN) - 20)
        yield Column(sheet.number, left, right, content, sheet.panels)
    if sheet.turned:
        # As a table of one cell, it comes out as a paragraph that no other runs into.
        box = Box.around(line.box for line in sheet.turned)
        note = Grid(box.left, box.right, box.top, [[[it.text for it in sheet.turned]]], box.bottom)
        yield Column(sheet.number, box.left, box.right, [note])


def _find_aligned_tables(columns: Sequence[Column]) -> None:
    """A run of lines goes on from the end of one page to the start of the next, as a table may."""
    runs: list[list[Line]] = []
    last: Line | None = None
    for column in columns:
        last = last if last and last.page == column.page - 1 else None
        for piece in column.content:
            if isinstance(piece, Line):
                if last:
                    runs[-1].append(piece)
                else:
                    runs.append([piece])
            last = piece if isinstance(piece, Line) else None
    replaced = {key: grid for run in runs for key, grid in aligned_tables(run).items()}
    for column in columns:
        column.content = [kept for it in column.content if (kept := replaced.get(id(it), it))]


def _contents(lines: Sequence[Line]) -> set[int]:
    """The identities of the lines in runs of entries that end in a page number."""
    runs: list[list[int]] = []
    for place, line in enumerate(lines):
        if contents.ends_in_page(line.text):
            since = lines[runs[-1][-1] + 1 : place] if runs else ()
            titled = any(contents.is_title(it.text) for it in since[:_LONGEST_ENTRY])
            if not runs or len(since) >= _LONGEST_ENTRY or titled or _is_prose(lines[place - 1]):
                runs.append([])
            runs[-1].append(place)
    entries: set[int] = set()
    for run in (_as_far_as_leaders(lines, it) for it in runs):
        before = range(max(0, run[0] - _LONGEST_ENTRY), run[0])
        title = next((at for at in before if contents.is_title(lines[at].text)), None)
        led = title is not None or any(contents.has_leader(lines[at].text) for at in run)
        if len(run) >= 2 and led and _lists_pages(lines, run, titled=title is not None):
            entries.update(map(id, lines[run[0] if title is None else title : run[-1] + 1]))
    return entries


def _as_far_as_leaders(lines: Sequence[Line], run: list[int]) -> list[int]:
    """A line such as "Version 2.1" on the page before or after the contents is no entry."""
    led = [lines[place].page for place in run if contents.has_leader(lines[place].text)]
    return [place for place in run if lines[place].page in led] if len(led) > len(run) / 2 else run


def _contents_pages(lines: Sequence[Line]) -> set[int]:
    """The same for whole pages under a contents title, where entries wrap or stand in columns."""
    entries: set[int] = set()
    for _, on_page in groupby(lines, lambda line: line.page):
        page = list(on_page)
        title = next((at for at, line in enumerate(page) if contents.is_title(line.text)), None)
        listed = [] if title is None else page[title:]
        paged = [at for at, line in enumerate(listed) if contents.ends_in_page(f" {line.text}")]
        if len(paged) >= max(_FEWEST_PAGE_ENTRIES, 0.4 * len(listed)):
            entries.update(map(id, listed[: paged[-1] + 1]))
    return entries


def _is_prose(line: Line) -> bool:
    return line.text.endswith(".") and len(line.text) > 40 and ". ." not in line.text


def _lists_pages(lines: Sequence[Line], run: list[int], titled: bool) -> bool:
    """Prices have leaders and packing lists are titled "Contents", but page numbers only rise."""
    endings = [lines[place].text.replace(".", " ").split()[-1] for place in run]
    numbers = [int(ending) for ending in endings if ending.isdecimal()]
    falls = sum(after < before for before, after in pairwise(numbers))
    leaders = sum(contents.has_leader(lines[place].text) for place in run) > len(run) / 2
    if titled and leaders:
        return True
    return falls <= len(numbers) / 8 and (titled or len(run) >= 5)
