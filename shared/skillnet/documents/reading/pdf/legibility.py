"""Pages whose words cannot be read: scans, corrupt pages, and fonts that name no letters."""

from collections.abc import Sequence
from itertools import groupby

from skillnet.base.errors import Invalid
from skillnet.base.values import Notice
from skillnet.documents.reading import refusals
from skillnet.documents.reading.pdf.damage import damaged_pages
from skillnet.documents.reading.pdf.legends import is_figure_caption
from skillnet.documents.reading.pdf.sheets import Sheet
from skillnet.documents.reading.typography import UNKNOWN

# A scanner's stamp or a page number may be real text on a page that is otherwise a picture.
_MOST_LETTERS_ON_A_SCAN = 80
_PICTURE_SHARE = 0.4
_ILLEGIBLE_SHARE = 0.3


def scanned_pages(sheets: Sequence[Sheet]) -> list[int]:
    """A manual that is nothing else is refused."""
    bare = [it for it in sheets if len(it.text) < _MOST_LETTERS_ON_A_SCAN]
    typed = (it for it in sheets if len(it.text) >= _MOST_LETTERS_ON_A_SCAN)
    backgrounds = {shape for sheet in typed for shape in sheet.shapes if shape.kind == "image"}

    def is_scan(sheet: Sheet) -> bool:
        images = (it for it in sheet.shapes if it.kind == "image" and it not in backgrounds)
        covered = sum(it.box.within(sheet.paper).area for it in images)
        captioned = any(is_figure_caption(it.text) for it in sheet.fragments)
        return covered > _PICTURE_SHARE * sheet.paper.area and not captioned

    scanned = [sheet.number for sheet in bare if is_scan(sheet)]
    if scanned and len(bare) == len(sheets):
        others = [it for it in sheets if it.number not in scanned]
        if sum(len(it.text) for it in others) < _MOST_LETTERS_ON_A_SCAN:
            raise Invalid(
                "scanned_pdf",
                "This PDF is a scan: its pages are pictures, with no text to read. "
                "Upload the original file, or run text recognition (OCR) on it first.",
            )
    return scanned


def unreadable_pages(data: bytes, sheets: Sequence[Sheet]) -> list[int]:
    """The text of an illegible page is removed. A manual with little else is refused."""
    if _is_illegible("".join(it.text for it in sheets)):
        raise Invalid(
            "unreadable_text",
            "The fonts in this PDF do not say which letters they draw, so its text cannot be "
            "read. Upload the original file, or run text recognition (OCR) on it first.",
        )
    empty = {it.number for it in sheets if not it.text and not it.shapes}
    pages = damaged_pages(data, empty) | {it.number for it in sheets if not it.paper.area}
    for sheet in sheets:
        if _is_illegible(sheet.text):
            sheet.fragments, sheet.grids = [], []
            pages.add(sheet.number)
    if pages and not any(it.text for it in sheets):
        raise refusals.damaged("PDF")
    return sorted(pages)


def _is_illegible(text: str) -> bool:
    sample = text[:: max(1, len(text) // 200)]
    sample = "".join(sample.split())
    unnamed = sum(not char.isprintable() or char == UNKNOWN for char in sample)
    return unnamed > _ILLEGIBLE_SHARE * len(sample)


def scan_warning(pages: Sequence[int]) -> tuple[Notice, ...]:
    if not pages:
        return ()
    runs = [
        [page for _, page in run] for _, run in groupby(enumerate(pages), lambda it: it[1] - it[0])
    ]
    named = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    message = (
        f"Pages {named} are scans or pictures, so any words in them were not read."
        if len(pages) > 1
        else f"Page {named} is a scan or a picture, so any words in it were not read."
    )
    params: dict[str, str | int] = {"pages": named, "count": len(pages)}
    return (Notice(code="scanned_pages", message=message, params=params),)
