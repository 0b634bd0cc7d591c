"""Reading a PDF: pieces of text and pictures, then columns, lines, paragraphs and headings."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress

import pypdfium2 as pdfium

from skillnet.documents.formats import check_pages
from skillnet.documents.reading.album import Album
from skillnet.documents.reading.draft import Draft
from skillnet.documents.reading.omissions import Omission
from skillnet.documents.reading.pdf.boxes import Box, Upright
from skillnet.documents.reading.pdf.figures import take_figures
from skillnet.documents.reading.pdf.headings import Bookmark
from skillnet.documents.reading.pdf.layout import lay_out
from skillnet.documents.reading.pdf.legibility import scan_warning, scanned_pages, unreadable_pages
from skillnet.documents.reading.pdf.margins import strip_decoration, strip_margins
from skillnet.documents.reading.pdf.opening import opened
from skillnet.documents.reading.pdf.paragraphs import in_paragraphs
from skillnet.documents.reading.pdf.parts import in_parts
from skillnet.documents.reading.pdf.rendering import draw_figures
from skillnet.documents.reading.pdf.scripts import has_formula
from skillnet.documents.reading.pdf.sheets import Sheet, read_sheet, usual_style


def read_pdf(data: bytes, album: Album) -> Draft:
    with opened(data) as document:
        check_pages(len(document))
        sheets = _sheets(document)
        outline = list(_outline(document))
        scanned = scanned_pages(sheets)
        unreadable = unreadable_pages(data, sheets)
        body = usual_style(fragment for sheet in sheets for fragment in sheet.fragments)
        strip_margins(sheets, body.size)
        logo = strip_decoration(sheets)
        for sheet in sheets:
            take_figures(sheet, body, logo)
            _draw(document, sheet, album)
    parts = in_parts(in_paragraphs(lay_out(sheets), body), outline, body)
    omissions = [Omission("damaged_pages", page) for page in unreadable]
    omissions += [Omission("struck_text", it.number) for it in sheets if it.has_struck_text]
    omissions += [Omission("formulas", it.number) for it in sheets if has_formula(it.text)]
    return Draft([*parts, *omissions], page_count=len(sheets), warnings=scan_warning(scanned))


def _sheets(document: pdfium.PdfDocument) -> Sequence[Sheet]:
    sheets: list[Sheet] = []
    for number in range(1, len(document) + 1):
        try:
            with closing(document[number - 1]) as page:
                sheets.append(read_sheet(page, number, sheets[-1] if sheets else None))
        except pdfium.PdfiumError:
            sheets.append(Sheet(number, Box(0, 0, 0, 0), Upright(0)))
    return sheets


def _draw(document: pdfium.PdfDocument, sheet: Sheet, album: Album) -> None:
    if sheet.figures and not album.is_full:
        with closing(document[sheet.number - 1]) as page:
            draw_figures(page, sheet, album)


def _outline(document: pdfium.PdfDocument) -> Iterator[Bookmark]:
    for entry in document.get_toc():
        destination = entry.get_dest()
        if destination and (index := destination.get_index()) is not None:
            # A title that was cut to a length may end in half of a character.
            with suppress(UnicodeDecodeError):
                yield Bookmark(entry.get_title(), entry.level, index + 1)
