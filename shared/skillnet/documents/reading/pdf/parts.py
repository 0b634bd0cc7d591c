"""Turning a PDF's paragraphs, tables and figures into headings and blocks."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from skillnet.documents.reading import markers
from skillnet.documents.reading.album import skipped
from skillnet.documents.reading.draft import Heading, Part, listing, tidy
from skillnet.documents.reading.hyphens import Speller
from skillnet.documents.reading.pdf.fragments import Style
from skillnet.documents.reading.pdf.grids import LINE_BREAK
from skillnet.documents.reading.pdf.headings import Bookmark, Passage, rank_headings
from skillnet.documents.reading.pdf.indents import Indents
from skillnet.documents.reading.pdf.legends import is_figure_caption
from skillnet.documents.reading.pdf.mentions import beside_their_mentions
from skillnet.documents.reading.pdf.paragraphs import Item, Paragraph, Table
from skillnet.documents.reading.pdf.sheets import Figure
from skillnet.documents.reading.pdf.sidebars import with_sidebars_last
from skillnet.documents.reading.pdf.table_breaks import with_whole_tables
from skillnet.documents.reading.tables import as_one_tier, has_two_tiers, table_blocks
from skillnet.documents.sections import MOST_ALT_CHARACTERS, Block


def in_parts(found: Sequence[Item], outline: Sequence[Bookmark], body: Style) -> list[Part]:
    speller = Speller([line for item in found for line in _lines(item)])
    items = _with_strayed_captions(with_whole_tables(found))
    passages = [_passage(item, speller, body) for item in items]
    ranks = rank_headings(passages, outline, body)
    parts: list[Part] = []
    indents = Indents()
    order = with_sidebars_last(items, ranks)
    for place in beside_their_mentions(order, items, [it.text for it in passages], ranks):
        item, passage = items[place], passages[place]
        if isinstance(item, Table):
            parts += table_blocks(_texts(item.rows, speller), item.page)
        elif isinstance(item, Figure):
            parts += _figure_blocks(item, speller)
        elif place in ranks:
            parts.append(Heading(passage.text, ranks[place], item.page))
            indents = Indents()
        elif all(line.style.fixed_width for line in item.lines) and not body.fixed_width:
            parts.append(listing("\n".join(_lines(item)), item.page))
        else:
            block = markers.typed_block(passage.text, item.page)
            parts.append(block.but(depth=indents.of(item)) if block.is_item else block)
    return _with_cover_as_one(parts) if parts else parts


def _lines(item: Item) -> Iterator[str]:
    if isinstance(item, Paragraph):
        return (line.text for line in item.lines)
    cells = item.rows if isinstance(item, Table) else [[item.caption], item.notes]
    return (line.rstrip() for row in cells for cell in row for line in cell)


def _texts(rows: list[list[list[str]]], speller: Speller) -> list[list[str]]:
    texts = [[_cell(cell, speller) for cell in row] for row in rows]
    if len(rows) > 2 and has_two_tiers(rows[0], rows[1], bool):
        texts[:2] = [as_one_tier(texts[0], texts[1])]
    return texts


def _cell(lines: Sequence[str], speller: Speller) -> str:
    """Lines that were broken by hand are a list, and must not run together."""
    whole = [line.rstrip() for line in lines]
    for at, (line, following) in enumerate(pairwise(lines)):
        apart = line.endswith(LINE_BREAK) and not following[0].islower()
        unpunctuated = whole[at][-1].isalnum() or whole[at][-1] in "*†‡%°)"
        if apart and unpunctuated and not markers.is_item(following):
            whole[at] += ";"
    return speller.join(whole)


def _passage(item: Item, speller: Speller, body: Style) -> Passage:
    if not isinstance(item, Paragraph):
        return Passage("", body, item.page, 0)
    first, last = item.lines[0], item.lines[-1]
    text = speller.join(_lines(item))
    return Passage(
        text, item.style, item.page, len(item.lines), first.left, first.baseline, last.baseline
    )


def _with_strayed_captions(items: list[Item]) -> list[Item]:
    """The end of a page may part a picture from its caption."""
    strayed: set[int] = set()
    for before, after in pairwise(items):
        for figure, text in ((before, after), (after, before)):
            if (
                isinstance(figure, Figure)
                and isinstance(text, Paragraph)
                and not figure.caption
                and id(text) not in strayed
                and is_figure_caption(text.lines[0].text)
            ):
                figure.caption = list(_lines(text))
                strayed.add(id(text))
    return [item for item in items if id(item) not in strayed]


def _figure_blocks(figure: Figure, speller: Speller) -> Iterator[Block]:
    """Its labels describe it. With no picture to describe, or too many of them, they are text."""
    block = figure.block or skipped("too_many", page=figure.page)
    labels = [speller.join(lines) for lines in figure.labels]
    described = "; ".join(labels)
    if block.picture and len(described) <= MOST_ALT_CHARACTERS:
        block, described = block.but(picture=block.picture.but(alt=tidy(described))), ""
    yield block.but(text=speller.join(figure.caption))
    if described:
        yield Block(kind="paragraph", text=described, page=figure.page)
    for lines in figure.notes:
        yield markers.typed_block(speller.join(lines), figure.page)


def _with_cover_as_one(parts: list[Part]) -> list[Part]:
    """A cover is all large type, and has one heading: the title, which heads only the cover."""
    cover = list(takewhile(lambda part: part.page == parts[0].page, parts))
    headings = [part for part in cover if isinstance(part, Heading)]
    has_prose = any(
        isinstance(it, Block) and markers.is_closed(it.text) and len(it.text) > 60 for it in cover
    )
    if not headings or has_prose or len(cover) > 12 or len(cover) > len(parts) / 4:
        return parts
    title = min(headings, key=lambda heading: heading.rank)
    if any(isinstance(it, Heading) and it.rank == title.rank > 0 for it in parts[len(cover) :]):
        return parts
    rest = [
        Block(kind="paragraph", text=part.text, page=part.page)
        if isinstance(part, Heading)
        else part
        for part in cover
        if part is not title
    ]
    return [Heading(title.text, float("inf"), title.page), *rest, *parts[len(cover) :]]
