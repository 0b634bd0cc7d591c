import pytest

from skillnet.base.text import changes


@pytest.mark.parametrize(
    ("language", "quote", "text", "kind"),
    [
        (
            "en",
            "Staff must wear gloves at the oven.",
            "Staff may wear gloves at the oven.",
            "obligation",
        ),
        ("en", "You may ask for a receipt.", "You must ask for a receipt.", "obligation"),
        (
            "en",
            "You should not touch the guide dog.",
            "You should touch the guide dog.",
            "negation",
        ),
        ("en", "Don't touch the guide dog at work.", "Touch the guide dog at work.", "negation"),
        ("en", "Never mix bleach with soap.", "Always mix bleach with soap.", "negation"),
        ("en", "Be kind. Lock the door at night.", "Do not lock the door at night.", "negation"),
        ("en", "Show a passport or a licence.", "Show a passport and a licence.", "conjunction"),
        ("en", "Return it within 30 days.", "Customers have 60 days.", "figure"),
        ("en", "Return it within 30 days.", "Customers have sixty days.", "figure"),
        ("en", "The fine is $10,250.", "The fine is $250.", "figure"),
        ("en", "Keep it at -18 °C.", "Keep it at 18 °C.", "figure"),
        ("en", "Tell a manager within 2 hours.", "Tell a manager within 1 hour.", "figure"),
        (
            "es",
            "El personal debe llevar guantes.",
            "El personal puede llevar guantes.",
            "obligation",
        ),
        ("es", "No mezcles la lejía con jabón.", "Mezcla la lejía con jabón.", "negation"),
        ("es", "Pide el pasaporte o el carné.", "Pide el pasaporte y el carné.", "conjunction"),
        ("es", "La multa es de 10.250 euros.", "La multa es de 250 euros.", "figure"),
    ],
)
def test_a_small_change_of_meaning_is_found(language, quote, text, kind):
    assert [change.kind for change in changes(quote, text, language)] == [kind]


@pytest.mark.parametrize(
    ("language", "quote", "text"),
    [
        ("en", "Walk a step or two ahead of the guest.", "Stay 1 or 2 steps in front."),
        ("en", "Check it every hour.", "Checks are 1 hour apart."),
        ("en", "Two people count the cash.", "Counting takes 2 people."),
        ("en", "Both of them sign.", "The two of them sign."),
        ("en", "The fine is $10,250.", "The fine is 10250 dollars."),
        ("en", "Count it yourself.", "First, one of you counts it a second time."),
        ("en", "You must not touch the guide dog.", "You may not touch the guide dog."),
        ("en", "Do not touch the guide dog.", "Never touch the guide dog."),
        ("en", "You cannot touch the guide dog.", "You can't touch the guide dog."),
        ("en", "Put old stock at the front.", "New ones go behind."),
        ("en", "Never share your PIN.", "Keep your code to yourself."),
        (
            "en",
            "Lift glass with the dustpan and put it in the box.",
            "Lift glass with the dustpan.",
        ),
        ("es", "Camina un paso o dos por delante.", "Ve 1 o 2 pasos por delante."),
        ("es", "Avisa al encargado.", "Primero avisa a un encargado."),
        ("es", "No debes tocar al perro guía.", "No puedes tocar al perro guía."),
    ],
)
def test_the_same_meaning_in_other_words_is_no_change(language, quote, text):
    assert changes(quote, text, language) == []
