"""Pages of PDF written operator by operator, for what a layout library has no call for."""

import io

import pikepdf
from fpdf import FPDF

from tests.support.manual_files import LEFT

HEIGHT = 842
FONTS = {
    "plain": "Helvetica",
    "bold": "Helvetica-Bold",
    "symbol": "Symbol",
    "dingbats": "ZapfDingbats",
    "wingdings": "Wingdings",
    "symbolmt": "SymbolMT",
}


def width(text, size=11):
    ruler = FPDF(unit="pt")
    ruler.core_fonts_encoding = "windows-1252"
    ruler.set_font("Helvetica", size=size)
    return ruler.get_string_width(text)


def run(x, y, text, font="plain", size=11):
    """Heights are from the top of the page, as in `Pdf.put`."""
    return f"BT /{font} {size} Tf {x} {HEIGHT - y} Td <{text.encode('cp1252').hex()}> Tj ET "


def runs(y, *pieces, x=LEFT):
    """A line of pieces, each a text or a `(text, font, size, rise)`."""
    drawn = ""
    for piece in pieces:
        text, font, size, rise = (piece, "plain", 11, 0) if isinstance(piece, str) else piece
        drawn += run(x, y - rise, text, font, size)
        x += width(text, size) if font == "plain" else 0.6 * size * len(text)
    return drawn


def line(x0, y0, x1, y1):
    return f"0.6 w {x0} {HEIGHT - y0} m {x1} {HEIGHT - y1} l S "


def square(x, bottom, side=9):
    return f"0.6 w {x} {HEIGHT - bottom} {side} {side} re S "


def pages(*contents):
    document = pikepdf.new()
    fonts = {f"/{key}": _font(name) for key, name in FONTS.items()}
    for content in contents:
        page = document.add_blank_page(page_size=(595, HEIGHT))
        page.Resources = pikepdf.Dictionary(Font=pikepdf.Dictionary(fonts))
        page.Contents = document.make_stream(content.encode())
    return document


def _font(name):
    font = pikepdf.Dictionary(Type=pikepdf.Name.Font, Subtype=pikepdf.Name.Type1)
    font.BaseFont = pikepdf.Name(f"/{name}")
    if name not in ("Symbol", "ZapfDingbats"):
        font.Encoding = pikepdf.Name.WinAnsiEncoding
    return font


def written(document, **options):
    file = io.BytesIO()
    document.save(file, **options)
    return file.getvalue()
