"""Pictures for tests to put in manuals."""

import base64
import io

from markdown_it import MarkdownIt
from PIL import Image, ImageDraw

from tests.support.company import MANUAL

CAPTION = 'Figure 1. The "cold" shelf'
SHELVES = [["Shelf", "Holds", "Check"], ["Top", "Cream cakes", "Hourly"], ["Low", "Eggs", "Daily"]]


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


def pictured_manual(address=None):
    """The bakery's manual as a web page, with a figure and a table under "Cold storage"."""
    address = address or data_address(diagram())
    figure = (
        f'<figure><img src="{address}" alt="A fridge"><figcaption>{CAPTION}</figcaption></figure>'
    )
    rows = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in SHELVES)
    page = MarkdownIt().render(MANUAL.read_text())
    return page.replace("<h2>Ovens", f"{figure}<table>{rows}</table><h2>Ovens").encode()


def pictured_course(company, manual=None, filename="bakery.html"):
    """Published, with a topic on "Cold storage" and one on "Ovens"."""
    course = company.new_course(company.upload(filename, manual or pictured_manual()))
    course.manual_id = company.admin.get(f"/courses/{course.id}")["source_document_id"]
    topic = {"summary": "What the manual says.", "criticality": "critical"}
    course.put([topic | {"title": it, "source_headings": [it]} for it in ("Cold storage", "Ovens")])
    return course.publish()


def upload_picture(admin, course_id, data):
    reply = admin.http.post(f"/api/v1/courses/{course_id}/pictures", content=data)
    return reply.json().get("detail") or reply.json()


def pictures_of(client, document_id):
    sections = client.get(f"/documents/{document_id}/text")["sections"]
    return [block["picture"] for it in sections for block in it["blocks"] if "picture" in block]


def upload_logo(client, data):
    return client.send("PUT", "/settings/logo", content=data)
