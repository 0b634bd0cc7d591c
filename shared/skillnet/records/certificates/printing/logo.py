"""The company's logo on paper."""

from io import BytesIO

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from skillnet.records.certificates.printing.lettering import Box


def draw(canvas: Canvas, png: bytes, box: Box) -> None:
    """Whole, in the middle of the box. A file holds the picture once, however often it is drawn."""
    picture = ImageReader(BytesIO(png))
    canvas.drawImage(picture, box.left, box.bottom, box.width, box.height, preserveAspectRatio=True)
