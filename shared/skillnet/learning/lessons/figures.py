"""The manual's pictures and tables. Whatever a lesson leaves out is shown after it."""

from collections.abc import Collection, Iterator, Sequence

from skillnet.base.text import words
from skillnet.documents.pictures import marks
from skillnet.documents.sections import Block, Section

# After a lesson, in a reply that must stay small. The manual's page has the rest.
_MOST_UNSHOWN = 40
_MOST_UNSHOWN_CHARACTERS = 100_000


def figures_in(sections: Sequence[Section]) -> Iterator[tuple[Section, Block]]:
    for section in sections:
        yield from ((section, it) for it in section.blocks if it.picture or len(it.rows) > 1)


def unshown(sections: Sequence[Section], lesson: str, looks: Collection[str] = ()) -> list[Block]:
    """The pictures and tables that the lesson's text does not hold whole.

    `looks` are those of the pictures in it, which may be an earlier manual's copies of these.
    """
    seen = {*marks.hashes_in(lesson), *looks}
    said = set(words(lesson))
    left, room = [], _MOST_UNSHOWN_CHARACTERS
    for _, block in figures_in(sections):
        names = {block.picture.hash, block.picture.identity} if block.picture else set()
        cells = " ".join(cell for row in block.headed_rows for cell in row)
        shown = names & seen if block.picture else said.issuperset(words(cells))
        if not shown and len(block.text) <= room:
            seen |= names
            room -= len(block.text)
            left.append(block)
    return left[:_MOST_UNSHOWN]
