"""A write that a learner can repeat stops at its limit, and works again the next day."""

from datetime import timedelta
from itertools import count

import pytest

from skillnet.people import rates
from tests.support.answering import sample, settled
from tests.support.lesson_answers import lesson_text, quiz_answer
from tests.support.static_course import static_course

MOST = 3


@pytest.fixture
def learner(bench, company):
    """At a topic whose check never closes."""
    course = company.live_course({"criticality": "recommended"}, {})
    bench.model_answers("lesson", lesson_text())
    learner = course.enroll()
    learner.node, learner.path = course.node_ids[0], f"/nodes/{course.node_ids[0]}"
    learner.pre_test(learner.node, False, False)
    return learner


@pytest.fixture
def stops(bench, monkeypatch):
    def repeat(action, write):
        monkeypatch.setitem(rates.PER_DAY, action, MOST)
        for _ in range(MOST):
            write()
        with pytest.raises(AssertionError, match=r"429 .*too_many_today"):
            write()
        bench.wait(timedelta(days=1))
        write()

    return repeat


def job_titles(learner):
    for number in count():
        yield learner.client.call(
            "PATCH", "/users/me/learner-profile", {"role_title": f"Baker {number}"}
        )


def test_events_are_counted_one_by_one(bench, learner):
    batch = {"events": [{"type": "view", "element": "texto"}] * 100}
    replies = [learner.client.send("POST", f"{learner.path}/events", batch) for _ in range(21)]
    assert [reply.is_success for reply in replies] == [True] * 20 + [False]
    assert len(bench.sql("SELECT FROM learning_events WHERE user_id = %s", learner.id)) == 2000


def test_misses_in_a_check(learner, stops):
    stops("questions", lambda: learner.check(learner.node, False))


def test_answers_inside_a_lesson(learner, stops):
    lesson = learner.lesson(learner.node)
    path = f"{learner.path}/answer"
    stops("lesson_answers", lambda: learner.client.post(path, **quiz_answer(lesson)))


def test_new_lessons_for_new_job_titles(learner, stops):
    titles = job_titles(learner)
    stops("lessons", lambda: (next(titles), learner.lesson(learner.node, force=True)))


def test_prefetches_for_new_job_titles_stop_unrefused_and_the_lesson_is_still_written(
    bench, learner
):
    titles = job_titles(learner)
    for _ in range(15):
        next(titles)
        learner.client.post(f"{learner.path}/render", prefetch=True)
    assert len(bench.sql("SELECT FROM renders WHERE requested_by = %s", learner.id)) == 10
    assert learner.lesson(learner.node)["program"]


def test_answers_that_replace_one_which_waits_for_a_mark(company, stops):
    opinion = sample("tribunal_opiniones")
    course = static_course(company, opinion)
    learner, (exercise_id,) = course.enroll(), course.exercise_ids

    def hand_in():
        learner.submit(exercise_id, opinion["answer"])
        settled(learner, exercise_id)

    hand_in()
    stops("free_answers", hand_in)


def test_a_miss_cannot_carry_a_load_of_text(bench, learner):
    body = learner.check_answer(learner.node)
    body["answer"] = {"dont_know": True, "answers": ["x" * 2000] * 32}
    refused = learner.client.refused("POST", f"{learner.path}/answer", body)
    assert refused == (422, "invalid_answer")
    assert "2,000" in refused.detail["message"]
