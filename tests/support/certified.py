"""Earning certificates and reading them, for the API's tests and the browser's."""

from datetime import UTC, datetime

import pypdfium2
import zxingcpp


def pass_pre_test(learner, node_id):
    """A critical node asks all three questions."""
    return learner.pre_test(node_id, True, True, True)


def certificates_of(learner):
    """Oldest first."""
    return learner.client.get(f"/certificates?user_id={learner.id}")["items"][::-1]


def evidence(reader, certificate):
    return reader.get(f"/certificates/{certificate['id']}/evidence")


def pdf(reader, certificate, query=""):
    reply = reader.send("GET", f"/certificates/{certificate['id']}/pdf{query}")
    assert (reply.status_code, reply.headers["content-type"]) == (200, "application/pdf")
    return reply.content


def printed_text(content):
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(content)]
    return " ".join(" ".join(pages).split())


def scanned(content):
    """What the QR codes say, read from a picture of each page at 144 dots an inch."""
    pictures = (page.render(scale=2).to_pil() for page in pypdfium2.PdfDocument(content))
    return [code.text for picture in pictures for code in zxingcpp.read_barcodes(picture)]


def travel(bench, day):
    noon = datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC)
    bench.wait(noon - bench.platform.now())
