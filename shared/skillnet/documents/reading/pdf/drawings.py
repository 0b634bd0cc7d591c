"""What is drawn on a page besides its text: lines, shapes and embedded pictures."""

import ctypes
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from skillnet.documents.reading.pdf import symbols
from skillnet.documents.reading.pdf.boxes import Box, Point, Upright

THICKEST_RULE = 3.0
_SPECK = 1.5
_MOST_SEGMENTS = 400
# A small path can be no table's rules, so it matters only whether it is a box.
_SMALL, _MOST_SEGMENTS_OF_A_BOX = 60, 24
# On a page with more objects than this, such as a plan from a CAD program, no path is traced.
_MOST_TRACED = 3000
_DEEPEST_FORM = 12

# A straight line that runs across or down the page.
Stroke = Box


class Shape(NamedTuple):
    # A frame is a rectangle, perhaps with round corners. Art is any other curve or slant.
    kind: Literal["rule", "frame", "art", "image"]
    box: Box
    # Whether it is only an outline, or is filled in white.
    hollow: bool = False
    # With the box, this tells the same shape on another page.
    signature: int = 0


@dataclass(slots=True)
class Drawings:
    strokes: list[Stroke] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    # The middle of each run of type in a font such as Wingdings, in pdfium's coordinates.
    in_symbol_fonts: list[Point] = field(default_factory=list)


class Placed(NamedTuple):
    """One of pdfium's objects, and what the forms around it do to it."""

    handle: Any
    kind: int
    matrix: pdfium.PdfMatrix | None

    def bounds(self) -> tuple[float, float, float, float]:
        raw.FPDFPageObj_GetBounds(self.handle, *_SIDES)
        left, bottom, right, top = _SIDES
        bounds = left.value, bottom.value, right.value, top.value
        return self.matrix.on_rect(*bounds) if self.matrix else bounds


# Only one thread at a time is inside pdfium, so the calls can share what they write to.
_SIDES = [ctypes.c_float() for _ in range(4)]
_X, _Y = ctypes.c_float(), ctypes.c_float()


def objects_on(page: pdfium.PdfPage) -> list[Placed]:
    found: list[Placed] = []

    def visit(handles: Iterator[Any], outer: pdfium.PdfMatrix | None, depth: int) -> None:
        for handle in handles:
            kind = raw.FPDFPageObj_GetType(handle)
            if kind != raw.FPDF_PAGEOBJ_FORM:
                found.append(Placed(handle, kind, outer))
            elif depth < _DEEPEST_FORM:
                inside = range(raw.FPDFFormObj_CountObjects(handle))
                parts = (raw.FPDFFormObj_GetObject(handle, at) for at in inside)
                visit(parts, _matrix(handle, outer), depth + 1)

    whole = page.raw
    visit(
        (raw.FPDFPage_GetObject(whole, at) for at in range(raw.FPDFPage_CountObjects(whole))),
        None,
        0,
    )
    return found


def drawings_on(page: pdfium.PdfPage, upright: Upright) -> Drawings:
    drawings = Drawings()
    objects = objects_on(page)
    traced = sum(it.kind == raw.FPDF_PAGEOBJ_PATH for it in objects) <= _MOST_TRACED
    symbolic: dict[bytes, bool] = {}
    for it in objects:
        if it.kind == raw.FPDF_PAGEOBJ_TEXT:
            font = raw.FPDFTextObj_GetFont(it.handle)
            if (address := bytes(font)) not in symbolic:
                symbolic[address] = symbols.is_symbolic(_font_name(font))
            if symbolic[address]:
                drawings.in_symbol_fonts.append(Box(*it.bounds()).centre)
        elif it.kind == raw.FPDF_PAGEOBJ_PATH:
            _add_path(drawings, it, upright, traced)
        elif (box := shown_box(it, upright)).area:
            if it.kind == raw.FPDF_PAGEOBJ_IMAGE:
                packed = pdfium.PdfObject(it.handle, page=page).get_data()
                drawings.shapes.append(Shape("image", box, signature=zlib.crc32(packed)))
            else:
                drawings.shapes.append(Shape("frame", box))
    return drawings


