"""An exercise that is malformed, inconsistent or impossible is refused at the field at fault."""

import pytest

from skillnet.base.errors import Invalid
from tests.exercises.samples import SAMPLES, sample

FOUR = {"1": "float", "2": "receipt", "3": "refund", "4": "safe"}
LONG = [{"id": n, "keywords": ["responsibility", "accountability"]} for n in "12"]


def link(start, end):
    return {"from": start, "to": end}


@pytest.mark.parametrize(
    ("name", "content", "solution", "field", "code"),
    [
        ("test", {}, {"correct": 4}, "solution.correct", "not_an_option"),
        ("test", {}, {"correct": True}, "solution.correct", "int_type"),
        ("test", {"options": ["Sí", " si"]}, {"correct": 0}, "content.options", "repeated"),
        ("test", {"question": " \n"}, {}, "content.question", "blank"),
        ("test", {"qestion": "?"}, {}, "content.qestion", "extra_forbidden"),
        ("fill_blank", {"text": "One ____."}, {}, "content.text", "gaps_count"),
        ("order_steps", {}, {"correct_order": [0, 1, 2]}, "solution.correct_order", "one_each"),
        ("order_steps", {}, {"correct_order": [0, 1, 1, 2, 3]}, "solution", "one_each"),
        ("practical_case", {}, {"rubric": []}, "solution.rubric", "too_short"),
        ("crucigrama", {}, {"clues": FOUR | {"4": "jjj"}}, "solution.clues.4", "no_crossing"),
        (
            "crucigrama",
            {},
            {"clues": FOUR | {"4": "responsibility"}},
            "solution.clues",
            "word_length",
        ),
        ("crucigrama", {}, {"clues": FOUR | {"4": "takings"}}, "solution.clues.4", "given_away"),
        ("crucigrama", {}, {"clues": FOUR | {"5": "alarm"}}, "solution.clues", "one_each"),
        ("sopa_letras", {}, {"allWords": ["mop", "kit"]}, "content.clues", "one_each"),
        (
            "linea_tiempo",
            {},
            {"correctOrder": ["a", "b", "A"]},
            "solution.correctOrder",
            "repeated",
        ),
        (
            "verdadero_falso",
            {},
            {"correctAnswers": {"1": True}},
            "solution.correctAnswers",
            "one_each",
        ),
        ("emparejamiento", {"decoys": ["cold log"]}, {}, "content.decoys", "repeated"),
        (
            "mapa_conceptual",
            {},
            {"connections": [link("Dustpan", "Mop")]},
            "solution.connections.0",
            "unknown_end",
        ),
        (
            "mapa_conceptual",
            {},
            {"connections": [link("Dustpan", "dustpan")]},
            "solution.connections.0",
            "self_link",
        ),
        (
            "analisis_fuentes",
            {},
            {"correctAnswers": {"1": "The note", "2": "Nothing"}},
            "solution.correctAnswers.2",
            "not_an_option",
        ),
        (
            "rueda_inferencias",
            {},
            {"fragments": LONG, "validation": {"maxLength": 32}},
            "solution",
            "keywords_too_long",
        ),
        ("tribunal_opiniones", {}, {"keywords": ["age", "Age"]}, "solution.keywords", "repeated"),
        ("debate_digital", {}, {"min_words": 5000}, "solution.min_words", "less_than_equal"),
        (
            "podcast_argumentativo",
            {},
            {"allowed_formats": ["pdf"]},
            "solution.allowed_formats",
            "unknown_format",
        ),
        (
            "podcast_argumentativo",
            {},
            {"max_size_mb": 0.01},
            "solution.max_size_mb",
            "size_too_small",
        ),
    ],
)
def test_a_fault_is_named_with_its_field(name, content, solution, field, code):
    with pytest.raises(Invalid, match=f"^{field}: ") as refused:
        sample(name, content, **solution)
    assert [(each["field"], each["code"]) for each in refused.value.details["errors"]] == [
        (field, code)
    ]


def test_keywords_that_only_just_fit_are_accepted():
    wheel = sample("rueda_inferencias", fragments=LONG, validation={"maxLength": 33})
    assert wheel.view("seed").max_length == len("responsibility accountability a b")


def test_an_admin_previews_and_tries_every_type_without_saving_it(company):
    admin = company.admin
    for name, written in SAMPLES.items():
        preview = admin.post("/exercise-previews", **written)
        assert preview["view"]["type"] == name
        assert preview["exercise"]["solution"] == written["solution"]
        assert preview["key_answer"] == preview["shown"]["answer"]
        if preview["marking"] == "model":
            assert admin.refused("POST", "/exercise-previews/try", written) == (
                422,
                "not_graded_by_code",
            )
        else:
            assert admin.post("/exercise-previews/try", **written)["score"] == 100

    admin.call("PUT", "/settings/exercises/crucigrama", {"max_points": 10})
    crossword = SAMPLES["crucigrama"]
    assert admin.post("/exercise-previews/try", **crossword)["score"] == 10
    assert admin.refused("POST", "/exercise-previews", crossword | {"solution": {}}) == (
        422,
        "invalid_exercise",
    )
    assert admin.refused(
        "POST", "/exercise-previews/try", crossword | {"answer": {"clues": []}}
    ) == (422, "invalid_answer")
    assert company.hire().refused("POST", "/exercise-previews", crossword)[0] == 403
