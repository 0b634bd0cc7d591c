"""QR codes for topics, read back from the paper."""

from urllib.parse import urlsplit

from tests.support.certified import scanned


def printed_signs(course, query=""):
    reply = course.admin.send("GET", f"/courses/{course.id}/signs{query}")
    assert (reply.status_code, reply.headers["content-type"]) == (200, "application/pdf")
    return reply.content


def sign_paths(course):
    """Where each topic's code leads. The API has the same path."""
    return [urlsplit(link).path for link in scanned(printed_signs(course))]
