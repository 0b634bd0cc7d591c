"""A page's text as positioned pieces. Coordinates are points from the top left, as it is read."""

import ctypes
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from skillnet.documents.reading.typography import raised

# pdfium puts one of these two in place of a hyphen that ends a line, and no line break after it.
_LINE = re.compile("[^\r\n\ufffe\x02]+[\ufffe\x02]?")
_WORD = re.compile(r"\S+")
_BOLD = re.compile(rb"(?i)bold|black|heavy|demi|-medi$|cmbx|sfbx|cmb\d")
_ITALIC = re.compile(rb"(?i)ital|obli|cmti|cmsl")
_FIXED_WIDTH = re.compile(rb"(?i)mono(?!type)|courier|consol|menlo|cmtt|sftt|nimbusmon")
_PICTOGRAPHIC = re.compile(rb"(?i)dings|dingbat")
_WIDE_GAP = 0.9
# The sides of a letter's box where it starts and ends, for each quarter turn of the text.
_EDGES = [
    (attrgetter(near), attrgetter(far))
    for near, far in (("left", "right"), ("bottom", "top"), ("right", "left"), ("top", "bottom"))
]


class Style(NamedTuple):
    size: float
    bold: bool
    italic: bool
    fixed_width: bool


@dataclass(slots=True)
class Word:
    text: str
    left: float
    right: float


@dataclass(slots=True)
class Fragment:
    """Words on one baseline, with no wide gap among them."""

    words: list[Word]
    text: str
    left: float
    right: float
    baseline: float
    style: Style
    # Its place in the order in which the page was drawn.
    order: int

    @classmethod
    def of(cls, words: list[Word], baseline: float, style: Style, order: int) -> "Fragment":
        text = " ".join([word.text for word in words])
        return cls(words, text, words[0].left, words[-1].right, baseline, style, order)


def characters(textpage: pdfium.PdfTextPage) -> str:
    """The page's text, each character at the offset by which pdfium knows it."""
    count = textpage.count_chars()
    text: str = textpage.get_text_range(errors="replace")
    if len(text) == count:
        return text
    codes = (raw.FPDFText_GetUnicode(textpage, index) for index in range(count))
    return "".join(chr(code if code <= 0x10FFFF else 0) for code in codes)


