import pytest

from skillnet.base.text import figures, fold, in_digits


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        (" Lejía\u00a0 “PURA” ", 'lejia "pura"'),
        ("don´t", "don't"),
        ("ex\u00adtin\u200btor", "extintor"),
        ("5 ºC", "5 °c"),
        ("Nº 4", "no 4"),
        ("10⁻³ m²", "10^-3 m2"),
        ("2¼", "2 1/4"),
    ],
)
def test_folding_drops_how_a_text_was_typed_and_keeps_what_it_says(text, folded):
    assert fold(text) == folded


def test_a_power_or_a_fraction_makes_no_other_figure():
    assert figures("10³ germs in 2¼ cups", "en").isdisjoint({"103", "21"})


def test_number_words_are_read_in_the_courses_language():
    assert in_digits("Once every forty-five days", "en") == "once every 45 days"
    assert in_digits("Once veces en veintitrés días", "es") == "11 veces en 23 dias"
