from datetime import timedelta
from functools import partial
from uuid import uuid4

import pytest

from tests.support.races import at_once


@pytest.fixture
def course(company):
    return company.live_course({}, {"criticality": "recommended"})


@pytest.fixture
def critical(course):
    return course.node_ids[0]


@pytest.fixture
def learner(course):
    return course.enroll()


def test_a_critical_node_is_skipped_only_after_a_question_that_cannot_be_guessed(learner, critical):
    second = learner.pre_test(critical, True, True)
    assert (second["verdict"], second["next_item"]["item_type"]) == (None, "sort")
    last = learner.pre_test(critical, True)
    assert (last["verdict"], last["render_hint"], last["course_completed"]) == (
        "mastered",
        "skip",
        True,
    )
    assert learner.client.get("/users/me/learner-profile")["nodes_completed"] == 0


def test_opening_the_pre_test_again_or_at_once_deals_nothing_new(learner, critical):
    opened = at_once(*[partial(learner.client.post, f"/nodes/{critical}/probe")] * 4)
    assert all(probe == opened[0] for probe in opened)
    assert learner.pre_test(critical, False)["render_hint"] == "prefetch"
    assert learner.client.post(f"/nodes/{critical}/probe")["items"] == opened[0]["items"][1:]
    learner.pre_test(critical, True)
    closed = learner.client.post(f"/nodes/{critical}/probe")
    assert (closed["items"], closed["verdict"]) == ([], "learning")


def test_a_pre_test_question_is_answered_once(learner, critical):
    probe = learner.client.post(f"/nodes/{critical}/probe")
    item, path = probe["items"][0], f"/nodes/{critical}/probe/answer"
    asked = {"probe_id": probe["probe_id"], "item_id": item["item_id"]}
    wrong, right = ({"answer": learner.answer_for(critical, item, ok)} for ok in (False, True))
    first = learner.client.post(path, **asked, **wrong)
    assert learner.client.post(path, **asked, **wrong) == first
    assert learner.client.refused("POST", path, asked | right) == (409, "already_answered")


def test_a_question_cannot_be_answered_before_it_is_served(course, learner, critical):
    probe = learner.client.post(f"/nodes/{critical}/probe")
    served = {item["item_id"] for item in probe["items"]}
    unserved = next(item for item in course.items(critical) if item["item_id"] not in served)
    body = {
        "probe_id": probe["probe_id"],
        "item_id": unserved["item_id"],
        "answer": {"dont_know": True},
    }
    assert (
        learner.client.refused("POST", f"/nodes/{critical}/probe/answer", body)[1]
        == "item_not_served"
    )


def test_a_declared_beginner_gets_the_lesson_whatever_they_answer(course):
    novice, node_id = course.enroll(experience_level="none"), course.node_ids[1]
    assert not novice.client.post(f"/nodes/{node_id}/probe")["can_skip"]
    novice.client.call("PATCH", "/users/me/learner-profile", {"experience_level": "experienced"})
    assert novice.pre_test(node_id, True, True)["verdict"] == "learning"


def test_everything_else_waits_for_the_pre_test(learner, critical):
    learner.pre_test(critical, False)
    answer = {"item_id": "x", "answer": {"selected": 0}, "attempt_id": str(uuid4())}
    for method, route, body in [
        ("POST", "render", None),
        ("GET", "render", None),
        ("GET", "renders", None),
        ("POST", "check", None),
        ("POST", "answer", answer),
    ]:
        assert learner.client.refused(method, f"/nodes/{critical}/{route}", body) == (
            409,
            "probe_open",
        )


@pytest.mark.parametrize("place", [0, 1])
def test_a_run_opens_on_a_choice_and_ends_on_a_question_that_is_hard_to_guess(
    course, learner, place
):
    node_id = course.node_ids[place]
    learner.pre_test(node_id, False, False)
    kinds = []
    for _ in range(3):
        kinds.append(learner.client.post(f"/nodes/{node_id}/check")["item_type"])
        result = learner.check(node_id, True)
    assert (kinds[0] == "test", kinds[-1] == "test", result["state"]) == (True, False, "mastered")
    assert learner.client.refused("POST", f"/nodes/{node_id}/check") == (409, "already_mastered")
    assert learner.client.get("/users/me/learner-profile")["nodes_completed"] == 1


