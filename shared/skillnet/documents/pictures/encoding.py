"""Any picture as plain pixels at a phone's size. Nothing else of the original file is kept."""

import hashlib
import io
import warnings

from PIL import Image, ImageOps

from skillnet.base.errors import Invalid, TooLarge

LONGEST_SIDE = 1280
# Decoded, that is 160 MB. A JPEG is decoded at down to an eighth of its size, and may be larger.
MOST_PIXELS = 40_000_000

# Pillow opens many more, some of them by running another program.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "JPEG2000", "AVIF")
_QUALITY = 82


def fitted(source: bytes | Image.Image) -> Image.Image:
    """Upright, in RGB and no larger than `LONGEST_SIDE`, or a refusal that says why not."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _fitted(source)
    except (Image.DecompressionBombError, MemoryError):
        raise too_large() from None
    except TooLarge:
        raise
    # A decoder raises whatever it trips over.
    except Exception as error:
        raise unreadable() from error


def hash_of(image: Image.Image) -> str:
    """Of the pixels, so that it does not depend on the encoder's version."""
    return hashlib.sha256(f"{image.size}".encode() + image.tobytes()).hexdigest()


def encoded(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "WEBP", quality=_QUALITY, method=2)
    return file.getvalue()


def is_blank(image: Image.Image) -> bool:
    return image.getcolors(1) is not None


def too_large() -> TooLarge:
    return TooLarge(
        "picture_too_large",
        f"The picture is over the limit of {MOST_PIXELS // 1_000_000} megapixels. "
        "Save a smaller copy.",
    )


def unreadable() -> Invalid:
    return Invalid(
        "picture_unreadable",
        "The picture is damaged, or of a kind that cannot be read. Save it as a PNG or a JPEG.",
    )


def _fitted(source: bytes | Image.Image) -> Image.Image:
    image = source
    if isinstance(image, bytes):
        image = Image.open(io.BytesIO(image), formats=_FORMATS)
        image.draft("RGB", _fitting(image))
    if image.width * image.height > MOST_PIXELS:
        raise too_large()
    if image.mode.startswith("I"):
        # Converting sixteen bits to eight clips them, which would leave a white page.
        image = image.convert("I").point(lambda level: level / 256).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    image = image.resize(_fitting(image), Image.Resampling.LANCZOS, reducing_gap=2)
    ImageOps.exif_transpose(image, in_place=True)
    page = _on("white", image)
    # White lines that were drawn for a dark slide.
    return _on("black", image) if mode == "RGBA" and is_blank(page) else page


def _fitting(image: Image.Image) -> tuple[int, int]:
    scale = min(1, LONGEST_SIDE / max(image.size))
    return max(1, round(image.width * scale)), max(1, round(image.height * scale))


def _on(colour: str, image: Image.Image) -> Image.Image:
    """A new image, which leaves the old one's metadata behind."""
    page = Image.new("RGB", image.size, colour)
    page.paste(image, mask=image if image.mode == "RGBA" else None)
    return page