def shown_box(it: Placed, upright: Upright) -> Box:
    """A picture is cropped by clipping it, and a gradient fills whatever it is clipped to."""
    box = upright.box(*it.bounds())
    clip = raw.FPDFPageObj_GetClipPath(it.handle)
    for path in range(raw.FPDFClipPath_CountPaths(clip) if clip else 0):
        count = raw.FPDFClipPath_CountPathSegments(clip, path)
        if 0 < count <= _MOST_SEGMENTS:
            segments = (raw.FPDFClipPath_GetPathSegment(clip, path, at) for at in range(count))
            box = box.within(
                upright.box(*Box.through(_point(each, it.matrix) for each in segments))
            )
    return box


def _add_path(drawings: Drawings, path: Placed, upright: Upright, traced: bool) -> None:
    box = upright.box(*path.bounds())
    short, long = sorted((box.width, box.height))
    # Word draws each corner of each cell as a speck of its own.
    if long <= _SPECK:
        return
    if short <= THICKEST_RULE < long and long - short > 0.8:
        drawings.strokes.append(box)
        drawings.shapes.append(Shape("rule", box))
        return
    count = raw.FPDFPath_CountSegments(path.handle)
    small = long < _SMALL
    if not traced or count > (_MOST_SEGMENTS_OF_A_BOX if small else _MOST_SEGMENTS):
        hollow = traced and small and long - short < 2 and not _paint(path.handle)[0]
        drawings.shapes.append(Shape("art", box, hollow, count))
        return
    filled, stroked = _paint(path.handle)
    outlines = [[upright.point(x, y) for x, y in it] for it in _outlines(path, count)]
    if not outlines or not all(map(_is_squared, outlines)):
        drawings.shapes.append(
            Shape("art", box if small else shown_box(path, upright), not filled, count)
        )
        return
    for outline in outlines:
        part = Box.through(outline)
        thin = min(part.width, part.height) <= THICKEST_RULE < max(part.width, part.height)
        if thin:
            drawings.strokes.append(part)
        elif stroked and max(part.width, part.height) > 12:
            drawings.strokes += map(Box.through, pairwise(outline))
        # White on white, such as a page's background, shows nothing.
        if filled or stroked:
            drawings.shapes.append(Shape("rule" if thin else "frame", part, not filled))


def _paint(path: Any) -> tuple[bool, bool]:
    """Whether it is filled in a colour other than white, and whether it is outlined."""
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    red, green, blue, alpha = colour = [ctypes.c_uint() for _ in range(4)]
    raw.FPDFPageObj_GetFillColor(path, *colour)
    shows = min(red.value, green.value, blue.value) < 250 and alpha.value > 0
    return bool(filled.value) and shows, bool(stroked.value)


def _outlines(path: Placed, count: int) -> list[list[Point]]:
    """The points of each unbroken line of the path. A curve counts by its control points."""
    matrix = _matrix(path.handle, path.matrix)
    outlines: list[list[Point]] = []
    for index in range(count):
        segment = raw.FPDFPath_GetPathSegment(path.handle, index)
        if not outlines or raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
            outlines.append([])
        outlines[-1].append(_point(segment, matrix))
    return [outline for outline in outlines if len(outline) > 1]


def _is_squared(outline: list[Point]) -> bool:
    """Whether it runs across and down the page, but for rounded corners."""
    steps = [(abs(x1 - x0), abs(y1 - y0)) for (x0, y0), (x1, y1) in pairwise(outline)]
    slanted = sum(across + down for across, down in steps if min(across, down) > 0.3)
    return slanted < 0.2 * sum(map(sum, steps))


def _point(segment: Any, matrix: pdfium.PdfMatrix | None) -> Point:
    raw.FPDFPathSegment_GetPoint(segment, _X, _Y)
    return matrix.on_point(_X.value, _Y.value) if matrix else (_X.value, _Y.value)


def _matrix(handle: Any, outer: pdfium.PdfMatrix | None) -> pdfium.PdfMatrix:
    own = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(handle, own)
    matrix = pdfium.PdfMatrix.from_raw(own)
    return matrix.multiply(outer) if outer else matrix


def _font_name(font: Any) -> str:
    name = ctypes.create_string_buffer(128)
    raw.FPDFFont_GetBaseFontName(font, name, len(name))
    return name.value.decode("latin-1")
