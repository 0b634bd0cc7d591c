"""What code refuses in a translation, and what it lets through."""

import pytest

from skillnet.authoring.translating import checks
from skillnet.courses.content import Question
from skillnet.courses.modules import Exercise
from skillnet.courses.translations import rewording, segments
from skillnet.exercises import registry, scoring
from skillnet.exercises.items import Item
from tests.support.answering import sample
from tests.support.translating import marked


def codes(segment, translations, into="es"):
    pairs = dict(zip(segment.texts, translations, strict=True))
    faults = checks.faults(segment, pairs, "en", into)
    return {fault.code.removeprefix("translation_") for fault in faults}


def of_text(original, translation, into="es"):
    return codes(*segments.texts([original]), [translation], into)


LIFT = "Never lift more than 25 kg."


@pytest.mark.parametrize(
    ("original", "into", "translation"),
    [
        (LIFT, "es", "No levantes nunca más de 25 kg."),
        (LIFT, "es", "No levantes nunca más de 25 kilos."),
        (LIFT, "es", "No levantes nunca más de veinticinco kilogramos."),
        (LIFT, "ar", "لا ترفع أبدًا أكثر من ٢٥ kg."),
        (LIFT, "zh", "切勿搬运25kg以上的物品。"),
        ("Keep $1,500 and 2.5 l.", "es", "Guarda 1.500 $ y 2,5 l."),
        ("Keep $1,500.", "fr", "Gardez 1 500 $."),
        ("Keep it at -18 °C.", "de", "Bei −18 °C lagern."),
        ("Take off 25%.", "tr", "%25 indirim yapın."),
        ("Two people count it for 4 hours.", "ru", "Считают 2 человека 4 часа."),
        ("Take a quarter off one pack.", "es", "Quita un cuarto a un envase."),
        ("See https://sample.example/a/12.", "es", "Mira https://sample.example/a/12."),
    ],
)
def test_a_faithful_translation_passes(original, into, translation):
    assert of_text(original, translation, into) == set()


@pytest.mark.parametrize(
    ("original", "into", "translation", "fault"),
    [
        (LIFT, "es", "No levantes nunca más de 52 kg.", "figure_lost"),
        (LIFT, "es", "No levantes nunca mucho peso.", "figure_lost"),
        (LIFT, "es", "No levantes más de 25 kg, o 30 kg con ayuda.", "figure_added"),
        (LIFT, "es", "No levantes nunca más de 25 libras.", "unit_changed"),
        (LIFT, "es", "No levantes nunca más de 25 g.", "unit_changed"),
        (LIFT, "es", "No levantes nunca más de 25.", "unit_changed"),
        (LIFT, "ar", "لا ترفع أبدًا أكثر من ٣٥ kg.", "figure_lost"),
        (LIFT, "ar", "لا ترفع أبدًا أكثر من 25 رطلاً.", "unit_changed"),
        (LIFT, "ar", "?? ???? 25 kg.", "garbled"),
        ("Keep 1,500 parts.", "es", "Guarda 1,500 piezas.", "figure_lost"),
        ("Keep it at -18 °C.", "es", "Guárdalo a 18 °C.", "figure_lost"),
        ("Keep it at 5 °C.", "es", "Guárdalo a 5 °F.", "unit_changed"),
        ("It costs $40.", "es", "Cuesta 40 €.", "unit_changed"),
        ("Give 5 mg/kg.", "es", "Da 5 mg/l.", "unit_changed"),
        ("Wait 4 hours.", "es", "Espera 4 días.", "unit_changed"),
        ("Above 8 °C for 2 hours.", "es", "A más de 2 °C durante 8 horas.", "unit_changed"),
        ("Two people count it.", "es", "Lo cuentan tres personas.", "figure_lost"),
        ("Ask us.", "es", "[Pregunta](https://sample.example)", "address"),
    ],
)
def test_a_changed_figure_unit_or_address_is_refused(original, into, translation, fault):
    assert fault in of_text(original, translation, into)


def choice(*options):
    item = Item(item_type="test", question="Which?", options=options, key={"correct": 0})
    return segments.question(item)