class PageText:
    """Asks pdfium about words and lines, never each letter: the calls are what costs time."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._textpage = page.get_textpage()
        self._handle = self._textpage.raw
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._name = ctypes.create_string_buffer(128)
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._fonts: dict[bytes, tuple[bool, bool, bool]] = {}
        self._text = characters(self._textpage)
        self._turns = self._usual_turns()
        left, bottom, right, top = page.get_bbox()
        (x0, y0), (x1, y1) = self.upright(left, bottom), self.upright(right, top)
        self.left, self.right = sorted((x0, x1))
        self.top, self.bottom = sorted((y0, y1))

    def upright(self, x: float, y: float) -> tuple[float, float]:
        """A point of the page, turned so that most of the text runs left to right."""
        return ((x, -y), (y, x), (-x, y), (-y, -x))[self._turns]

    def fragments(self) -> Iterator[Fragment]:
        for line in _LINE.finditer(self._text):
            spans = [word.span() for word in _WORD.finditer(self._text, *line.span())]
            # Text across the grain is a watermark, or a note up the margin.
            if spans and self._turns_at(spans[0][0]) == self._turns:
                yield from self._split(spans)

    def _usual_turns(self) -> int:
        step = max(1, len(self._text) // 15)
        sample = [at for at in range(0, len(self._text), step) if not self._text[at].isspace()]
        turns = [self._turns_at(index) for index in sample]
        return max(range(4), key=turns.count)

    def _turns_at(self, index: int) -> int | None:
        raw.FPDFText_GetMatrix(self._handle, index, self._matrix)
        quarters = math.atan2(self._matrix.b, self._matrix.a) / (math.pi / 2)
        return round(quarters) % 4 if abs(quarters - round(quarters)) < 0.1 else None

    def _split(self, spans: list[tuple[int, int]]) -> Iterator[Fragment]:
        words = self._words(spans)
        if len(words[0].text) == 1 and self._is_bullet(spans[0][0]):
            words[0].text = "•"
        widest = _WIDE_GAP * self._size(spans[len(spans) // 2][0])
        first = 0
        for index in range(1, len(words) + 1):
            if index == len(words) or abs(words[index].left - words[index - 1].right) > widest:
                yield self._fragment(words[first:index], spans[first:index])
                first = index

    def _words(self, spans: list[tuple[int, int]]) -> list[Word]:
        # The hottest loop of all, so everything that it needs is a local.
        handle, box, measure = self._handle, self._box, raw.FPDFText_GetLooseCharBox
        into, sign = ctypes.byref(box), 1 if self._turns < 2 else -1
        near, far = _EDGES[self._turns]
        words = []
        for start, end in spans:
            text = self._text[start:end]
            if text[-1] in "\ufffe\x02":
                text = f"{text[:-1]}-"
            elif text[-1].isdecimal() and len(text) > 1:
                text = self._with_superscript(text, start)
            measure(handle, start, into)
            left = sign * near(box)
            measure(handle, end - 1, into)
            words.append(Word(text, left, sign * far(box)))
        return words

    def _with_superscript(self, text: str, start: int) -> str:
        small, stem = 0.8 * self._size(start), len(text)
        while text[stem - 1].isdecimal() and self._size(start + stem - 1) < small:
            stem -= 1
        if stem < len(text) and self._baseline(start) - self._baseline(start + stem) > small / 4:
            return text[:stem] + raised(text[stem:])
        return text

    def _is_bullet(self, index: int) -> bool:
        """Word's bullets are letters, such as `§` and `o`, in a font that draws them as shapes."""
        name = self._font_name(index)
        if self._text[index] == "o" and b"Courier" in name:
            return b"Courier" not in self._font_name(index + 2)
        return bool(_PICTOGRAPHIC.search(name))

    def _baseline(self, index: int) -> float:
        raw.FPDFText_GetCharOrigin(self._handle, index, self._x, self._y)
        return self.upright(self._x.value, self._y.value)[1]

    def _fragment(self, words: list[Word], spans: list[tuple[int, int]]) -> Fragment:
        # A marker in front, or a footnote's number behind, is not in the line's own type.
        own = [span[0] for span, word in zip(spans, words, strict=True) if len(word.text) > 1]
        own = own or [spans[0][0]]
        places = sorted({own[0], own[len(own) // 2], own[-1]})
        size, largest = max((self._size(index), index) for index in places[-2:])
        bold, italic, fixed_width = font = self._font(largest)
        if any(font):
            bold, italic, fixed_width = map(all, zip(*map(self._font, places), strict=True))
        baseline = self._baseline(largest)
        return Fragment.of(
            words, baseline, Style(round(size * 2) / 2, bold, italic, fixed_width), largest
        )

    def _size(self, index: int) -> float:
        raw.FPDFText_GetMatrix(self._handle, index, self._matrix)
        size: float = raw.FPDFText_GetFontSize(self._handle, index)
        return max(1.0, abs(size) * math.hypot(self._matrix.c, self._matrix.d))

    def _font_name(self, index: int) -> bytes:
        self._name.value = b""
        raw.FPDFText_GetFontInfo(self._handle, index, self._name, len(self._name), None)
        return self._name.value

    def _font(self, index: int) -> tuple[bool, bool, bool]:
        name = self._font_name(index)
        if name not in self._fonts:
            bold, italic, fixed = (bool(it.search(name)) for it in (_BOLD, _ITALIC, _FIXED_WIDTH))
            self._fonts[name] = bold, italic, fixed
        return self._fonts[name]
