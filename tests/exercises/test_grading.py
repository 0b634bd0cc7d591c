from random import Random

import pytest

from skillnet.base.errors import Invalid
from skillnet.exercises.grading import Answer, error_in, solution
from skillnet.exercises.items import Item, shuffled

CHOICE = Item(item_type="test", question="Which?", options=tuple("wxyz"), key={"correct": 1})
TRUTH = Item(item_type="true_false", question="It is.", key={"correct": False})
STEPS = Item(
    item_type="order_steps",
    question="Sort",
    options=tuple("wxyz"),
    key={"correct_order": (1, 0, 3, 2)},
)


def blanks(*keys):
    return Item(
        item_type="fill_blank", question="____ " * len(keys), key={"blanks": [[k] for k in keys]}
    )


@pytest.mark.parametrize(
    ("key", "typed", "language", "error"),
    [
        ("don't", " Don’t ", "en", None),
        ("lejía", "LEJIA", "es", None),
        ("don't", "do", "en", "conceptual"),
        ("3.5", "3,5", "es", None),
        ("1.000", "1000", "es", None),
        ("1,000", "1000", "en", None),
        ("16", "16,000", "en", "conceptual"),
        ("-18", "18", "en", "conceptual"),
        ("-18", "−18", "en", None),
        ("30 %", "30%.", "es", None),
        ("0.5", ".5", "en", None),
        ("receipt", "receive", "en", "conceptual"),
        ("nitrite", "nitrate", "en", "detail"),
        ("30 days", "30 weeks", "en", "detail"),
        ("30", "300", "en", "conceptual"),
    ],
)
def test_a_blank_is_read_as_people_type_it(key, typed, language, error):
    assert error_in(blanks(key), Answer(answers=[typed]), language) == error


def test_the_right_parts_in_the_wrong_places_are_a_procedural_error():
    assert error_in(blanks("5", "door"), Answer(answers=["door", "5"]), "en") == "procedural"
    assert error_in(STEPS, Answer(order=[0, 1, 3, 2]), "en") == "procedural"


def test_false_is_an_answer_and_not_knowing_is_a_miss():
    assert error_in(TRUTH, Answer(answer=False), "en") is None
    assert error_in(CHOICE, Answer(selected=1, dont_know=True), "en") == "conceptual"


@pytest.mark.parametrize(
    ("item", "answer"),
    [
        (CHOICE, {}),
        (CHOICE, {"selected": 4}),
        (CHOICE, {"selected": -3}),
        (TRUTH, {"selected": 0}),
        (STEPS, {"order": [1, 1, 3, 2]}),
        (blanks("a", "b"), {"answers": ["a"]}),
    ],
)
def test_an_answer_that_does_not_fit_its_question_is_refused(item, answer):
    with pytest.raises(Invalid):
        error_in(item, Answer(**answer), "en")


def test_shuffling_keeps_the_solution_spreads_it_evenly_and_never_serves_steps_solved():
    chance = Random(1)
    choices = [shuffled(CHOICE, chance) for _ in range(2000)]
    orders = [shuffled(STEPS, chance) for _ in range(200)]
    assert {solution(item) for item in choices} == {("x",)}
    assert {solution(item) for item in orders} == {("x", "w", "z", "y")}
    assert all(item.options != solution(item) for item in orders)
    for place in range(4):
        assert 430 < sum(item.key.correct == place for item in choices) < 570


@pytest.mark.parametrize("typed", ["", "a month or so", "days"])
def test_an_answer_that_is_no_figure_is_refused_where_one_is_asked(typed):
    with pytest.raises(Invalid) as refusal:
        error_in(blanks("30"), Answer(answers=[typed]), "en")
    assert refusal.value.code == "figure_expected"
    assert error_in(blanks("30"), Answer(answers=["forty"]), "en") == "conceptual"
    assert error_in(blanks("receipt"), Answer(answers=[typed]), "en") == "conceptual"
