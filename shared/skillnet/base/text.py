"""Reading and comparing words and figures as people write them."""

import re
import unicodedata
from decimal import Decimal

from skillnet.base.values import Language

_PLAIN_PUNCTUATION = str.maketrans("‘’ʼ´`“”«»‐‑–—−", "'''''\"\"\"\"-----")
_WORD = re.compile(r"[^\W_]+")
_FIGURE = re.compile(r"(?:(?<![\w.,)%-])(?:-?\.|-))?\d+(?:[.,]\d+)*")
# What English and Spanish get saved in. Given every code page, a short text is guessed wrong.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_GROUPED = {
    "en": re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?"),
    "es": re.compile(r"[+-]?[1-9]\d{0,2}([. ]\d{3})+(,\d+)?"),
}
_PLAIN = {
    "en": re.compile(r"[+-]?\d*\.?\d+"),
    "es": re.compile(r"[+-]?\d*[.,]?\d+"),
}


def decoded(data: bytes) -> str | None:
    """A saved file's text, or None if it holds something else."""
    # Most functions never read a file, and would pay for this at a cold start.
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.9).best()
    return None if match is None else str(match).lstrip("\ufeff")


def fold(text: str) -> str:
    """The text without case, accents, extra spacing or typographic punctuation."""
    decomposed = unicodedata.normalize("NFKD", text.translate(_PLAIN_PUNCTUATION))
    bare = "".join(char for char in decomposed if not unicodedata.combining(char))
    return " ".join(bare.casefold().split())


def words(text: str) -> list[str]:
    """The folded runs of letters and digits."""
    return _WORD.findall(fold(text))


def has_phrase(text: str, phrase: str) -> bool:
    """Whether the phrase's words follow each other in the text."""
    wanted = " ".join(words(phrase))
    return bool(wanted) and f" {wanted} " in f" {' '.join(words(text))} "


def read_number(text: str, language: Language) -> Decimal | None:
    """The number that the whole text spells: `16,000` is 16000 in English and 16 in Spanish."""
    text = fold(text)
    if _GROUPED[language].fullmatch(text):
        text = re.sub("," if language == "en" else "[. ]", "", text)
    elif not _PLAIN[language].fullmatch(text):
        return None
    return Decimal(text.replace(",", "."))


def figures(text: str, language: Language) -> set[str]:
    """The figures in a text, each in one spelling, so that `1,000` and `1000` are the same."""
    return {_spell(found, language) for found in _FIGURE.findall(fold(text))}


def with_plain_figures(text: str, language: Language) -> str:
    """The folded text, with each figure in the spelling that `figures` gives it."""
    return _FIGURE.sub(lambda found: _spell(found[0], language), fold(text))


def _spell(figure: str, language: Language) -> str:
    number = read_number(figure, language)
    if number is None:
        return figure
    spelled = f"{number:f}"
    return spelled.rstrip("0").rstrip(".") if "." in spelled else spelled
