"""A manual as the product understands it: headed sections of plain blocks."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from typing import Annotated, Literal, Self
from uuid import UUID

from pydantic import Field, StringConstraints

from skillnet.base.values import Language, Notice, Value, is_absent

PATH_SEPARATOR = " > "
MOST_ALT_CHARACTERS = 500
_TABLE_CAPTION = re.compile(r"(?i)(?:table|tabla|cuadro) \d.{0,200}")

PictureHash = Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]


class Picture(Value):
    hash: PictureHash
    width: int
    height: int
    # What it shows, for those who cannot see it.
    alt: str = ""
    # Once stored: the hash of the organisation's first picture that looked the same.
    look: str | None = None

    @property
    def identity(self) -> str:
        """What stays the same when a picture is saved again at another size or quality."""
        return self.look or self.hash


class Correction(Value):
    """An author has replaced what was read from the file."""

    was: str
    at: datetime


class Block(Value):
    """A paragraph, list item, table, listing or picture. Its text has no markup and no marker."""

    kind: Literal["paragraph", "bullet", "step", "table", "code", "picture"]
    # A table's text is its rows, a line each, with " | " between cells.
    # A picture's text is its caption, which may be empty.
    text: str
    page: int | None = None
    # The header row comes first.
    rows: tuple[tuple[str, ...], ...] = ()
    # The place of a step in its list, from 1.
    number: int | None = None
    # The letter or numeral that a list item has in place of a bullet, as printed: "b)", "(iv)".
    label: str | None = None
    # How many lists lie around an item's own. None in a manual read before nesting was kept.
    depth: int | None = None
    picture: Picture | None = Field(default=None, exclude_if=is_absent)
    correction: Correction | None = Field(default=None, exclude_if=is_absent)

    @property
    def headed_rows(self) -> tuple[tuple[str, ...], ...]:
        """The rows from the one that names the columns, which a title may stand over."""
        if len(self.rows) < 3:
            return self.rows
        first, second = self.rows[:2]
        titled = len(first) > 1 and first[0] and not any(first[1:]) and all(second)
        return self.rows[1:] if titled else self.rows

    @property
    def is_table_caption(self) -> bool:
        return self.kind == "paragraph" and bool(_TABLE_CAPTION.fullmatch(self.text))

    @property
    def is_item(self) -> bool:
        return self.kind in ("bullet", "step")

    @property
    def marker(self) -> str:
        """What other text may call the item by: "3." or "b)". A plain bullet has none."""
        return f"{self.number or 1}." if self.kind == "step" else self.label or ""


class Section(Value):
    """A heading and the blocks up to the next heading, whatever that one's level."""

    heading: str
    level: int
    # The headings from the top down to this one. Headings repeat; no two sections share a path.
    path: tuple[str, ...]
    page: int | None = None
    blocks: tuple[Block, ...] = ()
    # Of the heading.
    correction: Correction | None = Field(default=None, exclude_if=is_absent)

    @property
    def key(self) -> str:
        """How nodes and facts name this section."""
        return PATH_SEPARATOR.join(self.path)

    @property
    def text(self) -> str:
        return "\n\n".join(marked(block) for block in self.blocks if block.text)

    @property
    def prose(self) -> tuple[Block, ...]:
        """Without pictures, which do not end a list, nor what a correction has taken out."""
        return tuple(block for block in self.blocks if block.text and not block.picture)

    @property
    def pictures(self) -> tuple[Block, ...]:
        return tuple(block for block in self.blocks if block.picture)

    def blocks_opening(self, quote: str) -> Iterator[Block]:
        """Each block in which these very words begin. They may run on into the next ones."""
        for blocks in (self.prose, self.pictures):
            text, start = "\n".join(block.text for block in blocks), 0
            found = text.find(quote)
            for block in blocks:
                start += len(block.text) + 1
                if 0 <= found < start:
                    yield block
                    found = text.find(quote, start)


class Excerpt(Value):
    """Some or all of a manual's sections."""

    filename: str
    sections: tuple[Section, ...]
    # False for a manual that was read before pictures were kept.
    pictures_read: bool = True
    document_id: UUID | None = None
    # Of the file.
    sha256: str | None = None
    corrected: bool = False

    def is_rereading_of(self, other: "Excerpt") -> bool:
        """Then whatever differs is the work of SkillNet's reader, not of the manual's author."""
        same_file = self.sha256 is not None and self.sha256 == other.sha256
        read_anew = same_file and self.document_id != other.document_id
        return read_anew and not (self.corrected or other.corrected)

    def only(self, keys: Collection[str]) -> Self:
        return self.but(sections=tuple(each for each in self.sections if each.key in keys))


class Reading(Value):
    sections: tuple[Section, ...]
    language: Language
    page_count: int | None = None
    warnings: tuple[Notice, ...] = ()


def passage(sections: Iterable[Section]) -> str:
    """Several sections as one text, each under its heading."""
    return "\n\n".join(f"## {section.heading}\n\n{section.text}" for section in sections)


def free_path(parent: tuple[str, ...], name: str, taken: Counter[str]) -> tuple[str, ...]:
    """Numbered if `taken` has it already: "Notes (2)"."""
    while True:
        key = PATH_SEPARATOR.join((*parent, name))
        taken[key] += 1
        if taken[key] == 1:
            return (*parent, name)
        name = f"{name} ({taken[key]})"


def marked(block: Block) -> str:
    if block.is_item:
        return f"{'  ' * (block.depth or 0)}{block.marker or '-'} {block.text}"
    return block.text
