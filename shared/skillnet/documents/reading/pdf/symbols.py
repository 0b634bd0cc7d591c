"""Letters that their font draws as signs, and signs that a font does not name."""

import re
from collections.abc import Mapping
from functools import lru_cache

from skillnet.documents.reading import markers
from skillnet.documents.reading.typography import UNKNOWN, in_font, is_symbol_font

_PICTOGRAPHIC = re.compile(r"(?i)dings|dingbat")
# LibreOffice draws both Symbol and Wingdings in this font, and keeps their codes.
_STAND_IN = "OpenSymbol"
_SYMBOL_CODES = "\uf0a3\uf0b0\uf0b1\uf0b3\uf0b4\uf0b7"
_WINGDINGS_CODES = "\uf0a7\uf0a8\uf0d8\uf0fb\uf0fc\uf0fd\uf0fe"
# Control codes and Unicode's private area. \x02 is pdfium's own sign for a hyphen.
_UNNAMED = re.compile("[\x00\x01\x03-\x08\x0e-\x1b\ue000-\uf8ff]")
_LINE_OPENER = re.compile(rf"^{_UNNAMED.pattern}(?=\s)", re.MULTILINE)
# The Symbol font has these too, so pdfium has named them already.
_ALREADY_NAMED = "µ×÷¬®©°±-"
_ZAPF_DINGBATS = str.maketrans("345678lmnopqr✕✖❏❐❍", "✓✔✗✗✗✘●○■☐☐❑❒✗✗☐☐○")


@lru_cache
def is_symbolic(font: str) -> bool:
    return is_symbol_font(font) or _STAND_IN in font or bool(_PICTOGRAPHIC.search(font))


def as_shown(text: str, fonts: Mapping[int, str]) -> str:
    """The text with the same offsets. `fonts` names the font at each offset that is symbolic."""
    if fonts:
        letters = list(text)
        for at, font in fonts.items():
            sign = _stood_in(text, at) if _STAND_IN in font else _sign(text[at], font)
            letters[at] = sign
            alone = text[at - 1 : at] in "\r\n" and text[at + 1 : at + 2].isspace()
            if alone and _PICTOGRAPHIC.search(font) and not markers.is_bullet(f"{sign} Item"):
                letters[at] = "•"
        text = "".join(letters)
    # One unnamed sign that opens lines is a bullet. Two could be a tick and a cross.
    if len(set(_LINE_OPENER.findall(text))) == 1:
        text = _LINE_OPENER.sub("•", text)
    return _UNNAMED.sub(UNKNOWN, text)


def _stood_in(text: str, at: int) -> str:
    letter = text[at]
    if letter in _WINGDINGS_CODES:
        return in_font(letter, "Wingdings")
    latin = letter.isascii() and letter.isalpha()
    # A picture stands alone, and a Greek letter beside a unit or a figure, as in 50 µg.
    opens_line = text[at - 1 : at] in "\r\n"
    attached = not opens_line and (text[at - 1].isalnum() or text[at + 1 : at + 2].isalnum())
    if letter in _SYMBOL_CODES or (attached and (latin or "\uf020" < letter < "\uf080")):
        return in_font(letter, "Symbol")
    return UNKNOWN if latin else letter


def _sign(letter: str, font: str) -> str:
    if not is_symbol_font(font):
        return letter.translate(_ZAPF_DINGBATS)
    if _PICTOGRAPHIC.search(font):
        code = letter.encode("cp1252", "ignore") if letter != "•" else b""
        return in_font(code.decode("latin-1") or letter, font)
    return letter if letter in _ALREADY_NAMED else in_font(letter, font)
