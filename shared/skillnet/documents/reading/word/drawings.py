"""What a Word paragraph anchors: pictures, text boxes, charts and embedded objects."""

import re
from collections.abc import Callable, Iterable, Iterator

from skillnet.documents.reading.album import skipped
from skillnet.documents.reading.flow.boxes import Box, Frame, in_reading_order
from skillnet.documents.reading.flow.paragraphs import Paragraph, Piece
from skillnet.documents.reading.office import graphics
from skillnet.documents.reading.office.markup import A, Element, R, Source, name_of
from skillnet.documents.reading.office.text import paragraphs_in
from skillnet.documents.reading.omissions import Omission
from skillnet.documents.reading.word.styles import W, twips

Read = Callable[[Element], Iterable[Piece]]

_V = "{urn:schemas-microsoft-com:vml}"
_UNITS_A_TWIP = 635
# Where a box that is aligned stands, on a page of about this width between its margins.
_ALIGNED, _PAGE_WIDTH = {"center": 0.5, "right": 1, "outside": 1}, 5_900_000
# So many shapes with no words in them make a drawing, and not a frame or a rule.
_LEAST_DRAWN = 4
_OLD_SHAPES = tuple(_V + name for name in ("shape", "rect", "roundrect", "oval", "line", "image"))


def boxes_in(drawing: Element, source: Source, read: Read) -> Iterator[Box]:
    if name_of(drawing) == "object":
        yield Box(Frame(), [Omission("unread_objects")])
    elif name_of(drawing) == "pict":
        yield from _old_boxes(drawing, source, read)
    else:
        for anchor in drawing:
            description = anchor.find("{*}docPr")
            if description is None or description.get("hidden") not in ("1", "true"):
                yield Box(_frame(anchor), list(_content(anchor, description, source, read)))


def _content(
    anchor: Element, description: Element | None, source: Source, read: Read
) -> Iterator[Piece]:
    alt = "" if description is None else graphics.alt_of(description)
    decorative = description is not None and graphics.is_decorative(description)
    for data in anchor.iterfind(f"{A}graphic/{A}graphicData"):
        shapes, boxes = list(graphics.shapes_in(data)), []
        for shape, frame in shapes:
            own = alt if len(shapes) == 1 else ""
            pieces = [] if decorative else list(graphics.graphics_of(shape, source, own))
            pieces += [it for box in shape.iterfind(f"*/{W}txbxContent") for it in read(box)]
            pieces += [it for body in shape.iter(f"{A}txBody") for it in paragraphs_in(body, None)]
            boxes.append(Box(frame or Frame(), pieces))
        yield from in_reading_order(boxes) if shapes else graphics.embedded(data, source)
        wordless = sum(not box.pieces for box in boxes)
        if wordless >= _LEAST_DRAWN or any(graphics.is_arrow(shape) for shape, _ in shapes):
            yield Omission("unread_objects")


def _frame(anchor: Element) -> Frame:
    size = anchor.find("{*}extent")
    width, height = (0 if size is None else float(size.get(it, 0)) for it in ("cx", "cy"))
    left, top = (float(anchor.findtext(f"{{*}}position{it}/{{*}}posOffset") or 0) for it in "HV")
    aligned = _ALIGNED.get(anchor.findtext("{*}positionH/{*}align") or "", 0)
    return Frame(left + aligned * (_PAGE_WIDTH - width), top, width, height)


def _old_boxes(holder: Element, source: Source, read: Read) -> Iterator[Box]:
    """Drawings as Word saved them until 2007, and still does for a file that began as a .doc."""
    wordless = 0
    for shape in holder.iterchildren(f"{_V}group", *_OLD_SHAPES):
        if shape.tag == f"{_V}group":
            pieces = in_reading_order(list(_old_boxes(shape, source, read)))
        else:
            pieces = [_old_picture(shape, it, source) for it in shape.iterfind(f"{_V}imagedata")]
            pieces += [Paragraph(it.get("string", "")) for it in shape.iterfind(f"{_V}textpath")]
            pieces += [it for box in shape.iterfind(f"*/{W}txbxContent") for it in read(box)]
        arrow = any(
            "arrow" in str(name) for it in shape.iterfind(f"{_V}stroke") for name in it.attrib
        )
        wordless += _LEAST_DRAWN if arrow else not pieces
        yield Box(_old_frame(shape), pieces)
    if wordless >= _LEAST_DRAWN:
        yield Box(Frame(), [Omission("unread_objects")])


def _old_picture(shape: Element, image: Element, source: Source) -> Piece:
    data = source.related(image.get(f"{R}id", ""))
    if data is None:
        return skipped("linked") if image.get(f"{R}id") or image.get(f"{R}href") else Paragraph("")
    stored = (image.get(f"crop{side}", "0") for side in ("left", "top", "right", "bottom"))
    cut = tuple(float(it[:-1]) / 65536 if it.endswith("f") else float(it) for it in stored)
    return graphics.cropped_picture(data, source, graphics.alt_of(shape), cut)


def _old_frame(shape: Element) -> Frame:
    measures = r"(?:^|;)\s*(?:margin-)?(left|top|width|height):\s*(-?\d*\.?\d+(?:pt|in|cm|mm)?)"
    style = dict(re.findall(measures, shape.get("style", "")))
    return Frame(*(twips(style.get(name, "0")) * _UNITS_A_TWIP for name in Frame._fields))
