"""Cutting sections into passages: a paragraph, or a list or table with the line that opens it."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from skillnet.base.text import sentences
from skillnet.base.values import Value
from skillnet.documents.sections import PATH_SEPARATOR, Block, Section, marked

MOST_CHARACTERS = 1800
# Lines as short as this say little alone, as on a slide or in an address.
_SHORT = 80
_MOST_SENTENCES = 12


class Chunk(Value):
    position: int
    section: str
    # Where it begins: its block's place in the section, from 0, and the page.
    block: int
    page: int | None
    text: str

    def to_embed(self) -> list[str]:
        """Itself under its heading, then its sentences, as a question often asks for just one."""
        heading = self.section.rpartition(PATH_SEPARATOR)[2]
        parts = sentences(self.text)
        size = -(-len(parts) // _MOST_SENTENCES)
        groups = [" ".join(parts[at : at + size]) for at in range(0, len(parts), size)]
        return [f"{heading[:200]}\n{self.text}", *groups]


def chunks_of(sections: Iterable[Section]) -> list[Chunk]:
    pieces = ((s, *piece) for s in sections for run in _runs(s) for piece in _pieces(run))
    return [
        Chunk(position=position, section=s.key, block=at, page=s.blocks[at].page, text=text)
        for position, (s, at, text) in enumerate(pieces, start=1)
    ]


def _runs(section: Section) -> Iterator[list[tuple[int, Block]]]:
    """Blocks that are read together, each with its place."""
    run: list[tuple[int, Block]] = []
    for at, block in enumerate(section.blocks):
        if not block.text.strip():
            continue
        if run and not _goes_on(run[-1][1], block):
            yield run
            run = []
        run.append((at, block))
    if run:
        yield run


def _goes_on(before: Block, block: Block) -> bool:
    if _leads_in(before) or (before.is_item and block.is_item):
        return True
    if before.kind != "paragraph" or len(before.text) > _SHORT:
        return False
    return block.kind != "paragraph" or len(block.text) <= _SHORT


def _leads_in(block: Block) -> bool:
    return block.text.rstrip().endswith((":", "：")) or block.is_table_caption


def _pieces(run: Sequence[tuple[int, Block]]) -> Iterator[tuple[int, str]]:
    """Whole if it fits. Else each piece repeats the lead-in and a table's column names."""
    start, text = run[0][0], ""
    lead = sentences(run[0][1].text)[-1:] if len(run) > 1 and _leads_in(run[0][1]) else []
    for at, block in run:
        header = [" | ".join(block.headed_rows[0])] if block.rows else []
        again = "\n".join(line for line in (*lead, *header) if len(line) < MOST_CHARACTERS // 6)
        for joint, part in _parts(block):
            if text and len(text) + len(part) >= MOST_CHARACTERS:
                yield start, text
                start, text, joint = at, again if part not in again else "", "\n"
            text = f"{text}{joint}{part}" if text else part
    yield start, text


def _parts(block: Block) -> Iterator[tuple[str, str]]:
    """A block's lines, a long one by its sentences, each with what joins it to the one before."""
    room = MOST_CHARACTERS * 2 // 3 - 3
    for line in filter(str.strip, marked(block).split("\n")):
        whole = [line] if len(line) <= room else sentences(line)
        parts = [part for each in whole for part in textwrap.wrap(each, room)]
        yield from ((" " if place else "\n", part) for place, part in enumerate(parts))
