"""The names of units, in English and Spanish."""

from collections import defaultdict

CURRENCY_SIGNS = "$€£"
# A unit between each two bars, folded. A name of three letters or more also takes a plural.
_UNITS = """
    $ dollar dolar usd peso | € euro eur | £ pound libra gbp | % percent | ° degree deg grado
    | c celsius centigrade centigrado | f fahrenheit | / per por
    | ms millisecond milisegundo | s sec second seg segundo | min minute minuto | h hr hrs hour hora
    | day dia | week semana | month mes | yr yrs year ano | time vez veces
    | mm millimetre millimeter milimetro | cm centimetre centimeter centimetro | m metre meter metro
    | km kilometre kilometer kilometro | inch pulgada " | ft foot feet pie ' | yd yard | mile milla
    | μg mcg microgram microgramo | mg milligram miligramo | g gram gramo
    | kg kgs kilo kilogram kilogramo | ton tonne tonelada | oz ounce onza | lb lbs pound libra
    | ml millilitre milliliter mililitro | l litre liter litro | gal gallon galon
    | v volt voltio | w watt vatio | kw kilowatt kilovatio | amp ampere amperio
    | db decibel decibelio | ppm | psi | bar | mph | rpm
"""


def _by_name() -> dict[str, set[int]]:
    units = defaultdict(set)
    for unit, names in enumerate(_UNITS.split("|")):
        for name in names.split():
            for ending in ("", "s", "es") if len(name) > 2 else ("",):
                units[name + ending].add(unit)
    return dict(units)


_BY_NAME = _by_name()


def is_unit(word: str) -> bool:
    return word in _BY_NAME


def same_unit(one: str, other: str) -> bool:
    return not _BY_NAME.get(one, set()).isdisjoint(_BY_NAME.get(other, ()))
