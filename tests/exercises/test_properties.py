"""What holds for every type, on seeded examples."""

import json
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillnet.base.errors import Invalid
from skillnet.exercises import registry
from skillnet.exercises.registry import TYPES
from tests.exercises.samples import KEYED, SAMPLES, graded, keyed, sample, seeded, spoiled, words

BY_CODE = [name for name, kind in TYPES.items() if kind.marking != "model"]
chances = st.integers(0, 10_000).map(Random)


def test_every_type_has_a_sample_and_every_key_is_generated():
    assert len(TYPES) == 23
    assert SAMPLES.keys() == TYPES.keys()
    assert [kind.model_fields["type"].default for kind in TYPES.values()] == list(TYPES)
    assert KEYED.keys() == {name for name in TYPES if sample(name).key_answer()}


def test_naming_the_types_imports_none_of_them():
    script = "import sys, skillnet.exercises.trying; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "skillnet.exercises.registry" in imported
    assert [name for name in imported if name.startswith("skillnet.exercises.types")] == []


@pytest.mark.parametrize("name", TYPES)
def test_a_sample_is_stored_as_written_and_its_answer_is_of_the_declared_shape(name):
    exercise, written = sample(name), SAMPLES[name]
    assert exercise.model_dump(mode="json") == {
        part: written[part] for part in ("type", "content", "solution")
    }
    assert (
        exercise.answered_with.model_validate(written["answer"]).model_dump() == written["answer"]
    )


@pytest.mark.parametrize("name", BY_CODE)
def test_a_samples_answer_earns_everything_and_an_empty_one_nothing(name):
    exercise, answer = sample(name), SAMPLES[name]["answer"]
    assert graded(exercise, answer).score == 100
    hollow = {field: type(part)() for field, part in answer.items() if not isinstance(part, int)}
    for empty in ({}, dict.fromkeys(answer), hollow):
        assert graded(exercise, empty).score == 0


@pytest.mark.parametrize("name", TYPES)
def test_a_top_level_field_of_the_wrong_type_is_an_error_and_not_a_zero(name):
    exercise, answer = sample(name), SAMPLES[name]["answer"]
    read = exercise.said if name not in BY_CODE else lambda sent: graded(exercise, sent)
    for field, part in answer.items():
        with pytest.raises(Invalid, match=f"`{field}` must be"):
            read(answer | {field: ["text"] if isinstance(part, str) else "text"})


@pytest.mark.parametrize("name", BY_CODE)
@seeded
@given(data=st.data(), most=st.integers(1, 500), partial=st.booleans())
def test_whatever_is_sent_is_scored_in_range_or_refused(name, data, most, partial):
    answer = data.draw(spoiled(SAMPLES[name]["answer"]))
    try:
        result = graded(sample(name), answer, max_points=most, allow_partial_credit=partial)
    except Invalid as refusal:
        outcome = refusal.code
    else:
        outcome = (
            "in range" if result.score in (range(most + 1) if partial else (0, most)) else result
        )
    assert outcome in ("invalid_answer", "in range")


@pytest.mark.parametrize("name", TYPES)
@seeded
@given(data=st.data())
def test_whatever_is_written_is_refused_at_a_field_or_can_be_served(name, data):
    written = dict(SAMPLES[name])
    part = data.draw(st.sampled_from(["content", "solution"]))
    field = data.draw(st.sampled_from(sorted(written[part])))
    written[part] = written[part] | data.draw(spoiled({field: written[part][field]}))
    try:
        exercise = registry.checked(name, written["content"], written["solution"])
    except Invalid as refusal:
        outcome = refusal.details["errors"][0]["field"].split(".")[0]
    else:
        exercise.shown("es")
        outcome = exercise.view("seed").type
    assert outcome in ("content", "solution", name)


@pytest.mark.parametrize("name", KEYED)
@seeded
@given(chosen=words, chance=chances)
def test_the_keys_own_answer_earns_full_marks(name, chosen, chance):
    exercise = keyed(name, chosen, chance)
    assert graded(exercise, exercise.shown("en").answer).score == 100
    stored = exercise.model_dump(mode="json")
    assert registry.checked(name, stored["content"], stored["solution"]) == exercise


