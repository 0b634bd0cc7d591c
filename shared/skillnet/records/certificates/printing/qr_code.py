"""A link as a QR code, drawn in squares so that it is sharp at any size."""

import re

import zxingcpp
from reportlab.pdfgen.canvas import Canvas

_DARK = re.compile(b"\0+")
# The white margin that a scanner needs, in squares.
_QUIET = 4


def draw(canvas: Canvas, link: str, left: float, bottom: float, side: float) -> None:
    code = zxingcpp.create_barcode(link, zxingcpp.BarcodeFormat.QRCode, ec_level="M")
    pixels = memoryview(code.to_image(add_quiet_zones=False))  # type: ignore[arg-type]
    count, squares = len(pixels), pixels.tobytes()
    runs = (
        f"{run.start()} {row} {len(run[0])} 1 re"
        for row in range(count)
        for run in _DARK.finditer(squares[row * count : (row + 1) * count])
    )
    square = side / (count + 2 * _QUIET)
    canvas.saveState()
    canvas.transform(square, 0, 0, -square, left + _QUIET * square, bottom + side - _QUIET * square)
    canvas.addLiteral(f"0 g {' '.join(runs)} f")
    canvas.restoreState()
    canvas.linkURL(link, (left, bottom, left + side, bottom + side))
