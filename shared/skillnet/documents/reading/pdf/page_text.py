"""Asking pdfium for a page's text: each word, where it stands, and the type that it is in."""

import ctypes
import math
import re
from collections.abc import Sequence
from itertools import chain, groupby, pairwise
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from skillnet.documents.reading.pdf import symbols
from skillnet.documents.reading.pdf.boxes import Box, Point, Upright
from skillnet.documents.reading.pdf.fragments import WIDE_GAP, Fragment, Style, Word

# pdfium puts one of these two in place of a hyphen that ends a line, and no line break after it.
_LINE = re.compile("[^\r\n\ufffe\x02]+[\ufffe\x02]?")
_WORD = re.compile(r"\S+")
_INNER_FIGURE = re.compile(r"\d(?:(?<=\S.)(?=[^\s\d])|(?<=[^\s\d].)(?=\S))")
_BOLD = re.compile(rb"(?i)bold|black|heavy|demi|-medi$|cmbx|sfbx|cmb\d")
_ITALIC = re.compile(rb"(?i)ital|obli|cmti|cmsl")
_FIXED_WIDTH = re.compile(rb"(?i)mono(?!type)|courier|consol|menlo|cmtt|sftt|nimbusmon")
# Turned text in larger type than this is a watermark.
_LARGEST_TURNED = 22
# The sides of a letter's box where it starts, ends and stands, for each quarter turn of the text.
# pdfium gives them as left, top, right and bottom.
_EDGES = [(0, 2, 3), (3, 1, 2), (2, 0, 1), (1, 3, 0)]

Span = tuple[int, int]


def _bare(function: Any, result: Any = ctypes.c_int) -> Any:
    """The function without ctypes' checks of its arguments, which cost more than the call."""
    bare = ctypes.cast(function, ctypes.PYFUNCTYPE(result))
    bare.argtypes = None  # type: ignore[assignment]
    return bare


_char_box = _bare(raw.FPDFText_GetLooseCharBox)
_char_origin = _bare(raw.FPDFText_GetCharOrigin)
_char_matrix = _bare(raw.FPDFText_GetMatrix)
_font_size = _bare(raw.FPDFText_GetFontSize, ctypes.c_double)
_font_info = _bare(raw.FPDFText_GetFontInfo)
_NAME_LENGTH = ctypes.c_ulong(128)


def characters(textpage: pdfium.PdfTextPage) -> str:
    """The page's text, each character at the offset by which pdfium knows it."""
    count = textpage.count_chars()
    text: str = textpage.get_text_range(errors="replace")
    if len(text) == count:
        return text
    codes = (raw.FPDFText_GetUnicode(textpage, index) for index in range(count))
    return "".join(chr(code if code <= 0x10FFFF else 0) for code in codes)


