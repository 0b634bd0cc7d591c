"""The check and the pre-test of a topic with statements, through the API."""

from datetime import timedelta
from uuid import uuid4

import pytest

from tests.support.certified import certificates_of, evidence
from tests.support.lesson_answers import lesson_text
from tests.support.statement_bank import QUOTES, course_asking, full_bank, statements


@pytest.fixture
def course(company):
    return course_asking(company, full_bank())


@pytest.fixture
def learner(course):
    learner = course.enroll()
    learner.pre_test(course.node, False, False)
    return learner


def dealt(learner):
    return learner.client.post(f"/nodes/{learner.course.node}/check")


def leave(learner):
    return learner.client.post(f"/nodes/{learner.course.node}/check/leave")["restarted"]


def items_behind(course, sort):
    by_text = {item["question"]: item for item in course.items(course.node)}
    return [by_text[text] for text in sort["options"]]


def test_a_run_gives_nothing_away_and_its_evidence_holds_the_statements_as_served(course, learner):
    served = []
    for _ in range(3):
        served.append(dealt(learner))
        assert dealt(learner) == served[-1]
        result = learner.check(course.node, True)
        assert (result["source"], result["feedback"], result["missed_rules"]) == (None, None, [])
    assert [(it["item_type"], len(it["options"])) for it in served[1:]] == [("sort", 6)] * 2
    assert result["course_completed"]
    assert not any('"key"' in body or '"point"' in body for body in learner.client.heard)

    (certificate,) = certificates_of(learner)
    (topic,) = evidence(course.admin, certificate)["topics"]
    last = topic["questions"][-1]
    assert last["item"] == {key: served[-1][key] for key in ("item_type", "question", "options")}
    assert last["fact_ids"] == [item["fact_id"] for item in items_behind(course, served[-1])]
    assert sum(fact["required"] for fact in topic["sources"][0]["facts"]) == len(QUOTES)
    (own,) = evidence(learner.client, certificate)["topics"]
    assert "fact_ids" not in own["questions"][-1]


def test_one_misjudged_statement_is_a_miss_whose_reply_shows_that_rule_alone(course, learner):
    learner.check(course.node, True)
    misjudged = items_behind(course, dealt(learner))[0]
    result = learner.check(course.node, False)
    assert (result["passed"], result["consecutive_correct"], result["misses_left"]) == (False, 0, 5)
    assert [rule["quote"] for rule in result["missed_rules"]] == [misjudged["quote"]]
    again = []
    for _ in range(2):
        learner.check(course.node, True)
        again += items_behind(course, dealt(learner))
    assert misjudged["fact_id"] in [item["fact_id"] for item in again]
    assert misjudged not in again


@pytest.mark.parametrize("answer", [{"selected": 0}, {"chosen": [6]}, {"chosen": [-1]}])
def test_an_answer_that_does_not_fit_a_sort_costs_nothing(course, learner, answer):
    learner.check(course.node, True)
    sort = dealt(learner)
    body = {"item_id": sort["item_id"], "answer": answer, "attempt_id": str(uuid4())}
    refusal = learner.client.refused("POST", f"/nodes/{course.node}/answer", body)
    assert (refusal, dealt(learner)) == ((422, "invalid_answer"), sort)


def test_a_sort_of_eight_decides_the_pre_test(course):
    for last, verdict in ((True, "mastered"), (False, "learning")):
        learner = course.enroll()
        third = learner.pre_test(course.node, True, True)["next_item"]
        assert {item["quote"] for item in items_behind(course, third)} == set(QUOTES)
        result = learner.pre_test(course.node, last)
        assert result["verdict"] == verdict
        shown = {rule["quote"] for rule in result["rules"]}
        assert shown >= set(QUOTES) if last else not shown


def test_whoever_passes_the_check_without_its_lesson_is_shown_the_rules(course):
    for reads in (False, True):
        learner = course.enroll()
        learner.pre_test(course.node, False, False)
        if reads:
            learner.lesson(course.node)
        assert learner.check(course.node, True, True)["rules"] == []
        result = learner.check(course.node, True)
        assert result["rules"] == learner.client.post(f"/nodes/{course.node}/probe")["rules"]
        shown = {rule["quote"] for rule in result["rules"]}
        assert not shown if reads else shown >= set(QUOTES)


def test_a_topic_too_thin_for_a_pre_test_opens_at_its_lesson_and_can_be_mastered(company):
    course = course_asking(company, statements(4, rules=2))
    learner = course.enroll()
    probe = learner.client.post(f"/nodes/{course.node}/probe")
    assert (probe["items"], probe["verdict"], probe["can_skip"]) == ([], "learning", False)
    assert learner.check(course.node, True, False, True, True, True)["course_completed"]


def test_going_to_the_lesson_restarts_the_run_at_no_cost_and_what_was_left_returns(course, learner):
    assert not leave(learner)
    opening = dealt(learner)
    assert leave(learner)
    assert dealt(learner) == opening
    learner.check(course.node, True)
    left, late = dealt(learner), learner.check_answer(course.node)
    assert learner.overview()["nodes"][0]["in_run"]
    assert leave(learner)
    refusal = learner.client.refused("POST", f"/nodes/{course.node}/answer", late)
    assert refusal == (409, "item_not_served")
    assert (dealt(learner)["consecutive_correct"], dealt(learner)["misses_left"]) == (0, 6)

    points = set()
    for _ in range(2):
        learner.check(course.node, True)
        points |= {item["point"] for item in items_behind(course, dealt(learner))}
    assert points >= {item["point"] for item in items_behind(course, left)}


def test_a_report_on_a_sort_reaches_the_author_with_its_statement(course, learner):
    learner.check(course.node, True)
    sort = dealt(learner)
    report = {"item_id": sort["item_id"], "option": 2, "reason": "unclear"}
    learner.client.post(f"/nodes/{course.node}/report", **report)
    (reported,) = course.admin.get(f"/courses/{course.id}/question-reports")["items"]
    assert reported["item"]["question"] == sort["options"][2]


def test_a_topics_tutor_is_closed_during_its_run_however_long_ago_that_began(
    bench, course, learner
):
    bench.model_answers("lesson", lesson_text())
    bench.model_answers("chat", "See the manual.")
    learner.lesson(course.node)
    anywhere = {"message": "How cold is the fridge?"}
    here = anywhere | {"node_id": course.node}
    word = {"term": "fridge", "context": "the display fridge", "node_id": course.node}
    learner.check(course.node, True)
    for path, body in (("/chat", here), ("/explain", word)):
        assert learner.client.refused("POST", path, body) == (409, "check_under_way")
    bench.wait(timedelta(hours=1))
    assert learner.client.post("/chat", **anywhere)["channel"]
    assert learner.client.refused("POST", "/chat", here) == (409, "check_under_way")
    leave(learner)
    assert learner.client.post("/chat", **here)["channel"]
