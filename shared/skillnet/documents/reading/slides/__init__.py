"""Reading PowerPoint: a section for each slide, with its speaker's notes last."""

import io
from collections import Counter
from collections.abc import Iterator

import pptx

from skillnet.documents.formats import check_length, check_pages
from skillnet.documents.reading import markers, refusals
from skillnet.documents.reading.album import Album
from skillnet.documents.reading.draft import Draft, Heading
from skillnet.documents.reading.flow import settled
from skillnet.documents.reading.flow.boxes import in_reading_order
from skillnet.documents.reading.flow.paragraphs import Paragraph, Piece
from skillnet.documents.reading.omissions import Omission
from skillnet.documents.reading.slides.shapes import Layouts, Shape, notes_of, shapes_of

_COVER_RANK, _DIVIDER_RANK, _SLIDE_RANK = float("inf"), 1, 2


def read_slides(data: bytes, album: Album) -> Draft:
    with refusals.as_damage("PowerPoint"):
        deck = pptx.Presentation(io.BytesIO(data))
        check_pages(len(deck.slides))
        height, layouts, length = deck.slide_height or 0, Layouts(), 0
        shown: dict[int, tuple[list[Shape], list[Piece]]] = {}
        for page, slide in enumerate(deck.slides, 1):
            if slide.element.get("show") not in ("0", "false"):
                shown[page] = [], notes_of(slide, page)
                for shape in shapes_of(slide, page, layouts, album):
                    length += sum(
                        len(it.text) for it in shape.pieces if not isinstance(it, Omission)
                    )
                    check_length(length)
                    shown[page][0].append(shape)
        return Draft(
            settled(_pieces(shown, height), find_headings=False), page_count=len(deck.slides)
        )


def _pieces(slides: dict[int, tuple[list[Shape], list[Piece]]], height: int) -> Iterator[Piece]:
    footers = _footers([shapes for shapes, _ in slides.values()])
    last_title = None
    for page, (shapes, notes) in slides.items():
        own = [shape for shape in shapes if not _is_footer(shape, footers, height)]
        title = _title([shape for shape in own if shape.text], height)
        body = in_reading_order([shape for shape in own if shape is not title])
        # A slide with no title, or with the last one's, carries that one on.
        if title and title.text != last_title:
            # A title halfway down a nearly empty slide opens a part of the deck.
            lines = sum(isinstance(piece, Paragraph) for piece in body)
            divides = lines <= 2 and title.frame.top > 0.25 * height
            rank = _COVER_RANK if page == 1 else _DIVIDER_RANK if divides else _SLIDE_RANK
            yield Heading(title.text, rank, page)
            last_title = title.text
        if title:
            yield from (piece for piece in title.pieces if not isinstance(piece, Paragraph))
        yield from (*body, *notes)


def _footers(slides: list[list[Shape]]) -> set[str]:
    counts = Counter(text for shapes in slides for text in {shape.text for shape in shapes})
    return {text for text, count in counts.items() if text and count > max(2, len(slides) / 2)}


def _is_footer(shape: Shape, footers: set[str], height: int) -> bool:
    return shape.frame.top > 0.85 * height and (shape.text in footers or shape.text.isdecimal())


def _title(shapes: list[Shape], height: int) -> Shape | None:
    """The title placeholder; in a deck of loose text boxes, the short one in the largest type."""
    for shape in shapes:
        if shape.role in ("title", "ctrTitle"):
            return shape
    short = [
        shape
        for shape in sorted(shapes, key=lambda it: (it.frame.top, it.frame.left))
        if markers.could_be_heading(shape.text)
        and shape.role not in ("body", "obj")
        and (len(shapes) <= 3 or shape.frame.top < height / 4)
        # One of several alike, side by side, heads a column and not the slide.
        and not any(_are_peers(shape, other) for other in shapes)
    ]
    return max(short, key=_type_size, default=None)


def _type_size(shape: Shape) -> float:
    return max(paragraph.look.size for paragraph in shape.paragraphs)


def _are_peers(one: Shape, other: Shape) -> bool:
    level = abs(one.frame.top - other.frame.top) < one.frame.height / 4
    alike = other.is_heading and _type_size(one) == _type_size(other)
    return one is not other and level and alike
