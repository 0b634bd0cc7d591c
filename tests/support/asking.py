"""Asking the manuals, on the bench or on a running stage alike."""

import time

from tests.support.static_course import StaticCourse, lesson, module


def fixed_course_on(company, document):
    modules = [module(lesson({}))]
    return StaticCourse.create(company, modules, source_document_id=document["id"]).publish()


def reader_of(company, filename, data):
    """Someone with one fixed course, which rests on this manual."""
    return fixed_course_on(company, company.upload(filename, data)).enroll().client


def ask(place, client, message, **about):
    """The stored reply."""
    client.post("/chat", message=message, **about)
    path = f"/chat?node_id={about['node_id']}" if "node_id" in about else "/chat"
    return _eventually(place, lambda: client.get(path)["items"][-1]["reply"])


def until_embedded(place):
    lacking = "SELECT FROM chunks WHERE sentence_embeddings IS NULL LIMIT 1"
    _eventually(place, lambda: not place.sql(lacking))


def _eventually(place, look):
    deadline = time.monotonic() + 240
    place.settle()
    while not (found := look()):
        assert time.monotonic() < deadline, "the work never finished"
        time.sleep(0.05)
    return found