def test_options_must_keep_their_places_and_go_on_differing():
    weights, words = choice("15 kg", "25 kg"), choice("Taxi", "Cab")

    assert codes(weights, ["¿Cuál?", "15 kg", "25 kg"]) == set()
    assert "figure_lost" in codes(weights, ["¿Cuál?", "25 kg", "15 kg"])
    assert "alike" in codes(words, ["¿Cuál?", "Taxi", "taxi."])
    assert codes(words, ["¿Cuál?", "Cab", "Taxi"]) == {"swapped"}
    assert codes(words, ["¿Cuál?", "Taxi", ""]) == {"incomplete"}


def test_a_right_statement_must_still_differ_from_its_wrong_twin():
    bank = [
        Question(
            item={"item_type": "true_false", "question": text, "key": {"correct": right}},
            fact_id="f1",
            point="p",
        )
        for text, right in (("Do not refreeze it.", True), ("Refreeze it.", False))
    ]
    twins = segments.statements(bank, "p")

    assert codes(twins, ["No lo congeles.", "Congélalo."]) == set()
    assert codes(twins, ["Congélalo.", "Congélalo."]) == {"alike"}


def test_blanks_that_change_places_would_swap_their_keys():
    question = "Bin it above ____ °C after ____ hours."
    item = Item(item_type="fill_blank", question=question, key={"blanks": [["8"], ["2"]]})
    gaps = segments.question(item)

    assert codes(gaps, ["Tíralo a más de ____ °C tras ____ horas."]) == set()
    assert codes(gaps, ["Tíralo tras ____ horas a más de ____ °C."]) == {"unit_changed"}
    assert "blanks" in codes(gaps, ["Tíralo a más de 8 °C tras ____ horas."])


def in_other_words(text):
    """The words of a grid must stay words."""
    return marked(text) if " " in text or not text.isalpha() else f"{text}o"


@pytest.mark.parametrize("type_name", registry.TYPES)
def test_every_type_of_exercise_is_passed_by_its_own_key_once_translated(type_name):
    given = sample(type_name)
    stored = registry.checked(type_name, given["content"], given["solution"]).model_dump(
        mode="json"
    )
    original = Exercise(title="Sample", **stored)
    segment = segments.exercise(original)
    pairs = {text: in_other_words(text) for text in segment.texts}

    translated = rewording.exercise(original, lambda text: pairs.get(text, text))
    was, now = (
        registry.stored(type_name, it.content, it.solution) for it in (original, translated)
    )

    assert checks.faults(segment, pairs, "en", "es") == []
    assert now.view("seed") != was.view("seed")
    if key := now.shown("es").answer:
        assert scoring.grade(now, key, now.defaults(), "es").is_correct


def test_an_exercise_whose_options_become_one_is_refused():
    given = sample("emparejamiento")
    segment = segments.exercise(Exercise(**given))
    first, second, *_ = given["solution"]["correctMatches"].values()
    merged = [marked(first if text == second else text) for text in segment.texts]

    assert "alike" in codes(segment, merged)


def test_a_fixed_lesson_keeps_its_shape_and_its_listings():
    picture = f"![](picture:{'a' * 64})"
    lesson = (
        "## Cold\nKeep it\ncold.\n\n1. Shut it.\n   - Now\n> Mind\n\n"
        f"| From | Off |\n|---|---|\n| Noon | 50% |\n\n```\nrm cream\n\nls\n```\n{picture}"
    )

    heard = [it.texts[0] for it in segments.prose(rewording.markdown, lesson)]
    said = rewording.markdown(lesson, lambda text: f"{text}|x" if text in heard else text)

    assert heard == ["Cold", "Keep it cold.", "Shut it.", "Now", "Mind", "From", "Off", "Noon"]
    assert said == (
        "## Cold|x\nKeep it cold.|x\n\n1. Shut it.|x\n   - Now|x\n> Mind|x\n\n"
        "| From\\|x | Off\\|x |\n| --- | --- |\n| Noon\\|x | 50% |\n\n"
        f"```\nrm cream\n\nls\n```\n{picture}"
    )
