"""A rule's list, read back from its text."""

import re
from typing import NamedTuple

from skillnet.base.text import sentences

_ITEM = re.compile(r"( *)(?:-|\d+\.|\(?\w{1,4}[.)]) (.+)")


class Entry(NamedTuple):
    text: str
    beneath: list["Entry"]


class Listing(NamedTuple):
    # All that stands before the first item.
    opening: str
    entries: list[Entry]

    @property
    def lead(self) -> str:
        return sentences(self.opening)[-1] if self.opening else ""


def listing(text: str) -> Listing:
    """From a rule's text, in which an item is indented by its depth."""
    opening: list[str] = []
    top: list[Entry] = []
    open_lists = [(-1, top)]
    for line in text.split("\n"):
        item = _ITEM.fullmatch(line)
        if not (item or top):
            opening.append(line)
            continue
        depth, entry = len(item[1]) if item else 0, Entry(item[2] if item else line, [])
        while open_lists[-1][0] >= depth:
            open_lists.pop()
        open_lists[-1][1].append(entry)
        open_lists.append((depth, entry.beneath))
    return Listing(" ".join(opening), top)
