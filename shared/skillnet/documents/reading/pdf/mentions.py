"""A typesetter puts a figure where there is room, which may be past the end of its section."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import accumulate

from skillnet.documents.reading.pdf.paragraphs import Item
from skillnet.documents.reading.pdf.sheets import Figure

_NUMBER = r"\d{1,3}(?:[.-]\d{1,3})?"
_RANGE = r"\s*(?:through|to|a|al|–)\s*"
_MENTION = re.compile(
    rf"(?i)\bfig(?:ur[ea]s?|s?\.)\s*({_NUMBER}(?:(?:{_RANGE}|,? and |, | y ){_NUMBER})*)"
)
_MOST_PAGES_AWAY = 3


def beside_their_mentions(
    order: Sequence[int], items: Sequence[Item], texts: Sequence[str], headings: Container[int]
) -> Sequence[int]:
    """Move a numbered figure that its section does not mention to the end of one that does.

    `order` and `headings` hold places among the items and their texts.
    """
    figures = {
        place: next(_numbers(item.caption[0]))
        for place, item in enumerate(items)
        if isinstance(item, Figure) and item.caption and _MENTION.match(item.caption[0])
    }
    if not figures:
        return order
    sections = dict(zip(order, accumulate(place in headings for place in order), strict=True))
    mentions: dict[str, list[int]] = defaultdict(list)
    for place, text in enumerate(texts):
        for number in _numbers(text):
            mentions[number].append(place)

    def position(place: int) -> tuple[int, bool]:
        near = [
            at
            for at in mentions.get(figures.get(place, ""), ())
            if abs(items[at].page - items[place].page) <= _MOST_PAGES_AWAY
        ]
        if not near or any(sections[at] == sections[place] for at in near):
            return sections[place], False
        return sections[min(near, key=lambda at: abs(at - place))], True

    return sorted(order, key=position)


def _numbers(text: str) -> Iterator[str]:
    for mention in _MENTION.finditer(text):
        yield from re.findall(_NUMBER, mention[1])
        for first, last in re.findall(rf"(?<![\d.-])(\d+){_RANGE}(\d+)", mention[1]):
            yield from map(str, range(int(first) + 1, int(last)))
