from functools import partial
from uuid import uuid4

import pytest

from tests.support.races import at_once

OPTIONAL = {"criticality": "recommended"}


def rounds_of(bench, learner):
    rows = bench.sql(
        "SELECT reason, completed_at IS NOT NULL AS completed FROM rounds"
        " WHERE enrollment_id = %s ORDER BY number",
        learner.enrollment()["id"],
    )
    return [(row["reason"], row["completed"]) for row in rows]


def refusals(client, course, node_id):
    paths = [f"/nodes/{node_id}/{route}" for route in ("probe", "render", "check")]
    return {
        client.refused("GET", f"/courses/{course.id}/nodes"),
        client.refused("GET", f"/nodes/{node_id}/render"),
        *(client.refused("POST", path) for path in paths),
    }


def test_every_learner_route_passes_the_same_guard(company):
    course = company.live_course()
    learner, (node_id,) = course.enroll(), course.node_ids
    assert refusals(company.hire(), course, node_id) == {(403, "not_enrolled")}
    company.admin.post(f"{course.path}/unvalidate")
    assert refusals(learner.client, course, node_id) == {(409, "course_updating")}
    assert not learner.enrollment()["course_open"]
    company.admin.post(f"{course.path}/validate")
    company.admin.post(f"/courses/{course.id}/archive")
    assert refusals(learner.client, course, node_id) == {(403, "course_archived")}
    assert learner.client.get("/enrollments")["items"] == []
    company.admin.post(f"/courses/{course.id}/restore")
    assert learner.client.post(f"/nodes/{node_id}/probe")["items"]


def test_a_node_is_locked_until_its_prerequisites_are_mastered(company):
    first = str(uuid4())
    course = company.live_course({"id": first}, {"prerequisite_node_ids": [first]})
    learner, second = course.enroll(), course.node_ids[1]
    assert [node["locked_by"] for node in learner.overview()["nodes"]] == [[], [first]]
    assert learner.client.refused("POST", f"/nodes/{second}/probe") == (409, "node_locked")
    learner.learn(first)
    assert learner.client.post(f"/nodes/{second}/probe")["items"]


def test_enrolling_twice_keeps_one_enrollment_and_a_manager_enrolls_only_their_people(company):
    course, manager = company.live_course(), company.hire("manager")
    report, other = company.hire(manager=manager), company.hire()
    wish = {"course_id": course.id, "user_ids": [report.id, report.id], "deadline": "2099-01-31"}
    (first,) = manager.post("/enrollments", **wish)["items"]
    assert company.admin.post("/enrollments", **wish | {"deadline": None})["items"] == [first]
    both = wish | {"user_ids": [report.id, other.id]}
    assert manager.refused("POST", "/enrollments", both) == (403, "not_your_report")
    course.enroll(other)
    assert manager.get("/enrollments")["items"] == report.get("/enrollments")["items"] == [first]


def test_critical_nodes_complete_the_course_and_completing_grants_the_skills(company):
    course = company.live_course({}, {}, OPTIONAL)
    learner, (first, second, optional) = course.enroll(), course.node_ids
    learner.pre_test(first, True)
    assert learner.enrollment()["status"] == "in_progress"
    learner.pre_test(first, True, True)
    assert learner.overview()["blocked_by"] == [second]
    assert learner.client.get("/skills")["items"] == []
    assert learner.learn(second)["course_completed"]
    assert (learner.enrollment()["status"], learner.enrollment()["score"]) == ("completed", 0.95)
    assert not learner.learn(optional)["course_completed"]
    skills = {skill["name"]: skill["level"] for skill in learner.client.get("/skills")["items"]}
    assert skills == {"Cold storage": "high", "Ovens": "high", "Returns": "medium"}


def test_two_nodes_that_finish_together_still_complete_the_course_once(company):
    course = company.live_course({}, {})
    learner, finishing = course.enroll(), []
    for node_id in course.node_ids:
        learner.pre_test(node_id, False, False)
        learner.check(node_id, True, True)
        body = learner.check_answer(node_id)
        finishing.append(partial(learner.client.post, f"/nodes/{node_id}/answer", **body))
    assert sorted(result["course_completed"] for result in at_once(*finishing)) == [False, True]


def test_archiving_the_missing_node_completes_at_validation_and_not_before(company):
    course = company.live_course({}, {})
    learner, (done, missing) = course.enroll(), course.nodes
    learner.learn(done["id"])
    learner.pre_test(missing["id"], False)
    company.admin.post(f"{course.path}/unvalidate")
    course.put([done])
    assert learner.enrollment()["status"] == "in_progress"
    course.publish()
    assert (learner.enrollment()["status"], learner.overview()["progress_percent"]) == (
        "completed",
        100,
    )
    assert len(learner.client.get("/skills")["items"]) == 1


