from decimal import Decimal
from uuid import uuid4

import pytest

from skillnet.learning.fixed import lesson_order
from skillnet.learning.fixed.lesson_order import LessonProgress, PathExercise


def stop(*exercises, completed=True):
    return LessonProgress(
        id=uuid4(),
        module_id=uuid4(),
        title="Lesson",
        words=10,
        completed=completed,
        exercises=[
            PathExercise(**{"id": uuid4(), "type": "test", "title": "Q", "required": True} | each)
            for each in exercises
        ],
    )


@pytest.mark.parametrize(
    ("state", "holds_the_lesson", "completes"),
    [
        ("open", True, False),
        ("waiting", False, False),
        ("spent", False, False),
        ("passed", False, True),
        ("waived", False, True),
    ],
)
def test_what_a_required_exercise_holds_up(state, holds_the_lesson, completes):
    lesson = stop({"state": state}, {"required": False})
    assert bool(lesson.to_answer) == holds_the_lesson
    assert lesson_order.is_complete([lesson]) == completes
    assert not lesson_order.is_complete([lesson.but(completed=False)])


def test_a_course_that_asks_nothing_never_completes():
    assert not lesson_order.is_complete([])
    assert not lesson_order.is_complete([stop(), stop({"required": False, "state": "passed"})])


def test_the_score_is_the_mean_of_the_required_exercises_that_were_passed():
    first = stop({"state": "passed", "share": "0.7"}, {"state": "passed", "share": "0.8"})
    second = stop(
        {"state": "passed", "share": "1"}, {"state": "passed", "share": "0.7", "required": False}
    )
    waived = stop({"state": "waived", "share": "0.1"})
    assert lesson_order.score([first, second, waived]) == Decimal("0.8333")
    assert lesson_order.score([waived]) is None
    assert lesson_order.skills_shown([first, second, waived]) == {
        first.module_id: Decimal("0.75"),
        second.module_id: 1,
    }
