"""One rule of a manual, whole."""

import hashlib
import re
from collections.abc import Sequence
from typing import Literal

from skillnet.base.text import fold
from skillnet.base.values import Value
from skillnet.courses.content import FactKind
from skillnet.documents.parts import SectionPart

Form = Literal["sentence", "list", "procedure", "row"]

# From this harm up, a rule guards against injury, or binds with the law or secrets at stake.
GRAVE = 2

# A figure keeps its sign and decimals: "-18" is not "18", nor "2.5" "25".
_TOKEN = re.compile(r"(?:(?<![\w.,)%-])-)?\d+(?:[.,]\d+)*|[^\W\d_]+|[<>≤≥%]")


class Rule(Value):
    # From its words alone, so that it outlives a new layout. A repeated rule repeats its key.
    key: str
    section: str
    page: int | None
    # Places in the section's `blocks`, both included.
    first_block: int
    last_block: int
    # Where it starts and ends in the section, as a `SectionPart` counts.
    start: int
    end: int
    # The manual's own words: one unbroken passage, in a piece for each block.
    quotes: tuple[str, ...]
    # As it is read alone: a list with its markers, a row with the names of its columns.
    text: str
    form: Form
    kind: FactKind
    # It obliges or forbids, as against advising, warning or giving a figure.
    binding: bool
    # From 0 to 3: one for binding, and two for injury or one for the law, money or secrets.
    harm: int

    @property
    def quote(self) -> str:
        return "\n".join(self.quotes)

    def stands_in(self, parts: Sequence[SectionPart]) -> bool:
        """For a topic that draws on its section, all of it unless one of these parts names it."""
        return all(it.start <= self.start < it.end for it in parts if it.section == self.section)


def spelled(text: str) -> str:
    """Its words and figures, whatever their spacing, punctuation, accents or case."""
    return " ".join(_TOKEN.findall(fold(text)))


def key_of(quote: str) -> str:
    return hashlib.sha256(spelled(quote).encode()).hexdigest()[:16]
