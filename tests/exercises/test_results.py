"""Feedback, details, and what an organisation's settings change."""

import pytest

from skillnet.base.errors import Invalid
from skillnet.exercises.registry import TYPES
from skillnet.exercises.scoring import Submission, grade_alone
from tests.exercises.samples import SAMPLES, graded, sample

DROP = {"from": "Slip under the tray", "to": "Cash sheet", "relationship": "It is a safe drop"}
VAGUE = {"from": "Cold log", "to": "Delivery note", "relationship": "They go together"}


def test_feedback_names_what_to_look_at_in_the_learners_words_and_language():
    answer = {"blanks": {"1": "five", "2": "termometer", "3": "top"}}
    blanks = sample("completar_espacios")
    assert (
        graded(blanks, answer).feedback == "67 of 100 points. Look again at: “goes on the … shelf”."
    )
    assert (
        graded(blanks, answer, "es").feedback == "67 de 100 puntos. Revisa: «goes on the … shelf»."
    )
    assert graded(sample("tribunal_opiniones"), {"opinion": "A minor of any age"}).feedback == (
        "16 of 100 points. Write more; repeated passages do not count. "
        "Give your reasons, with a word such as “because”."
    )


@pytest.mark.parametrize("name", [name for name in TYPES if TYPES[name].marking != "model"])
def test_every_miss_gets_advice_and_never_an_id(name):
    exercise = sample(name)
    results = [graded(exercise, {}, language) for language in ("en", "es")]
    told = [result.feedback.split(". ", 1)[1] for result in results]
    assert told[0] != told[1]
    assert set(results[0].to_review) <= exercise.names().keys()


def test_feedback_on_a_timeline_does_not_list_the_events_in_their_right_order():
    timeline = sample("linea_tiempo")
    first, second, *rest = timeline.solution.order
    assert graded(timeline, {"events": [second, first, *rest]}).to_review == [second, first]
    assert graded(timeline, {}).to_review == []


def test_details_of_predictions_withhold_the_right_value_and_its_explanation():
    result = graded(
        sample("prediccion_narrativa"),
        {
            "scenarios": SAMPLES["prediccion_narrativa"]["answer"]["scenarios"]
            | {"1": "It is marked down"}
        },
    )
    counts = {"correctCount": 1, "totalScenarios": 2, "correct": ["2"]}
    miss = {"scenario": "1", "submitted": "It is marked down"}
    secret = {
        "correct": "It is turned away",
        "explanation": "A delivery above 8 °C is never accepted.",
    }
    assert result.open_details == counts | {"incorrect": [miss]}
    assert result.details == counts | {"incorrect": [miss | secret]}


def test_details_of_causes_withhold_what_is_missing():
    result = graded(sample("construccion_hipotesis"), {"causes": {"1": ["The alarm goes off"]}})
    own = {"correct": [], "incorrect": ["The alarm goes off"]}
    assert result.open_details["causeResults"]["1"] == own
    assert result.details["causeResults"]["1"] == own | {
        "missing": ["Toxic fumes are given off"],
        "extra": ["The alarm goes off"],
    }
    assert "Toxic" not in result.model_dump_json(exclude={"details"})


def test_details_of_a_detective_list_only_what_was_sent():
    result = graded(sample("detective_textual"), {"connections": [VAGUE]})
    assert result.details == {
        "correctCount": 0,
        "totalExpected": 2,
        "correctConnections": [],
        "incorrectConnections": [
            {"from": "Cold log", "to": "Delivery note", "reason": "too_few_keywords"}
        ],
    }


def test_the_wheels_category_is_the_servers_draw_whatever_the_client_says():
    wheel = sample("rueda_inferencias")
    claimed = [{"fragmentId": "1", "categoryId": "cat-literal"}]
    draws = set()
    for seed in "abcdefgh":
        states = wheel.as_received({"fragmentStates": claimed}, seed)["fragmentStates"]
        assert [state["categoryId"] for state in states] == [
            each.category for each in wheel.view(seed).fragments
        ]
        draws.add(states[0]["categoryId"])
    assert draws == {"cat-literal", "cat-inferencial"}


def gap(word):
    return sample(
        "completar_espacios", {"text": "____"}, correctAnswers={"1": word}, alternatives={}
    )


def exact_gap(word):
    return sample("fill_blank", {"text": "____"}, blanks=[[word]])


