"""Reading figures as people write them."""

import re
from decimal import Decimal

from skillnet.base.languages import number_signs, primary, ruled
from skillnet.base.text.folding import composed, fold
from skillnet.base.values import Language

_FIGURE = re.compile(r"(?:(?<![\w.,)%-])(?:-?\.|-))?\d+(?:[.,]\d+)*")
# Those that text2num has.
_WITH_NUMBER_WORDS = ("da", "de", "en", "es", "fr", "it", "nl", "pt")
_OTHER_DIGIT = re.compile(r"(?![0-9])\d")
_APOSTROPHE_IN_FIGURE = re.compile(r"(?<=\d)'(?=\d{3}\b)")
# text2num knows these only with their accents.
_ACCENTED = {"veintiun": "veintiuno", "veintidos": "veintidós", "veintitres": "veintitrés"}
# The unit, so that "a thirty second rinse" is no 32nd rinse.
_SECOND = re.compile(r"(?<=\w[ -])(?<!the )(second)\b")


def in_digits(text: str, language: Language) -> str:
    """The folded text, with its number words as figures."""
    from text_to_num import alpha2digit

    spoken = primary(language)
    if spoken not in _WITH_NUMBER_WORDS:
        return fold(text)
    # Other languages' number words need their accents, and we have no list to put them back.
    plain = fold(text) if ruled(language) else composed(text).lower()
    accented = " ".join(_ACCENTED.get(word, word) for word in plain.split())
    parts = _SECOND.split(accented)
    parts[::2] = (alpha2digit(part, spoken, threshold=0) for part in parts[::2])
    return fold("".join(parts))


def read_number(text: str, language: Language) -> Decimal | None:
    """The number that the whole text spells: `16,000` is 16000 in English and 16 in Spanish."""
    text = with_plain_signs(fold(text), language)
    decimal, group = number_signs(language)
    # Where the comma is the decimal sign, people group with spaces too, and keypads type a point.
    between, point = ("[. ]" if group == "." else " ", "[.,]") if decimal == "," else (",", r"\.")
    thousands = rf"[1-9]\d{{0,2}}({between}\d{{3}})+"
    lakhs = r"|[1-9]\d?(,\d\d)+,\d{3}" if between == "," else ""
    if re.fullmatch(rf"[+-]?({thousands}{lakhs})({re.escape(decimal)}\d+)?", text):
        text = re.sub(between, "", text)
    elif not re.fullmatch(rf"[+-]?\d*{point}?\d+", text):
        return None
    return Decimal(text.replace(",", "."))


def with_plain_signs(text: str, language: Language) -> str:
    """With the digits of any script as 0 to 9, and no signs in a figure but the usual ones."""
    decimal, group = number_signs(language)
    if group in "'’":
        text = _APOSTROPHE_IN_FIGURE.sub("", text)
    if text.isascii():
        return text
    text = _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), text)
    return text.replace("٬", "").replace("٫", decimal)


def figures(text: str, language: Language) -> set[str]:
    """The figures in a text, each in one spelling, so that `1,000` and `1000` are the same."""
    return {
        _spell(found, language) for found in _FIGURE.findall(with_plain_signs(fold(text), language))
    }


def with_plain_figures(text: str, language: Language) -> str:
    """The folded text, with each figure in the spelling that `figures` gives it."""
    return _FIGURE.sub(
        lambda found: _spell(found[0], language), with_plain_signs(fold(text), language)
    )


def _spell(figure: str, language: Language) -> str:
    number = read_number(figure, language)
    if number is None:
        return figure
    spelled = f"{number:f}"
    return spelled.rstrip("0").rstrip(".") if "." in spelled else spelled
