"""A day in words, on paper and in letters: 03/04 is another day in another country."""

from datetime import date

from skillnet.base.values import Language

_PATTERNS: dict[Language, str] = {"en": "{} {} {}", "es": "{} de {} de {}"}
_MONTHS: dict[Language, str] = {
    "en": "January February March April May June July August September October November December",
    "es": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre "
    "diciembre",
}


def spelled(day: date, language: Language) -> str:
    return _PATTERNS[language].format(day.day, _MONTHS[language].split()[day.month - 1], day.year)
