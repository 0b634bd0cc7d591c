"""Recognising a table of contents, which repeats the headings and teaches nothing."""

import re
from collections.abc import Sequence

from skillnet.documents.reading.draft import Heading, Part
from skillnet.documents.sections import Block

_TITLE = re.compile(
    r"(?i)(?:(?:table of |short )?contents|index|list of (?:figures|tables)|sumario"
    r"|(?:tabla de |[ií]ndice de )?contenidos?|[ií]ndice(?: general)?):?"
)
_PAGE = r"(?:\d{1,4}|[ivx]{1,5})"
_LEADER = re.compile(rf"(?:[.·_…] ?){{4}}\s*{_PAGE}$")
_PAGED = re.compile(rf"[\s.…]{_PAGE}$")
_WORD = re.compile(r"[^\W_]+")
_NUMBERING = re.compile(r"^(?:\d+ )+|(?: \d+)+$")


def is_title(text: str) -> bool:
    return bool(_TITLE.fullmatch(text))


def has_leader(text: str) -> bool:
    return bool(_LEADER.search(text[-20:]))


def ends_in_page(text: str) -> bool:
    return bool(_PAGED.search(text[-8:]))


def without_contents(parts: Sequence[Part]) -> list[Part]:
    """Drop runs of blocks that only name headings, and the title over them.

    A list of what a box contains may be titled "Contents" too, so the title alone is not enough.
    """
    headings = {_name(part.text) for part in parts if isinstance(part, Heading)} - {""}
    kept: list[Part] = []
    run: list[Block] = []
    for part in (*parts, Heading("", 0)):
        if isinstance(part, Block) and _is_entry(part, headings):
            run.append(part)
            continue
        if run and kept and is_title(kept[-1].text):
            kept.pop()
        elif sum(ends_in_page(line) for block in run for line in block.text.split("\n")) < 3:
            kept += run
        run = []
        kept.append(part)
    return kept[:-1]


def _is_entry(block: Block, headings: set[str]) -> bool:
    if block.rows:
        return _lists_headings(block.rows, headings)
    lines = block.text.splitlines()
    return not block.picture and all(len(line) < 200 and _name(line) in headings for line in lines)


def _lists_headings(rows: Sequence[Sequence[str]], headings: set[str]) -> bool:
    """A table of contents may have a header row, and name a few parts that have no heading."""
    paged = [row for row in rows if ends_in_page(f" {row[-1]}")]
    named = [row for row in paged if _name(" ".join(row)) in headings]
    if len(paged) >= max(2, len(rows) - 1) and len(named) >= 0.6 * len(paged):
        return True
    return all(_name(" ".join(row)) in headings for row in rows)


def _name(text: str) -> str:
    return _NUMBERING.sub("", " ".join(_WORD.findall(_PAGED.sub("", text).casefold())))
