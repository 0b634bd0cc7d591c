"""Rearranging a web page's elements into those that a reader takes in, in that order."""

import re

from lxml import etree
from lxml.html import HtmlElement

from skillnet.documents.reading.html.styles import Styles

_NOT_CONTENT = etree.XPath(
    "//head | //script | //style | //template | //noscript | //nav | //datalist"
    " | //button[not(@aria-expanded or ancestor::h2 or ancestor::h3 or ancestor::h4)]"
    " | //body//*[@role='navigation' or @role='banner' or @role='contentinfo']"
    " | //body/footer | //a[starts-with(@href, '#')][.='¶' or .='#' or starts-with(., '↩')]"
    # A formula that is drawn from spans, beside its MathML.
    " | //*[@class='katex-html'] | //mjx-math"
)
_HIDDEN = etree.XPath("//body//*[@hidden or contains(translate(@style, ' ', ''), 'display:none')]")
_TABLE_ROLES = {"table": "table", "grid": "table", "rowgroup": "tbody", "row": "tr"}
_TABLE_ROLES |= {"cell": "td", "gridcell": "td", "rowheader": "td", "columnheader": "th"}
_TABLE_DISPLAYS = {"table": "table", "table-row": "tr", "table-cell": "td"}
_NOTE_NAME = re.compile(
    r"(?i)_?(?:fn|ftn|edn|ftnt|(?:sd)?(?:foot|end)note|cite_note|note)(?!_?ref)"
)
_LONGEST_MARK = 5
_LONGEST_COLUMN_HEADING = 60


def keep_content(root: HtmlElement, styles: Styles) -> None:
    # What a tab or an accordion unfolds is there to be read.
    unfolded = set(root.xpath("//@aria-controls"))
    for element in _HIDDEN(root):
        folded = element.get("role") == "tabpanel" or element.get("hidden") == "until-found"
        if not folded and element.get("id") not in unfolded:
            element.drop_tree()
    for element in _NOT_CONTENT(root):
        element.drop_tree()
    for element in list(root.iter("div", "section")):
        display = styles.of(element).get("display", "")
        if tag := _TABLE_ROLES.get(element.get("role", "")):
            element.tag = tag
        elif display in _TABLE_DISPLAYS and _is_whole_table(element, styles):
            element.tag = _TABLE_DISPLAYS[display]
        else:
            _pair_columns(element, styles)


def take_notes(root: HtmlElement) -> dict[HtmlElement, HtmlElement]:
    """Each footnote, taken out of the page, by the link that cites it."""
    named = {it.get("id") or it.get("name"): it for it in root.xpath("//*[@id] | //a[@name]")}
    notes: dict[HtmlElement, HtmlElement] = {}
    for link in root.xpath("//a[starts-with(@href, '#')]"):
        name = link.get("href")[1:]
        marked = len(link.text_content().strip(" []")) <= _LONGEST_MARK
        cites = link.get("role") == "doc-noteref" or (marked and _NOTE_NAME.match(name))
        if cites and name in named and (note := _note_at(named[name], link)) is not None:
            notes[link] = note
    for note in set(notes.values()):
        for back in note.xpath(".//a[starts-with(@href, '#')]"):
            if back not in notes and len(back.text_content().strip(" []")) <= _LONGEST_MARK:
                back.drop_tree()
        if note.getparent() is not None:
            note.drop_tree()
    return notes


def _note_at(target: HtmlElement, link: HtmlElement) -> HtmlElement | None:
    holders = (it for it in (target, *target.iterancestors()) if it.tag not in ("a", "sup", "span"))
    note = next(holders, None)
    if note is None or note.tag not in ("li", "p", "div", "aside"):
        return None
    return None if note in link.iterancestors() else note


def _is_whole_table(element: HtmlElement, styles: Styles) -> bool:
    """`display: table` on its own is an old way to centre things."""
    display, parent = styles.of(element).get("display"), element.getparent()
    if display == "table":
        return all(styles.of(child).get("display") == "table-row" for child in element)
    return parent is not None and parent.tag == ("table" if display == "table-row" else "tr")


def _pair_columns(element: HtmlElement, styles: Styles) -> None:
    """A grid with a row of headings over a row of lists: each list goes under its own."""
    rows = list(element)
    if _is_row(element, styles) and len(rows) >= 4 and len(rows) % 2 == 0:
        headings, bodies = rows[: len(rows) // 2], rows[len(rows) // 2 :]
    elif (below := element.getnext()) is not None and _is_row(element, styles):
        headings, bodies = rows, list(below) if _is_row(below, styles) else []
    else:
        return
    listed = all(next(it.iter("ul", "ol"), None) is not None for it in bodies)
    if len(headings) == len(bodies) > 1 and listed and all(map(_is_heading, headings)):
        for heading, body in zip(headings, bodies, strict=True):
            heading.addnext(body)


def _is_row(element: HtmlElement, styles: Styles) -> bool:
    laid_out = styles.of(element).get("display") in ("grid", "flex")
    return laid_out or not {"row", "grid"}.isdisjoint(element.get("class", "").split())


def _is_heading(element: HtmlElement) -> bool:
    listed = next(element.iter("ul", "ol"), None) is not None
    return not listed and 0 < len(element.text_content().strip()) <= _LONGEST_COLUMN_HEADING
