"""Every word on a PDF's pages is among the words read, and as often.

The pages are put together at random, with words that occur once. What they contain is found by a
search of the file's bytes, which shares nothing with the reader.
"""

import random
import re
from collections import Counter
from itertools import count

import pytest
from PIL import Image

from skillnet.documents.reading import read_into
from skillnet.documents.reading.album import Album
from tests.support.manual_files import LEFT, RIGHT, Pdf

WORD = re.compile(r"(?i)zq[a-j]+x")


class Manual(Pdf):
    def __init__(self, seed):
        super().__init__(running_header="Sample handbook")
        self.set_compression(False)
        self.dice, self.numbers = random.Random(seed), count()
        makers = [getattr(self, name) for name in dir(Manual) if name.startswith("some_")]
        for _ in range(30):
            self.dice.choice([*makers, self.some_prose, self.some_prose])()

    def words(self, most=1):
        made = (f"zq{next(self.numbers)}x" for _ in range(self.dice.randint(1, most)))
        return " ".join(made).translate(str.maketrans("0123456789", "abcdefghij")).capitalize()

    def room(self, height):
        top = (self.turn() if self.will_page_break(height) else self).y
        self.set_y(top + height)
        return top

    def some_prose(self):
        self.paragraph(f"{self.words(90)}.", self.dice.choice([8, 11, 11]))

    def some_heading(self):
        self.heading(self.words(4), self.dice.choice([11, 14, 18]), self.dice.choice("BI"))

    def some_table(self):
        rows = [[self.words(12) for _ in range(3)] for _ in range(self.dice.randint(1, 9))]
        borders = self.dice.choice(["ALL", "NONE", "HORIZONTAL_LINES", "INTERNAL"])
        self.ruled(rows, borders_layout=borders, repeat_headings=0)

    def some_list(self):
        marker = self.dice.choice(["• ", "1. ", "a) ", "- "])
        for _ in range(self.dice.randint(1, 4)):
            self.paragraph(marker + self.words(20))

    def some_columns(self):
        top = self.room(90)
        for x in self.dice.sample([LEFT, RIGHT], 2):
            self.put(x, top + 12, *(self.words(5) for _ in range(self.dice.randint(1, 5))))

    def some_sidebar(self):
        top = self.room(60)
        self.rect(LEFT, top, 400, 50, round_corners=self.dice.random() < 0.5)
        self.put(70, top + 16, self.words(3), style="B").put(70, top + 34, self.words(8))

    def some_figure(self):
        top, dice = self.room(150), self.dice
        if dice.random() < 0.5:
            self.image(Image.frombytes("L", (20, 20), dice.randbytes(400)), LEFT, top, 200, 110)
        else:
            self.ellipse(LEFT, top, 200, 110)
            self.line(LEFT, top, LEFT + 220, top + 50)
        for y in dice.sample(range(10, 110, 14), dice.randint(0, 4)):
            self.put(dice.choice([70, 150, 264]), top + y, self.words(7), size=dice.choice([7, 11]))
        self.put(LEFT, top + 128, dice.choice(["", "Figure 1. "]) + self.words(5), size=9)

    def some_turned_word(self):
        top = self.room(70)
        with self.rotation(self.dice.choice([90, 45, 180]), 300, top + 60):
            self.put(300, top + 60, self.words())

    def some_checkbox_with_a_footnote_mark(self):
        top, text = self.room(24), self.words(3)
        self.rect(LEFT, top + 3, 9, 9)
        self.put(74, top + 12, text).put(74 + self.get_string_width(text), top + 8, "2", size=7)


@pytest.mark.parametrize("seconds", [60, -1], ids=["with pictures", "with no time for pictures"])
@pytest.mark.parametrize("seed", range(20, 30))
def test_no_word_of_a_pdf_is_lost_or_doubled(seed, seconds):
    data = Manual(seed).data()

    reading = read_into(Album(seconds=seconds), "manual.pdf", data)

    described = (block.picture.alt for it in reading.sections for block in it.pictures)
    read = " ".join([*(f"{it.heading} {it.text}" for it in reading.sections), *described])
    written = Counter(WORD.findall(data.decode("latin-1")))
    assert len(written) > 200
    assert Counter(WORD.findall(read)) == written
