"""The text around a picture, sorted into captions, labels and the page's own prose."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from skillnet.documents.reading import markers
from skillnet.documents.reading.pdf.boxes import Box
from skillnet.documents.reading.pdf.fragments import Fragment, Style

_CAPTION = re.compile(
    r"(?i:figure|fig\.?|photo(?:graph)?|picture|image|diagram|illustration|exhibit|chart"
    r"|figura|foto(?:graf[ií]a)?|imagen|diagrama|ilustraci[oó]n|gr[aá]fic[oa]|esquema)"
    # "Figure 3 shows" and "Figure 3.)" stand in a sentence.
    r"\s+[A-Z]?[.-]?\d+(?:[.-]\d+)*[a-z]?(?:[.:]?$|\s*[.:–—-]\s|\s*[–—]|\s+[^\sa-z])"
)
_SMALL = 0.92
_LARGE = 1.12
_FEWEST_WORDS_OF_PROSE = 7
_MOST_WORDS_OF_A_LABEL = 30
# How many blocks may be begun in between, as the lines of columns are drawn in turn.
_LOOK_BACK = 6

Role = Literal["caption", "label", "prose"]


@dataclass(slots=True, eq=False)
class Legend:
    """Lines in one size of type that stand close, one under the other."""

    fragments: list[Fragment]
    box: Box
    role: Role = "prose"
    small: bool = False

    @property
    def lines(self) -> list[str]:
        return [fragment.text for fragment in self.fragments]

    @property
    def text(self) -> str:
        return " ".join(self.lines)


def is_figure_caption(text: str) -> bool:
    return bool(_CAPTION.match(text))


def legends_of(fragments: Sequence[Fragment], body: Style) -> list[Legend]:
    legends: list[Legend] = []
    for fragment in fragments:
        box = fragment.box
        if begun := next(
            (it for it in legends[: -_LOOK_BACK - 1 : -1] if _adds(it, fragment)), None
        ):
            begun.fragments.append(fragment)
            begun.box = begun.box.joined(box)
        else:
            legends.append(Legend([fragment], box))
    largest = max((it.style.size for it in fragments), default=0)
    for legend in legends:
        size = legend.fragments[0].style.size
        legend.small = size < _SMALL * body.size
        legend.role = _role(legend, heads_page=size == largest > _LARGE * body.size)
    return legends


def _adds(legend: Legend, fragment: Fragment) -> bool:
    first, last, size = legend.fragments[0], legend.fragments[-1], fragment.style.size
    step = fragment.baseline - last.baseline
    if not -1 < step < 1.6 * size or abs(last.style.size - size) > 0.6 or last.turned:
        return False
    captions = is_figure_caption(first.text)
    if step < 1:
        # A tab after "Figure 3" or after a bullet, or a wide space in a justified line.
        opens = len(last.words) <= 2 if captions else markers.is_item(f"{last.text} Item")
        return 0 < fragment.left - last.right < (4 if opens else 1.2) * size
    if fragment.right < legend.box.left or legend.box.right < fragment.left:
        return False
    if captions:
        bare = len(legend.text.split()) == 2 and (fragment.style.bold or fragment.style.italic)
        alike = bare or fragment.style in (first.style, last.style) or fragment.text[0].islower()
        goes_on = bare or not markers.is_closed(last.text) or fragment.style.italic
        return alike and goes_on and not is_figure_caption(fragment.text)
    return not is_figure_caption(fragment.text) or (
        fragment.style == last.style and len(last.words) > 3 and not markers.is_closed(last.text)
    )


def _role(legend: Legend, heads_page: bool) -> Role:
    text = legend.text
    if is_figure_caption(text):
        return "caption"
    longest = max(len(it.text.split()) for it in legend.fragments)
    wordy = len(text.split()) > _MOST_WORDS_OF_A_LABEL
    running = longest >= _FEWEST_WORDS_OF_PROSE or markers.is_item(text)
    own = (
        heads_page
        or wordy
        or markers.is_bullet(text)
        or markers.is_caption(text)
        or (running and not legend.small)
    )
    return "prose" if own else "label"
