"""Text of any script as glyphs: joined, stacked and ordered as its readers expect."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from skillnet.records.certificates.printing.typefaces import Typeface, typeface_for, typefaces

_KANA, _HANGUL = re.compile("[\u3040-\u30ff]"), re.compile("[\uac00-\ud7af]")
_WRITTEN_IN_HAN = ("ja", "ko", "zh", "yue")


class Glyph(NamedTuple):
    """In thousandths of an em."""

    typeface: Typeface
    number: int
    advance: int
    x: int
    y: int


class _Placed(NamedTuple):
    at: int
    # Odd where the text runs from right to left.
    level: int


class Shaper:
    """One paragraph, of which any stretch can be set as a line."""

    def __init__(self, text: str, font: str, language: str | None) -> None:
        self._text = text
        self._order = _from_the_left(text)
        self._typefaces = list(_typeface_of_each(text, font))
        self._language = _forms_of_han(text, language)

    def glyphs(self, start: int, end: int) -> list[Glyph]:
        """From the left."""
        line = (each for each in self._order if start <= each.at < end)
        glyphs: list[Glyph] = []
        for (level, typeface), run in groupby(line, lambda it: (it.level, self._typefaces[it.at])):
            text = "".join(self._text[at] for at in sorted(each.at for each in run))
            glyphs += _shaped(text, typeface, leftward=level % 2 == 1, language=self._language)
        return glyphs


def runs_leftward(char: str) -> bool:
    return unicodedata.bidirectional(char) in ("R", "AL")


@lru_cache(maxsize=4000)
def outline(typeface: Typeface, number: int) -> str:
    """A glyph's path, in a PDF's operators."""
    steps: list[str] = []
    pen = hb.DrawFuncs()

    def recording(operator: str) -> object:
        # HarfBuzz passes its own data last.
        return lambda *given: steps.extend([*(f"{it:.0f}" for it in given[:-1]), operator])

    pen.set_move_to_func(recording("m"))
    pen.set_line_to_func(recording("l"))
    pen.set_cubic_to_func(recording("c"))
    pen.set_close_path_func(recording("h"))
    typeface.font.draw_glyph(number, pen, None)
    return " ".join(steps)


def _from_the_left(text: str) -> list[_Placed]:
    if not any(map(runs_leftward, text)):
        return [_Placed(at, 0) for at in range(len(text))]
    # It takes most of a second to load.
    from fpdf.bidi import BidiParagraph

    # The algorithm leaves joiners out, and shaping needs each beside its letter.
    return [
        _Placed(at, each.embedding_level)
        for each in BidiParagraph(text).get_reordered_characters()
        for at in range(each.character_index, _past_joiners(text, each.character_index + 1))
    ]


def _past_joiners(text: str, at: int) -> int:
    return len(text) - len(text[at:].lstrip("\u200c\u200d"))


def _typeface_of_each(text: str, font: str) -> Iterator[Typeface]:
    """A mark or a joiner stays with its letter, and punctuation with a script that has its own."""
    current = own = typefaces(font)[0]
    for char in text:
        kind = unicodedata.category(char)
        if kind != "Cf" and not (kind[0] in "MP" and current.has(char)):
            current = typeface_for(char, font) or own
        yield current


def _forms_of_han(text: str, language: str | None) -> str | None:
    """Japanese, Korean and each kind of Chinese draw some of the same characters differently."""
    if _KANA.search(text):
        return "ja"
    if _HANGUL.search(text):
        return "ko"
    if language and language.partition("-")[0] in _WRITTEN_IN_HAN:
        return language
    return "zh" if any(unicodedata.east_asian_width(char) == "W" for char in text) else language


def _shaped(text: str, typeface: Typeface, *, leftward: bool, language: str | None) -> list[Glyph]:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if leftward else "ltr"
    # Without one, HarfBuzz would take the machine's.
    buffer.language = language or "und"
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(typeface.font, buffer)
    return [
        Glyph(typeface, info.codepoint, place.x_advance, place.x_offset, place.y_offset)
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
    ]
