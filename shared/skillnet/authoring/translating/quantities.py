"""Whether a translation has its original's figures, each in its unit. Pure.

Each text is read in its own language, so 1,000 in English must become 1.000 or 1000 in Spanish.
"""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import takewhile, zip_longest
from typing import NamedTuple

from skillnet.base.languages import ruled
from skillnet.base.values import Language, Notice
from skillnet.exercises.typed.reading import Term, terms
from skillnet.exercises.typed.units import CURRENCY_SIGNS, is_unit, same_unit

# Any language can write these as they stand. Only the reader can judge a unit that is a word.
_SYMBOLS = {
    *CURRENCY_SIGNS,
    *"% ° c f mm cm m km ft μg mcg mg g kg oz lb lbs ml l v w kw db ppm psi mph rpm".split(),  # noqa: SIM905
}
_REWRITES = (
    (re.compile("٪"), "%"),
    # As Turkish writes it.
    (re.compile(r"(?<![\d ])( ?)%(\d+(?:[.,]\d+)*)"), r"\1\2%"),
    # Chinese and Japanese leave no space after a unit.
    (re.compile(r"(?<=[A-Za-z])(?=[\u3000-\U0010ffff])"), " "),
)


class _Quantity(NamedTuple):
    figure: Fraction
    unit: tuple[str, ...]

    def __str__(self) -> str:
        unit = "".join(self.unit)
        return f"{float(self.figure):.12g} {unit.upper() if '°' in unit else unit}".strip()


class Text(NamedTuple):
    text: str
    language: Language

    def quantities(self, *, in_words_too: bool) -> list[_Quantity]:
        text = self.text
        for pattern, plain in _REWRITES:
            text = pattern.sub(plain, text)
        said = terms(text, self.language, in_words_too)
        return [
            _Quantity(term, _unit(said[at + 1 : at + 4]))
            for at, term in enumerate(said)
            if isinstance(term, Fraction)
        ]


def _unit(following: Sequence[Term]) -> tuple[str, ...]:
    """Its first word, and the symbols that go on from it, as in °C and mg/kg."""
    units = [str(it) for it in takewhile(lambda it: is_unit(str(it)), following)]
    whole = len(units) == len(following) == 3 and units[1] == "/"
    return tuple(units if whole else units[: 2 if units and same_unit(units[0], "°") else 1])


def faults(original: Text, translation: Text) -> Iterator[Notice]:
    written, rewritten = (it.quantities(in_words_too=False) for it in (original, translation))
    said = [*written, *original.quantities(in_words_too=True)]
    resaid = [*rewritten, *translation.quantities(in_words_too=True)]
    lost, added = _lacking(written, resaid), _lacking(rewritten, said)
    if not (lost or added):
        # "One" is also an article, and "a quarter" has a figure in some languages only.
        gone = [it for it in _lacking(said, resaid) if it.figure != 1]
        lost = gone if any(it.figure != 1 for it in _lacking(resaid, said)) else []
    for each in lost[:1]:
        yield _fault("translation_figure_lost", f"The translation lacks {each}.", each)
    for each in added[:1]:
        yield _fault("translation_figure_added", f"The original does not have {each}.", each)
    for each in dict.fromkeys(it for it in said if it.unit):
        units = [it.unit for it in resaid if it.figure == each.figure]
        in_digits = each in written
        if units and not any(
            _keeps(each.unit, it, translation.language, in_digits) for it in units
        ):
            yield _fault("translation_unit_changed", f"Keep the unit of {each}.", each)


def _lacking(these: Sequence[_Quantity], those: Sequence[_Quantity]) -> list[_Quantity]:
    figures = {it.figure for it in those}
    return [it for it in these if it.figure not in figures]


def _keeps(unit: Sequence[str], translated: Sequence[str], into: Language, in_digits: bool) -> bool:
    def kept(was: str, now: str) -> bool:
        if not was or same_unit(was, now):
            return True
        if was in _SYMBOLS and in_digits:
            return False
        # A word of another language may only look like an English or Spanish unit.
        return not (now in _SYMBOLS or (now and ruled(into)))

    return all(kept(was, now) for was, now in zip_longest(unit, translated, fillvalue=""))


def _fault(code: str, message: str, quantity: _Quantity) -> Notice:
    return Notice(code=code, message=message, params={"figure": str(quantity)})
