"""A stretch of a section, for a topic that cannot hold all of it.

A place is a count of characters through the section's blocks, with one more after each block. A
stored manual never changes, so a place always means the same words.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from pydantic import Field

from skillnet.base.values import Value
from skillnet.documents.sections import Block, Section


class SectionPart(Value):
    # The section's key.
    section: str
    start: int = Field(ge=0)
    # The first place that is no longer in it.
    end: int = Field(ge=0)


def block_places(section: Section) -> list[int]:
    """Where each block starts, and last where the section ends."""
    return [0, *accumulate(len(block.text) + 1 for block in section.blocks)]


def line_places(text: str) -> list[int]:
    """Where each line starts within its block, such as each row of a table."""
    return [0, *accumulate(len(line) + 1 for line in text.split("\n"))][:-1]


def cut(sections: Sequence[Section], parts: Sequence[SectionPart]) -> list[Section]:
    """Each section whole, or else with only the part that names it. An empty part leaves none."""
    by_key = {part.section: part for part in parts}
    return [
        section.but(blocks=tuple(_within(section, part))) if part else section
        for section in sections
        if not (part := by_key.get(section.key)) or part.start < part.end
    ]


def joined(parts: Iterable[SectionPart]) -> tuple[SectionPart, ...]:
    """One for each section, which reaches over all that these have of it."""
    by_key: dict[str, SectionPart] = {}
    for part in sorted(parts, key=lambda part: part.start == part.end):
        known = by_key.setdefault(part.section, part)
        if part.start < part.end:
            start, end = min(known.start, part.start), max(known.end, part.end)
            by_key[part.section] = part.but(start=start, end=end)
    return tuple(by_key.values())


def _within(section: Section, part: SectionPart) -> Iterator[Block]:
    for block, place in zip(section.blocks, block_places(section), strict=False):
        start, end = part.start - place, part.end - place
        if start <= 0 and end > len(block.text):
            yield block
        elif start < len(block.text) and end > 0:
            yield _rows(block, start, end) if block.rows else _words(block, max(start, 0), end)


def _words(block: Block, start: int, end: int) -> Block:
    return block.but(text=block.text[start:end].strip())


def _rows(table: Block, start: int, end: int) -> Block:
    """Under the names of the columns, wherever they begin."""
    head = len(table.rows) - len(table.headed_rows) + 1
    places, lines = line_places(table.text), table.text.split("\n")
    kept = [at for at, place in enumerate(places) if at < head or start <= place < end]
    return table.but(
        text="\n".join(lines[at] for at in kept),
        rows=tuple(row for at, row in enumerate(table.rows) if at in kept),
    )
