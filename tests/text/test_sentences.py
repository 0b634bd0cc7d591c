"""A sentence is whole wherever the product cuts one out of a manual."""

from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillnet.authoring.quotes import find_sentences
from skillnet.base.text import sentences
from skillnet.documents.comparison import edits_between
from skillnet.documents.search import Passage
from skillnet.documents.sections import Block, Excerpt, Section
from skillnet.learning.tutor.replies import nearest_sentences

BEFORE, AFTER = "Wash at 40 °C.", "¿Dudas?"
WHOLE = [
    f"{opening} open the drug cabinet."
    for opening in (
        "Never let anyone except Dr. Smith",
        "Never let Prof. J. Smith or Mrs. Jones",
        "Never let visitors, e.g. Red Cross staff,",
        "Never let key No. 4",
        "Never let the U.S. Army",
        "Never, for approx. 15 min. after closing,",
        "Never (see Fig. 3. It is on the door)",
        "Never let Sr. García or Sra. Ruiz",
        "Nunca deje que el Dr. Ruiz ni la Dra. Gil",
        "Nunca deje que visitas, p. ej. Cruz Roja,",
        "Nunca, según el art. 5 y la pág. 12, deje que el Ing. Pérez o el Lic. Mora",
    )
]


def section(text):
    return Section(heading="A", level=1, path=("A",), blocks=(Block(kind="paragraph", text=text),))


@pytest.mark.parametrize("whole", WHOLE)
def test_an_abbreviation_ends_no_quote_no_reply_of_the_tutor_and_no_edit(whole):
    text = f"{BEFORE} {whole} {AFTER}"
    place = {"section": "A", "position": 1, "block": 0, "page": None}
    passage = Passage(document_id=uuid4(), filename="a.md", language="en", text=text, **place)
    old, new = (
        Excerpt(filename="a.md", sections=(section(each),))
        for each in (text.replace("drug", "key"), text)
    )

    assert sentences(text) == [BEFORE, whole, AFTER]
    assert find_sentences("open the drug cabinet", [section(text)]).text == whole
    assert nearest_sentences(passage, "drug cabinets") == whole
    assert [edit.after for edit in edits_between(old, new)] == [whole]


def test_a_line_ends_a_sentence_and_a_steps_number_does_not():
    text = "To close:\n1. Lock the till. Sign it.\n\n  2.1. Leave 😀 now. “Go.” Done "

    assert sentences(text) == [
        *("To close:", "1. Lock the till.", "Sign it."),
        *("2.1. Leave 😀 now.", "“Go.”", "Done"),
    ]


@settings(deadline=None)
@given(st.text("Aañ😀1 .!?\n\r\xa0“”\"'()…", max_size=40))
def test_splitting_loses_nothing_but_spaces(text):
    assert " ".join(sentences(text)).split() == text.split()
    assert all(each and each == each.strip() for each in sentences(text))
