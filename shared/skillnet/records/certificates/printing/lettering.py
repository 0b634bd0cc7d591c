"""Setting people's text, in whatever script, in lines that fit.

Latin, Greek and Cyrillic are set as text. A line with any other script is drawn as the outlines of
its shaped glyphs, over words that can be searched for and copied.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from reportlab.lib.colors import Color
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from skillnet.base.values import Language, Value
from skillnet.records.certificates.printing.shaping import Glyph, Shaper, outline, runs_leftward
from skillnet.records.certificates.printing.typefaces import (
    DISPLAY,
    TEXT,
    UNITS_PER_EM,
    load_fonts,
    typeface_for,
)

UNPRINTABLE = "\N{REPLACEMENT CHARACTER}"

_LEFT_TO_RIGHT, _RIGHT_TO_LEFT, _END = "\u2066", "\u2067", "\u2069"
# They print nothing, but say what joins and what runs which way.
_UNSEEN = "\u200c\u200d\u200e\u200f" + _LEFT_TO_RIGHT + _RIGHT_TO_LEFT + _END
_WITHOUT_UNSEEN = str.maketrans("", "", _UNSEEN)
_WITHOUT_DIRECTIONS = str.maketrans("", "", _LEFT_TO_RIGHT + _RIGHT_TO_LEFT + _END)
# Chinese and Japanese have no spaces: a line may end after any character, but not before a stop.
_IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(f"(?:[{_IDEOGRAPH}][、。，．・：；！？）」』ー{_END}]*|[^ {_IDEOGRAPH}]+) *| +")
# Arabic and Indic scripts reach further above and below the line.
_LEADING, _SHAPED_LEADING = 1.25, 1.5
_INVISIBLE: Final = 3
# Of the widest glyph, an Arabic phrase in one character.
_REACH = 12 * UNITS_PER_EM


class Box(Value):
    """In points from the page's lower left corner."""

    left: float
    bottom: float
    width: float
    height: float
    centred: bool = True


class Line(NamedTuple):
    text: str
    font: str
    size: float
    width: float
    # With none, the font has all of the text.
    glyphs: Sequence[Glyph] = ()

    @property
    def height(self) -> float:
        return self.size * (_SHAPED_LEADING if self.glyphs else _LEADING)

    def draw(self, canvas: Canvas, left: float, bottom: float) -> None:
        baseline = bottom + (self.height - 0.75 * self.size) / 2
        if self.glyphs:
            _draw_shaped(canvas, self, left, baseline)
        else:
            canvas.setFont(self.font, self.size)
            canvas.drawString(left, baseline, self.text)


def isolated(text: str) -> str:
    """A name or a title, which keeps its own direction in whatever sentence it is put."""
    if text.isascii():
        return _LEFT_TO_RIGHT + text + _END
    leftward = [runs_leftward(char) for char in text if char.isalpha()]
    # "PPE للعمال" is Arabic, and so is "مقدمة في Microsoft Excel".
    is_leftward = any(leftward[:1]) or 2 * sum(leftward) > len(leftward)
    opening = _RIGHT_TO_LEFT if is_leftward else _LEFT_TO_RIGHT
    return opening + text.translate(_WITHOUT_DIRECTIONS) + _END


@lru_cache(maxsize=1000)
def printable(text: str) -> str:
    """Accents joined to their letters, and a visible mark for each character the fonts lack."""
    composed = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(map(_printed, composed))


def lines_of(
    text: str, font: str, size: float, width: float, language: Language | None = None
) -> list[Line]:
    """The language chooses among the forms that Chinese, Japanese and Korean give a character."""
    set_line, words = _setter(printable(text), font, size, language)
    whole = set_line(0, len(words))
    if whole.width <= width:
        return [whole]
    lines, start, end = [], 0, 0
    for onward in _breaks(words, lambda start, end: set_line(start, end).width <= width):
        if end > start and set_line(start, onward).width > width:
            lines.append(set_line(start, end))
            start = end
        end = onward
    return [*lines, set_line(start, end)]


