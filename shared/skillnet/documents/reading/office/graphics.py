"""What a drawing holds besides its text, and where each of its shapes stands."""

import re
from collections.abc import Iterator

from PIL import Image, ImageOps

from skillnet.base.errors import Refusal
from skillnet.documents.pictures import encoding
from skillnet.documents.reading.album import skipped
from skillnet.documents.reading.flow.boxes import Frame
from skillnet.documents.reading.flow.paragraphs import Piece
from skillnet.documents.reading.office.charts import chart_pieces
from skillnet.documents.reading.office.markup import A, Element, R, Source, name_of, parsed
from skillnet.documents.reading.office.smart_art import smart_art_pieces
from skillnet.documents.reading.omissions import Omission
from skillnet.documents.sections import Block

_GROUPS = ("spTree", "grpSp", "wgp", "wpc", "lockedCanvas")
_SHAPES = ("sp", "wsp", "pic", "cxnSp", "graphicFrame", "contentPart")
_TRUE = ("1", "true")
# Programs fill the description in with the name of the file.
_FILE_NAME = re.compile(r"(?i)(?:[a-z]:\\|https?://).*|.*\.(?:png|jpe?g|gif|bmp|tiff?|[ew]mf|svg)")
_WHOLE = 100_000
_DEGREE = 60_000


def shapes_in(group: Element, frame: Frame | None = None) -> Iterator[tuple[Element, Frame | None]]:
    """Each shown shape with its place, however deep in groups. None if it inherits its place."""
    inner = _frame(group, "chOff", "chExt")
    for child in group.iterchildren(*(f"{{*}}{name}" for name in (*_GROUPS, *_SHAPES))):
        if any(it.get("hidden") in _TRUE for it in _descriptions(child)):
            continue
        own = _frame(child, "off", "ext")
        if own and frame and inner and inner.width and inner.height:
            across, down = frame.width / inner.width, frame.height / inner.height
            left = frame.left + (own.left - inner.left) * across
            top = frame.top + (own.top - inner.top) * down
            own = Frame(left, top, own.width * across, own.height * down)
        if name_of(child) in _GROUPS:
            yield from shapes_in(child, own)
        else:
            yield child, own


def frame_of(shape: Element) -> Frame | None:
    return _frame(shape, "off", "ext")


def is_arrow(shape: Element) -> bool:
    """An arrow says what leads to what, or points into a picture, and no text carries that."""
    ends = shape.iterfind(f"{{*}}spPr/{A}ln/*[@type]")
    outlines = shape.iterfind(f"{{*}}spPr/{A}prstGeom")
    return any(it.get("type") != "none" for it in ends) or any(
        "Arrow" in it.get("prst", "") for it in outlines
    )


def graphics_of(shape: Element, source: Source, alt: str = "") -> Iterator[Piece]:
    """The shape's picture, chart or SmartArt; or an omission, if it is anything else embedded."""
    for fill in (*shape.iterfind("{*}blipFill"), *shape.iterfind("{*}spPr/{*}blipFill")):
        if not any(map(is_decorative, _descriptions(shape))):
            yield _picture(shape, fill, source, alt or next(map(alt_of, _descriptions(shape)), ""))
    media = (name_of(it) for it in shape.iterfind("*/{*}nvPr/*"))
    if name_of(shape) == "contentPart" or any(it.endswith("File") for it in media):
        yield Omission("unread_objects", source.page)
    for data in shape.iterfind(f"{A}graphic/{A}graphicData"):
        yield from embedded(data, source)


def embedded(data: Element, source: Source) -> Iterator[Piece]:
    if (chart := data.find("{*}chart")) is not None:
        yield from chart_pieces(parsed(source.related(chart.get(f"{R}id", ""))), source.page)
    elif (art := data.find("{*}relIds")) is not None:
        yield from smart_art_pieces(parsed(source.related(art.get(f"{R}dm", ""))), source.page)
    elif data.find(f"{A}tbl") is None:
        yield Omission("unread_objects", source.page)


def alt_of(description: Element) -> str:
    texts = (description.get(name, "").strip() for name in ("descr", "alt", "title"))
    return next((text for text in texts if text and not _FILE_NAME.fullmatch(text)), "")


def is_decorative(description: Element) -> bool:
    return any(it.get("val") in _TRUE for it in description.iter("{*}decorative"))


def cropped_picture(
    data: bytes, source: Source, alt: str, cut: tuple[float, ...], turn: Element | None = None
) -> Block:
    """`cut` is the share taken off the left, top, right and bottom, which nobody was to see."""
    changed = turn is not None and any(turn.get(it, "0") != "0" for it in ("rot", "flipH", "flipV"))
    if source.album.is_full or not (changed or any(share > 0 for share in cut)):
        return source.album.add(data, page=source.page, alt=alt)
    try:
        image = encoding.fitted(data)
    except Refusal:
        return source.album.add(data, page=source.page, alt=alt)
    left, top, right, bottom = (min(max(share, 0), 1) for share in cut)
    x, y = int(left * image.width), int(top * image.height)
    far = (
        max(x + 1, round((1 - right) * image.width)),
        max(y + 1, round((1 - bottom) * image.height)),
    )
    image = image.crop((x, y, *far))
    return source.album.add(
        image if turn is None else _turned(image, turn), page=source.page, alt=alt
    )


def _turned(image: Image.Image, turn: Element) -> Image.Image:
    image = ImageOps.mirror(image) if turn.get("flipH") in _TRUE else image
    image = ImageOps.flip(image) if turn.get("flipV") in _TRUE else image
    return image.rotate(-int(turn.get("rot", 0)) / _DEGREE, expand=True, fillcolor="white")


def _picture(shape: Element, fill: Element, source: Source, alt: str) -> Block:
    blip, crop = fill.find(f"{A}blip"), fill.find(f"{A}srcRect")
    data = None if blip is None else source.related(blip.get(f"{R}embed", ""))
    if data is None:
        linked = blip is not None and blip.get(f"{R}link")
        return skipped("linked" if linked else "unreadable", page=source.page)
    cut = tuple(0 if crop is None else _share(crop.get(side, "0")) for side in "ltrb")
    return cropped_picture(data, source, alt, cut, shape.find(f"{{*}}spPr/{A}xfrm"))


def _share(stored: str) -> float:
    return float(stored[:-1]) / 100 if stored.endswith("%") else float(stored) / _WHOLE


def _descriptions(shape: Element) -> list[Element]:
    own = (it for it in shape if name_of(it).startswith("nv"))
    return [*shape.iterfind("{*}cNvPr"), *(it for one in own for it in one.iterfind("{*}cNvPr"))]


def _frame(shape: Element, corner: str, size: str) -> Frame | None:
    holders = (shape, *shape.iterchildren("{*}spPr", "{*}grpSpPr"))
    for transform in (it for holder in holders for it in holder.iterfind("{*}xfrm")):
        at, extent = transform.find(A + corner), transform.find(A + size)
        if at is not None and extent is not None:
            x, y = (float(at.get(name, 0)) for name in "xy")
            return Frame(x, y, float(extent.get("cx", 0)), float(extent.get("cy", 0)))
    return None
