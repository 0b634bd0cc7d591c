"""SmartArt as the nested list that its author typed."""

from collections import defaultdict
from collections.abc import Iterator

from skillnet.documents.reading.flow.paragraphs import BULLET, Paragraph, Piece
from skillnet.documents.reading.office.markup import Element
from skillnet.documents.reading.office.text import line_of, paragraphs_in
from skillnet.documents.reading.omissions import Omission

_D = "{http://schemas.openxmlformats.org/drawingml/2006/diagram}"


def smart_art_pieces(data: Element, page: int | None) -> Iterator[Piece]:
    points = {it.get("modelId"): it for it in data.iter(f"{_D}pt") if it.get("type") != "pres"}
    children: dict[str | None, list[str | None]] = defaultdict(list)
    for link in sorted(data.iter(f"{_D}cxn"), key=lambda it: int(it.get("srcOrd", 0))):
        if link.get("type", "parOf") == "parOf":
            # The arrows to and from a box may carry words too.
            children[link.get("srcId")] += map(link.get, ("parTransId", "destId", "sibTransId"))
    if not points or data.find(".//{*}blip") is not None:
        yield Omission("unread_objects", page)
    # From the root, and then whatever no link leads to.
    roots = sorted(points, key=lambda name: points[name].get("type") != "doc")
    waiting = [(name, 0) for name in reversed(roots)]
    while waiting:
        name, depth = waiting.pop()
        if (point := points.pop(name, None)) is None:
            continue
        typed = [it for body in point.iterfind(f"{_D}t") for it in paragraphs_in(body, page)]
        yield from (it for it in typed if isinstance(it, Omission))
        if text := line_of(typed):
            yield Paragraph(text, label=BULLET, indent=depth, page=page)
        waiting += [(child, depth + bool(text)) for child in reversed(children[name]) if child]
