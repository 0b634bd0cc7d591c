"""The paragraphs and tables of a Word document, as Word shows them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from skillnet.documents.reading.album import Album
from skillnet.documents.reading.draft import Heading
from skillnet.documents.reading.equations import linear
from skillnet.documents.reading.flow.boxes import Box, in_reading_order
from skillnet.documents.reading.flow.paragraphs import (
    BULLET,
    Look,
    Paragraph,
    Piece,
    Role,
    Run,
    Script,
    as_aside,
    paragraph_of,
    paragraphs_of,
    within_length,
)
from skillnet.documents.reading.office.markup import Element, M, Source, name_of
from skillnet.documents.reading.omissions import Omission
from skillnet.documents.reading.typography import in_font
from skillnet.documents.reading.word import fields
from skillnet.documents.reading.word.drawings import boxes_in
from skillnet.documents.reading.word.numbering import Mark
from skillnet.documents.reading.word.package import Package
from skillnet.documents.reading.word.styles import (
    Format,
    W,
    format_of,
    is_on,
    left_indent,
    twips,
    value,
)
from skillnet.documents.reading.word.tables import table_pieces

_CONTENTS_STYLES = ("toc ", "table of figures", "index ")
_ROLES: dict[str, Role] = {
    "caption": "caption",
    "subtitle": "aside",
    "quote": "aside",
    "intense quote": "aside",
}
_UNSHOWN = ("del", "moveFrom", "rt")
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "\u2011"}
_SCRIPTS: dict[str, Script] = {"superscript": "raised", "subscript": "lowered"}
_EXPONENT = re.compile(r"[-−+]?\d{0,2}")
_QUARTER_INCH = 360
# Room between two indents for a list's levels that all stand at one.
_STEP = 10


class Note(NamedTuple):
    kind: str
    id: str | None


Inline = Run | Box | Note | Omission


class Story:
    """The main text, or the footnotes: each part refers to pictures by ids of its own."""

    def __init__(self, package: Package, part: str, album: Album) -> None:
        self._package, self._styles = package, package.styles
        self._source = Source(partial(package.related, part), album)
        self._cites_notes = part == package.main
        self._field_code = ""
        self._notes: dict[Note, list[Piece]] = {}

    def pieces(self, container: Element) -> Iterator[Piece]:
        return within_length(self._pieces(container))

    def _pieces(self, container: Element) -> Iterator[Piece]:
        carried: list[Inline] = []
        for child in container:
            name = name_of(child)
            if name == "p":
                carried += self._inline(child, self._styles.id_of(child))
                # With its mark deleted, a paragraph runs on into the next.
                if not _is_joined_to_next(child):
                    yield from self._paragraph(child, carried)
                    carried = []
            elif name == "tbl":
                yield from table_pieces(child, self.pieces)
            elif name in ("oMath", "oMathPara"):
                yield Paragraph(linear(child))
            elif name in ("altChunk", "subDoc"):
                yield Omission("unread_objects")
            elif not (name in _UNSHOWN or name.endswith("Pr") or _is_contents(child)):
                yield from self._pieces(child)

    def _paragraph(self, element: Element, inline: list[Inline]) -> Iterator[Piece]:
        style = self._styles.name(element)
        if style.startswith(_CONTENTS_STYLES):
            return
        runs = [it for it in inline if isinstance(it, Run)]
        hidden = not runs and is_on(value(element, "pPr", "rPr", "vanish"))
        mark = Mark() if hidden else self._mark(element)
        if level := self._styles.heading_level(element):
            if (text := paragraph_of(runs).text).strip():
                yield Heading(f"{mark.label.replace(BULLET, '')} {text}", level)
        else:
            indents = (left_indent(element), mark.indent, self._styles.indent(element))
            left = next(it for it in indents if it is not None)
            indent = round(left / _QUARTER_INCH) * _STEP + mark.depth
            found = [paragraph_of(runs)] if mark.label else paragraphs_of(runs)
            role = _ROLES.get(style, "body")
            for paragraph in (it for it in found if it.text.strip()):
                yield replace(paragraph, label=mark.label, indent=indent, role=role)
        yield from in_reading_order([it for it in inline if isinstance(it, Box)])
        for it in inline:
            if isinstance(it, Omission):
                yield it
            elif isinstance(it, Note) and self._cites_notes:
                yield from self._note(it)

    def _mark(self, paragraph: Element) -> Mark:
        list_id = self._styles.inherited(paragraph, "numPr", "numId")
        if not list_id:
            return Mark()
        depth = self._styles.inherited(paragraph, "numPr", "ilvl")
        return self._package.numbering.next_mark(list_id, depth, self._styles.id_of(paragraph))

    def _note(self, note: Note) -> list[Piece]:
        if note not in self._notes:
            story = Story(self._package, f"word/{note.kind}s.xml", self._source.album)
            element = self._package.notes.get(note)
            self._notes[note] = [] if element is None else as_aside(story.pieces(element))
        return self._notes[note]

    def _inline(self, holder: Element, style: str | None) -> Iterator[Inline]:
        for child in holder:
            name = name_of(child)
            if name == "r":
                yield from self._run(child, style)
            elif name in ("oMath", "oMathPara"):
                yield from _equation(child)
            elif name == "sdt" and (ticked := _ticked(child)) is not None:
                yield fields.box(ticked)
            elif name == "fldSimple" and not len(child):
                yield from fields.drawn(child.get(f"{W}instr", ""))
            elif not (name in _UNSHOWN or name.endswith("Pr")):
                yield from self._inline(child, style)

    def _run(self, run: Element, style: str | None) -> Iterator[Inline]:
        form = self._styles.run_format(style, run)
        if is_on(form.get("vanish")):
            return
        shown = [it for child in run for it in self._within_run(child, form, style)]
        if _is_struck(form) and any(not isinstance(it, Run) or it.text.strip() for it in shown):
            yield Omission("struck_text")
        else:
            yield from shown

    def _within_run(self, child: Element, form: Format, style: str | None) -> Iterator[Inline]:
        name = name_of(child)
        if name == "t":
            yield _formatted(in_font(child.text or "", form.get("font")), form)
        elif name == "sym":
            sign = chr(int(child.get(f"{W}char", "F000"), 16))
            yield _formatted(in_font(sign, child.get(f"{W}font")), form)
        elif name in _SIGNS:
            yield _formatted(_SIGNS[name], form)
        elif name in ("footnoteReference", "endnoteReference"):
            yield Note(name.removesuffix("Reference"), child.get(f"{W}id"))
        elif name in ("drawing", "pict", "object"):
            yield from boxes_in(child, self._source, self.pieces)
        elif name == "instrText":
            self._field_code += child.text or ""
        elif name == "fldChar":
            # A field that reaches its end with no separator has no stored result.
            ended = child.get(f"{W}fldCharType") == "end"
            yield from fields.drawn(self._field_code) if ended else fields.form_field(child)
            self._field_code = ""
        elif name == "ruby":
            yield from self._inline(child, style)
        elif name == "contentPart":
            yield Omission("unread_objects")


def _formatted(text: str, form: Format) -> Run:
    size = form["sz"]
    look = Look(
        twips(size) / 20 if size.endswith("pt") else float(size) / 2,
        *(is_on(form.get(name)) for name in "biu"),
    )
    script = _SCRIPTS.get(form.get("vertAlign", ""), "plain")
    # Some raise an exponent by a few points, and not with the superscript button.
    if (lift := twips(form.get("position", "0"))) and abs(lift) >= 4 and _EXPONENT.fullmatch(text):
        script = "raised" if lift > 0 else "lowered"
    return Run(text, look, script)


def _is_struck(form: Format) -> bool:
    return is_on(form.get("strike")) or is_on(form.get("dstrike"))


def _equation(element: Element) -> Iterator[Inline]:
    for run in element.iter(f"{M}r"):
        if _is_struck(format_of(run)):
            run[:] = []
            yield Omission("struck_text")
    on_its_own_line = name_of(element) == "oMathPara"
    yield Run(f" {linear(element)} " if on_its_own_line else linear(element), script="formula")


def _ticked(control: Element) -> bool | None:
    """None for a content control that is no checkbox."""
    box = control.find(f"{W}sdtPr/{{*}}checkbox")
    if box is None:
        return None
    return any(is_on(str(state)) for it in box.iterfind("{*}checked") for state in it.values())


def _is_contents(element: Element) -> bool:
    return value(element, "sdtPr", "docPartObj", "docPartGallery") == "Table of Contents"


def _is_joined_to_next(paragraph: Element) -> bool:
    following = paragraph.getnext()
    gone = any(value(paragraph, "pPr", "rPr", it) for it in ("del", "moveFrom"))
    return gone and following is not None and following.tag == f"{W}p"
