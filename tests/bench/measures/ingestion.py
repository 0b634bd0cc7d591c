"""Reading and chunking a PDF: time and memory for each page of 600, against each of 60.

Once with text alone, and once with an embedded or a drawn picture on every page.
"""

import re
import statistics
import tempfile
import time
from pathlib import Path

from skillnet.documents.chunks import chunks_of
from skillnet.documents.reading import read_into
from skillnet.documents.reading.album import Album
from tests.bench.harness import Result
from tests.bench.long_manual import long_manual
from tests.support.processes import in_new_process

SHORT, LONG, RUNS = 60, 600, 5


def measure():
    yield Result("ingest_growth", _growth(illustrated=False), 1.3)
    yield Result("ingest_pictures_growth", _growth(illustrated=True), 1.3)


def _growth(illustrated):
    costs = {}
    for pages in (SHORT, LONG):
        manuals = long_manual(pages, illustrated), long_manual(2, illustrated)
        runs = [in_new_process(_cost, *manuals, pages, illustrated) for _ in range(RUNS)]
        seconds, kibibytes = map(statistics.median, zip(*runs, strict=True))
        print(f"  {pages} pages: {seconds:.1f} s and {kibibytes / 1024:.0f} MiB")
        costs[pages] = seconds / pages, kibibytes / pages
    ratios = [long / short for short, long in zip(costs[SHORT], costs[LONG], strict=True)]
    return round(max(ratios), 2)


def _cost(manual, warm_up, pages, illustrated):
    """Processor seconds, and the growth of peak memory in KiB."""
    with tempfile.TemporaryDirectory() as folder:
        read_into(Album(Path(folder)), "warm-up.pdf", warm_up)
        before, start = _memory("VmRSS"), time.process_time()
        reading = read_into(Album(Path(folder)), "manual.pdf", manual)
        assert len(list(chunks_of(reading.sections))) >= pages == reading.page_count
        cost = time.process_time() - start, _memory("VmHWM") - before
    assert sum(len(section.pictures) for section in reading.sections) == pages * illustrated
    return cost


def _memory(name):
    return int(re.search(rf"{name}:\s*(\d+)", Path("/proc/self/status").read_text())[1])
