"""Drawing a figure as the page shows it, with its labels, for the album."""

import io
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from skillnet.documents.pictures import encoding
from skillnet.documents.reading.album import Album, skipped
from skillnet.documents.reading.omissions import SkipCause
from skillnet.documents.reading.pdf.boxes import Box, Upright
from skillnet.documents.reading.pdf.damage import inflates
from skillnet.documents.reading.pdf.drawings import objects_on, shown_box
from skillnet.documents.reading.pdf.sheets import Sheet

# Pixels to the point, at which the smallest labels can be read.
_SHARP = 3
_BORDER = 2
# In pixels. pdfium rounds a picture's edges outwards, so a hair's breadth would blur it all.
_INSET = 0.05


def embedded_on(page: pdfium.PdfPage, upright: Upright) -> list[tuple[Box, pdfium.PdfImage]]:
    return [
        (shown_box(it, upright), pdfium.PdfObject(it.handle, page=page))
        for it in objects_on(page)
        if it.kind == raw.FPDF_PAGEOBJ_IMAGE
    ]


def is_too_large(image: pdfium.PdfImage) -> bool:
    return math.prod(image.get_px_size()) > encoding.MOST_PIXELS


def draw_figures(page: pdfium.PdfPage, sheet: Sheet, album: Album) -> None:
    page.set_rotation(90 * sheet.upright.turns)
    embedded = embedded_on(page, sheet.upright)
    objects = objects_on(page) if any(it.intruders for it in sheet.figures) else []
    texts = [
        (sheet.upright.box(*it.bounds()).centre, it.handle)
        for it in objects
        if it.kind == raw.FPDF_PAGEOBJ_TEXT
    ]
    for figure in takewhile(lambda _: not album.is_full, sheet.figures):
        box = (figure.box if figure.plain else figure.box.grown(_BORDER)).within(sheet.paper)
        images = [image for place, image in embedded if place.gap(box) < 0]
        if cause := next(filter(None, map(_fault, images)), None):
            figure.block = skipped(cause, page=figure.page)
            continue
        scale = _own_scale(images[0]) if figure.plain and len(images) == 1 else _SHARP
        with hidden([it for place, it in texts if any(b.has(place) for b in figure.intruders)]):
            figure.block = album.add(_drawn(page, sheet.paper, box, scale), page=figure.page)


@contextmanager
def hidden(objects: Sequence[object]) -> Iterator[None]:
    for it in objects:
        raw.FPDFPageObj_SetIsActive(it, False)
    yield
    for it in objects:
        raw.FPDFPageObj_SetIsActive(it, True)


def _fault(image: pdfium.PdfImage) -> SkipCause | None:
    """pdfium would draw a damaged picture in part, or in black, and report nothing."""
    if is_too_large(image):
        return "too_large"
    filters = image.get_filters()
    if filters == ["FlateDecode"]:
        whole = inflates(bytes(image.get_data()))
    elif filters[-1:] == ["DCTDecode"]:
        whole = _decodes(bytes(image.get_data(decode_simple=True)))
    else:
        pixels = raw.FPDFImageObj_GetBitmap(image)
        whole = bool(pixels)
        raw.FPDFBitmap_Destroy(pixels)
    return None if whole else "unreadable"


def _decodes(jpeg: bytes) -> bool:
    try:
        with Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as image:
            image.draft(None, (1, 1))
            image.load()
    except (OSError, Image.DecompressionBombError):
        return False
    return True


def _own_scale(image: pdfium.PdfImage) -> float:
    """Pixel for pixel, so that it is the same picture wherever and however large it is set."""
    left, bottom, right, top = image.get_bounds()
    return math.sqrt(math.prod(image.get_px_size()) / ((right - left) * (top - bottom)))


def _drawn(page: pdfium.PdfPage, paper: Box, box: Box, scale: float) -> Image.Image:
    scale = min(scale, encoding.LONGEST_SIDE / max(box.width, box.height))
    width, height = max(1, round(box.width * scale)), max(1, round(box.height * scale))
    across, down = (width - 2 * _INSET) / box.width, (height - 2 * _INSET) / box.height
    shift = _INSET - (box.left - paper.left) * across, _INSET - (box.top - paper.top) * down
    bitmap = pdfium.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    matrix, clip = raw.FS_MATRIX(across, 0, 0, down, *shift), raw.FS_RECTF(0, 0, width, height)
    raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, clip, raw.FPDF_ANNOT)
    return bitmap.to_pil().convert("RGB")  # type: ignore[no-any-return]
