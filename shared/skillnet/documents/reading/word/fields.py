"""The Word fields that store no result, and are drawn from their code alone."""

import re

from skillnet.documents.reading.flow.paragraphs import Run
from skillnet.documents.reading.office.markup import Element
from skillnet.documents.reading.omissions import Omission
from skillnet.documents.reading.typography import in_font
from skillnet.documents.reading.word.styles import W, is_on, value

_SYMBOL = re.compile(r'SYMBOL (\d{1,3})\b(?:.*?\\f ?(?:"([^"]+)"|(\w+)))?')
_FRACTION = re.compile(r"(?i)EQ \\f ?\((\w+)[,;] ?(\w+)\)")
_BUTTON = re.compile(r"(?:MACRO|GOTO)BUTTON \S+ (.+)")


def box(ticked: bool) -> Run:
    return Run("☒" if ticked else "☐")


def form_field(start: Element) -> list[Run]:
    """A checkbox, or the choice in a drop-down list."""
    if (check := start.find(f"{W}ffData/{W}checkBox")) is not None:
        return [box(is_on(value(check, "checked") or value(check, "default")))]
    choices = start.find(f"{W}ffData/{W}ddList")
    entries = [] if choices is None else choices.findall(f"{W}listEntry")
    chosen = int(value(choices, "result") or value(choices, "default") or 0)
    return [Run(entry.get(f"{W}val", "")) for entry in entries[chosen : chosen + 1]]


def drawn(code: str) -> list[Run | Omission]:
    code = " ".join(code.split())
    if symbol := _SYMBOL.match(code):
        return [Run(in_font(chr(int(symbol[1])), symbol[2] or symbol[3]))]
    if fraction := _FRACTION.fullmatch(code):
        return [Run(f"{fraction[1]}/{fraction[2]}", script="formula")]
    if button := _BUTTON.match(code):
        return [Run(button[1])]
    return [Omission("unread_objects")] if code.upper().startswith("EQ ") else []
