"""Cutting sections into passages small enough to search and to cite."""

import textwrap
from collections.abc import Iterable, Iterator

from skillnet.base.values import Value
from skillnet.documents.sections import Section

MOST_CHARACTERS = 1200


class Chunk(Value):
    position: int
    section: str
    page: int | None
    text: str


def chunks_of(sections: Iterable[Section]) -> list[Chunk]:
    pieces = ((s.key, page, text) for s in sections for page, text in _pieces(s))
    return [
        Chunk(position=position, section=key, page=page, text=text)
        for position, (key, page, text) in enumerate(pieces, start=1)
    ]


def _pieces(section: Section) -> Iterator[tuple[int | None, str]]:
    """Whole blocks where they fit, and never from two pages, so that a citation's page is true."""
    page, text = None, ""
    for block in section.blocks:
        for part in textwrap.wrap(block.text, MOST_CHARACTERS, replace_whitespace=False):
            if text and (block.page != page or len(text) + len(part) >= MOST_CHARACTERS):
                yield page, text
                text = ""
            page, text = block.page, f"{text}\n{part}".lstrip()
    if text:
        yield page, text
