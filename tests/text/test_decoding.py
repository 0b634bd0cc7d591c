import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillnet.base.text import decoded
from skillnet.documents.reading import read_manual

CHARACTERS = st.characters(exclude_categories=["Cs"], exclude_characters="\0\ufeff")


@settings(deadline=None)
@given(st.text(CHARACTERS))
def test_valid_utf_8_is_never_garbled(text):
    assert decoded(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("sign", "€£°µ’ñ")
def test_one_sign_in_a_plain_manual_is_read_as_it_was_saved(sign, encoding):
    rule = f"You may claim up to {sign}25 for a meal when you travel for work. Keep the receipt."

    reading = read_manual("meals.md", f"# Meals\n\n{rule}\n".encode(encoding))

    assert reading.sections[0].text == rule


@pytest.mark.parametrize(
    "data", [bytes(range(256)), "François Hélène".encode("mac_roman"), "€25".encode("utf-16-le")]
)
def test_an_encoding_is_never_guessed(data):
    assert decoded(data) is None