def test_unseen_questions_come_first_and_then_those_seen_longest_ago(course, learner):
    node_id = course.node_ids[1]
    pool = [i for i in course.items(node_id) if i["use"] == "check" and i["item_type"] == "test"]
    learner.pre_test(node_id, False, False)
    dealt = []
    for _ in range(2 * len(pool)):
        body = learner.check_answer(node_id, right=False)
        learner.client.post(f"/nodes/{node_id}/answer", **body)
        dealt.append(body["item_id"])
    assert set(dealt) == {item["item_id"] for item in pool}
    assert dealt[: len(pool)] == dealt[len(pool) :]


def test_replaying_a_right_answer_earns_nothing(learner, critical):
    learner.pre_test(critical, False, False)
    body, path = learner.check_answer(critical), f"/nodes/{critical}/answer"
    results = at_once(*[partial(learner.client.post, path, **body)] * 6)
    assert all(result == results[0] for result in results)
    for _ in range(2):
        again = body | {"attempt_id": str(uuid4())}
        assert learner.client.refused("POST", path, again) == (409, "item_not_served")
        assert learner.client.post(f"/nodes/{critical}/check")["consecutive_correct"] == 1
    reused = learner.check_answer(critical) | {"attempt_id": body["attempt_id"]}
    assert learner.client.refused("POST", path, reused) == (409, "attempt_reused")
    assert learner.overview()["nodes"][0]["mastery"] == 0.4


def test_of_several_answers_sent_at_once_only_one_counts(learner, critical):
    learner.pre_test(critical, False, False)
    item = learner.client.post(f"/nodes/{critical}/check")
    bodies = [
        {"item_id": item["item_id"], "answer": {"selected": n}, "attempt_id": str(uuid4())}
        for n in range(4)
    ]
    send = partial(learner.client.send, "POST", f"/nodes/{critical}/answer")
    replies = at_once(*(partial(send, body) for body in bodies))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]


def test_a_malformed_answer_costs_nothing_and_the_question_stays(learner, critical):
    learner.pre_test(critical, False, False)
    before = learner.client.post(f"/nodes/{critical}/check")
    body = learner.check_answer(critical) | {"answer": {"selected": 9}}
    assert learner.client.refused("POST", f"/nodes/{critical}/answer", body) == (
        422,
        "invalid_answer",
    )
    assert learner.client.post(f"/nodes/{critical}/check") == before


def test_a_closed_cycle_leaves_the_lesson_open_and_reopens_after_a_week(bench, learner, critical):
    learner.pre_test(critical, False, False)
    last = learner.check(critical, *[False] * 6)
    refusal = learner.client.refused("POST", f"/nodes/{critical}/check")
    assert refusal == (409, "cycle_closed")
    assert refusal.detail["reopens_at"] == last["reopens_at"]
    assert learner.overview()["nodes"][0]["needs_practice"]
    assert learner.lesson(critical)["program"]
    bench.wait(timedelta(days=7))
    assert learner.check(critical, True, True, True)["course_completed"]


def test_only_their_own_manager_or_an_admin_reopens_or_waives(company, course, critical):
    manager, other = company.hire("manager"), company.hire("manager")
    learner = course.enroll(company.hire(manager=manager))
    learner.pre_test(critical, False, False)
    wish = {"user_id": learner.id, "reason": "Seen doing it."}
    assert manager.refused("POST", f"/nodes/{critical}/reopen", wish) == (409, "cycle_open")
    learner.check(critical, *[False] * 6)
    for route in ("reopen", "waive"):
        path = f"/nodes/{critical}/{route}"
        assert learner.client.refused("POST", path, wish) == (403, "wrong_role")
        assert other.refused("POST", path, wish) == (403, "not_your_report")
        own = wish | {"user_id": company.admin.id}
        assert company.admin.refused("POST", path, own) == (403, "not_for_yourself")
    manager.post(f"/nodes/{critical}/reopen", **wish)
    assert learner.client.post(f"/nodes/{critical}/check")["misses_left"] == 6
    assert manager.post(f"/nodes/{critical}/waive", **wish)["course_completed"]
    assert (learner.overview()["nodes"][0]["route"], learner.enrollment()["score"]) == (
        "waiver",
        0.9,
    )
    entry = company.admin.get(f"/courses/{course.id}/audit")["items"][0]
    assert (entry["action"], entry["detail"]["reason"]) == ("node_waived", "Seen doing it.")


def test_a_right_first_answer_also_calls_for_a_prefetch(learner, critical):
    assert learner.pre_test(critical, True)["render_hint"] == "prefetch"


def test_an_easier_lesson_is_offered_only_where_a_model_could_write_one(bench, learner, critical):
    learner.pre_test(critical, False, False)
    assert not learner.check(critical, False, False)["easier_lesson_offered"]
    bench.model_answers("lesson", "")
    assert learner.check(critical, False)["easier_lesson_offered"]
