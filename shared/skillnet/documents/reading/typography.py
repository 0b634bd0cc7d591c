"""Meaning that a file gives by font or position, turned into characters that carry it."""

import re
from functools import lru_cache

# Stands for a sign that the page shows and that we cannot name. Assembly warns of each.
UNKNOWN = "\ufffd"

_SYMBOL_FONT = re.compile(
    r"(?i)(?:[A-Z]{6}\+)?(symbol|webdings|wingdings)[ -]?([23])?(?:mt)?(?:[-,].*)?"
)
# Office keeps a symbol font's character at this offset, in Unicode's private area.
_PRIVATE_OFFSET = 0xF000
_PRIVATE = re.compile("[\ue000-\uf8ff]")
_PASTED_BULLET = re.compile(r"^(\s*)[\uf0b7\uf0a7\uf0d8\uf076\uf071](?=\s)", re.MULTILINE)
# The exact counterparts of these signs are missing from most phones' fonts.
_COMMON_FORMS = str.maketrans("μ🗸🗶🗴🗹🗷🗵⌧⮽🞏🞎🞐🡨🡪🡩🡫🡸🡺🡹🡻⮚⚫◼🕿", "µ✓✗✗☑☒☒☒☒☐☐☐←→↑↓←→↑↓➢●■☎")
_RAISED = dict(
    zip(
        "0123456789+-−–‑=()abcdefghijklmnoprstuvwxyz",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
        strict=True,
    )
)
_LOWERED = dict(
    zip("0123456789+-−–‑=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)
_RAISED_ABBREVIATIONS = {"o": "º", "TM": "™", "SM": "℠", "∘": "°"}
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th", "er", "º", "ª")
_LONGEST_SCRIPT = 16


def is_symbol_font(font: str | None) -> bool:
    return bool(_signs(font or ""))


def in_font(text: str, font: str | None = None) -> str:
    """What the text shows in this font: `m` in Symbol is `µ`, and `ü` in Wingdings is `✓`."""
    if signs := _signs(font or ""):
        text = text.translate(signs)
    if text.isascii():
        return text
    return _PRIVATE.sub(UNKNOWN, _PASTED_BULLET.sub(r"\1•", text))


def raised(text: str) -> str:
    """Superscript stays so: `10⁻³` and a footnote's mark must not read as other figures."""
    core = text.strip()
    if core in _RAISED_ABBREVIATIONS:
        return text.replace(core, _RAISED_ABBREVIATIONS[core])
    return text if core.lower() in _ORDINAL_ENDINGS else _shifted(text, _RAISED, "^")


def lowered(text: str) -> str:
    return _shifted(text, _LOWERED, "_")


def _shifted(text: str, forms: dict[str, str], sign: str) -> str:
    """Unicode lacks some small letters, and then the text is written as in `10^(1.5)`."""
    core = text.strip()
    if core and all(char in forms or char == " " for char in core) and len(core) < _LONGEST_SCRIPT:
        return text.replace(core, "".join(forms.get(char, char) for char in core))
    # A sign such as ® needs no raising, and a whole phrase is only small print.
    is_phrase = len(core) >= _LONGEST_SCRIPT and " " in core
    if is_phrase or not any(char.isalnum() for char in core):
        return text
    bare = len(core) == 1 or (core[0], core[-1]) == ("[", "]")
    return text.replace(core, f"{sign}{core}" if bare else f"{sign}({core})")


@lru_cache
def _signs(font: str) -> dict[int, str]:
    named = _SYMBOL_FONT.fullmatch(font.strip())
    if not named:
        return {}
    from mammoth.docx.dingbats import dingbats

    family = f"{named[1].title()} {named[2] or ''}".strip()
    return {
        code + offset: chr(sign).translate(_COMMON_FORMS)
        for (name, code), sign in dingbats.items()
        if name == family
        for offset in (0, _PRIVATE_OFFSET)
    }
