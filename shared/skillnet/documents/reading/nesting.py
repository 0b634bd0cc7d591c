"""How deep each list item lies, from its indent and, where that says nothing, its marker."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skillnet.documents.reading.draft import Heading, Part
from skillnet.documents.sections import Block

_ROMAN = re.compile(r"[ivx]+")


class _Level(NamedTuple):
    indent: int
    # What its markers look like: "•", "1", or a label's pattern such as "(a)" or "i.".
    style: str
    last: str


def nested(parts: Iterable[Part]) -> Iterator[Part]:
    """A reader gives an item's indent as its `depth`, in any unit. Here they count from 0."""
    levels: list[_Level] = []
    interrupted = False
    for part in parts:
        if isinstance(part, Block) and part.is_item:
            level = _level(part, levels)
            if interrupted and not _resumes(level, levels):
                levels = []
            levels, interrupted = [*_parents(level, levels), level], False
            yield part.but(depth=len(levels) - 1)
            continue
        # A note or a picture may stand between two items of one list.
        interrupted = True
        if isinstance(part, Heading) or part.text.endswith(":"):
            levels = []
        yield part


def _level(item: Block, levels: list[_Level]) -> _Level:
    indent = item.depth or 0
    if not item.label:
        return _Level(indent, "1" if item.kind == "step" else "•", str(item.number or ""))
    letters = item.label.strip("().")
    # "i)" is a letter after "h)", and otherwise a numeral.
    follows = len(letters) == 1 and any(it.last == chr(ord(letters) - 1) for it in levels)
    first = "i" if _ROMAN.fullmatch(letters.lower()) and not follows else "a"
    style = item.label.replace(letters, first.upper() if letters.isupper() else first)
    return _Level(indent, style, letters)


def _opens(level: _Level) -> bool:
    return level.last == "1" or level.last == level.style.strip("().")


def _resumes(level: _Level, levels: list[_Level]) -> bool:
    return not _opens(level) and any(it[:2] == level[:2] for it in levels)


def _parents(level: _Level, levels: list[_Level]) -> list[_Level]:
    above = [it for it in levels if it.indent < level.indent]
    beside = [it for it in levels if it.indent == level.indent]
    styles = [it.style for it in beside]
    if level.style in styles:
        return above + beside[: styles.index(level.style)]
    # Typed with no indent, "a)" after "2." is a part of step 2.
    within = _opens(level) and styles and "•" not in (styles[-1], level.style)
    return above + beside if within else above