def test_a_new_critical_node_opens_a_new_round_for_that_node_alone(bench, company):
    course = company.live_course()
    learner = course.enroll()
    learner.learn(course.node_ids[0])
    new = {
        "title": "Ovens",
        "summary": "Heat.",
        "criticality": "critical",
        "source_headings": ["Ovens"],
    }
    course.revise(lambda nodes: [*nodes, new])
    assert [node["state"] for node in learner.overview()["nodes"]] == ["mastered", "not_started"]
    assert learner.learn(course.node_ids[1])["course_completed"]
    assert rounds_of(bench, learner) == [("first", True), ("new_node", True)]


@pytest.mark.parametrize(
    ("change", "validation", "retrained"),
    [
        ({"title": "Fridges"}, {}, False),
        ({"source_headings": ["Cold storage", "Returns"]}, {}, True),
        ({"source_headings": ["Cold storage", "Returns"]}, {"retrain_node_ids": []}, False),
    ],
)
def test_mastery_carries_over_a_revision_unless_people_must_retrain(
    bench, company, change, validation, retrained
):
    course = company.live_course({}, {})
    learner, idle, (first, second) = course.enroll(), course.enroll(), course.node_ids
    learner.learn(first)
    learner.learn(second)
    course.revise(lambda nodes: [nodes[0] | change, nodes[1]], **validation)
    assert learner.overview()["blocked_by"] == ([first] if retrained else [])
    assert rounds_of(bench, learner) == [("first", True), *[("retraining", False)] * retrained]
    assert rounds_of(bench, idle) == [("first", False)]


def test_retraining_starts_from_the_skill_held_and_asks_new_questions(company):
    course = company.live_course()
    learner, (node_id,) = course.enroll(), course.node_ids
    learner.pre_test(node_id, False, False)
    first_time = learner.check_answer(node_id)["item_id"]
    learner.check(node_id, True, True, True)
    course.revise(lambda nodes: nodes, retrain_node_ids=[node_id])
    learner.pre_test(node_id, False, False)
    assert learner.overview()["nodes"][0]["mastery"] == 0.85
    assert learner.check_answer(node_id)["item_id"] != first_time
    assert learner.check(node_id, True, True, True)["course_completed"]


def test_a_question_dealt_before_an_edit_that_drops_it_is_taken_back_at_no_cost(company):
    course = company.live_course()
    learner, (node_id,) = course.enroll(), course.node_ids
    learner.pre_test(node_id, False, False)
    body = learner.check_answer(node_id)
    course.revise(lambda nodes: [nodes[0] | {"source_headings": ["Ovens"]}], retrain_node_ids=[])
    refusal = learner.client.refused("POST", f"/nodes/{node_id}/answer", body)
    assert refusal == (409, "item_not_served")
    served = learner.client.post(f"/nodes/{node_id}/check")
    asked = served["options"] if served["item_type"] == "sort" else [served["question"]]
    assert set(asked) <= {item["question"] for item in course.items(node_id)}
    assert learner.check(node_id, True)["misses_left"] == 6


def second_node_as(criticality):
    return lambda nodes: [nodes[0], nodes[1] | {"criticality": criticality}]


def test_a_node_that_becomes_critical_starts_with_a_whole_cycle_and_a_whole_run(company):
    course = company.live_course({}, {}).revise(second_node_as("recommended"))
    learner, (first, second) = course.enroll(), course.node_ids
    learner.learn(first)
    learner.pre_test(second, False, False)
    learner.check(second, *[False] * 6, True, True)
    course.revise(second_node_as("critical"))
    question = learner.client.post(f"/nodes/{second}/check")
    assert (question["misses_left"], question["consecutive_correct"]) == (6, 0)
    learner.check(second, True)
    assert learner.enrollment()["status"] == "in_progress"
    course.revise(lambda nodes: nodes)
    assert learner.check(second, True, True)["course_completed"]


@pytest.mark.parametrize(("retrain", "run"), [(True, 0), (False, 2)])
def test_retraining_restarts_a_run_on_an_optional_node_without_requiring_it(company, retrain, run):
    course = company.live_course({}, OPTIONAL)
    learner, (first, second) = course.enroll(), course.node_ids
    learner.pre_test(second, False, False)
    learner.check(second, True, True)
    course.revise(lambda nodes: nodes, retrain_node_ids=[second] * retrain)
    assert learner.client.post(f"/nodes/{second}/check")["consecutive_correct"] == run
    assert learner.overview()["blocked_by"] == [first]
