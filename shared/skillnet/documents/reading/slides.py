"""Reading PowerPoint: a section for each slide, with its speaker's notes last."""

import io
from collections import Counter
from collections.abc import Iterable, Iterator

import pptx
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.shapes.autoshape import Shape
from pptx.shapes.base import BaseShape
from pptx.shapes.graphfrm import GraphicFrame
from pptx.shapes.group import GroupShape
from pptx.slide import Slide

from skillnet.documents.formats import check_pages
from skillnet.documents.reading import markers, refusals
from skillnet.documents.reading.album import Album
from skillnet.documents.reading.draft import Draft, Heading, Part, tidy, within_length
from skillnet.documents.reading.tables import table_blocks
from skillnet.documents.sections import Block

_MARGINAL = (PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.SLIDE_NUMBER, PP_PLACEHOLDER.DATE)
_BULLETED = (PP_PLACEHOLDER.BODY, PP_PLACEHOLDER.OBJECT)
_COVER_RANK, _DIVIDER_RANK, _SLIDE_RANK = float("inf"), 1, 2
# Shapes whose tops are within a quarter of an inch are side by side.
_ROW_HEIGHT = 228_600


def read_slides(data: bytes, album: Album) -> Draft:
    with refusals.as_damage("PowerPoint"):
        deck = pptx.Presentation(io.BytesIO(data))
        check_pages(len(deck.slides))
        height = deck.slide_height or 0
        shown = [
            (page, it) for page, it in enumerate(deck.slides, 1) if it.element.get("show") != "0"
        ]
        shapes = {page: list(_shapes(slide.shapes)) for page, slide in shown}
        footers = _footers(list(shapes.values()))
        parts: list[Part] = []
        last_title = None
        for page, slide in shown:
            own = [shape for shape in shapes[page] if not _is_footer(shape, footers, height)]
            heading, blocks = _slide(slide, own, page, height)
            # A slide with no title, or with the last one's, carries that one on.
            if heading and heading.text != last_title:
                parts.append(heading)
                last_title = heading.text
            parts += [*blocks, *_notes(slide, page)]
        return Draft(list(within_length(parts)), page_count=len(deck.slides))


def _shapes(shapes: Iterable[BaseShape]) -> Iterator[BaseShape]:
    for shape in sorted(shapes, key=lambda it: (round((it.top or 0) / _ROW_HEIGHT), it.left or 0)):
        if isinstance(shape, GroupShape):
            yield from _shapes(shape.shapes)
        elif (isinstance(shape, GraphicFrame) and shape.has_table) or (
            _text(shape) and _role(shape) not in _MARGINAL
        ):
            yield shape


def _text(shape: BaseShape) -> str:
    return tidy(shape.text_frame.text) if isinstance(shape, Shape) else ""


def _role(shape: BaseShape) -> PP_PLACEHOLDER | None:
    return shape.placeholder_format.type if shape.is_placeholder else None


def _footers(slides: list[list[BaseShape]]) -> set[str]:
    counts = Counter(text for shapes in slides for text in set(map(_text, shapes)))
    return {text for text, count in counts.items() if text and count > max(2, len(slides) / 2)}


def _is_footer(shape: BaseShape, footers: set[str], height: int) -> bool:
    return (shape.top or 0) > 0.85 * height and (
        _text(shape) in footers or _text(shape).isdecimal()
    )


def _slide(
    slide: Slide, shapes: list[BaseShape], page: int, height: int
) -> tuple[Heading | None, list[Block]]:
    title = _title(slide, shapes, height)
    blocks = [
        block
        for shape in shapes
        if shape is not title
        for block in _unwrapped(_blocks(shape, page))
    ]
    if title is None:
        return None, blocks
    # A title halfway down a nearly empty slide opens a part of the deck.
    divides = len(blocks) <= 2 and (title.top or 0) > 0.25 * height
    rank = _COVER_RANK if page == 1 else _DIVIDER_RANK if divides else _SLIDE_RANK
    return Heading(_text(title), rank, page), blocks


def _title(slide: Slide, shapes: list[BaseShape], height: int) -> BaseShape | None:
    """The title placeholder; in a deck of loose text boxes, the short one in the largest type."""
    for shape in shapes:
        if shape == slide.shapes.title:
            return shape
    short = [
        shape
        for shape in shapes
        if markers.could_be_heading(_text(shape))
        and _role(shape) not in _BULLETED
        and (len(shapes) <= 3 or (shape.top or 0) < height / 4)
    ]
    return max(short, key=_type_size, default=None)


def _type_size(shape: BaseShape) -> int:
    return max(map(int, shape.element.xpath(".//a:r/a:rPr/@sz")), default=1800)


def _blocks(shape: BaseShape, page: int) -> Iterator[Block]:
    if isinstance(shape, GraphicFrame):
        yield from table_blocks(([it.text for it in row.cells] for row in shape.table.rows), page)
    if not isinstance(shape, Shape):
        return
    counts: Counter[int] = Counter()
    for paragraph, element in zip(
        shape.text_frame.paragraphs, shape.element.xpath("p:txBody/a:p"), strict=True
    ):
        text = tidy(paragraph.text)
        if not text:
            continue
        inherits = _role(shape) in _BULLETED and not element.xpath("a:pPr/a:buNone")
        if numbering := element.xpath("a:pPr/a:buAutoNum"):
            number = int(numbering[0].get("startAt", 1)) + counts[paragraph.level]
            counts[paragraph.level] += 1
            yield Block(kind="step", text=text, page=page, number=number)
            continue
        counts[paragraph.level] = 0
        if (inherits or element.xpath("a:pPr/a:buChar")) and not markers.is_item(text):
            yield Block(kind="bullet", text=text, page=page)
        else:
            yield markers.typed_block(text, page)


def _unwrapped(blocks: Iterable[Block]) -> list[Block]:
    """People press Enter in mid-sentence to fit the text to a box."""
    whole: list[Block] = []
    for block in blocks:
        runs_on = block.kind == "paragraph" and block.text[:1].islower()
        if runs_on and whole and not markers.is_closed(whole[-1].text):
            whole[-1] = whole[-1].but(text=f"{whole[-1].text} {block.text}")
        else:
            whole.append(block)
    return whole


def _notes(slide: Slide, page: int) -> list[Block]:
    frame = slide.notes_slide.notes_text_frame if slide.has_notes_slide else None
    texts = [tidy(paragraph.text) for paragraph in frame.paragraphs] if frame else []
    return [markers.typed_block(text, page) for text in texts if text]
