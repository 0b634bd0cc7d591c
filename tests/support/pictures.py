"""Pictures for tests to put in manuals."""

import base64
import io

from PIL import Image, ImageDraw


def diagram(label="6 mm", size=(640, 480)):
    """A blade under a guard, with a small label."""
    image = Image.new("RGB", size, "white")
    draw, (width, height) = ImageDraw.Draw(image), size
    draw.ellipse((width * 0.3, height * 0.3, width * 0.7, height * 0.85), "silver", "black", 3)
    draw.rectangle((width * 0.25, height * 0.2, width * 0.75, height * 0.45), "orange", "black", 3)
    draw.text((width * 0.05, height * 0.05), label, "black", font_size=max(10, height // 24))
    return image


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def data_address(image, kind="PNG", **options):
    """How HTML and Markdown embed a picture."""
    text = base64.b64encode(saved(image, kind, **options)).decode()
    return f"data:image/{kind.lower()};base64,{text}"
