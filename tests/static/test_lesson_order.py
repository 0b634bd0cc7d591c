from uuid import uuid4

import pytest

from skillnet.learning.fixed import lesson_order
from skillnet.learning.fixed.lesson_order import LessonProgress, PathExercise


def lesson_with(*exercises, completed=True):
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
    lesson = lesson_with({"state": state}, {"required": False})
    assert bool(lesson.to_answer) == holds_the_lesson
    assert (not lesson_order.missing([lesson])) == completes
    assert lesson_order.missing([lesson.but(completed=False)])
