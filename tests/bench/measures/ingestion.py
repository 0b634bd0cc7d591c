"""Reading and chunking a PDF: time and memory for each page of 600, against each of 60.

Once with text alone, and once with an embedded or a drawn picture on every page.
"""

import io
import re
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from PIL import Image

from skillnet.documents.chunks import chunks_of
from skillnet.documents.reading import read_into
from skillnet.documents.reading.album import Album
from tests.bench.harness import Result
from tests.support.company import MANUAL
from tests.support.manual_files import LEFT, Pdf
from tests.support.processes import in_new_process

SHORT, LONG, RUNS = 60, 600, 5
_WORDS = re.findall(r"[a-z]{2,}", MANUAL.read_text())


def measure():
    yield Result("ingest_growth", _growth(illustrated=False), 1.3)
    yield Result("ingest_pictures_growth", _growth(illustrated=True), 1.3)


def _growth(illustrated):
    costs = {}
    for pages in (SHORT, LONG):
        manuals = _manual(pages, illustrated), _manual(2, illustrated)
        runs = [in_new_process(_cost, *manuals, pages, illustrated) for _ in range(RUNS)]
        seconds, kibibytes = map(statistics.median, zip(*runs, strict=True))
        print(f"  {pages} pages: {seconds:.1f} s and {kibibytes / 1024:.0f} MiB")
        costs[pages] = seconds / pages, kibibytes / pages
    ratios = [long / short for short, long in zip(costs[SHORT], costs[LONG], strict=True)]
    return round(max(ratios), 2)


def _manual(pages, illustrated):
    chance, pdf = Random(1), Pdf(running_header="Sample handbook")
    for page in range(1, pages + 1):
        pdf.put(LEFT, 90, f"{page}. {' '.join(chance.sample(_WORDS, 3))}", size=16, style="B")
        for top in range(120, 500 if illustrated else 700, 100):
            lines = [" ".join(chance.choices(_WORDS, k=13)) for _ in range(6)]
            pdf.put(LEFT, top, lines[0].capitalize(), *lines[1:-1], f"{lines[-1][:40]}.")
        if illustrated:
            _illustrate(pdf, page, chance)
        if page < pages:
            pdf.turn()
    return pdf.data()


def _illustrate(pdf, page, chance):
    if page % 2:
        grain, file = Image.frombytes("RGB", (20, 15), chance.randbytes(900)), io.BytesIO()
        grain.resize((800, 600), Image.Resampling.BICUBIC).save(file, "JPEG")
        pdf.image(file, LEFT, 530, 240, 180)
    else:
        for _ in range(20):
            pdf.circle(chance.uniform(100, 260), chance.uniform(570, 670), 40)
        pdf.put(160, 620, chance.choice(_WORDS), size=8)
    pdf.put(LEFT, 724, f"Figure {page}. {' '.join(chance.sample(_WORDS, 4))}", size=9)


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
