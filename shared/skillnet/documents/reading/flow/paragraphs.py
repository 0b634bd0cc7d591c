"""From runs of formatted text to paragraphs, and from those to plain blocks."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal, NamedTuple

from skillnet.documents.formats import check_length
from skillnet.documents.reading import markers
from skillnet.documents.reading.draft import Part, tidy
from skillnet.documents.reading.omissions import Omission
from skillnet.documents.reading.typography import lowered, raised
from skillnet.documents.sections import Block

Script = Literal["plain", "raised", "lowered", "formula"]
# An aside, such as a quotation or a footnote, is no heading however it looks.
Role = Literal["body", "caption", "aside"]

BULLET = "•"
_BLANK_LINE = re.compile(r"\n\s*\n")
_BEFORE_A_BOX = re.compile(r"(?<=\s)(?=[☐☑☒])")
_SMALL_FRACTION = re.compile(r"(\d?)([⁰¹²³⁴-⁹]{1,3})[/⁄]([₀-₉]{1,3})")
_CAPITAL_LABEL = re.compile(r"(?:[A-Z]|[IVX]{2,5})\.")


class Look(NamedTuple):
    # In points, or 0 where the file does not say.
    size: float = 0
    bold: bool = False
    italic: bool = False
    underlined: bool = False


_PLAIN = Look()


class Run(NamedTuple):
    text: str
    look: Look = _PLAIN
    script: Script = "plain"


@dataclass(frozen=True, slots=True)
class Paragraph:
    # With its line breaks and tabs.
    text: str
    # What all of its words have in common.
    look: Look = _PLAIN
    # What the program draws before it: a bullet, a box, "3." or "b)".
    label: str = ""
    # In steps of about a quarter of an inch, or of a list's level.
    indent: int = 0
    page: int | None = None
    role: Role = "body"

    @property
    def line(self) -> str:
        return tidy(self.text if self.label == BULLET else f"{self.label} {self.text}")


Piece = Paragraph | Part | Omission


def paragraph_of(runs: Sequence[Run]) -> Paragraph:
    text = ""
    for script, same in groupby((run for run in runs if run.text), lambda run: run.script):
        stretch = "".join(run.text for run in same)
        if script == "formula":
            # "2" and then a half is not 21/2.
            text += " " * (text[-1:].isdecimal() and stretch[0].isdecimal()) + stretch
        else:
            text += {"raised": raised, "lowered": lowered}.get(script, str)(stretch)
    text = _SMALL_FRACTION.sub(_fraction, text)
    looks = {run.look for run in runs if run.script == "plain" and any(map(str.isalnum, run.text))}
    return Paragraph(text, Look(*map(min, zip(*looks, strict=True))))


def _fraction(small: re.Match[str]) -> str:
    above, below = (unicodedata.normalize("NFKC", small[it]) for it in (2, 3))
    return f"{small[1]} {above}/{below}".lstrip()


def paragraphs_of(runs: Sequence[Run]) -> list[Paragraph]:
    """Two, when a first line in bold stands over the rest as a heading would."""
    whole = paragraph_of(runs)
    cut = next((at for at, run in enumerate(runs) if run.text == "\n"), 0)
    if cut and not whole.look.bold and (first := paragraph_of(runs[:cut])).look.bold:
        return [it for it in (first, paragraph_of(runs[cut + 1 :])) if it.text.strip()]
    return [whole] if whole.text.strip() else []


def bullet_label(glyph: str) -> str:
    """A box, a tick or a cross says something about its item. Any other glyph is a mere bullet."""
    return glyph.strip() if markers.is_tick(glyph.strip()) else BULLET


def as_aside(pieces: Iterable[Piece]) -> list[Piece]:
    return [
        replace(it, role="aside") if isinstance(it, Paragraph) and it.role == "body" else it
        for it in pieces
    ]


def within_length(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Checked as they come, as a table or a note cited often is far longer than its source."""
    length = 0
    for piece in pieces:
        length += 1 if isinstance(piece, Omission) else len(piece.text) + 1
        check_length(length)
        yield piece


def as_parts(pieces: Iterable[Piece]) -> Iterator[Part | Omission]:
    for piece in pieces:
        if isinstance(piece, Paragraph):
            yield from _blocks(piece)
        else:
            yield piece


def _blocks(paragraph: Paragraph) -> Iterator[Block]:
    """People type whole lists into one paragraph, with a line break before each marker."""
    label = paragraph.label
    for stretch in _BLANK_LINE.split(paragraph.text):
        items: list[list[str]] = [[]]
        for line in (it for typed in stretch.split("\n") for it in _choices(typed)):
            if markers.is_item(line.strip()):
                items.append([])
            items[-1].append(line)
        for typed in filter(str.strip, map(" ".join, items)):
            block = _block(label, " ".join(typed.split()), paragraph.page)
            inside = bool(paragraph.label and not label)
            depth = paragraph.indent + inside + markers.typed_indent(typed)
            yield block.but(depth=depth) if block.is_item else block
            label = ""


def _choices(line: str) -> list[str]:
    """Several boxes on one line, each before its words, are so many items."""
    choices = _BEFORE_A_BOX.split(line.strip())
    several = len(choices) > 1 and all(map(markers.is_bullet, choices))
    return choices if several else [line]


def _block(label: str, text: str, page: int | None) -> Block:
    if label == BULLET:
        # After a bullet, a dash is a minus sign.
        if markers.is_item(text) and text[0] not in "-–+":
            return markers.typed_block(text, page)
        return Block(kind="bullet", text=text, page=page)
    if number := re.fullmatch(r"\(?([1-9]\d{0,5})[.)]?", label):
        return Block(kind="step", text=text, page=page, number=int(number[1]))
    if _CAPITAL_LABEL.fullmatch(label):
        return Block(kind="bullet", text=text, page=page, label=label)
    return markers.typed_block(f"{label} {text}".lstrip(), page)
