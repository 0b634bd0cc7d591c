"""An uploaded file as fresh PNGs. Import it lazily: only some functions have Pillow."""

import io
import math

from PIL import Image

from skillnet.base.errors import Invalid
from skillnet.documents.logos.shapes import ICONS, Icon, Shape
from skillnet.documents.pictures.encoding import fitted, is_blank

_LONGEST_SIDE = 512
_WIDEST = 0.9


def shapes_of(file: bytes) -> dict[Shape, bytes]:
    logo = fitted(file)
    if is_blank(logo):
        raise Invalid("logo_blank", "The picture is all one colour. Choose another file.")
    icons = {shape: _png(_icon(logo, icon)) for shape, icon in ICONS.items()}
    logo.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    return {"logo": _png(logo), **icons}


def _icon(logo: Image.Image, icon: Icon) -> Image.Image:
    """Whole and in the middle, on its own background."""
    share = min(_WIDEST, icon.reach * max(logo.size) / math.hypot(*logo.size))
    scale = share * icon.side / max(logo.size)
    width, height = (max(1, round(length * scale)) for length in logo.size)
    square = Image.new("RGB", (icon.side, icon.side), logo.getpixel((0, 0)))
    square.paste(
        logo.resize((width, height)), ((icon.side - width) // 2, (icon.side - height) // 2)
    )
    return square


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
