"""How far in each list item stands, evened out so that the items of one level agree."""

from dataclasses import dataclass, field
from typing import NamedTuple

from skillnet.documents.reading.pdf.paragraphs import Column, Paragraph, text_start

_ALIGNED = 3.0


class _Level(NamedTuple):
    marker: float
    # Numbers may be set flush right, and then only their texts line up.
    text: float


@dataclass(slots=True)
class Indents:
    _levels: list[_Level] = field(default_factory=list)
    _column: Column | None = None
    # What brings this column in line with the one in which the list began.
    _shift: float = 0

    def of(self, item: Paragraph) -> int:
        line, column = item.lines[0], item.first_column
        if self._column and column is not self._column:
            # A column's edge is that of its text, so in the same place it may seem to have moved.
            beside = abs(column.left - self._column.left) > 100 or column.page != self._column.page
            if beside and not self._level(line.left, text_start(line)):
                self._shift += self._column.left - column.left
        self._column = column
        level = self._level(line.left, text_start(line))
        if not level:
            level = _Level(line.left + self._shift, text_start(line) + self._shift)
            self._levels.append(level)
        return round(level.marker)

    def _level(self, marker: float, text: float) -> _Level | None:
        for level in self._levels:
            apart = abs(level.marker - marker - self._shift), abs(level.text - text - self._shift)
            if min(apart) < _ALIGNED:
                return level
        return None
