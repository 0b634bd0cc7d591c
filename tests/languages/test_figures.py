"""Typed figures are read as the learner's language writes them."""

from decimal import Decimal

import pytest

from skillnet.base.text import in_digits, read_number
from skillnet.exercises.typed.reading import terms


@pytest.mark.parametrize(
    ("language", "typed", "number"),
    [
        ("en", "1,500", "1500"),
        ("es", "1,500", "1.5"),
        ("es-MX", "1,500", "1500"),
        ("fr", "2,5", "2.5"),
        ("fr", "1\u202f500,25", "1500.25"),
        ("de", "1.500", "1500"),
        ("de-CH", "1’500.5", "1500.5"),
        ("ro", "2,5", "2.5"),
        ("vi", "1.500", "1500"),
        ("ht", "2,5", "2.5"),
        ("hi", "1,00,000", "100000"),
        ("hi", "२५", "25"),
        ("ar", "٢٫٥", "2.5"),
        ("ar", "١٬٥٠٠", "1500"),
        ("fa", "۲۵", "25"),
        ("zh", "２５", "25"),
        ("mam", "2.5", "2.5"),
    ],
)
def test_a_figure_is_read_by_the_signs_of_its_language(language, typed, number):
    assert read_number(typed, language) == Decimal(number)
    assert terms(f"{typed} kg", language) == terms(f"{number} kg", "en")


@pytest.mark.parametrize(
    ("language", "typed", "read"),
    [
        ("fr", "vingt-cinq kilos", "25 kilos"),
        ("fr", "zéro", "0"),
        ("de", "Fünfundzwanzig Kilo", "25 kilo"),
        ("de", "zwölf", "12"),
        ("pt-BR", "vinte e três", "23"),
        ("es-MX", "veintidos", "22"),
        ("vi", "hai mươi lăm", "hai muoi lam"),
    ],
)
def test_number_words_become_figures_where_they_are_known(language, typed, read):
    assert in_digits(typed, language) == read
    assert terms(typed, language, number_words=True) == terms(read, language)
