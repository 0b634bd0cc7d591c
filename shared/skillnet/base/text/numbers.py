"""Reading figures as people write them."""

import re
from decimal import Decimal

from skillnet.base.text.folding import fold
from skillnet.base.values import Language

_FIGURE = re.compile(r"(?:(?<![\w.,)%-])(?:-?\.|-))?\d+(?:[.,]\d+)*")
_GROUPED = {
    "en": re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?"),
    "es": re.compile(r"[+-]?[1-9]\d{0,2}([. ]\d{3})+(,\d+)?"),
}
_PLAIN = {
    "en": re.compile(r"[+-]?\d*\.?\d+"),
    "es": re.compile(r"[+-]?\d*[.,]?\d+"),
}
# text2num knows these only with their accents.
_ACCENTED = {"veintiun": "veintiuno", "veintidos": "veintidós", "veintitres": "veintitrés"}
# The unit, so that "a thirty second rinse" is no 32nd rinse.
_SECOND = re.compile(r"(?<=\w[ -])(?<!the )(second)\b")


def in_digits(text: str, language: Language) -> str:
    """The folded text, with its number words as figures."""
    from text_to_num import alpha2digit

    accented = " ".join(_ACCENTED.get(word, word) for word in fold(text).split())
    parts = _SECOND.split(accented)
    parts[::2] = (alpha2digit(part, language, threshold=0) for part in parts[::2])
    return fold("".join(parts))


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
