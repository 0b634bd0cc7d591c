"""Telling which rows of a table are rules."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skillnet.authoring.rules.sentences import Sentence
from skillnet.authoring.rules.signs import Signs
from skillnet.base.text import fold, sentences
from skillnet.documents.sections import Block

_NUMBER = re.compile(r"[<>≤≥~+−–-]? ?\d[\d.,/ –-]*")
# A first row with a longer cell names no columns.
_LONGEST_NAME = 12


class Row(NamedTuple):
    quote: str
    # Each cell after the name of its column.
    text: str
    sentences: list[Sentence]


def ruling_rows(table: Block, place: int, above: str, signs: Signs) -> Iterator[Row]:
    """All the rows of a table of rules, else those that are rules. `above` introduces it."""
    names, *body = table.headed_rows or ((),)
    if not body or any(len(name.split()) > _LONGEST_NAME or name.endswith(".") for name in names):
        names, body = (), list(table.rows)
    body = [cells for cells in body if any(cells)]
    rows = [_row(cells, names, place, signs) for cells in body]
    ruling = [
        any(each.is_rule for each in row.sentences) or any(map(_NUMBER.fullmatch, cells[1:]))
        for row, cells in zip(rows, body, strict=True)
    ]
    about = [fold(each) for each in (above, *names)]
    announced = any(signs.binding.search(each) or signs.injury.search(each) for each in about)
    of_rules = bool(names) and (announced or 2 * sum(ruling) >= len(rows))
    return (row for row, rules in zip(rows, ruling, strict=True) if rules or of_rules)


def _row(cells: Sequence[str], names: Sequence[str], place: int, signs: Signs) -> Row:
    labels = [*names, *[""] * len(cells)]
    named = [
        f"{name.rstrip(':')}: {cell}" if name else cell
        for name, cell in zip(labels, cells, strict=False)
        if cell
    ]
    said = [Sentence(place, 0, text, signs) for cell in cells for text in sentences(cell)]
    return Row(" | ".join(cells).strip(), "; ".join(named), said)
