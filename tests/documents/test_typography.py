import pytest

from skillnet.documents.reading.typography import in_font, lowered, raised


@pytest.mark.parametrize(
    ("stored", "font", "shown"),
    [
        ("m", "Symbol", "µ"),
        ("\uf06d", "Symbol", "µ"),
        ("£ 5 W", "BCDEEE+SymbolMT", "≤ 5 Ω"),
        ("üûþý¨", "Wingdings-Regular", "✓✗☑☒☐"),
        ("PO", "Wingdings 2", "✓✗"),
        ("m", "Segoe UI Symbol", "m"),
        ("50 \uf06dg", "Arial", "50 \ufffdg"),
        ("\uf0b7\tGloves", None, "•\tGloves"),
    ],
)
def test_a_character_is_read_as_its_font_draws_it(stored, font, shown):
    assert in_font(stored, font) == shown


@pytest.mark.parametrize(
    ("text", "shown"),
    [("-3", "⁻³"), ("2 ", "² "), ("n+1", "ⁿ⁺¹"), ("1.5", "^(1.5)"), ("th", "th"), ("®", "®")],
)
def test_raised_text_never_joins_the_figure_before_it(text, shown):
    assert raised(text) == shown


def test_lowered_text_is_kept_apart_too():
    assert [lowered(text) for text in ("2", "max", "EP,d")] == ["₂", "ₘₐₓ", "_(EP,d)"]
