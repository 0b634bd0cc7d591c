from functools import partial

import pytest

from skillnet.learning.lessons import cache
from tests.support.lesson_answers import (
    FIRST_RULE,
    RAW_MARKS,
    lesson_text,
    model_calls,
    quiz_answer,
)
from tests.support.races import at_once


@pytest.fixture
def course(bench, company):
    course = company.live_course()
    bench.model_answers("lesson", lesson_text())
    return course


@pytest.fixture
def node(course):
    return course.node_ids[0]


@pytest.fixture
def join(course, node):
    def past_the_pre_test(**profile):
        learner = course.enroll(**profile)
        learner.pre_test(node, False, False)
        return learner

    return past_the_pre_test


def test_a_second_learner_with_the_same_brief_costs_no_model_call(bench, company, node, join):
    first, second = join(role_title="Cashier"), join(role_title=" cashier ")
    lesson = first.lesson(node)
    assert second.client.post(f"/nodes/{node}/render")["cached"]
    assert second.client.get(f"/nodes/{node}/render") == lesson | {"cached": True}
    assert model_calls(bench, company) == ["lesson", "lesson_reader"]
    viewers = bench.sql(
        "SELECT user_id FROM render_views WHERE render_id = %s", lesson["render_id"]
    )
    assert {str(row["user_id"]) for row in viewers} == {first.id, second.id}


def test_learners_who_ask_at_the_same_moment_share_one_job(bench, company, node, join):
    asked = at_once(*(partial(join().client.post, f"/nodes/{node}/render") for _ in range(4)))
    bench.settle()
    assert len({reply["request_id"] for reply in asked}) == 1
    assert model_calls(bench, company) == ["lesson", "lesson_reader"]


def test_another_role_band_or_length_gets_a_lesson_of_its_own(bench, node, join):
    bench.model_answers("lesson", lesson_text("You sign off the cold log."), role="supervisor")
    profiles = [
        {},
        {"role_title": "Supervisor"},
        {"experience_level": "experienced"},
        {"preset": "fast"},
    ]
    lessons = [join(**profile).lesson(node) for profile in profiles]
    assert len({lesson["render_id"] for lesson in lessons}) == 4
    assert ["sign off" in lesson["program"] for lesson in lessons] == [False, True, False, False]


def test_the_pinned_lesson_changes_only_on_request(node, join):
    learner = join()
    assert learner.client.refused("GET", f"/nodes/{node}/render") == (404, "no_render")
    learner.client.post(f"/nodes/{node}/render")
    assert learner.client.send("GET", f"/nodes/{node}/render").status_code == 202
    first = learner.lesson(node)
    learner.check(node, True, False)
    learner.client.call("PATCH", "/users/me/learner-profile", {"role_title": "Baker"})
    assert learner.lesson(node) == first
    others = [learner.lesson(node, force=True)["render_id"] for _ in range(3)]
    seen = learner.client.get(f"/nodes/{node}/renders")["items"]
    assert [version["render_id"] for version in seen] == [*others[::-1], first["render_id"]]
    assert learner.client.get(f"/nodes/{node}/renders/{first['render_id']}") == first
    spent = learner.client.refused("POST", f"/nodes/{node}/render", {"force": True})
    assert spent == (409, "no_more_versions")


def test_a_broken_lesson_gets_one_repair(bench, company, node, join):
    bench.model_answers("lesson", "Sure, here it is: root = Iframe(")
    bench.model_answers("lesson_repair", lesson_text())
    assert join().lesson(node)["origin"] == "repaired"
    assert model_calls(bench, company) == ["lesson", "lesson_repair", "lesson_reader"]


