"""The exercises of a fixed course as refreshers."""

import pytest

from skillnet.exercises import registry
from skillnet.learning.refreshers import from_exercises
from tests.support.answering import sample
from tests.support.certified import travel
from tests.support.refreshers import A_DAY, FORGOT, answer_path, dealt, take_the_day, waiting
from tests.support.static_course import FIVE, GAP, NINE, static_course


def right_answer(refresher, key):
    """From the solution that a miss shows, which is the exercise's own."""
    texts, options = [line["text"] for line in key["lines"]], refresher["options"]
    truths = {line["about"] for line in key["lines"] if line["text"] in ("True", "Verdadero")}
    match refresher["item_type"]:
        case "test":
            return {"selected": options.index(texts[0])}
        case "true_false":
            return key["answer"]
        case "order_steps":
            return {"order": [options.index(text) for text in texts]}
        case "sort":
            return {"chosen": [at for at, text in enumerate(options) if text in truths]}
    return {"answers": texts}


@pytest.mark.parametrize("kind", from_exercises.TYPES)
def test_each_short_kind_is_asked_and_keeps_its_key(bench, company, kind):
    written = sample(kind)
    course = static_course(company, written | {"content": written["content"] | {"passage": ""}})
    learner, (exercise_id,) = course.enroll(), course.exercise_ids
    (saved,) = course.lessons[0]["exercises"]
    key = registry.stored(kind, saved["content"], saved["solution"]).shown("en").answer
    learner.submit(exercise_id, key)
    learner.complete(course.lesson_ids[0])
    assert waiting(learner) == 0
    bench.wait(7 * A_DAY)
    missed = learner.client.post(answer_path(dealt(learner)), answer=FORGOT)
    assert (missed["passed"], missed["rule"], missed["waiting"]) == (False, None, 0)
    bench.wait(7 * A_DAY)
    again = dealt(learner)
    given = right_answer(again, missed["solution"])
    assert learner.client.post(answer_path(again), answer=given)["passed"]


def test_one_that_took_two_attempts_comes_first_and_a_changed_one_starts_afresh(bench, company):
    travel(bench, "2031-03-03")
    course = static_course(company, {}, GAP)
    learner, (statement, gap) = course.enroll(), course.exercise_ids
    learner.submit(statement), learner.submit(gap, NINE), learner.submit(gap, FIVE)
    learner.complete(course.lesson_ids[0])
    bench.wait(A_DAY)
    assert [each["item_type"] for each in take_the_day(learner, right=False)] == ["fill_blank"]
    course.revise(statement, content={"statement": "Cream is kept below 4 °C."})
    assert dealt(learner)["question"] == "Cream is kept below 4 °C."


def test_none_is_asked_that_is_unpassed_or_long_or_about_a_passage(bench, company):
    about_a_passage = {"content": {"statement": "She was right.", "passage": "Ana shut the door."}}
    long = GAP | {"content": {"text": "Cream " * 200 + "____"}}
    optional = {"content": {"statement": "Eggs go below."}, "required": False}
    course = static_course(company, about_a_passage, long, optional)
    learner, (first, second, third) = course.enroll(), course.exercise_ids
    learner.submit(first), learner.submit(second, FIVE), learner.complete(course.lesson_ids[0])
    bench.wait(7 * A_DAY)
    assert (learner.enrollment()["status"], waiting(learner)) == ("completed", 0)
    learner.submit(third)
    bench.wait(7 * A_DAY)
    assert [each["question"] for each in take_the_day(learner, right=False)] == ["Eggs go below."]
