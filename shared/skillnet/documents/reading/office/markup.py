"""Office's XML: its namespaces, and the parts of a file that refer to each other."""

import re
from collections.abc import Callable
from typing import NamedTuple

from lxml import etree

from skillnet.documents.reading.album import Album

Element = etree._Element

A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_MC = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
_STRICT = re.compile(rb'(?<=")http://purl\.oclc\.org/ooxml/(\w+)/(\w+)')
# Shapes, groups, canvases, equations and the newer charts, of which the fallback says less.
_UNDERSTOOD = re.compile(r"wp[sgc]|wp?14|a14|v|cx\d*")


class Source(NamedTuple):
    """Where a drawing stands."""

    # The bytes that a relationship's id points at. None if they are not inside the file.
    related: Callable[[str], bytes | None]
    album: Album
    page: int | None = None


def parsed(xml: bytes | None) -> Element:
    """A part that is absent has no content. One saved as Strict Open XML reads like any other."""
    usual = _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/\2", xml or b"<absent/>")
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    root = etree.fromstring(usual, parser)
    _choose_alternatives(root)
    return root


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _choose_alternatives(root: Element) -> None:
    """Office writes newer content twice, and only one of the two is shown."""
    for both in list(root.iter(f"{_MC}AlternateContent")):
        understood = [
            it
            for it in both.iterfind(f"{_MC}Choice")
            if all(map(_UNDERSTOOD.fullmatch, it.get("Requires", "").split()))
        ]
        both[:] = [*understood, *both.iterfind(f"{_MC}Fallback"), *both][:1]
    etree.strip_tags(root, f"{_MC}AlternateContent", f"{_MC}Choice", f"{_MC}Fallback")
