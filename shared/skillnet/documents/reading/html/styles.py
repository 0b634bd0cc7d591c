"""What CSS says about an element, where that bears on its meaning."""

import re
from contextlib import suppress
from typing import NamedTuple

import cssselect2
import tinycss2
from lxml.html import HtmlElement

from skillnet.documents.formats import check_layout
from skillnet.documents.reading.flow.paragraphs import Look, Script

Style = dict[str, str]

_MEANINGFUL = {
    *("font-family", "font-size", "font-style", "font-weight", "vertical-align", "white-space"),
    *("text-decoration", "text-decoration-line", "list-style", "list-style-type"),
    *("display", "margin-left", "content"),
}
_BY_TAG: dict[str, Style] = {
    **{tag: {"font-weight": "bold"} for tag in ("b", "strong")},
    **{tag: {"font-style": "italic"} for tag in ("i", "em")},
    **{tag: {"text-decoration": "line-through"} for tag in ("s", "del", "strike")},
    "u": {"text-decoration": "underline"},
    "sup": {"vertical-align": "super"},
    "sub": {"vertical-align": "sub"},
}
_SCRIPTS: dict[str, Script] = {"super": "raised", "sub": "lowered"}
_LENGTH = re.compile(r"(\d{0,4}\.?\d{1,9})(pt|px|in|cm|r?em|%)")
_POINTS = {"pt": 1, "px": 0.75, "in": 72, "cm": 28.35, "rem": 12}
_MATCHES_A_TAG = 200


class Inherited(NamedTuple):
    """What an element passes on to the text within it."""

    look: Look = Look(size=12)
    script: Script = "plain"
    font: str | None = None
    keeps_spacing: bool = False

    def under(self, style: Style) -> "Inherited":
        if not style:
            return self
        size, bold, italic, underlined = self.look
        if weight := style.get("font-weight"):
            bold = weight.startswith("bold") or (weight.isdecimal() and weight >= "600")
        look = Look(
            points(style.get("font-size", ""), size) or size,
            bold,
            style["font-style"] != "normal" if "font-style" in style else italic,
            underlined or "underline" in decoration(style),
        )
        spacing = style.get("white-space")
        return Inherited(
            look,
            _SCRIPTS.get(style.get("vertical-align", ""), self.script),
            style.get("font-family", "").split(",")[0].strip("\"' ") or self.font,
            spacing.startswith("pre") if spacing else self.keeps_spacing,
        )


def decoration(style: Style) -> str:
    return style.get("text-decoration-line") or style.get("text-decoration", "")


def points(length: str, font_size: float = 12) -> float:
    found = _LENGTH.fullmatch(length)
    scale = _POINTS | {"em": font_size, "%": font_size / 100}
    return round(float(found[1]) * scale[found[2]], 1) if found else 0


class Styles:
    """From tags, the page's own style sheets and `style` attributes. No sheet is fetched."""

    def __init__(self, root: HtmlElement) -> None:
        self._from_sheets: dict[HtmlElement, Style] = {}
        matcher, count = _rules(root)
        if not count:
            return
        # At worst, every rule is tried on every element.
        check_layout(count * sum(1 for _ in root.iter()) // _MATCHES_A_TAG)
        for element in cssselect2.ElementWrapper.from_html_root(root).iter_subtree():
            for _, _, pseudo, declared in matcher.match(element):
                style = self._from_sheets.setdefault(element.etree_element, {})
                if pseudo is None:
                    style |= declared
                elif pseudo in ("before", "marker") and "content" in declared:
                    style["before"] = declared["content"]

    def of(self, element: HtmlElement) -> Style:
        style = _BY_TAG.get(str(element.tag), {}) | self._from_sheets.get(element, {})
        if face := element.get("face"):
            style["font-family"] = face
        return style | _declared(inline) if (inline := element.get("style")) else style


def _rules(root: HtmlElement) -> tuple[cssselect2.Matcher, int]:
    matcher, count = cssselect2.Matcher(), 0
    for sheet in root.xpath("//style[not(@media='print')]"):
        for rule in tinycss2.parse_stylesheet(sheet.text or "", True, True):
            if rule.type == "qualified-rule" and (declared := _declared(rule.content)):
                # A browser skips a selector that it does not know, too.
                with suppress(cssselect2.SelectorError):
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        matcher.add_selector(selector, declared)
                        count += 1
    return matcher, count


def _declared(source: object) -> Style:
    return {
        it.lower_name: tinycss2.serialize(it.value).strip().lower()
        for it in tinycss2.parse_blocks_contents(source, True, True)
        if it.type == "declaration" and it.lower_name in _MEANINGFUL
    }
