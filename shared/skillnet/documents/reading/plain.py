"""Reading plain text, where underlining, numbers and capitals stand in for styles."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from skillnet.documents.formats import check_length
from skillnet.documents.reading import contents, markers
from skillnet.documents.reading.draft import Draft, Heading, Part
from skillnet.documents.reading.flow.tabs import cell_count, cells_of
from skillnet.documents.reading.hyphens import Speller
from skillnet.documents.reading.tables import table_blocks
from skillnet.documents.reading.typography import in_font
from skillnet.documents.sections import Block

_RULE = re.compile(r"([=\-~*_#])\1{2,}")
_TABLE_RULE = re.compile(r"[-=+|: \t]+")
_HASHED = re.compile(r"(#{1,6}) +(.+)")
_TYPED_BOX = re.compile(r"^(?:[-*] )?\[([ xX✓])\] +")
_NOTE = re.compile(r"\[\^?\d{1,3}\]")
_UNDERLINE_RANKS = {"=": 0.1, "#": 0.1, "*": 0.2, "-": 0.3}
_DIVISION_RANK, _CAPITALS_RANK, _BARE_RANK = 0.5, 0.7, 9
_NARROWEST_WRAP, _WIDEST_WRAP = 30, 135


def read_plain(source: str) -> Draft:
    check_length(len(source))
    typed = in_font(source).replace("\xa0", " ").split("\n")
    lines = [line.strip() for line in typed]
    width, speller = _wrap_width(lines), Speller(lines)
    parts: list[Part] = []
    for filled, chunk in groupby(typed, lambda line: bool(line.strip())):
        if filled:
            parts += _chunk(list(chunk), width, speller)
    return Draft(_with_notes_in_place(_with_headings(parts)))


def _wrap_width(lines: Sequence[str]) -> int | None:
    """The width that the lines were wrapped at, or None if each one is a paragraph."""
    lengths = sorted(
        len(line)
        for line, following in pairwise(lines)
        if following[:1].islower()
        and not markers.is_closed(line)
        and not markers.is_item(following)
    )
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    return width if _NARROWEST_WRAP <= width <= _WIDEST_WRAP else None


def _chunk(typed: list[str], width: int | None, speller: Speller) -> Iterator[Part]:
    """The parts in a run of lines with no blank one among them."""
    lines = [_TYPED_BOX.sub(_box, line.strip()) for line in typed]
    start = 0
    while start < len(lines):
        line, end = lines[start], _table_end(lines, start)
        following = lines[start + 1] if start + 1 < len(lines) else ""
        if end > start:
            rows = [it for it in typed[start:end] if not _TABLE_RULE.fullmatch(it)]
            yield from table_blocks(_cells(rows))
        elif _RULE.fullmatch(following) and markers.could_be_heading(line) and line[-1] != ".":
            yield Heading(line, _UNDERLINE_RANKS.get(following[0], 0.4))
            end = start + 2
        elif hashed := _HASHED.fullmatch(line):
            yield Heading(hashed[2], len(hashed[1]))
            end = start + 1
        else:
            end = start + 1
            while end < len(lines) and _wraps(lines[end - 1], lines[end], width):
                end += 1
            text = " ".join(speller.join(lines[start:end]).split())
            yield Block(kind="paragraph", text=text, depth=markers.typed_indent(typed[start]))
        start = end


def _box(typed: re.Match[str]) -> str:
    return "☐ " if typed[1] == " " else "☒ "


def _cells(rows: Sequence[str]) -> list[list[str]]:
    if "|" not in rows[0]:
        return cells_of(rows, spaces=True)
    framed = all(row.strip().startswith("|") for row in rows)
    return [row.strip()[framed:].split("|") for row in rows]


def _is_row(line: str, barred: bool) -> bool:
    return "|" in line if barred else cell_count(line, spaces=True) > 1


def _table_end(lines: Sequence[str], start: int) -> int:
    """Where the rows that start here end: at the start itself, if they make no table."""
    first = lines[start]
    barred = "|" in first
    if not _is_row(first, barred) or _TABLE_RULE.fullmatch(first):
        return start
    if markers.is_item(first) or markers.section_depth(first):
        return start
    end = start
    while end < len(lines) and (_is_row(lines[end], barred) or _TABLE_RULE.fullmatch(lines[end])):
        end += 1
    rows = sum(not _TABLE_RULE.fullmatch(line) for line in lines[start : start + 4][: end - start])
    return end if rows > 1 else start


def _wraps(line: str, following: str, width: int | None) -> bool:
    if _RULE.fullmatch(line) or _RULE.fullmatch(following) or markers.is_item(following):
        return False
    if contents.has_leader(line) or _NOTE.match(following):
        return False
    if following[0].islower() and not markers.is_closed(line):
        return True
    return width is not None and len(line) + len(following.split()[0]) >= 0.9 * width


def _with_headings(parts: Sequence[Part]) -> list[Part]:
    parts = [part for part in parts if not _RULE.fullmatch(part.text)]
    texts = ["", *(part.text for part in parts), ""]
    ranks = [
        part.rank if isinstance(part, Heading) else _rank(*texts[place : place + 3])
        for place, part in enumerate(parts)
    ]
    # A short line on its own is weak evidence, and counts only where there is no better.
    if sum(rank not in (None, _BARE_RANK) for rank in ranks) > 1:
        ranks[1:] = [None if rank == _BARE_RANK else rank for rank in ranks[1:]]
    return [
        Heading(part.text, rank) if rank is not None else _typed(part)
        for part, rank in zip(parts, ranks, strict=True)
    ]


def _typed(part: Part) -> Part:
    if isinstance(part, Heading) or part.rows:
        return part
    block = markers.typed_block(part.text)
    return block.but(depth=part.depth) if block.is_item else block


def _with_notes_in_place(parts: Sequence[Part]) -> list[Part]:
    """A paragraph that opens with "[1]" follows the last one that cites it so."""
    groups: list[list[Part]] = []
    citing: dict[str, list[Part]] = {}
    for part in parts:
        note = _NOTE.match(part.text)
        if note and note[0] in citing:
            citing.pop(note[0]).append(part)
        else:
            groups.append([part])
            citing |= dict.fromkeys(_NOTE.findall(part.text, 1), groups[-1])
    return [part for group in groups for part in group]


def _rank(before: str, text: str, after: str) -> float | None:
    if (
        not after
        or _NOTE.match(text)
        or "\n" in text
        or len(text) > 90
        or not markers.could_be_heading(text)
    ):
        return None
    if text.endswith((".", "!")) or contents.has_leader(text):
        return None
    if depth := markers.section_depth(text):
        return None if _is_step(before, text, after) else depth
    if markers.is_division(text):
        return _DIVISION_RANK
    if text.isupper():
        return _CAPITALS_RANK
    opens = len(after) > 40 or markers.is_item(after) or markers.is_closed(after) or not before
    bare = len(text.split()) <= 8 and not markers.is_item(text) and not text.endswith(":")
    return _BARE_RANK if bare and opens and not text[0].islower() else None


def _is_step(before: str, text: str, after: str) -> bool:
    """Numbered lines that follow each other are a list; a heading has text under it."""
    numbers = [markers.typed_block(it).number for it in (before, text, after)]
    if numbers[1] is None or text.isupper():
        return False
    follows = numbers[0] == numbers[1] - 1 and not markers.is_closed(before)
    return follows or numbers[2] == numbers[1] + 1