CAUSES = sample("construccion_hipotesis")
REVERSED = {"causes": {name: effects[::-1] for name, effects in CAUSES.solution.key.items()}}
HALF = {"causes": {"2": CAUSES.solution.key["2"][:1]}}
DETECTIVE = sample("detective_textual")
CHANGES = [
    (gap("PIN"), {"blanks": {"1": "pin"}}, {"case_sensitive": True}, 100, 0),
    (gap("PIN"), {"blanks": {"1": "PIN."}}, {"case_sensitive": True}, 100, 100),
    (gap("papá"), {"blanks": {"1": "pápa"}}, {"normalize_text": False}, 100, 0),
    (gap("papá"), {"blanks": {"1": "PAPA\u0301"}}, {"normalize_text": False}, 100, 100),
    (gap("shelf"), {"blanks": {"1": "shelv"}}, {"fuzzy_matching_threshold": 0.8}, 0, 100),
    (gap("supervisor"), {"blanks": {"1": "supervisr"}}, {"fuzzy_matching_threshold": 1.0}, 100, 0),
    (gap("1500"), {"blanks": {"1": "1550"}}, {"fuzzy_matching_threshold": 0.5}, 0, 0),
    (exact_gap("PIN"), {"answers": ["pin"]}, {"case_sensitive": True}, 100, 0),
    (exact_gap("año"), {"answers": ["ano"]}, {"normalize_text": False}, 100, 0),
    (
        DETECTIVE,
        {"connections": [DROP, VAGUE]},
        {"special_rules": {"validateKeywords": False}},
        50,
        100,
    ),
    (DETECTIVE, {"connections": [DROP]}, {"special_rules": {"minCorrectConnections": 2}}, 50, 0),
    (CAUSES, REVERSED, {"special_rules": {"strictOrder": True}}, 100, 50),
    (CAUSES, HALF, {"special_rules": {"allowPartialMatches": False}}, 25, 0),
    (
        sample("construccion_hipotesis", strictOrder=False),
        REVERSED,
        {"special_rules": {"strictOrder": True}},
        100,
        100,
    ),
    (CAUSES, HALF, {"max_points": 10}, 25, 3),
    (CAUSES, HALF, {"allow_partial_credit": False}, 25, 0),
]


@pytest.mark.parametrize(("exercise", "answer", "changes", "before", "after"), CHANGES)
def test_a_setting_changes_a_score(exercise, answer, changes, before, after):
    assert (graded(exercise, answer).score, graded(exercise, answer, **changes).score) == (
        before,
        after,
    )


def test_a_setting_is_refused_for_every_type_on_which_it_has_no_effect():
    shown = {
        (exercise.type, str(changes))
        for exercise, _, changes, before, after in CHANGES
        if before != after
    }
    own = [
        changes
        for _, _, changes, _, _ in CHANGES
        if not changes.keys() & {"max_points", "allow_partial_credit"}
    ]
    for changes in own:
        takers = {
            name
            for name, tried in shown
            if next(iter(changes.get("special_rules", changes))) in tried
        }
        for name in TYPES.keys() - takers:
            with pytest.raises(Invalid, match="has no effect"):
                TYPES[name].settings_from(changes)


@pytest.mark.parametrize("name", TYPES)
def test_an_empty_solution_is_refused(name):
    with pytest.raises(Invalid) as refused:
        grade_alone(Submission(type=name, solution={}, answer={}))
    assert refused.value.code == "invalid_solution"


def test_passing_is_decided_apart_from_the_score():
    assert [graded(CAUSES, HALF, passing_score=mark).passed for mark in (25, 26)] == [True, False]
    assert TYPES["dialogue"].defaults().passing_score == 60


@pytest.mark.parametrize(
    ("name", "solution", "answer", "language", "score"),
    [
        ("test", {"correct": 0}, {"selected": 0}, "en", 100),
        ("test", {"correct": 0}, {"selected": 9}, "en", 0),
        ("true_false", {"correct": False}, {"answer": False}, "en", 100),
        ("order_steps", {"correct_order": [1, 0, 2]}, {"order": [1, 0, 2]}, "en", 100),
        ("order_steps", {"correct_order": [1, 0, 2]}, {"order": [True, False, 2]}, "en", 0),
        (
            "fill_blank",
            {"blanks": [["driver's"], ["1,500"]]},
            {"answers": ["DRIVER’S ", 1500]},
            "en",
            100,
        ),
        ("fill_blank", {"blanks": [["1,500"]]}, {"answers": ["1500"]}, "es", 0),
        ("fill_blank", {"blanks": [["a"], ["b"]]}, {"answers": ["a"]}, "en", 0),
    ],
)
def test_the_course_types_are_graded_from_a_solution_alone(name, solution, answer, language, score):
    submission = Submission(type=name, solution=solution, answer=answer, language=language)
    assert grade_alone(submission).score == score
