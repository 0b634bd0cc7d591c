"""Reading HTML, which is also what Markdown is turned into first."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

import lxml.html
from lxml import etree
from lxml.html import HtmlElement

from skillnet.documents.formats import check_length
from skillnet.documents.reading import refusals
from skillnet.documents.reading.album import Album
from skillnet.documents.reading.draft import Draft, Heading, listing
from skillnet.documents.reading.flow import settled
from skillnet.documents.reading.flow.captions import with_captions
from skillnet.documents.reading.flow.cells import Cell, table_of
from skillnet.documents.reading.flow.paragraphs import (
    Paragraph,
    Piece,
    Run,
    as_aside,
    paragraph_of,
    paragraphs_of,
    within_length,
)
from skillnet.documents.reading.html import embedded, page
from skillnet.documents.reading.html.lists import integer, labelled
from skillnet.documents.reading.html.styles import Inherited, Styles, decoration, points
from skillnet.documents.reading.omissions import Omission
from skillnet.documents.reading.typography import in_font

_RANKS = {f"h{rank}": rank for rank in range(1, 7)}
_BLOCKS = {
    *_RANKS,
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details"),
    *("div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header", "hr"),
    *("legend", "li", "main", "ol", "p", "pre", "section", "summary", "table", "td", "th", "tr"),
    "ul",
}
_ASIDES = ("aside", "blockquote", "address", "caption")
_CALLOUT = re.compile(r"\b(?:admonition|alert|callout|warning|caution|danger)\b")
_SPACING = re.compile(r"[ \t\n\f]+")
_QUARTER_INCH = 18
# More than any margin adds to an item's indent.
_LIST_LEVEL = 100

# None is where a block element ends the loose text before it.
Inline = Run | Piece | None


def read_html(source: str, album: Album, set_aside: Mapping[str, str] | None = None) -> Draft:
    """`set_aside` holds the addresses of embedded pictures that short ones stand for."""
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    root = etree.fromstring(source.replace("\0", "").encode(errors="ignore"), parser)
    if root is None:
        return Draft([])
    title = root.findtext("head/title") or ""
    try:
        styles = Styles(root)
        notes = page.take_notes(root)
        page.keep_content(root, styles)
        check_length(len(root.text_content()))
        reader = _Reader(styles, notes, embedded.Embedded(album, set_aside or {}))
        main = root.find(".//main")
        return Draft(settled(reader.flow(root if main is None else main, Inherited())), title)
    except RecursionError:
        raise refusals.nested_too_deeply() from None


class _Reader:
    def __init__(
        self, styles: Styles, notes: dict[HtmlElement, HtmlElement], shown: embedded.Embedded
    ) -> None:
        self._styles, self._notes, self._embedded = styles, notes, shown
        self._read_notes: dict[HtmlElement, list[Piece]] = {}

    def flow(self, element: HtmlElement, inherited: Inherited) -> Iterator[Piece]:
        """The pieces inside an element, where loose text between blocks makes paragraphs."""
        return within_length(self._flow(element, inherited))

    def _flow(self, element: HtmlElement, inherited: Inherited) -> Iterator[Piece]:
        runs: list[Run] = []
        waiting: list[Piece] = []
        started = False
        for item in self._inline(element, inherited):
            if isinstance(item, Run):
                runs.append(item)
                started = started or bool(item.text.strip())
            elif item is None:
                yield from (*paragraphs_of(runs), *waiting)
                runs, waiting, started = [], [], False
            elif started:
                # A picture or a note within a sentence follows its paragraph.
                waiting.append(item)
            else:
                yield item
        yield from (*paragraphs_of(runs), *waiting)

    def _inline(self, element: HtmlElement, inherited: Inherited) -> Iterator[Inline]:
        if element.text:
            yield _run(element.text, inherited)
        for child in element:
            if isinstance(child.tag, str):
                yield from self._element(child, inherited)
            if child.tail:
                yield _run(child.tail, inherited)

    def _element(self, element: HtmlElement, inherited: Inherited) -> Iterator[Inline]:
        style = self._styles.of(element)
        inherited = inherited.under(style)
        if "line-through" in decoration(style) and element.text_content().strip():
            yield Omission("struck_text")
        elif element in self._notes:
            yield from self._note(self._notes[element])
        elif element.tag in embedded.TAGS:
            yield from self._embedded.shown(element)
        elif element.tag == "br":
            yield Run("\n")
        elif element.tag in _BLOCKS:
            yield None
            indent = round(points(style.get("margin-left", "")) / _QUARTER_INCH)
            yield from _indented(self._block(element, inherited), indent)
        else:
            if element.tag == "a":
                # A link's underline is no emphasis.
                inherited = inherited._replace(look=inherited.look._replace(underlined=False))
            yield from self._inline(element, inherited)

    def _note(self, note: HtmlElement) -> list[Piece]:
        if note not in self._read_notes:
            # Empty at first, for a note that cites itself.
            self._read_notes[note] = []
            self._read_notes[note] = as_aside(self.flow(note, Inherited()))
        return self._read_notes[note]

    def _block(self, element: HtmlElement, inherited: Inherited) -> Iterator[Piece]:
        if element.tag in ("ul", "ol"):
            yield from _indented(self._list(element, inherited), _LIST_LEVEL)
        elif element.tag == "table":
            yield from self._table(element, inherited)
        elif element.tag in _RANKS or element.tag == "pre":
            yield from self._as_one(element, inherited)
        elif element.tag == "figure":
            yield from with_captions(as_aside(self.flow(element, inherited)))
        elif element.tag == "figcaption":
            pieces = self.flow(element, inherited)
            yield from (
                replace(it, role="caption") if isinstance(it, Paragraph) else it for it in pieces
            )
        elif element.tag in _ASIDES or _CALLOUT.search(element.get("class", "")):
            yield from as_aside(self.flow(element, inherited))
        else:
            yield from self._flow(element, inherited)

    def _as_one(self, element: HtmlElement, inherited: Inherited) -> Iterator[Piece]:
        """A heading or a listing, and then whatever else stood within it."""
        is_listing = element.tag == "pre"
        items = self._inline(element, inherited._replace(keeps_spacing=is_listing))
        runs: list[Run] = []
        others: list[Piece] = []
        for item in filter(None, items):
            if isinstance(item, Run):
                runs.append(item)
            elif isinstance(item, Heading) or (isinstance(item, Paragraph) and item.role == "body"):
                runs.append(Run(f"{item.text}\n"))
            else:
                others.append(item)
        text = paragraph_of(runs).text
        yield listing(text) if is_listing else Heading(text, _RANKS[str(element.tag)])
        yield from others

    def _list(self, element: HtmlElement, inherited: Inherited) -> Iterator[Piece]:
        if element.text and element.text.strip():
            yield Paragraph(_run(element.text, inherited).text)
        for child, label in labelled(element, self._styles):
            for piece in as_aside(self._alone(child, inherited)):
                if label and isinstance(piece, Paragraph) and not piece.label:
                    piece = replace(piece, label=label)
                elif label and isinstance(piece, Heading) and label[0].isalnum():
                    piece = replace(piece, text=f"{label} {piece.text}")
                label = "" if isinstance(piece, Paragraph | Heading) else label
                yield piece
            if child.tail and child.tail.strip():
                yield Paragraph(_run(child.tail, inherited).text)

    def _alone(self, element: HtmlElement, inherited: Inherited) -> list[Piece]:
        """An element's own content, in its own style."""
        items = list(self._element(element, inherited)) if isinstance(element.tag, str) else []
        loose = paragraphs_of([it for it in items if isinstance(it, Run)])
        return [*loose, *(it for it in items if it and not isinstance(it, Run))]

    def _table(self, element: HtmlElement, inherited: Inherited) -> Iterator[Piece]:
        rows = element.xpath("tr | *[not(self::tfoot or self::table)]/tr") + element.xpath(
            "tfoot/tr"
        )
        stray = element.xpath("(. | tbody | thead | tr | */tr)/text()[normalize-space()]")
        strays = element.xpath(
            "(. | tbody | tr | */tr)/*[not(self::tr or self::td or self::th or tr)]"
        )
        if element.get("role") in ("presentation", "none") or not rows:
            yield from self._flow(element, inherited)
            return
        # A browser shows what lies between the cells above the table.
        yield from (Paragraph(_run(text, inherited).text) for text in stray)
        yield from (piece for it in strays for piece in self._alone(it, inherited))
        cells = [list(self._cells(row, inherited)) for row in rows]
        yield from table_of(cells, has_header=bool(element.xpath("tr/th | */tr/th")))

    def _cells(self, row: HtmlElement, inherited: Inherited) -> Iterator[Cell]:
        style = self._styles.of(row)
        for cell in row.iterchildren("td", "th"):
            struck = "line-through" in decoration(style)
            pieces = (
                [Omission("struck_text")] if struck else self._alone(cell, inherited.under(style))
            )
            yield Cell(pieces, integer(cell.get("colspan"), 1), integer(cell.get("rowspan"), 1))


def _run(text: str, inherited: Inherited) -> Run:
    text = text if inherited.keeps_spacing else _SPACING.sub(" ", text)
    return Run(in_font(text, inherited.font), inherited.look, inherited.script)


def _indented(pieces: Iterator[Piece], steps: int) -> Iterator[Piece]:
    for piece in pieces:
        if steps and isinstance(piece, Paragraph):
            piece = replace(piece, indent=piece.indent + steps)
        yield piece
