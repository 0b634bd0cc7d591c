"""Reading HTML, which is also what Markdown and Word files are turned into first."""

import re
from collections.abc import Iterator

import lxml.html
from lxml import etree
from lxml.html import HtmlElement

from skillnet.base.errors import Invalid
from skillnet.documents.formats import check_length
from skillnet.documents.reading import markers
from skillnet.documents.reading.album import Album
from skillnet.documents.reading.draft import (
    Draft,
    Heading,
    Part,
    listing,
    tidy,
    within_length,
)
from skillnet.documents.reading.tables import table_blocks
from skillnet.documents.reading.typography import raised
from skillnet.documents.sections import Block

# Word has nine levels.
_RANKS = {f"h{rank}": rank for rank in range(1, 10)}
_BOLD_RANK = 10
_BLOCKS = {
    *_RANKS,
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details"),
    *("div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header", "hr"),
    *("li", "main", "ol", "p", "pre", "section", "summary", "table", "td", "th", "tr", "ul"),
}
_NOT_CONTENT = etree.XPath(
    "//head | //script | //style | //template | //noscript | //nav | //svg | //iframe | //select"
    " | //button[not(ancestor::h2 or ancestor::h3 or ancestor::h4)] | //del | //s | //strike"
    " | //body//*[@hidden or @role='navigation' or @role='banner' or @role='contentinfo']"
    " | //body//*[contains(translate(@style, ' ', ''), 'display:none')]"
    " | //body/footer | //a[starts-with(@href, '#')][.='¶' or .='#']"
)
_WIDEST_SPAN = 50
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")


def read_html(source: str, album: Album) -> Draft:
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    root = etree.fromstring(source.replace("\0", "").encode(errors="ignore"), parser)
    if root is None:
        return Draft([])
    title = root.findtext("head/title") or ""
    for element in _NOT_CONTENT(root):
        element.drop_tree()
    check_length(len(root.text_content()))
    main = root.find(".//main")
    try:
        parts = list(within_length(_flow(root if main is None else main)))
    except RecursionError:
        raise Invalid("damaged_file", "The file is damaged: its tags nest too deeply.") from None
    return Draft(_settle_bold_lines(parts), title=title)


def _flow(element: HtmlElement) -> Iterator[Part]:
    """The parts inside an element, where loose text between blocks makes paragraphs."""
    loose: list[tuple[str, bool]] = []
    for piece in _pieces(element):
        if isinstance(piece, tuple):
            loose.append(piece)
        else:
            yield from _paragraphs(loose)
            yield from _block(piece)
            loose = []
    yield from _paragraphs(loose)


def _pieces(element: HtmlElement, bold: bool = False) -> Iterator[tuple[str, bool] | HtmlElement]:
    """Block elements, and between them stretches of text with whether each is bold."""
    bold = bold or element.tag in ("b", "strong")
    if element.text:
        yield element.text.replace("\n", " "), bold
    for child in element:
        if child.tag in _BLOCKS:
            yield child
        elif child.tag == "br":
            yield "\n", bold
        elif child.tag == "sup" and child.text_content().isdecimal():
            yield raised(child.text_content()), bold
        elif isinstance(child.tag, str):
            yield from _pieces(child, bold)
        if child.tail:
            yield child.tail.replace("\n", " "), bold


def _paragraphs(pieces: list[tuple[str, bool]]) -> Iterator[Part]:
    whole = "".join(text for text, _ in pieces)
    if all(bold or not text.strip() for text, bold in pieces) and _is_title(tidy(whole)):
        yield Heading(tidy(whole), _BOLD_RANK + markers.section_depth(tidy(whole)))
        return
    for paragraph in _PARAGRAPH_BREAK.split(whole):
        items: list[list[str]] = [[]]
        for line in paragraph.split("\n"):
            if markers.is_item(line.strip()):
                items.append([])
            items[-1].append(line)
        texts = (" ".join(" ".join(item).split()) for item in items)
        yield from (markers.typed_block(text) for text in texts if text)


def _is_title(text: str) -> bool:
    return markers.could_be_heading(text) and not text.endswith((".", "!"))


def _block(element: HtmlElement) -> Iterator[Part]:
    if element.tag in _RANKS:
        yield Heading(_text(element), _RANKS[element.tag])
    elif element.tag in ("ul", "ol"):
        yield from _list(element)
    elif element.tag == "table":
        yield from _table(element)
    elif element.tag == "pre":
        yield listing(element.text_content())
    else:
        yield from _flow(element)


def _list(element: HtmlElement) -> Iterator[Part]:
    number = _integer(element.get("start"), 1)
    for child in element.iterchildren(etree.Element):
        if child.tag != "li":
            yield from _block(child)
            continue
        number = _integer(child.get("value"), number)
        for place, part in enumerate(_flow(child)):
            if place or not _is_loose(part):
                yield part
            elif element.tag == "ol":
                yield Block(kind="step", text=part.text, number=number)
            else:
                yield Block(kind="bullet", text=part.text)
        number += 1


def _is_loose(part: Part) -> bool:
    return part.rank >= _BOLD_RANK if isinstance(part, Heading) else part.kind == "paragraph"


def _table(element: HtmlElement) -> Iterator[Part]:
    rows = [row.xpath("td | th") for row in element.xpath("tr | */tr")]
    frames_the_page = element.xpath("not(.//th) and (.//h1 or .//h2 or .//table)")
    if frames_the_page or all(len(row) < 2 for row in rows):
        yield from _flow(element)
        return
    for caption in element.findall("caption"):
        yield Block(kind="paragraph", text=_text(caption))
    yield from table_blocks(_grid(rows))


def _grid(rows: list[list[HtmlElement]]) -> list[list[str]]:
    """A cell that spans rows is repeated in each, so that every row reads on its own."""
    grid: list[dict[int, str]] = [{} for _ in rows]
    repeated = 0
    for index, row in enumerate(rows):
        column = 0
        for cell in row:
            while column in grid[index]:
                column += 1
            text, width = _text(cell), min(_integer(cell.get("colspan"), 1), _WIDEST_SPAN)
            spanned_rows = grid[index : index + _integer(cell.get("rowspan"), 1)]
            repeated += len(spanned_rows) * (len(text) + width)
            check_length(repeated)
            for spanned in spanned_rows:
                spanned.update(dict.fromkeys(range(column, column + width), "") | {column: text})
    check_length(sum(max(row, default=0) for row in grid))
    return [[row.get(column, "") for column in range(max(row, default=0) + 1)] for row in grid]


def _text(element: HtmlElement) -> str:
    return "".join(
        piece[0] if isinstance(piece, tuple) else f" {_text(piece)} " for piece in _pieces(element)
    )


def _integer(attribute: str | None, default: int) -> int:
    return int(attribute) if attribute and re.fullmatch(r"[1-9]\d{0,5}", attribute) else default


def _settle_bold_lines(parts: list[Part]) -> list[Part]:
    """Lines in bold are headings only for an author who did not use real ones."""
    styled = sum(isinstance(part, Heading) and part.rank < _BOLD_RANK for part in parts)
    if styled < 2:
        return parts
    return [
        markers.typed_block(part.text) if isinstance(part, Heading) and _is_loose(part) else part
        for part in parts
    ]
