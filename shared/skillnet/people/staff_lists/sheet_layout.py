"""A sheet's merged cells and hidden lines, which openpyxl leaves out when it streams the rows."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple
from xml.parsers import expat


class Merge(NamedTuple):
    # Of its first column, from 0.
    place: int
    first_row: int
    last_row: int


@dataclass
class Layout:
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_places: list[range] = field(default_factory=list)

    def hides_column(self, place: int) -> bool:
        return any(place in places for places in self.hidden_places)


def layout_of(sheet: Any) -> Layout:
    """`sheet` is one of a read-only workbook."""
    from openpyxl.utils import range_boundaries

    layout, row = Layout(), 0

    def note(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row
        name = tag.rpartition(":")[2]
        hidden = attributes.get("hidden") in ("1", "true")
        if name == "row":
            row = int(float(attributes.get("r", row + 1)))
            if hidden:
                layout.hidden_rows.add(row)
        elif name == "col" and hidden:
            layout.hidden_places.append(range(int(attributes["min"]) - 1, int(attributes["max"])))
        elif name == "mergeCell":
            column, first, _, last = range_boundaries(attributes["ref"])
            if column and first and last:
                layout.merges.append(Merge(column - 1, first, last))

    parser = expat.ParserCreate()
    parser.StartElementHandler = note
    with sheet._get_source() as source:
        parser.ParseFile(source)
    return layout
