"""Setting people's text in the fonts that ship with the product.

They are Noto Sans and Noto Serif, cut down to Latin, Greek and Cyrillic: see docs/certificates.md.
"""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from xml.sax.saxutils import escape

from reportlab.lib.colors import Color
from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from skillnet.base.values import Value

TEXT, DISPLAY = "NotoSans-Regular", "NotoSerif-Bold"
UNPRINTABLE = "\N{REPLACEMENT CHARACTER}"


class Box(Value):
    """In points from the page's lower left corner."""

    left: float
    bottom: float
    width: float
    height: float
    centred: bool = True


@cache
def load_fonts() -> frozenset[int]:
    """The characters that both fonts have."""
    fonts = [TTFont(n, Path(__file__).parent / "fonts" / f"{n}.ttf") for n in (TEXT, DISPLAY)]
    for font in fonts:
        pdfmetrics.registerFont(font)
    return frozenset(fonts[0].face.charToGlyph) & frozenset(fonts[1].face.charToGlyph)


@lru_cache(maxsize=1000)
def printable(text: str) -> str:
    """Accents joined to their letters, and a visible mark for each character the fonts lack."""
    composed = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(
        char if ord(char) in load_fonts() else UNPRINTABLE
        for char in composed
        if unicodedata.category(char) not in ("Cc", "Cf")
    )


def write(canvas: Canvas, text: str, box: Box, font: str, size: float, colour: Color) -> None:
    """Wraps, and shrinks until it fits the box. Nothing is cut off."""
    line, leading = printable(text), 1.25 * size
    width = pdfmetrics.stringWidth(line, font, size)
    # A paragraph costs several times as much, which tells in a pack of thousands of certificates.
    if width <= box.width and leading <= box.height:
        canvas.setFont(font, size)
        canvas.setFillColor(colour)
        left = box.left + (box.width - width) / 2 * box.centred
        canvas.drawString(left, box.bottom + (box.height + leading) / 2 - size, line)
        return
    style = ParagraphStyle(
        "fitted",
        fontName=font,
        fontSize=size,
        leading=leading,
        textColor=colour,
        alignment=TA_CENTER if box.centred else TA_LEFT,
    )
    paragraph = Paragraph(escape(line), style)
    _, height = paragraph.wrap(box.width, box.height)
    if height > box.height:
        write(canvas, text, box, font, 0.92 * size, colour)
    else:
        paragraph.drawOn(canvas, box.left, box.bottom + (box.height - height) / 2)
