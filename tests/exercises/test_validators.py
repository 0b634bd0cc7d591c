"""The vectors are model-written, with scores worked out from the rules."""

import json
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillnet.base.errors import Invalid
from skillnet.exercises.scoring import Submission, grade_alone
from tests.exercises.samples import seeded, spoiled
from tests.support.stage import SKILLNET

VECTORS = json.loads(Path(__file__).with_name("grading-vectors.json").read_text(encoding="utf-8"))
RIGHT = {vector["type"]: vector for vector in VECTORS if vector["id"].endswith(".all-right")}


def graded(vector, **changes):
    return grade_alone(Submission(**vector | changes))


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["id"])
def test_a_vector_gets_its_score(vector):
    assert graded(vector).model_dump(include=set(vector["expect"])) == vector["expect"]


@pytest.mark.parametrize("name", RIGHT)
@seeded
@given(data=st.data())
def test_whatever_is_sent_is_scored_in_range_or_refused(name, data):
    part = data.draw(st.sampled_from(["answer", "solution"]))
    try:
        result = graded(RIGHT[name], **{part: data.draw(spoiled(RIGHT[name][part]))})
    except Invalid as refusal:
        outcome = refusal.code
    else:
        outcome = "in range" if 0 <= result.score <= 100 else result
    assert outcome in (f"invalid_{part}", "in range")


@pytest.mark.parametrize(
    ("typed", "right"),
    [
        ("extinguisher.", True),
        ("extingisher", True),
        ("extinguissher", True),
        ("extinguishre", True),
        ("extinguishar", True),
        ("extinguishe", True),
        ("axtinguisher", False),
        ("extingishar", False),
        ("extinguish", False),
    ],
)
def test_one_slip_is_forgiven_in_a_long_word(typed, right):
    solution = {"correctAnswers": {"b": "extinguisher"}}
    result = graded(RIGHT["completar_espacios"], solution=solution, answer={"blanks": {"b": typed}})
    assert result.is_correct == right


@pytest.mark.parametrize(
    ("name", "solution"),
    [
        ("crucigrama", {"clues": {}}),
        ("crucigrama", {"clues": {"h1": "?!"}}),
        ("verdadero_falso", {"correctAnswers": {"a": "perhaps"}}),
        ("construccion_hipotesis", {"correctMatches": {"a": ["x", "X"]}}),
        ("rueda_inferencias", {"fragments": [{"id": "f", "keywords": ["one"]}]}),
        ("podcast_argumentativo", {"min_duration_seconds": 400}),
    ],
)
def test_a_solution_that_nothing_could_satisfy_is_refused(name, solution):
    with pytest.raises(Invalid, match=r"^solution"):
        graded(RIGHT[name], solution=solution)


def test_the_command_answers_each_line_and_goes_on_after_a_bad_one(tmp_path):
    good = RIGHT["emparejamiento"]
    partly = good | {"answer": {"matches": {"papel": "contenedor AZUL"}}, "language": "es"}
    lines = [json.dumps(partly), "", "{oops", json.dumps(good | {"answer": {"matches": []}})]
    (tmp_path / "in.jsonl").write_text("\r\n".join(lines), encoding="utf-8-sig")
    printed = subprocess.check_output([SKILLNET, "grade", "in.jsonl"], cwd=tmp_path)
    first, *errors = map(json.loads, printed.splitlines())
    assert first["feedback"] == "25 de 100 puntos. Revisa: vidrio, restos, pilas."
    assert errors[0]["error"] == "Line 3: Each line must be one whole JSON object."
    assert [error["code"] for error in errors] == ["invalid_json", "invalid_answer"]
