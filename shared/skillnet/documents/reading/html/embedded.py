"""What a web page shows that is not its text: pictures, form controls, formulas and players."""

import binascii
from collections.abc import Iterator, Mapping
from urllib.parse import unquote_to_bytes

from lxml.html import HtmlElement

from skillnet.documents.reading.album import Album, skipped
from skillnet.documents.reading.draft import tidy
from skillnet.documents.reading.equations import linear
from skillnet.documents.reading.flow.paragraphs import Paragraph, Piece, Run
from skillnet.documents.reading.omissions import Omission
from skillnet.documents.sections import MOST_ALT_CHARACTERS, Block

_PLAYERS = ("iframe", "video", "audio", "object", "embed", "canvas")
TAGS = {"img", "input", "select", "math", "svg", *_PLAYERS}

_UNSHOWN_INPUTS = ("hidden", "password", "submit", "button", "reset", "image", "file", "search")
_LARGEST_ICON = 48


class Embedded:
    def __init__(self, album: Album, set_aside: Mapping[str, str]) -> None:
        self._album, self._set_aside = album, set_aside
        self._pictures: dict[str, Block] = {}

    def shown(self, element: HtmlElement) -> Iterator[Run | Piece]:
        match element.tag:
            case "img":
                yield self._picture(element)
            case "math":
                yield Run(linear(element), script="formula")
            case "input" if element.get("type", "").lower() in ("checkbox", "radio"):
                yield Run(" ☐ " if element.get("checked") is None else " ☒ ")
            case "input" if element.get("type", "").lower() not in _UNSHOWN_INPUTS:
                yield Run(element.get("value", ""))
            case "select":
                chosen = element.findall(".//option[@selected]") or element.findall(".//option")
                yield from (Run(option.text_content()) for option in chosen[:1])
            case "svg" if not _is_icon(element):
                texts = element.iter("text", "foreignobject")
                yield from (Paragraph(" ".join(it.itertext()), role="aside") for it in texts)
                yield Omission("unread_objects")
            case tag if tag in _PLAYERS:
                yield Omission("unread_objects")

    def _picture(self, element: HtmlElement) -> Run | Block:
        address, alt = element.get("src", "").strip(), element.get("alt", "")
        if 0 < len(alt) <= 2 and not any(char.isascii() for char in alt):
            # An emoji, drawn as a picture.
            return Run(alt)
        if address not in self._pictures:
            self._pictures[address] = self._decoded(self._set_aside.get(address, address))
        block = self._pictures[address]
        if not block.picture:
            return block
        alt = tidy(alt or element.get("title", ""))[:MOST_ALT_CHARACTERS]
        return block.but(picture=block.picture.but(alt=alt))

    def _decoded(self, address: str) -> Block:
        """Only what the file itself holds: no address is ever fetched."""
        head, _, content = address.partition(",")
        if not head.lower().startswith("data:"):
            return skipped("linked")
        data = unquote_to_bytes(content)
        try:
            return self._album.add(binascii.a2b_base64(data + b"==") if "base64" in head else data)
        except binascii.Error:
            return skipped("unreadable")


def _is_icon(drawing: HtmlElement) -> bool:
    if next(drawing.iter("text"), None) is not None:
        return False
    width = drawing.get("width", "").removesuffix("px") or drawing.get("viewbox", "").split(" ")[-1]
    small = not width or (width.isdecimal() and len(width) < 3 and int(width) <= _LARGEST_ICON)
    return small or drawing.get("aria-hidden") == "true"
