"""A page's text as positioned pieces. Coordinates are points from the top left, as it is read."""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from skillnet.documents.reading.pdf.boxes import Box

# Between two fragments of one line, as a share of the type's size.
WIDE_GAP = 0.9


class Style(NamedTuple):
    size: float
    bold: bool
    italic: bool
    fixed_width: bool


@dataclass(slots=True)
class Word:
    text: str
    left: float
    right: float
    # Where pdfium has its first letter, while the word is still as pdfium gave it.
    start: int = -1


@dataclass(slots=True)
class Fragment:
    """Words on one baseline, with no wide gap among them."""

    words: list[Word]
    text: str
    left: float
    right: float
    baseline: float
    style: Style
    # Its place in the order in which the page was drawn.
    order: int
    # For a line that runs up or across the page, where it stands. Its baseline is its middle.
    turned: Box | None = None

    @classmethod
    def of(cls, words: list[Word], baseline: float, style: Style, order: int) -> "Fragment":
        text = " ".join([word.text for word in words])
        return cls(words, text, words[0].left, words[-1].right, baseline, style, order)

    @property
    def box(self) -> Box:
        size = self.style.size
        return self.turned or Box(
            self.left, self.baseline - 0.8 * size, self.right, self.baseline + 0.22 * size
        )

    def reword(self, words: list[Word]) -> None:
        """The fragment never shrinks, since the layout is judged by what the page shows."""
        self.words = words
        self.text = " ".join([word.text for word in words])
        self.left, self.right = min(self.left, words[0].left), max(self.right, words[-1].right)

    def insert(self, word: Word) -> None:
        self.reword(sorted([*self.words, word], key=lambda it: it.left + it.right))


class Levels:
    """A page's fragments, to be looked up by height."""

    def __init__(self, fragments: Iterable[Fragment]) -> None:
        self._fragments = sorted(fragments, key=lambda fragment: fragment.baseline)
        self._baselines = [fragment.baseline for fragment in self._fragments]

    def between(self, top: float, bottom: float) -> list[Fragment]:
        return self._fragments[bisect(self._baselines, top) : bisect(self._baselines, bottom)]
