"""A manual's wording apart from its layout: what is the same however the file was saved."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from skillnet.base.text import composed, plain_typography
from skillnet.base.text import sentences as split
from skillnet.documents.sections import Block, Section

# A figure, a word with the hyphens that a line's end may have added or taken, or any other sign.
_TOKEN = re.compile(r"\s*(?:\d+(?:[.,]\d+)*|[^\W\d_]+(?:[-‐‑]\s*[^\W\d_]+)*|\S)")
_INSIDE_A_WORD = re.compile(r"[-\s]")
# So that a tick that moves to another column is a change.
_EMPTY_CELL = "–"
# So that an item that moves out from under another is a change.
_NESTED = "↳"

Wording = tuple[str, ...]


class Token(NamedTuple):
    # With the space before it.
    shown: str
    # Empty for the bar between two cells, which a table read as lines would lack.
    compared: str


class Sentence(NamedTuple):
    """Or a row of a table, or an item of a list."""

    heading: str
    text: str
    wording: Wording


def tokens(text: str) -> list[Token]:
    return [Token(shown, _compared(shown)) for shown in _TOKEN.findall(composed(text))]


def wording(text: str) -> Wording:
    return tuple(token.compared for token in tokens(text.replace("…", "...")) if token.compared)


def sentences(section: Section) -> list[Sentence]:
    return [Sentence(section.heading, text, wording(text)) for text in _pieces(section.blocks)]


def joined(run: Iterable[Sentence]) -> Wording:
    return tuple(token for sentence in run for token in sentence.wording)


def fingerprint(sections: Iterable[Section]) -> str:
    said = joined(sentence for section in sections for sentence in sentences(section))
    return hashlib.sha256(" ".join(said).encode()).hexdigest()[:12]


def overlap(one: str, other: str) -> bool:
    """Whether two passages share a sentence, or one stands within a sentence of the other."""
    mine, theirs = _spelled_out(one), _spelled_out(other)
    return any(a in b or b in a for a in mine for b in theirs)


# Callers hold each of many quotes against the same few passages.
@lru_cache(maxsize=256)
def _spelled_out(passage: str) -> tuple[str, ...]:
    return tuple(f" {' '.join(said)} " for text in split(passage) if (said := wording(text)))


@lru_cache(maxsize=8192)
def _compared(shown: str) -> str:
    """Case, accents and superscripts stay: mW is not MW, nor 10² 102."""
    token = plain_typography(shown.strip()).replace("º", "°")
    if token == "|":
        return ""
    return _INSIDE_A_WORD.sub("", token) if len(token) > 1 else token


def _pieces(blocks: Sequence[Block]) -> Iterator[str]:
    header = None
    for block in blocks:
        if not block.text:
            continue
        if block.rows:
            # A table that runs over a page repeats its header there.
            yield from (_row(row) for row in block.rows[block.rows[0] == header :])
            header = block.rows[0]
            continue
        header = None
        # Where a line ends within a block is layout.
        first, *rest = split(block.text.replace("\n", " ")) or [""]
        yield " ".join(filter(None, (_NESTED * (block.depth or 0), block.marker, first)))
        yield from rest


def _row(cells: Sequence[str]) -> str:
    return " | ".join(cell or _EMPTY_CELL for cell in cells)
