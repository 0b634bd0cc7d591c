"""Proposing and preparing a course from 600 pages with no model, against reading their text."""

import time

from skillnet.documents.reading import read_manual
from tests.bench.harness import Result, running_bench
from tests.bench.long_manual import long_manual
from tests.support.company import Company

PAGES = 600


def measure():
    manual = long_manual(PAGES)
    with running_bench() as bench:
        company = Company.found(bench)
        # So that neither side pays for its imports.
        company.new_course(company.upload("warm-up.pdf", long_manual(2))).propose()
        course = company.new_course(company.upload("manual.pdf", manual))
        before = _seconds(read_manual, "manual.pdf", manual)
        authoring = _seconds(course.propose)
        reading = (before + _seconds(read_manual, "manual.pdf", manual)) / 2
        topics = course.nodes
    assert {topic["preparation"] for topic in topics} == {"ready"}
    print(f"  {len(topics)} topics: {authoring:.1f} s, against {reading:.1f} s of reading")
    yield Result("authoring_ratio", round(authoring / reading, 2), 5)


def _seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start
