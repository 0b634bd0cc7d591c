"""A faulty question gives back its miss, its run and its pre-test."""

from uuid import uuid4

import pytest

from tests.support.statement_bank import blank, course_asking, full_bank, statements


@pytest.fixture
def course(company):
    return course_asking(company, full_bank())


def at_the_check(course):
    learner = course.enroll()
    learner.pre_test(course.node, False, False)
    return learner


def dealt(learner):
    return learner.client.post(f"/nodes/{learner.course.node}/check")


def standing(learner):
    question = dealt(learner)
    return question["consecutive_correct"], question["misses_left"]


def flip(course, text):
    """Publishes the other key for a statement."""
    item = next(it for it in course.items(course.node) if it["question"] == text)
    course.miskey(course.node, item["item_id"])
    course.publish()


def test_correcting_a_statement_gives_back_the_sixth_miss_and_the_run_that_it_ended(course):
    learner = at_the_check(course)
    learner.check(course.node, *[False] * 5, True, True)
    sort = dealt(learner)
    assert learner.check(course.node, False)["reopens_at"]
    # Of another rule, as two flips could leave one rule with no right statement, or no wrong one.
    rules = {it["question"]: it["fact_id"] for it in course.items(course.node)}
    flip(course, next(it for it in sort["options"] if rules[it] != rules[sort["options"][0]]))
    assert learner.overview()["nodes"][0]["reopens_at"], "they had judged that one as it was keyed"
    flip(course, sort["options"][0])
    assert [it["reopened"] for it in learner.client.get("/users/me/practice")["items"]] == [True]
    assert standing(learner) == (2, 1)
    course.put([course.nodes[0] | {"title": "Fridges"}])
    course.publish()
    assert standing(learner) == (2, 1)
    assert learner.check(course.node, True)["course_completed"]


def test_a_sort_in_hand_is_withdrawn_at_no_cost_when_one_of_its_statements_is_corrected(course):
    learner = at_the_check(course)
    learner.check(course.node, True)
    sort, late = dealt(learner), learner.check_answer(course.node, right=False)
    flip(course, sort["options"][0])
    refusal = learner.client.refused("POST", f"/nodes/{course.node}/answer", late)
    assert (refusal, standing(learner)) == ((409, "item_not_served"), (1, 6))


def test_voiding_a_statement_gives_back_the_pre_test_that_it_cost(company):
    course = course_asking(company, statements(16))
    learner, path = course.enroll(), f"/nodes/{course.node}"
    third = learner.pre_test(course.node, True, True)["next_item"]
    assert learner.pre_test(course.node, False)["verdict"] == "learning"
    learner.client.post(f"{path}/report", item_id=third["item_id"], option=0, reason="wrong_key")
    reports = f"/courses/{course.id}/question-reports"
    (reported,) = course.admin.get(reports)["items"]
    ruling = {"revision_id": reported["revision_id"], "item_id": reported["item"]["item_id"]}
    assert course.admin.post(f"{reports}/settle", **ruling, outcome="voided")["learners"] == 1

    probe = learner.client.post(f"{path}/probe")
    assert (probe["answered"], probe["can_skip"]) == (2, True)
    assert third["options"][0] not in probe["items"][0]["options"]
    assert learner.pre_test(course.node, True)["course_completed"]


def test_a_pre_test_that_was_lost_anyway_stays_closed(course):
    learner = course.enroll()
    first = learner.client.post(f"/nodes/{course.node}/probe")["items"][0]
    learner.pre_test(course.node, False, False)
    course.miskey(course.node, first["item_id"])
    course.publish()
    assert learner.overview()["nodes"][0]["state"] == "learning"


def test_accepting_a_typed_answer_gives_back_the_misses_of_those_who_typed_it(company):
    course = course_asking(company, [*statements(4, rules=2), blank(0)])
    learners = {typed: at_the_check(course) for typed in ("4", "40")}
    for typed, learner in learners.items():
        body = {"item_id": dealt(learner)["item_id"], "answer": {"answers": [typed]}}
        learner.client.post(f"/nodes/{course.node}/answer", **body, attempt_id=str(uuid4()))
    item = next(it for it in course.items(course.node) if it["item_type"] == "fill_blank")
    path = f"{course.path}/nodes/{course.node}/items/{item['item_id']}"
    course.admin.call("PUT", path, item | {"key": {"blanks": [["5", "4"]]}})
    course.publish()
    assert [standing(learner) for learner in learners.values()] == [(0, 6), (0, 5)]