def write(
    canvas: Canvas,
    text: str,
    box: Box,
    font: str,
    size: float,
    colour: Color,
    language: Language | None = None,
) -> None:
    """Wraps, and shrinks until it fits the box. Nothing is cut off."""
    lines = lines_of(text, font, size, box.width, language)
    height = sum(line.height for line in lines)
    if height > box.height:
        write(canvas, text, box, font, 0.92 * size, colour, language)
        return
    canvas.setFillColor(colour)
    bottom = box.bottom + (box.height + height) / 2
    for line in lines:
        bottom -= line.height
        line.draw(canvas, box.left + (box.width - line.width) / 2 * box.centred, bottom)


@lru_cache(maxsize=10_000)
def _printed(char: str) -> str:
    if char in _UNSEEN:
        return char
    # A variation selector picks a glyph, and is none itself.
    if unicodedata.category(char) in ("Cc", "Cf") or "VARIATION" in unicodedata.name(char, ""):
        return ""
    if char in load_fonts() or all(typeface_for(char, font) for font in (TEXT, DISPLAY)):
        return char
    return UNPRINTABLE


def _setter(
    text: str, font: str, size: float, language: Language | None
) -> tuple[Callable[[int, int], Line], str]:
    """What sets a stretch of the text as a line, and the text that its places count through."""
    plain = text.translate(_WITHOUT_UNSEEN)
    if load_fonts().issuperset(plain):

        def as_text(start: int, end: int) -> Line:
            words = plain[start:end].rstrip()
            return Line(words, font, size, stringWidth(words, font, size))

        return as_text, plain
    shaper = Shaper(text, font, language)

    def as_glyphs(start: int, end: int) -> Line:
        words = text[start:end].rstrip()
        glyphs = shaper.glyphs(start, start + len(words))
        width = sum(glyph.advance for glyph in glyphs) * size / UNITS_PER_EM
        return Line(words.translate(_WITHOUT_DIRECTIONS), font, size, width, glyphs)

    return as_glyphs, text


def _breaks(text: str, fits: Callable[[int, int], bool]) -> Iterator[int]:
    """Where a line may end: after a word, or after any letter of one that fits no line."""
    for word in _WORD.finditer(text):
        if not fits(*word.span()):
            inside = range(word.start() + 1, word.end())
            yield from (at for at in inside if unicodedata.category(text[at])[0] not in "MZC")
        yield word.end()


def _draw_shaped(canvas: Canvas, line: Line, left: float, baseline: float) -> None:
    scale, pen = line.size / UNITS_PER_EM, 0
    canvas.saveState()
    canvas.transform(scale, 0, 0, scale, left, baseline)
    for glyph in line.glyphs:
        if form := _form_of(canvas, glyph):
            canvas.addLiteral(f"q 1 0 0 1 {pen + glyph.x} {glyph.y} cm")
            canvas.doForm(form)
            canvas.addLiteral("Q")
        pen += glyph.advance
    canvas.restoreState()
    canvas.saveState()
    # A reader's search and selection need letters to rest on, which stand for the line's words.
    canvas.addLiteral(f"/Span <</ActualText <FEFF{line.text.encode('utf-16-be').hex()}>>> BDC")
    hidden, letters = canvas.beginText(left, baseline), "X" * len(line.glyphs)
    hidden.setTextRenderMode(_INVISIBLE)
    hidden.setFont(line.font, line.size)
    hidden.setHorizScale(100 * line.width / stringWidth(letters, line.font, line.size))
    hidden.textOut(letters)
    canvas.drawText(hidden)
    canvas.addLiteral("EMC")
    canvas.restoreState()


def _form_of(canvas: Canvas, glyph: Glyph) -> str | None:
    """A file holds each outline once. A space has none."""
    path, name = outline(glyph.typeface, glyph.number), f"{glyph.typeface.name}-{glyph.number}"
    if path and not canvas.hasForm(name):
        canvas.beginForm(name, -_REACH, -_REACH, _REACH, _REACH)
        canvas.addLiteral(f"{path} f")
        canvas.endForm()
    return name if path else None