class PageText:
    """Asks about words and lines, and seldom about each letter: the calls are what costs time."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._textpage = page.get_textpage()
        self._handle = self._textpage.raw
        self._box, self._matrix = (ctypes.c_float * 4)(), (ctypes.c_float * 6)()
        self._name = ctypes.create_string_buffer(_NAME_LENGTH.value)
        self._x, self._y = (ctypes.c_double * 1)(), (ctypes.c_double * 1)()
        self._fonts: dict[bytes, tuple[bool, bool, bool]] = {}
        self._text = characters(self._textpage)
        self._turns = self._usual_turns(page.get_rotation() // 90)
        self.upright = Upright(self._turns)

    def fragments(self, in_symbol_fonts: Sequence[Point]) -> list[Fragment]:
        """Raised and lowered type comes in fragments of its own. The points are pdfium's."""
        self._text = symbols.as_shown(self._text, self._symbol_fonts(in_symbol_fonts))
        fragments: list[Fragment] = []
        for line in _LINE.finditer(self._text):
            spans = [word.span() for word in _WORD.finditer(self._text, *line.span())]
            if spans:
                fragments += self._line(spans)
        return fragments

    def letters(self, word: Word) -> list[tuple[Word, float]]:
        """The word letter by letter, each in its own place and with its baseline."""
        places = range(word.start, word.start + len(word.text))
        letters, _ = self._words([(at, at + 1) for at in places])
        return [(letter, self._baseline(letter.start)) for letter in letters]

    def _usual_turns(self, otherwise: int) -> int:
        step = max(1, len(self._text) // 15)
        sample = [at for at in range(0, len(self._text), step) if not self._text[at].isspace()]
        turns = [self._turns_at(index) for index in sample]
        return max(range(4), key=lambda it: (turns.count(it), it == otherwise))

    def _turns_at(self, index: int) -> int | None:
        _char_matrix(self._handle, index, self._matrix)
        return self._turns_of_matrix()

    def _turns_of_matrix(self) -> int | None:
        quarters = math.atan2(self._matrix[1], self._matrix[0]) / (math.pi / 2)
        return round(quarters) % 4 if abs(quarters - round(quarters)) < 0.1 else None

    def _symbol_fonts(self, points: Sequence[Point]) -> dict[int, str]:
        """The font of each letter in the runs of type that stand at these points."""
        fonts: dict[int, str] = {}
        for x, y in points:
            found = raw.FPDFText_GetCharIndexAtPos(self._handle, x, y, 8, 8)
            if found < 0 or found in fonts:
                continue
            for places in (range(found, -1, -1), range(found + 1, len(self._text))):
                for index in (at for at in places if not self._text[at].isspace()):
                    if not symbols.is_symbolic(name := self._font_name(index).decode("latin-1")):
                        break
                    fonts[index] = name
        return fonts

    def _line(self, spans: list[Span]) -> list[Fragment]:
        words, feet = self._words(spans)
        start, end = spans[0][0], spans[-1][1]
        size = self._size(spans[len(spans) // 2][0])
        # `_size` has just left the matrix of that word in place.
        upright = self._turns_of_matrix() == self._turns
        # As in H₂O, where both ends of the word stand on the line.
        if inner := [figure.span() for figure in _INNER_FIGURE.finditer(self._text, start, end)]:
            feet += self._words(inner)[1]
        spread = max(feet) - min(feet)
        if upright and spread <= 0.02 * size:
            # Type of another size would reach to another depth.
            return self._split(words, size, uniform=spread < 0.001)
        fragments = []
        pieces = chain.from_iterable(map(self._by_turns, spans))
        for turns, run in groupby(pieces, lambda span: self._turns_at(span[0])):
            if turns == self._turns:
                for level in self._by_baseline(list(run), size):
                    fragments += self._split(self._words(level)[0], size, uniform=False)
            elif (turned := self._turned(list(run))).style.size <= _LARGEST_TURNED:
                fragments.append(turned)
        return fragments

    def _by_turns(self, word: Span) -> list[Span]:
        """pdfium puts no space between a line and a turned one that it finds next."""
        if self._turns_at(word[0]) == self._turns_at(word[1] - 1):
            return [word]
        runs = [list(run) for _, run in groupby(range(*word), self._turns_at)]
        return [(run[0], run[-1] + 1) for run in runs]

    def _by_baseline(self, spans: list[Span], size: float) -> list[list[Span]]:
        runs: list[list[Span]] = []
        level = math.inf
        for start, end in spans:
            # Only a word with a figure in it leaves the line and comes back.
            plain = self._text[start:end].isalpha()
            whole = plain and abs(self._baseline(start) - self._baseline(end - 1)) < 0.01
            for first, past in [(start, end)] if whole else pairwise(range(start, end + 1)):
                baseline = self._baseline(first)
                if abs(baseline - level) > 0.05 * size:
                    runs.append([])
                    level = baseline
                begun = runs[-1].pop()[0] if runs[-1] and first > start else first
                runs[-1].append((begun, past))
        return runs

    def _split(self, words: list[Word], size: float, uniform: bool) -> list[Fragment]:
        if words[0].text == "o" and self._is_hollow_bullet(words[0].start):
            words[0].text = "•"
        widest = WIDE_GAP * size
        cuts = [
            at for at in range(1, len(words)) if abs(words[at].left - words[at - 1].right) > widest
        ]
        known = size if uniform else None
        if not cuts:
            return [self._fragment(words, known)]
        return [self._fragment(words[a:b], known) for a, b in pairwise([0, *cuts, len(words)])]

    def _words(self, spans: list[Span]) -> tuple[list[Word], list[float]]:
        """Also how far down the first and last letters of each reach."""
        # The hottest loop of all, so everything that it needs is a local.
        handle, box, measure = self._handle, self._box, _char_box
        page, sign = self._text, 1 if self._turns < 2 else -1
        near, far, foot = _EDGES[self._turns]
        words, feet = [], []
        for start, end in spans:
            text = page[start:end]
            if text[-1] in "\ufffe\x02":
                text = f"{text[:-1]}-"
            measure(handle, start, box)
            left = sign * box[near]
            feet.append(box[foot])
            if end - start > 1:
                measure(handle, end - 1, box)
                feet.append(box[foot])
            words.append(Word(text, left, sign * box[far], start))
        return words, feet

    def _turned(self, spans: list[Span]) -> Fragment:
        ends = spans[0][0], spans[-1][1] - 1
        box = Box.around(self.upright.box(*self._textpage.get_charbox(at, True)) for at in ends)
        text = " ".join(word.text for word in self._words(spans)[0])
        style = Style(round(self._size(ends[0])), *self._font(ends[0]))
        words = [Word(text, box.left, box.right)]
        return Fragment(words, text, box.left, box.right, box.centre[1], style, ends[0], box)

    def _is_hollow_bullet(self, index: int) -> bool:
        """Word's second level of bullets is the letter `o` in Courier."""
        return b"Courier" in self._font_name(index) and b"Courier" not in self._font_name(index + 2)

    def _baseline(self, index: int) -> float:
        _char_origin(self._handle, index, self._x, self._y)
        return self.upright.point(self._x[0], self._y[0])[1] if self._turns else -self._y[0]

    def _fragment(self, words: list[Word], size: float | None) -> Fragment:
        # A marker in front, or a footnote's number behind, is not in the line's own type.
        own = [word.start for word in words if len(word.text) > 1] or [words[0].start]
        places, largest = (own[0], own[len(own) // 2], own[-1]), own[-1]
        if size is None:
            size, largest = max((self._size(index), index) for index in places[1:])
        bold, italic, fixed_width = font = self._font(largest)
        if any(font):
            fonts = [font, *(self._font(at) for at in places if at != largest)]
            bold, italic, fixed_width = map(all, zip(*fonts, strict=True))
        baseline = self._baseline(largest)
        return Fragment.of(
            words, baseline, Style(round(size * 2) / 2, bold, italic, fixed_width), largest
        )

    def _size(self, index: int) -> float:
        _char_matrix(self._handle, index, self._matrix)
        size: float = _font_size(self._handle, index)
        return max(1.0, abs(size) * math.hypot(self._matrix[2], self._matrix[3]))

    def _font_name(self, index: int) -> bytes:
        self._name.value = b""
        _font_info(self._handle, index, self._name, _NAME_LENGTH, None)
        return self._name.value

    def _font(self, index: int) -> tuple[bool, bool, bool]:
        name = self._font_name(index)
        if name not in self._fonts:
            bold, italic, fixed = (bool(it.search(name)) for it in (_BOLD, _ITALIC, _FIXED_WIDTH))
            self._fonts[name] = bold, italic, fixed
        return self._fonts[name]
