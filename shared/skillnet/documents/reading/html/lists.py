"""The marker that a browser draws before each item of a list."""

import re
from collections.abc import Iterator

from lxml.html import HtmlElement

from skillnet.documents.reading.flow.paragraphs import BULLET, bullet_label
from skillnet.documents.reading.html.styles import Styles
from skillnet.documents.reading.numerals import counting_of, spelled

_TYPES = {"a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}
_COUNTED = re.compile(r"(?:lower|upper)-(?:alpha|latin|roman)|decimal")


def labelled(element: HtmlElement, styles: Styles) -> Iterator[tuple[HtmlElement, str]]:
    """Each child of the list, with its label if it is an item."""
    step = -1 if element.get("reversed") is not None else 1
    number = integer(element.get("start"), len(element.findall("li")) if step < 0 else 1)
    for child in element:
        if child.tag != "li":
            yield child, ""
            continue
        number = integer(child.get("value"), number)
        yield child, _label(child, element, styles, number)
        number += step


def integer(attribute: str | None, default: int) -> int:
    return int(attribute) if attribute and re.fullmatch(r"[1-9]\d{0,5}", attribute) else default


def _label(item: HtmlElement, holder: HtmlElement, styles: Styles, number: int) -> str:
    stated = [styles.of(item).get("before", "")]
    for element in (item, holder):
        style = styles.of(element)
        stated += [style.get("list-style-type") or style.get("list-style", "")]
        stated += [_TYPES.get(element.get("type", ""), "")]
    for kind in filter(None, stated):
        if counted := _COUNTED.search(kind):
            mark = spelled(number, counting_of(counted[0]), capitals="upper" in counted[0])
            return f"{mark})" if re.search(r"[\"']\) ?[\"']", kind) else f"{mark}."
        if (sign := bullet_label(kind.strip("\"' "))) != BULLET:
            return sign
    return f"{number}." if holder.tag == "ol" else BULLET
