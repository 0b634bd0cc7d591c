"""Telling logos and ornaments from the pictures that teach something."""

from collections import defaultdict
from collections.abc import Sequence

from skillnet.documents.reading.draft import Heading, Part
from skillnet.documents.sections import Block, Picture

_LEAST_REPEATS = 3
_WIDESPREAD = 0.5
_LARGEST_ICON = 128
# How many times longer than high a banner or a divider is.
_BANNER = 8


def without_ornaments(parts: Sequence[Part], page_count: int | None) -> list[Part]:
    """Drop a picture with no caption that is on most pages, or that repeats as an icon or a banner.

    Repeating alone is not enough: one diagram may serve three procedures. A format with no pages
    is counted by its sections.
    """
    places: dict[str, list[int]] = defaultdict(list)
    sections = 0
    for part in parts:
        if isinstance(part, Heading):
            sections += 1
        elif part.picture:
            places[part.picture.hash].append(part.page or sections)
    everywhere = page_count or sections

    def is_ornament(picture: Picture) -> bool:
        own = places[picture.hash]
        spread = len(set(own))
        if spread == everywhere > 1 or spread >= max(_LEAST_REPEATS, _WIDESPREAD * everywhere):
            return True
        short, long = sorted((picture.width, picture.height))
        slight = long <= _LARGEST_ICON or long >= _BANNER * short
        # A small sign that its author described, such as "Wear gloves", is part of the rule.
        return len(own) >= _LEAST_REPEATS and slight and not picture.alt

    return [
        part
        for part in parts
        if not (isinstance(part, Block) and part.picture and not part.text.strip())
        or not is_ornament(part.picture)
    ]
