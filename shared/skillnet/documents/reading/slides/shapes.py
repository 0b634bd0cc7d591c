"""A slide's shapes, with the place and the bullets that each inherits from its layout."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

from pptx.opc.package import Part
from pptx.slide import Slide

from skillnet.documents.reading import markers
from skillnet.documents.reading.album import Album
from skillnet.documents.reading.flow.boxes import Box, Frame
from skillnet.documents.reading.flow.cells import Cell, table_of
from skillnet.documents.reading.flow.paragraphs import Paragraph, Piece
from skillnet.documents.reading.office.graphics import frame_of, graphics_of, is_arrow, shapes_in
from skillnet.documents.reading.office.markup import A, Element, Source, parsed
from skillnet.documents.reading.office.text import line_of, paragraphs_in
from skillnet.documents.reading.omissions import Omission

_P = "{http://schemas.openxmlformats.org/presentationml/2006/main}"
_PLACEHOLDER = f"*/{_P}nvPr/{_P}ph"
_MARGINAL = ("ftr", "sldNum", "dt", "hdr")
_TRUE = ("1", "true")


@dataclass(eq=False)
class Shape(Box):
    # The kind of placeholder that it fills, if any.
    role: str | None = None

    @cached_property
    def text(self) -> str:
        return line_of(self.pieces) if self.role != "frame" else ""


class Layouts:
    """Each layout and master is parsed once, however many slides use it."""

    def __init__(self) -> None:
        self._roots: dict[Part, Element] = {}

    def ancestors(self, slide: Slide, placeholder: Element) -> tuple[list[Element], list[Element]]:
        """The shapes that a placeholder inherits from and their list styles, the nearest first."""
        layout = self._root(slide.slide_layout.part)
        master = self._root(slide.slide_layout.slide_master.part)
        is_title = placeholder.get("type") in ("title", "ctrTitle")
        kind = "title" if is_title else "body"
        shapes = [
            *_filling(layout, "idx", placeholder.get("idx", "0"))[:1],
            *_filling(master, "type", kind)[:1],
        ]
        styles = [it for shape in shapes for it in shape.iterfind(f"{_P}txBody/{A}lstStyle")]
        return shapes, styles + master.findall(f"{_P}txStyles/{_P}{kind}Style")

    def _root(self, part: Part) -> Element:
        if part not in self._roots:
            self._roots[part] = parsed(part.blob)
        return self._roots[part]


def shapes_of(slide: Slide, page: int, layouts: Layouts, album: Album) -> Iterator[Shape]:
    source = Source(partial(_related, slide.part), album, page)
    for tree in parsed(slide.part.blob).iter(f"{_P}spTree"):
        for element, frame in shapes_in(tree):
            placeholder = element.find(_PLACEHOLDER)
            role = None if placeholder is None else placeholder.get("type", "obj")
            if role in _MARGINAL:
                continue
            above, styles = (
                ([], []) if placeholder is None else layouts.ancestors(slide, placeholder)
            )
            frame = frame or next(filter(None, map(frame_of, above)), Frame())
            pieces = [*graphics_of(element, source), *_text(element, page, styles)]
            if is_arrow(element):
                # It takes no room, or it would join the boxes that it runs between.
                yield Shape(Frame(), [Omission("unread_objects", page)])
            if pieces:
                yield Shape(frame, pieces, "frame" if element.tag == f"{_P}graphicFrame" else role)


def notes_of(slide: Slide, page: int) -> list[Piece]:
    notes = parsed(slide.notes_slide.part.blob if slide.has_notes_slide else None)
    bodies = (it for shape in _filling(notes, "type", "body") for it in shape.iter(f"{_P}txBody"))
    return [piece for body in bodies for piece in paragraphs_in(body, page)]


def _related(part: Part, name: str) -> bytes | None:
    link = part.rels.get(name)
    return None if link is None or link.is_external else link.target_part.blob


def _filling(root: Element, attribute: str, wanted: str) -> list[Element]:
    return [
        shape
        for shape in root.iter(f"{_P}sp")
        if any(it.get(attribute, "0") == wanted for it in shape.iterfind(_PLACEHOLDER))
    ]


def _text(shape: Element, page: int, styles: list[Element]) -> Iterator[Piece]:
    for body in shape.iterfind(f"{_P}txBody"):
        yield from _unwrapped(paragraphs_in(body, page, styles))
    for table in shape.iter(f"{A}tbl"):
        rows = [list(_cells(row, page)) for row in table.iterfind(f"{A}tr")]
        yield from table_of(rows, page)


def _cells(row: Element, page: int) -> Iterator[Cell]:
    for cell in row.iterfind(f"{A}tc"):
        if cell.get("hMerge") not in _TRUE and cell.get("vMerge") not in _TRUE:
            pieces = [
                it for body in cell.iterfind(f"{A}txBody") for it in paragraphs_in(body, page)
            ]
            yield Cell(pieces, int(cell.get("gridSpan", 1)), int(cell.get("rowSpan", 1)))


def _unwrapped(pieces: Iterable[Piece]) -> list[Piece]:
    """People press Enter in mid-sentence to fit the text to a box."""
    whole: list[Piece] = []
    for piece in pieces:
        last = whole[-1] if whole else None
        if isinstance(piece, Paragraph) and isinstance(last, Paragraph) and _runs_on(last, piece):
            whole[-1] = replace(last, text=f"{last.text} {piece.text}")
        else:
            whole.append(piece)
    return whole


def _runs_on(last: Paragraph, paragraph: Paragraph) -> bool:
    line = paragraph.line
    apart = paragraph.label or markers.is_item(line) or "\t" in paragraph.text.strip()
    return line[:1].islower() and not apart and not markers.is_closed(last.text.rstrip())
