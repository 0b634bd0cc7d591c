"""The Noto fonts, and which of them prints a character.

All are Google's, under the SIL Open Font License. The pinned packages `noto-cjk-sans-jp-regular`
and `manimgx-fonts` bring most, with their licences. The two in `fonts/` were cut from Debian's
`fonts-noto-core` with:

    fonttools subset NotoSans-Regular.ttf --layout-features='' --no-hinting --name-IDs='*' \\
        --unicodes=20-7E,A0-52F,1E00-1FFF,2010-2027,2030-205E,20A0-20BF,2100-214F,2212,FFFD
"""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

import uharfbuzz as hb
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

# Latin, Greek and Cyrillic. Only these two are embedded in a PDF.
TEXT, DISPLAY = "NotoSans-Regular", "NotoSerif-Bold"
UNITS_PER_EM = 1000

_OWN = Path(__file__).with_name("fonts")
_WEIGHTS = {TEXT: 400, DISPLAY: 700}
_SCRIPTS = (
    *("Arabic", "Hebrew", "Devanagari", "Bengali", "Gujarati", "Gurmukhi", "Kannada", "Malayalam"),
    *("Oriya", "Sinhala", "Tamil", "Telugu", "Thai", "Lao", "Khmer", "Myanmar", "Armenian"),
    *("Georgian", "Ethiopic"),
)


@dataclass(frozen=True, eq=False)
class Typeface:
    name: str
    font: hb.Font

    def has(self, char: str) -> bool:
        return self.font.get_nominal_glyph(ord(char)) is not None


@cache
def load_fonts() -> frozenset[str]:
    """The characters that both embedded fonts have."""
    fonts = [TTFont(name, _OWN / f"{name}.ttf") for name in (TEXT, DISPLAY)]
    for font in fonts:
        pdfmetrics.registerFont(font)
    return frozenset(map(chr, set(fonts[0].face.charToGlyph) & set(fonts[1].face.charToGlyph)))


@cache
def typefaces(font: str) -> tuple[Typeface, ...]:
    """The font itself, and then those that stand in for it, in the order that they are tried."""
    paths = [
        _OWN / f"{font}.ttf",
        *(files("manimgx_fonts") / f"NotoSans{script}[wght].ttf" for script in _SCRIPTS),
        # Despite its name it has Chinese and Korean too, each with its own forms of the characters.
        files("noto_cjk_sans_jp_regular") / "NotoSansCJKjp-Regular.otf",
    ]
    return tuple(
        Typeface(f"{font}-{place}", _opened(str(path), _WEIGHTS[font]))
        for place, path in enumerate(paths)
    )


def typeface_for(char: str, font: str) -> Typeface | None:
    return next((each for each in typefaces(font) if each.has(char)), None)


def _opened(path: str, weight: int) -> hb.Font:
    font = hb.Font(hb.Face(hb.Blob.from_file_path(path)))
    font.scale = (UNITS_PER_EM, UNITS_PER_EM)
    font.set_variations({"wght": weight})
    return font