def test_in_an_outage_the_fallback_is_served_and_replaced_on_the_next_visit(
    bench, company, node, join
):
    bench.model_answers("lesson", "", fail="bad_key")
    learner = join()
    fallback = learner.lesson(node)
    assert (fallback["status"], [f for f in fallback["facts"] if f["missed"]]) == ("fallback", [])
    for _ in range(3):
        assert learner.client.get(f"/nodes/{node}/render") == fallback
        bench.settle()
    assert model_calls(bench, company) == ["lesson"]
    assert learner.check(node, True, True, True)["state"] == "mastered"
    bench.model_answers("lesson", lesson_text())
    assert learner.lesson(node)["origin"] == "model"


def test_a_lesson_whose_workers_keep_dying_ends_as_the_fallback(bench, node, join):
    learner = join()
    request_id = learner.client.post(f"/nodes/{node}/render")["request_id"]
    bench.sql("UPDATE jobs SET attempt = 3 WHERE id = %s", request_id)
    assert learner.lesson(node)["origin"] == "fallback"
    events = learner.client.get(f"/streams/node:{request_id}")["items"]
    assert [(e["event"], e["data"].get("fallback")) for e in events] == [
        ("error", True),
        ("ui_done", None),
    ]


def test_no_key_and_no_raw_model_text_reaches_a_learner_by_http(bench, node, join):
    bench.model_answers("lesson", lesson_text().replace('"body"', '"Sure, here"'))
    bench.model_answers("lesson_repair", lesson_text())
    learner = join()
    request_id = learner.client.post(f"/nodes/{node}/render")["request_id"]
    lesson = learner.lesson(node)
    events = learner.client.get(f"/streams/node:{request_id}")["items"]
    learner.client.post(f"/nodes/{node}/answer", **quiz_answer(lesson, right=False))
    learner.check(node, True, False, True, True, True)
    learner.lesson(node)
    blocks = [event for event in events if event["event"] == "ui_block"]
    assert {block["attempt"] for block in blocks} == {1, 2}
    assert not any("QuizItem" in block["data"]["text"] for block in blocks)
    heard = "\n".join(learner.client.heard)
    keys = ('"key"', '"correct"', '"correct_order"', '"blanks"', '"correct_answer":[')
    assert [secret for secret in (*RAW_MARKS, *keys) if secret in heard] == []


def test_a_lesson_question_can_be_retried_and_its_solution_survives_a_reload(node, join):
    learner = join()
    lesson, path = learner.lesson(node), f"/nodes/{node}/answer"
    tries = [learner.client.post(path, **quiz_answer(lesson, right=False)) for _ in range(4)]
    assert [result["next"] for result in tries] == ["retry", "retry", "retry", "next_item"]
    assert [result["consecutive_failed"] for result in tries] == [1, 1, 1, 1]
    assert (tries[-1]["state"], tries[-1]["feedback"]) == ("needs_review", FIRST_RULE)
    (question,) = learner.lesson(node)["questions"]
    assert question["correct_answer"] == ["In the spare fridge"]
    assert learner.check(node, True, True, True)["state"] == "mastered"


def test_a_lesson_question_cannot_be_farmed(node, join):
    learner = join()
    lesson = learner.lesson(node)
    results = [
        learner.client.post(f"/nodes/{node}/answer", **quiz_answer(lesson)) for _ in range(4)
    ]
    assert {(r["mastery"], r["consecutive_correct"], r["state"]) for r in results} == {
        (0.4, 0, "learning")
    }


def test_a_lesson_is_closed_to_those_who_were_not_given_it(company, node, join):
    owner, other = join(role_title="Baker"), join()
    request_id = owner.client.post(f"/nodes/{node}/render")["request_id"]
    lesson, stream = owner.lesson(node), f"/streams/node:{request_id}"
    assert other.client.refused("GET", stream) == (404, "not_found")
    assert company.hire().refused("GET", stream) == (403, "not_enrolled")
    assert other.client.refused("GET", f"/nodes/{node}/renders/{lesson['render_id']}")[0] == 404
    answer = quiz_answer(lesson)
    assert other.client.refused("POST", f"/nodes/{node}/answer", answer) == (409, "item_not_served")


