"""Whether two pictures are one picture saved twice, at another size or quality.

A perceptual hash cannot tell: it gives a diagram the same hash after "6 mm" in it becomes "8 mm".
"""

from PIL import Image, ImageChops, ImageFilter

_SKETCH = (16, 16)
# The distance between sketches beyond which the pictures need no closer look.
FARTHEST_SKETCH = 100
_MOST_STRETCH = 0.02
# In brightness and in the two bands of colour, of 255, at any one place once both are softened.
# A coarse JPEG stays below these, and a changed digit that is 10 pixels high does not.
_MOST_DIFFERENCE = (30, 45, 45)
_SOFTENING = ImageFilter.GaussianBlur(1)


def sketch_of(image: Image.Image) -> list[int]:
    return list(image.convert("L").resize(_SKETCH, Image.Resampling.BOX).tobytes())


def look_alike(one: Image.Image, other: Image.Image) -> bool:
    if abs(one.width * other.height / (one.height * other.width) - 1) > _MOST_STRETCH:
        return False
    size = min(one.size, other.size)
    softened = [
        image.resize(size, Image.Resampling.LANCZOS).filter(_SOFTENING).convert("YCbCr")
        for image in (one, other)
    ]
    bands = ImageChops.difference(*softened).split()
    return not any(
        any(band.histogram()[most:]) for band, most in zip(bands, _MOST_DIFFERENCE, strict=True)
    )
