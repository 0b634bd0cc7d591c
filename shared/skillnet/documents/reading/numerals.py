"""The letters and numerals that lists count with. A file stores only the kind, not the marks."""

from typing import Literal

Counting = Literal["figures", "letters", "roman"]

_ROMAN = {"c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_HIGHEST = 399


def spelled(number: int, counting: Counting, *, capitals: bool = False) -> str:
    if counting == "figures" or not 0 < number <= _HIGHEST:
        return str(number)
    if counting == "letters":
        rounds, place = divmod(number - 1, 26)
        mark = chr(ord("a") + place) * (rounds + 1)
    else:
        mark = ""
        for numeral, worth in _ROMAN.items():
            times, number = divmod(number, worth)
            mark += numeral * times
    return mark.upper() if capitals else mark


def counting_of(name: str) -> Counting:
    """From its name in Word, PowerPoint or CSS: `lowerLetter`, `alphaLcPeriod`, `lower-latin`."""
    name = name.lower()
    if "roman" in name:
        return "roman"
    return "letters" if any(it in name for it in ("letter", "alpha", "latin")) else "figures"
