"""Which paragraphs are headings, from the outline, the type and the numbering."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from skillnet.base.text import words
from skillnet.documents.reading import markers
from skillnet.documents.reading.pdf.fragments import Style
from skillnet.documents.reading.pdf.scripts import has_formula

_LARGER = 1.12
_ALIKE = 0.935
_LABEL = re.compile(r"^(?:(?:chapter|appendix|capitulo|anexo) )?(?:(?:\d+|[ivx]+|[a-z]) )+")


class Bookmark(NamedTuple):
    title: str
    depth: int
    page: int


@dataclass(frozen=True, slots=True)
class Passage:
    """A paragraph as the heading rules see it. A table or a figure is one with no text."""

    text: str
    style: Style
    page: int
    lines: int
    left: float = 0
    # The baselines of its first and last lines.
    top: float = 0
    bottom: float = 0


def rank_headings(
    passages: Sequence[Passage], outline: Sequence[Bookmark], body: Style
) -> dict[int, float]:
    """The rank of each heading, by its place among the passages."""
    marked = _bookmarked(passages, outline)
    followers = [*passages[1:], None]
    typeset = [
        place
        for place, (passage, following) in enumerate(zip(passages, followers, strict=False))
        if _is_set_as_heading(passage, following, body) and not _is_in_list(passages, place, body)
    ]
    italic = [at for at in range(len(passages) - 1) if _is_italic_heading(passages, at, body)]
    # One line in italics is more likely a motto, or the title of a book.
    typeset += italic if len(italic) > 1 else []
    if len(marked) >= 3:
        ranks = _around_outline(passages, marked, typeset, body)
    else:
        if len(typeset) < 2:
            typeset += [at for at, it in enumerate(passages[:-1]) if _is_typed_as_heading(it)]
        ranks = _by_type(passages, sorted({*typeset, *marked}))
    # Large type that heads nothing is an author's name, a date or a slogan.
    return {
        place: rank
        for place, rank in ranks.items()
        if ranks.get(place + 1, float("inf")) > rank
        or place in marked
        or place == 0
        or any(markers.is_division(it.text) for it in passages[place - 1 : place + 1])
        or markers.section_depth(passages[place].text)
    }


def _bookmarked(passages: Sequence[Passage], outline: Sequence[Bookmark]) -> dict[int, float]:
    pages = {bookmark.page for bookmark in outline}
    places: dict[tuple[int, str], list[int]] = defaultdict(list)
    for place, passage in enumerate(passages):
        if passage.page in pages and 0 < passage.lines <= 4 and len(passage.text) <= 200:
            places[passage.page, _name(passage.text)].append(place)
    marked: dict[int, float] = {}
    for bookmark in outline:
        if matches := places[bookmark.page, _name(bookmark.title)]:
            place = max(matches, key=lambda at: _weight(passages[at].style))
            matches.remove(place)
            marked[place] = bookmark.depth
    return marked


def _name(title: str) -> str:
    return _LABEL.sub("", " ".join(words(title))).replace(" ", "")


def _weight(style: Style) -> tuple[float, bool, bool]:
    return style.size, style.bold, not style.italic


def _is_set_as_heading(passage: Passage, following: Passage | None, body: Style) -> bool:
    text, style = passage.text, passage.style
    larger = style.size >= _LARGER * body.size
    bolder = style.bold and not body.bold and style.size >= 0.97 * body.size
    depth = markers.section_depth(text)
    if following is None or has_formula(text) or passage.lines > (4 if larger else 2):
        return False
    if not (larger or bolder or depth > 1) or not markers.could_be_heading(text):
        return False
    if larger:
        return not text.endswith(".") or len(text.split()) <= 8
    if text[0].islower() and not markers.is_item(text):
        return False
    if not bolder:
        return passage.lines == 1 and len(text.split()) <= 8 and not markers.is_closed(text)
    # Bold over small print labels a figure; bold that ends in a colon leads into its sentence.
    labels = following.style.size < 0.85 * body.size
    return not labels and not text.endswith((".", "!") if depth else (".", "!", ":"))


def _is_italic_heading(passages: Sequence[Passage], place: int, body: Style) -> bool:
    passage, following = passages[place : place + 2]
    style, text = passage.style, passage.text
    return (
        style.italic
        and not (style.bold or body.italic or following.style.italic)
        and 0.97 * body.size <= style.size < _LARGER * body.size
        and following.style.size >= 0.97 * body.size
        and _is_name(passage)
        and (text[0].isupper() or text[0] in "¿¡" or markers.section_depth(text) > 0)
        and markers.could_be_heading(text)
        and not _is_name(following)
        and not (place and _are_close(passages[place - 1], passage))
        and not _is_in_list(passages, place, body)
        # What stands nearer to the text above is its source, or its signature.
        and not (place and _space(passages[place - 1], passage) < _space(passage, following) - 2)
    )


def _is_in_list(passages: Sequence[Passage], place: int, body: Style) -> bool:
    """Whether it is only the name of a person or a thing, stressed among the lines of a list."""
    passage, after = passages[place : place + 2]
    if passage.style.size >= _LARGER * body.size or markers.section_depth(passage.text) > 1:
        return False
    before = passages[place - 1] if place else Passage("", body, 0, 0)
    if markers.is_item(passage.text):
        pairs = [pair for pair in ((before, passage), (passage, after)) if _are_in_turn(*pair)]
        return len(pairs) == 2 or any(_are_close(*pair) for pair in pairs)
    if markers.is_item(before.text):
        indented = 3 < passage.left - before.left < 40
        between = markers.is_item(after.text) and _are_close(passage, after)
        return (indented or between) and _are_close(before, passage)
    plain = [it for it in (before, after) if _is_name(it) and it.style == body]
    return len(plain) == 2 and _are_close(before, passage) and _are_close(passage, after)


def _is_name(passage: Passage) -> bool:
    text = passage.text
    unmarked = not markers.is_bullet(text) and not text.endswith((".", "!", ":", ";"))
    return passage.lines == 1 and len(text.split()) <= 8 and unmarked


def _are_in_turn(one: Passage, other: Passage) -> bool:
    """Whether they are two items of a list, such as `b)` and `c)`."""
    first, second = markers.typed_block(one.text), markers.typed_block(other.text)
    if first.number and second.number:
        return second.number == first.number + 1 and abs(one.left - other.left) < 8
    return bool(first.label and second.label) and abs(one.left - other.left) < 8


def _space(upper: Passage, lower: Passage) -> float:
    """From baseline to baseline. Across the end of a column it is unknown, and counts as wide."""
    space = lower.top - upper.bottom
    return space if upper.lines and lower.lines and upper.page == lower.page and space > 0 else 99


def _are_close(upper: Passage, lower: Passage) -> bool:
    return _space(upper, lower) < 1.6 * lower.style.size


def _is_typed_as_heading(passage: Passage) -> bool:
    text = passage.text
    return (
        passage.lines == 1
        and (text.isupper() or markers.is_division(text))
        and markers.could_be_heading(text)
        and not markers.is_closed(text)
    )


def _around_outline(
    passages: Sequence[Passage], marked: dict[int, float], typeset: list[int], body: Style
) -> dict[int, float]:
    """The outline rules. Headings that it leaves out take the rank of those in the same type."""
    depths: dict[tuple[float, bool, bool], Counter[float]] = defaultdict(Counter)
    for place, depth in marked.items():
        depths[_weight(passages[place].style)][depth] += 1
    usual = {weight: counts.most_common(1)[0][0] for weight, counts in depths.items()}
    shallow = len(set(marked.values())) == 1
    ranks = dict(marked)
    for place in typeset:
        passage = passages[place]
        weight = _weight(passage.style)
        if place in marked:
            continue
        if passage.style.size >= _LARGER * body.size or shallow:
            heavier = [depth for other, depth in usual.items() if other > weight]
            below = max(heavier) + 1 / passage.style.size if heavier else 0
            ranks[place] = usual.get(weight, below)
        elif passage.style.bold and markers.section_depth(passage.text) > 2:
            ranks[place] = markers.section_depth(passage.text) - 1
    return ranks


def _by_type(passages: Sequence[Passage], places: list[int]) -> dict[int, float]:
    """Heavier type ranks higher; among headings in one type, the numbering decides."""
    weights = sorted({_weight(passages[place].style) for place in places}, reverse=True)
    order = dict.fromkeys(weights, 0)
    for heavier, weight in pairwise(weights):
        # A designer shrinks a long heading by a point to make it fit.
        alike = weight[1:] == heavier[1:] and weight[0] > _ALIKE * heavier[0]
        order[weight] = order[heavier] + (not alike)
    depths = {place: markers.section_depth(passages[place].text) for place in places}
    ranks = {
        place: order[_weight(passages[place].style)] + min(depth or 1, 9) / 10
        for place, depth in depths.items()
    }
    # 4.2 stands beside 4.1, even if a word in italics gives it another type.
    usual: dict[int, Counter[float]] = defaultdict(Counter)
    for place, depth in depths.items():
        usual[depth][ranks[place]] += 1
    return ranks | {
        at: usual[depth].most_common(1)[0][0] for at, depth in depths.items() if depth > 1
    }