def lengthened(sent, chance):
    """The answer with one more item: a repeat of one that it has, or one that no key has."""
    if isinstance(sent, list):
        stray = {"from": "no", "to": "such"} if sent and isinstance(sent[0], dict) else "no such"
        return [*sent, chance.choice([*sent, stray])]
    name = chance.choice([*sent, "99"])
    if isinstance(sent.get(name), list):
        return sent | {name: lengthened(sent[name], chance)}
    return sent | {"99": chance.choice([*sent.values(), "no such"])}


@pytest.mark.parametrize("name", sorted(KEYED.keys() - {"test", "true_false"}))
@seeded
@given(chosen=words, chance=chances)
def test_appending_a_repeated_or_a_wrong_item_never_raises_a_score(name, chosen, chance):
    exercise = keyed(name, chosen, chance)
    # Right for this key, or for another over the same words, and so partly right for this one.
    answer = chance.choice([exercise, keyed(name, chosen, chance)]).shown("en").answer
    ((field, sent),) = answer.items()
    if name in ("sopa_letras", "mapa_conceptual", "detective_textual"):
        sent = sent[: chance.randint(1, len(sent))]
    more = lengthened(sent, chance)
    assert graded(exercise, {field: more}).score <= graded(exercise, {field: sent}).score


# A grid shows its words' shapes, and a list is reshuffled when it comes out solved.
SHAPED_BY_KEY = {"crucigrama", "sopa_letras"}
NEVER_SOLVED = {
    "order_steps": lambda view: {"order": list(range(len(view.options)))},
    "linea_tiempo": lambda view: {"events": view.events},
    "emparejamiento": lambda view: {
        "matches": {item.id: option for item, option in zip(view.items, view.options, strict=True)}
    },
}


@pytest.mark.parametrize(
    "name", sorted(KEYED.keys() - SHAPED_BY_KEY - NEVER_SOLVED.keys() - {"construccion_hipotesis"})
)
@seeded
@given(chosen=words, chance=chances)
def test_a_view_is_the_same_whatever_the_key(name, chosen, chance):
    one, other = keyed(name, chosen, chance), keyed(name, chosen, chance)
    assert one.view("seed") == other.view("seed")
    assert one.with_key_of(other) == other


@pytest.mark.parametrize("name", NEVER_SOLVED)
@seeded
@given(chosen=words, chance=chances, seed=st.text(max_size=4))
def test_taking_a_list_as_it_is_served_never_passes(name, chosen, chance, seed):
    exercise = keyed(name, chosen, chance)
    assert not graded(exercise, NEVER_SOLVED[name](exercise.view(seed))).passed


def test_the_order_of_options_owes_nothing_to_the_order_they_were_written_in():
    options = ["Right", "Wrong", "Worse", "Worst"]
    places = {
        sample(
            "test", {"question": f"Question {number}", "options": options}, correct=0
        ).solution.correct
        for number in range(30)
    }
    assert places == {0, 1, 2, 3}
    causes = sample("construccion_hipotesis")
    assert len({causes.view(str(seed)).effects[0] for seed in range(40)}) == 5


SECRETS = {
    "crucigrama": ["float", "receipt", "refund"],
    "sopa_letras": ['"granules"', '"dustpan"', '"gloves"'],
    "fill_blank": ["30", "five"],
    "completar_espacios": ["thermometer", "lowest"],
    "detective_textual": ["total", "warm"],
    "prediccion_narrativa": ["never accepted"],
    "rueda_inferencias": ["thief", "hide"],
    "tribunal_opiniones": ["minor"],
    "debate_digital": ["mistake"],
    "matriz_perspectivas": ["embarrassed"],
    "practical_case": ["phone number"],
    "dialogue": ["annoyed", "passport"],
}


@pytest.mark.parametrize("name", TYPES)
def test_no_view_holds_a_secret_text(name):
    exercise = sample(name, explanation="hush")
    view, solution = exercise.view("seed").model_dump_json(), exercise.solution.model_dump()
    for secret in ["hush", *SECRETS.get(name, [])]:
        assert secret in json.dumps(solution)
        assert secret not in view.lower()
