"""The figures in a sentence that are worth knowing, and wrong ones that look as likely."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from skillnet.authoring.from_source.tagging import LEXICONS, singular, tagged
from skillnet.base.text import read_number
from skillnet.base.values import Language

_FIGURE = r"(?<![\w.,/:§–-])[-−]?\d+(?:[.,]\d+)*(?![\d/:]|[.,–-]\d|[a-zA-Z]{3}|st|nd|rd|th)"
_USUAL = (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 75, 80, 90, 100)
_USUAL_BY_UNIT = {
    ("hour", "hora"): (2, 3, 4, 6, 8, 12, 24, 36, 48, 72, 96),
    ("day", "día"): (2, 3, 5, 7, 10, 14, 15, 20, 30, 45, 60, 90, 120),
    ("month", "mes"): (2, 3, 6, 9, 12, 18, 24, 36, 48),
    ("minute", "minuto", "second", "segundo"): (2, 5, 10, 15, 20, 30, 45, 60, 90),
}


class Quantity(NamedTuple):
    text: str
    start: int
    end: int
    value: Decimal
    # In the singular; "date" for a year.
    unit: str


def quantities(text: str, language: Language) -> Iterator[Quantity]:
    lexicon = LEXICONS[language]
    spelled = "|".join(word for word, value in lexicon.numbers.items() if value > 1)
    for found in re.finditer(rf"{_FIGURE}|(?<!-)\b(?:{spelled})\b(?!-)", text):
        before, after = text[: found.start()], text[found.end() :]
        named = lexicon.numbers.get(found[0])
        value = Decimal(named) if named else read_number(found[0], language)
        # The options for a 1 would need another noun: "1 day", "2 days".
        if value is None or value == 1 or lexicon.reference.search(before[-24:]):
            continue
        unit = _unit(found[0], before, after, language)
        if unit and (unit in lexicon.units or not unit.isalpha() or value % 1 == 0):
            yield Quantity(found[0], found.start(), found.end(), value, unit)


def spellings(quantity: Quantity, language: Language) -> tuple[str, ...]:
    """The manual's spelling first, then in digits or in words."""
    in_words = [w for w, value in LEXICONS[language].numbers.items() if value == quantity.value]
    digits = [str(quantity.value)] if in_words else []
    return tuple(dict.fromkeys([quantity.text, *digits, *in_words]))


def wrong_figures(quantity: Quantity, sentence: str, language: Language) -> list[str]:
    """Up to three below and three above, nearest first, that keep a range in order."""
    others = [q for q in quantities(sentence, language) if q.start != quantity.start]
    low, high = Decimal("-Infinity"), Decimal(101 if quantity.unit == "%" else "Infinity")
    for other in others:
        if 0 < other.start - quantity.end < 8 and other.value > quantity.value:
            high = other.value
        if 0 < quantity.start - other.end < 8 and other.value < quantity.value:
            low = other.value
    taken = {quantity.value, *(other.value for other in others)}
    values = sorted(v for v in _scale(quantity, language) if low < v < high and v not in taken)
    near = [v for v in values if v < quantity.value][-3:]
    near += [v for v in values if v > quantity.value][:3]
    near.sort(key=lambda value: abs(value - quantity.value))
    return [_spell(value, quantity, language) for value in near]


def _unit(figure: str, before: str, after: str, language: Language) -> str:
    lexicon = LEXICONS[language]
    if before.endswith(("$", "€", "£")):
        return before[-1]
    if re.fullmatch(r"(?:19|20)\d\d", figure):
        deadline = re.search(r"\b(?:after|before|until|antes|después|hasta|partir)\b", before[-32:])
        return "date" if deadline and not re.match(r" [A-Z]", after) else ""
    counted = re.match(
        r"(?: (?:or|to|and|a|y|o) (?:\d+|more|fewer|less|más))?[ -]?(.{1,30})", after
    )
    tokens = tagged(f"2 {counted[1]}", language)[1:] if counted else []
    if not tokens:
        return ""
    for token in tokens[:2]:
        if (unit := singular(token.word, language)) in lexicon.units:
            return unit
        if token.tag not in ("noun", "adjective"):
            return ""
        if unit != token.word and unit not in lexicon.vague and before.strip():
            return unit
    return ""


def _scale(quantity: Quantity, language: Language) -> set[Decimal]:
    value = quantity.value
    if quantity.text.isalpha():
        return {Decimal(n) for n in LEXICONS[language].numbers.values() if n > 1}
    if quantity.unit == "date":
        return {value + years for years in (-6, -4, -2, 2, 4, 6)}
    usual = next((row for units, row in _USUAL_BY_UNIT.items() if quantity.unit in units), _USUAL)
    if value in usual and "." not in str(value):
        return {Decimal(n) for n in usual}
    step = _step(value)
    steps = {value + step * times for times in range(-3, 4)}
    return {v for v in steps if value <= 0 or (v > 0 and v != 1)}


def _step(value: Decimal) -> Decimal:
    """As round as the figure itself, so that the right one does not stand out."""
    if value != value.to_integral_value():
        return Decimal(5).scaleb(int(value.as_tuple().exponent))
    size = abs(int(value))
    rounds = [m * 10**power for power in range(len(str(size))) for m in (1, 5)]
    step = max((r for r in rounds if size % r == 0 and r * 3 <= size), default=1)
    return Decimal(step if step > 1 or size < 12 else 10 ** (len(str(size)) - 2) * 2)


def _spell(value: Decimal, like: Quantity, language: Language) -> str:
    if like.text.isalpha():
        return next(word for word, n in LEXICONS[language].numbers.items() if n == value)
    grouped = abs(like.value) >= 1000 and not like.text.isdigit()
    text = f"{value:,f}" if grouped else f"{value:f}"
    return text.translate(str.maketrans(",.", ".,")) if language == "es" else text
