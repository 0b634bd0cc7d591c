"""One page of a PDF as a picture, with the places where a quote stands on it."""

import io
import unicodedata
from bisect import bisect
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import pypdfium2 as pdfium

from skillnet.base.errors import Invalid
from skillnet.documents.reading.pdf.boxes import Upright
from skillnet.documents.reading.pdf.opening import opened
from skillnet.documents.reading.pdf.page_text import characters
from skillnet.documents.reading.pdf.rendering import embedded_on, hidden, is_too_large

_LONGEST_SIDE = 1600
# A paragraph or a table is filed under the page where it starts, and may run on this far.
_MOST_PAGES_ON = 20
# In letters: a shorter piece of a quote could stand anywhere by chance.
_SHORTEST_PIECE = 24
_WIDEST_INTERRUPTION = 60

Span = tuple[int, int]


class Mark(NamedTuple):
    """A line of the quote, in shares of the picture's width and height, from its top left."""

    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class PageView:
    page: int
    page_count: int
    webp: bytes
    width: int
    height: int
    # Empty when the quote was not found.
    marks: tuple[Mark, ...]


def view_page(data: bytes, page: int, quote: str = "") -> PageView:
    """The page, counted from 1; or, if the quote stands a few pages further on, that one."""
    with opened(data) as document:
        count = len(document)
        if not 1 <= page <= count:
            raise Invalid("no_such_page", f"The manual has no page {page}.")
        page, spans = _place_of(quote, document, page)
        with closing(document[page - 1]) as shown:
            images = (image for _, image in embedded_on(shown, Upright(0)))
            with hidden([image for image in images if is_too_large(image)]):
                bitmap = shown.render(scale=_LONGEST_SIDE / max(shown.get_size()))
            file = io.BytesIO()
            bitmap.to_pil().save(file, "WEBP", quality=80, method=2)
            marks = tuple(_marks(shown, bitmap, spans))
            return PageView(page, count, file.getvalue(), bitmap.width, bitmap.height, marks)


def _place_of(quote: str, document: pdfium.PdfDocument, first: int) -> tuple[int, list[Span]]:
    """The page that holds most of the quote, and the runs of its characters that do."""
    sought = _letters(quote)
    wanted = len(sought)
    most, best = 0, (first, list[Span]())
    for number in range(first, min(first + _MOST_PAGES_ON, len(document)) + 1):
        if most > wanted / 2 or not wanted:
            break
        try:
            with closing(document[number - 1]) as page:
                text = characters(page.get_textpage())
        except pdfium.PdfiumError:
            continue
        spelled = [_letters(char) for char in text]
        places = [index for index, letters in enumerate(spelled) for _ in letters]
        pieces = _pieces(sought, "".join(spelled))
        found = sum(end - start for start, end in pieces)
        if found > max(most, wanted / 4):
            spans = [(places[a], _past_punctuation(text, places[b - 1] + 1)) for a, b in pieces]
            most, best = found, (number, spans)
    return best


def _past_punctuation(text: str, at: int) -> int:
    return len(text) - len(text[at:].lstrip("-.,;:!?%)”"))


def _letters(text: str) -> str:
    """Spaces, hyphens and ligatures differ between the page and what was read from it."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def _pieces(sought: str, page: str) -> list[Span]:
    """A figure, a column's end or a struck word may stand in the middle of a sentence."""
    shortest = min(_SHORTEST_PIECE, len(sought))
    runs = [(a, b) for a, b in _runs(sought, page) if b - a >= min(4, shortest)]
    near = {
        span
        for before, after in pairwise(runs)
        if 0 <= after[0] - before[1] <= _WIDEST_INTERRUPTION
        and before[1] - before[0] + after[1] - after[0] >= shortest
        for span in (before, after)
    }
    return [span for span in runs if span[1] - span[0] >= shortest or span in near]


def _runs(sought: str, page: str) -> Iterator[Span]:
    """Where the longest beginning of the letters stands, then that of the rest, and so on."""

    def is_absent(letters: str, length: int) -> bool:
        return letters[:length] not in page

    cursor = 0
    while sought:
        length = bisect(range(1, len(sought) + 1), False, key=partial(is_absent, sought))
        run, sought = sought[:length], sought[max(1, length) :]
        at = page.find(run, cursor) if run in page[cursor:] else page.find(run)
        cursor = at + length
        yield at, cursor


def _marks(page: pdfium.PdfPage, bitmap: pdfium.PdfBitmap, spans: list[Span]) -> Iterator[Mark]:
    text, to_pixels = page.get_textpage(), bitmap.get_posconv(page).to_bitmap
    for start, end in spans:
        for left, bottom, right, top in _lines(text, start, end):
            xs, ys = zip(to_pixels(left, bottom), to_pixels(right, top), strict=True)
            x0, x1 = sorted(min(max(x / bitmap.width, 0), 1) for x in xs)
            y0, y1 = sorted(min(max(y / bitmap.height, 0), 1) for y in ys)
            yield Mark(*(round(share, 4) for share in (x0, y0, x1 - x0, y1 - y0)))


def _lines(text: pdfium.PdfTextPage, start: int, end: int) -> list[tuple[float, ...]]:
    """pdfium gives a box for each run of type, which may be a single letter."""
    lines: list[tuple[float, ...]] = []
    for index in range(text.count_rects(start, end - start)):
        left, bottom, right, top = box = text.get_rect(index)
        if lines:
            x0, y0, x1, y1 = lines[-1]
            if bottom < y1 and top > y0 and 0 <= left - x0 < x1 - x0 + 2 * (y1 - y0) + 6:
                lines[-1] = x0, min(bottom, y0), max(right, x1), max(top, y1)
                continue
        lines.append(box)
    return lines
