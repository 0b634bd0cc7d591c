"""Reading a PDF: pieces of text, then columns, lines, paragraphs and headings."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import groupby

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from skillnet.base.errors import Invalid
from skillnet.base.values import Notice
from skillnet.documents.formats import check_pages
from skillnet.documents.reading.album import Album
from skillnet.documents.reading.draft import Draft
from skillnet.documents.reading.pdf.drawings import drawings_on, with_drawn_bullets
from skillnet.documents.reading.pdf.fragments import PageText
from skillnet.documents.reading.pdf.grids import take_grids
from skillnet.documents.reading.pdf.headings import Bookmark
from skillnet.documents.reading.pdf.layout import body_style, lay_out
from skillnet.documents.reading.pdf.margins import Sheet, strip_margins
from skillnet.documents.reading.pdf.opening import opened
from skillnet.documents.reading.pdf.paragraphs import in_paragraphs
from skillnet.documents.reading.pdf.parts import in_parts

# A scanner's stamp or a page number may be real text on a page that is otherwise a picture.
_MOST_LETTERS_ON_A_SCAN = 80
_PICTURE_SHARE = 0.4


def read_pdf(data: bytes, album: Album) -> Draft:
    with opened(data) as document:
        check_pages(len(document))
        pages = [_sheet(document, index) for index in range(len(document))]
        outline = list(_outline(document))
    sheets = [sheet for sheet, _ in pages]
    scanned = [sheet.number for sheet, is_scan in pages if is_scan]
    _check_legible([sheet for sheet, is_scan in pages if not is_scan], scanned)
    body = body_style(sheets)
    strip_margins(sheets, body.size)
    parts = in_parts(in_paragraphs(lay_out(sheets), body), outline, body)
    return Draft(parts, page_count=len(sheets), warnings=_scan_warning(scanned))


def _sheet(document: pdfium.PdfDocument, index: int) -> tuple[Sheet, bool]:
    """A page's content, and whether it is a scan."""
    with closing(document[index]) as page:
        text = PageText(page)
        fragments = list(text.fragments())
        bare = sum(len(fragment.text) for fragment in fragments) < _MOST_LETTERS_ON_A_SCAN
        strokes, dots = drawings_on(page, text.upright)
        grids, fragments = take_grids(strokes, with_drawn_bullets(fragments, dots))
        sheet = Sheet(index + 1, text.top, text.bottom, text.left, text.right, fragments, grids)
        return sheet, bare and _is_picture(page)


def _is_picture(page: pdfium.PdfPage) -> bool:
    width, height = page.get_size()
    boxes = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return bool(covered > _PICTURE_SHARE * width * height)


def _outline(document: pdfium.PdfDocument) -> Iterator[Bookmark]:
    for entry in document.get_toc():
        destination = entry.get_dest()
        if destination and (index := destination.get_index()) is not None:
            # A title that was cut to a length may end in half of a character.
            with suppress(UnicodeDecodeError):
                yield Bookmark(entry.get_title(), entry.level, index + 1)


def _check_legible(typed: Sequence[Sheet], scanned: Sequence[int]) -> None:
    text = "".join(fragment.text for sheet in typed for fragment in sheet.fragments)
    if scanned and len(text) < _MOST_LETTERS_ON_A_SCAN and not any(it.grids for it in typed):
        raise Invalid(
            "scanned_pdf",
            "This PDF is a scan: its pages are pictures, with no text to read. "
            "Upload the original file, or run text recognition (OCR) on it first.",
        )
    sample = text[:: max(1, len(text) // 2000)].replace(" ", "")
    if sum(not char.isprintable() or char == "\ufffd" for char in sample) > 0.3 * len(sample):
        raise Invalid(
            "unreadable_text",
            "The fonts in this PDF do not say which letters they draw, so its text cannot be "
            "read. Upload the original file, or run text recognition (OCR) on it first.",
        )


def _scan_warning(pages: Sequence[int]) -> tuple[Notice, ...]:
    if not pages:
        return ()
    runs = [
        [page for _, page in run] for _, run in groupby(enumerate(pages), lambda it: it[1] - it[0])
    ]
    named = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    message = (
        f"Pages {named} are scans or pictures, so what they show was not read."
        if len(pages) > 1
        else f"Page {named} is a scan or a picture, so what it shows was not read."
    )
    params: dict[str, str | int] = {"pages": named, "count": len(pages)}
    return (Notice(code="scanned_pages", message=message, params=params),)
