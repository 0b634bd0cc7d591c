"""What each format's reader hands over: headings and blocks in reading order."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from skillnet.base.values import Notice
from skillnet.documents.reading.omissions import Omission, SkipCause
from skillnet.documents.sections import Block

_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|"  # colours, in text that was copied from a terminal
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\uf8ff\ufeff\ufffc\ufffe\uffff]"
)
_LIGATURE = re.compile("[\ufb00-\ufb06]")


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    # Only the order of ranks matters: a heading falls under the last one of a lower rank.
    rank: float
    page: int | None = None


Part = Heading | Block


class SkippedPicture(Block):
    """Its caption, as a paragraph. `album.py` makes these, and the blocks of pictures."""

    cause: SkipCause


@dataclass(frozen=True, slots=True)
class Draft:
    parts: Sequence[Part | Omission]
    title: str = ""
    page_count: int | None = None
    warnings: tuple[Notice, ...] = ()


def visible(text: str) -> str:
    """The text in composed letters, without control characters, soft hyphens or ligatures."""
    if text.isascii() and text.isprintable():
        return text
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def tidy(text: str) -> str:
    return " ".join(visible(text).split())


def listing(text: str, page: int | None = None) -> Block:
    lines = (line.rstrip() for line in visible(text).expandtabs(4).splitlines())
    return Block(kind="code", text="\n".join(lines).strip("\n"), page=page)
