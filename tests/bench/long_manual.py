"""A PDF of any length, in words drawn from the sample manual."""

import io
import re
from random import Random

from PIL import Image

from tests.support.company import MANUAL
from tests.support.manual_files import LEFT, Pdf

_WORDS = re.findall(r"[a-z]{2,}", MANUAL.read_text())


def long_manual(pages, illustrated=False):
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
