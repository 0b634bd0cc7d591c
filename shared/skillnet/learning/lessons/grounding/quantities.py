"""The figures of a text, each with its unit: "30 days" is no ground for a fee of $30."""

import re
from collections.abc import Iterator

from skillnet.base.languages import (
    RULED,
)
from skillnet.base.text import figures, in_digits, new_figures, with_plain_figures
from skillnet.base.values import Language

_SPELLINGS = {
    "$": "$ usd dollar dollars bucks dolar dolares",
    "€": "€ eur euro euros",
    "£": "£ gbp",
    "cents": "cent cents centimo centimos centavo centavos",
    "%": "% percent",
    "seconds": "sec secs second seconds segundo segundos",
    "minutes": "min mins minute minutes minuto minutos",
    "hours": "h hr hrs hour hours hora horas",
    "days": "day days dia dias",
    "weeks": "week weeks semana semanas",
    "months": "month months mes meses",
    "years": "year years ano anos",
    "degrees": "° degree degrees grado grados",
    "kg": "kg kilo kilos kilogram kilograms kilogramo kilogramos",
    "g": "g gram grams gramo gramos",
    "pounds": "lb lbs pound pounds libra libras",
    "metres": "m meter meters metre metres metro metros",
    "cm": "cm centimeters centimetres centimetros",
    "mm": "mm millimeters millimetres milimetros",
    "feet": "ft foot feet pie pies",
    "inches": "inch inches pulgada pulgadas",
    "litres": "l liter liters litre litres litro litros",
    "ml": "ml",
}
_UNITS = {spelling: unit for unit, all_ in _SPELLINGS.items() for spelling in all_.split()}
_CURRENCIES = ("$", "€", "£")
_TOKEN = re.compile(r"(?:(?<![\w.,)%-])-)?\d+(?:[.,]\d+)*|[a-z]+|[$€£%°.,;|]")
_PER_CENT = re.compile(r"(?i)\b(?:per cent|por cien(?:to)?)\b")
# As stories begin.
_ONE_DAY = re.compile(r"(?:^|(?<=[.!?] ))1 (?:day|dia)\b")
# "Every hour" is ground for "1 hour".
_EVERY = re.compile(r"\b(?<!\d )(?:an?|each|every|cada|al) (?=[a-z])")
_RANGE = ("to", "and", "or", "a", "y", "o")


class Quantities:
    """Those that a text states, in digits or in words."""

    def __init__(self, text: str, language: Language) -> None:
        self._language = language
        self._text = text
        self._measured: set[tuple[str, str]] = set()
        heading: set[str] = set()
        for line in _PER_CENT.sub("%", text).split("\n"):
            said = in_digits(line, language)
            stated = figures(said, language)
            self._measured.update(_measured(_EVERY.sub("1 ", said), language))
            # A table names its units once, above the rows or beside them.
            heading = heading | _units_in(said) if " | " in line else set()
            self._measured.update((figure, unit) for figure in stated for unit in heading)

    def lacks(self, text: str) -> list[str]:
        """The figures of another text that this one gives no ground for."""
        text, own = _PER_CENT.sub("%", text), self._language
        # A reply may be in another language than its manual.
        said = {each: _ONE_DAY.sub(" ", in_digits(text, each)) for each in {*RULED, own}}
        measured = {found for each in said.values() for found in _measured(each, own)}
        unfounded = measured - self._measured
        # Most sentences have no figure, and the manual need not be read again for them.
        new = new_figures("", text, own) and new_figures(self._text, text, own)
        bare = new - {figure for figure, _ in unfounded}
        return sorted({*bare, *(_shown(*quantity) for quantity in unfounded)})


def _measured(said: str, language: Language) -> Iterator[tuple[str, str]]:
    tokens = _TOKEN.findall(with_plain_figures(said, language))
    for at, token in enumerate(tokens):
        if token[-1].isdigit() and (unit := _unit_of(tokens, at)):
            yield token, unit


def _unit_of(tokens: list[str], at: int) -> str | None:
    if at and tokens[at - 1] in _CURRENCIES:
        return tokens[at - 1]
    first, second = [*tokens[at + 1 : at + 3], ".", "."][:2]
    if first in _UNITS:
        return _UNITS[first]
    # As in "2 to 5 days" and "2-5 days".
    step = 1 if first[-1].isdigit() else 2 if first in _RANGE and second[-1].isdigit() else 0
    if step:
        return next((_UNITS.get(it) for it in tokens[at + step + 1 : at + step + 2]), None)
    # As in "5 working days".
    return _UNITS.get(second) if first.isalpha() and len(first) > 3 < len(second) else None


def _units_in(said: str) -> set[str]:
    """Those that stand alone, with no figure of their own."""
    tokens = _TOKEN.findall(said)
    own = {_unit_of(tokens, at) for at, token in enumerate(tokens) if token[-1].isdigit()}
    return {_UNITS[token] for token in tokens if token in _UNITS and _UNITS[token] not in own}


def _shown(figure: str, unit: str) -> str:
    return f"{unit}{figure}" if unit in _CURRENCIES else f"{figure} {unit}"