def test_a_prefetch_warms_the_cache_and_is_promoted_when_someone_waits(
    bench, company, course, node
):
    learner = course.enroll()
    assert learner.client.post(f"/nodes/{node}/render", prefetch=True)["request_id"] is None
    learner.pre_test(node, False, False)
    assert learner.client.refused("GET", f"/nodes/{node}/render") == (404, "no_render")
    learner.client.post(f"/nodes/{node}/render")
    messages = bench.take_messages()
    assert sorted(worker.queue for worker, _ in messages) == ["prefetch", "render"]
    assert all(bench.deliver(*message) for message in messages)
    assert model_calls(bench, company) == ["lesson", "lesson_reader"]


def test_a_preview_is_for_admins_and_never_enters_the_cache(bench, company, node, join):
    learner, wish = join(), {"preview": True, "band": "novice"}
    assert learner.client.refused("POST", f"/nodes/{node}/render", wish) == (403, "wrong_role")
    render_id = company.admin.post(f"/nodes/{node}/render", **wish)["render_id"]
    bench.settle()
    assert company.admin.get(f"/nodes/{node}/renders/{render_id}")["band"] == "novice"
    assert learner.lesson(node)["render_id"] != render_id
    assert learner.client.refused("GET", f"/nodes/{node}/renders/{render_id}")[0] == 404


def test_a_lesson_from_before_todays_checks_is_replaced_and_still_opens(
    bench, node, join, monkeypatch
):
    learner, with_writer = join(), cache.with_writer
    with monkeypatch.context() as earlier:
        earlier.setattr(cache, "with_writer", lambda *a: with_writer(*a).but(prompt_version=1))
        old = learner.lesson(node)
    new = learner.lesson(node)
    assert old["render_id"] != new["render_id"] == join().lesson(node)["render_id"]
    assert learner.client.get(f"/nodes/{node}/renders/{old['render_id']}") == old


@pytest.mark.parametrize(
    ("reading", "fault"),
    [
        ("", {"fail": "provider_down"}),
        ("Looks fine to me!", {}),
        (
            '{"items": [{"n": 1, "verdict": "unsupported", "defensible": []},'
            ' {"n": 2, "verdict": "unsupported", "defensible": []}]}',
            {},
        ),
    ],
    ids=["down", "nonsense", "objecting"],
)
def test_a_lesson_that_the_second_reader_has_not_approved_is_neither_kept_nor_seen(
    bench, company, node, join, reading, fault
):
    bench.model_answers("lesson_repair", lesson_text())
    bench.model_answers("lesson_reader", reading, **fault)
    lesson = join().lesson(node)
    assert (lesson["status"], FIRST_RULE in lesson["program"]) == ("fallback", True)
    stored = bench.sql("SELECT * FROM renders WHERE org_id = %s", company.org_id)
    assert "Cold food is safe food" not in str(stored)
    assert not join().client.post(f"/nodes/{node}/render")["cached"]


def test_a_lesson_shows_every_rule_of_its_topic_tested_or_not(course, node, join):
    lesson = join().lesson(node)
    rules = course.company.admin.get(f"{course.path}/nodes/{node}/items")["facts"]
    assert {rule["required"] for rule in rules} == {True, False}
    assert [fact["quote"] for fact in lesson["facts"]] == [rule["quote"] for rule in rules]
    lines = [line for rule in rules for line in rule["quote"].split("\n")]
    assert [line for line in lines if line not in lesson["program"]] == []


def test_an_edit_leaves_what_was_served_as_it_was(course, node, join):
    learner = join()
    served = learner.lesson(node)
    course.revise(lambda nodes: [nodes[0] | {"summary": "Reworded."}])
    assert learner.lesson(node)["render_id"] != served["render_id"]
    assert learner.client.get(f"/nodes/{node}/renders/{served['render_id']}") == served
