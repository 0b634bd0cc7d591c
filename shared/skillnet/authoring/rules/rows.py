"""Telling which rows of a table are rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from skillnet.authoring.rules.sentences import Sentence
from skillnet.authoring.rules.signs import Signs
from skillnet.base.text import fold, sentences
from skillnet.documents.parts import line_places
from skillnet.documents.sections import Block

_NUMBER = re.compile(r"[<>≤≥~+−–-]? ?\d[\d.,/ –-]*")
# A first row with a longer cell names no columns.
_LONGEST_NAME = 12


class Row(NamedTuple):
    line: Sentence
    # Each cell after the name of its column.
    text: str
    sentences: list[Sentence]


def ruling_rows(table: Block, place: int, above: str, signs: Signs) -> Iterator[Row]:
    """All the rows of a table of rules, else those that are rules. `above` introduces it."""
    names, *body = table.headed_rows or ((),)
    if not body or any(len(name.split()) > _LONGEST_NAME or name.endswith(".") for name in names):
        names, body = (), list(table.rows)
    lines = list(zip(line_places(table.text), table.text.split("\n"), strict=True))
    filled = [
        each for each in zip(body, lines[-len(body) :], strict=False) if "".join(each[0]).strip()
    ]
    body = [cells for cells, _ in filled]
    rows = [_row(cells, names, Sentence(place, *line, signs)) for cells, line in filled]
    ruling = [
        any(each.is_rule for each in row.sentences) or any(map(_NUMBER.fullmatch, cells[1:]))
        for row, cells in zip(rows, body, strict=True)
    ]
    about = [fold(each) for each in (above, *names)]
    announced = any(signs.binding.search(each) or signs.injury.search(each) for each in about)
    of_rules = bool(names) and (announced or 2 * sum(ruling) >= len(rows))
    return (row for row, rules in zip(rows, ruling, strict=True) if rules or of_rules)


def _row(cells: Sequence[str], names: Sequence[str], line: Sentence) -> Row:
    labels = [*names, *[""] * len(cells)]
    named = [
        f"{name.rstrip(':')}: {cell}" if name else cell
        for name, cell in zip(labels, cells, strict=False)
        if cell
    ]
    said = [replace(line, text=text) for cell in cells for text in sentences(cell)]
    return Row(line, "; ".join(named), said)
