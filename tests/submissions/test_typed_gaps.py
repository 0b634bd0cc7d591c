import pytest

from tests.support.answering import sample
from tests.support.static_course import static_course

CONTENT = {"text": "Bacon is cured with ____ for ____ days."}


@pytest.mark.parametrize(
    ("type_name", "solution", "answer"),
    [
        ("fill_blank", {"blanks": [["nitrite"], ["16"]]}, lambda *typed: {"answers": typed}),
        (
            "completar_espacios",
            {"correctAnswers": {"1": "nitrite", "2": "16"}},
            lambda one, two: {"blanks": {"1": one, "2": two}},
        ),
    ],
)
def test_a_learner_is_forgiven_a_slip_but_not_another_word_or_unit(
    company, type_name, solution, answer
):
    exercise = sample(type_name, content=CONTENT, solution=solution, max_attempts=3)
    course = static_course(company, exercise)
    learner, (exercise_id,) = course.enroll(), course.exercise_ids
    typed = [("nitrate", "16"), ("nitrite", "16 weeks"), ("the nitirte", "Sixteen days")]

    results = [learner.submit(exercise_id, answer(*each)) for each in typed]

    assert [result["passed"] for result in results] == [False, False, True]
