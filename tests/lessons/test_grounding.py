"""What code can tell about a model's words, and about each claim of the tutor's."""

from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillnet.documents.search import Passage
from skillnet.learning.lessons.grounding import Source
from skillnet.learning.tutor.claims import Claims

ENGLISH = """Return goods within 30 days. The fine is $10,250. Walk a step or two ahead.
Check the log every hour. Rest 2 to 5 minutes. Call (555) 010-2030, or visit 12 Mill Street.
Never do the following:
- lift a sack alone
Load | Limit (kg)
Sack | 25"""
SPANISH = "El fondo es de 1.500 euros. No vendas nunca alcohol a un cliente ebrio."


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("It took thirty days.", []),
        ("It cost $30.", ["$30"]),
        ("It cost 250.", ["250"]),
        ("It cost 10250 dollars.", []),
        ("She is 1 or 2 steps ahead.", []),
        ("It took 1 hour, and then 2 minutes.", []),
        ("It took one week.", ["1 weeks"]),
        ("The sack weighs 25 kg.", []),
        ("The sack weighs 25 pounds.", ["25 pounds"]),
        ("It is -25 outside.", ["-25"]),
        ("She rings 555-010-2030 from Mill Street.", []),
        ("She rings 555-010-2031.", ["555-010-2031"]),
        ("She goes to 30 Mill Street.", ["30 Mill Street"]),
        ("Lift a sack alone.", ["Lift a sack alone."]),
        ("She asks whether she may come in. You can see her dog.", []),
        ("What must you do?", []),
        ("As staff must bow, what do you do?", ["As staff must bow, what do you do?"]),
    ],
)
def test_english_is_held_to_the_manuals_figures_addresses_and_rules(text, found):
    assert [finding.text for finding in Source(ENGLISH, "en").findings(text)] == found


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("Cuentas mil quinientos euros con una compañera.", []),
        ("Un día faltan setenta y cinco euros.", ["figure"]),
        ("Vas a la calle Mayor.", ["address"]),
        ("Hay que cobrar al cliente.", ["rule"]),
        ("No le sirvas agua.", ["rule"]),
        ("Vendes alcohol a un cliente ebrio.", ["rule"]),
        ("No vendas nunca alcohol a un cliente ebrio.", []),
        ("Un cliente pregunta: «¿Puedes cobrarme ya?».", []),
    ],
)
def test_so_is_spanish(text, kinds):
    assert [finding.kind for finding in Source(SPANISH, "es").findings(text)] == kinds


def claims():
    texts = ["Staff must not charge for a dog. It is a guide.", "Rooms are cleaned daily."]
    known = {"document_id": uuid4(), "filename": "a.md", "section": "Dogs", "page": 1}
    known |= {"language": "en", "position": 1, "block": 0}
    return Claims([Passage(text=text, **known) for text in texts])


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("It is free [1]. So is tidying. [2]", "It is free [1]. So is tidying. [2]"),
        ("Yes. Staff may charge for a dog [1].", "“Staff must not charge for a dog.” [1]"),
        ('It says "Staff must not charge for a dog." [1]', None),
        ('It says "charge for a dog" [1].', "“Staff must not charge for a dog.” [1]"),
        ("You charge for a dog [1].", "“Staff must not charge for a dog.” [1]"),
        ("It is $75 [1]. It is free [1, 7]. It is tidy [2]. Bye.", "It is tidy [2]."),
    ],
)
def test_the_tutor_says_only_sound_claims_however_the_reply_is_cut(written, said):
    said, checked = said or written, claims()
    assert checked.reply(written).text == said
    assert all(said.startswith(checked.so_far(written[:cut])) for cut in range(len(written) + 1))


PIECES = [*'\n.:?"-|*\\$ \u200b', "[1]", "[2, 1]", "- ", "1. ", "Never", "two", "5", "kg", "a.com"]
texts = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(texts, texts)
def test_any_text_with_a_made_up_price_is_refused_by_any_manual(manual, text):
    written = f"{text} It is $77 [1]."
    assert any(found.kind == "figure" for found in list(Source(manual, "en").findings(written)))
    reply = claims().reply(written)
    assert reply is None or "77" not in reply.text
