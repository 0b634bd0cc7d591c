"""Each signal, from the request that fires it to the prompt that it changes."""

from datetime import timedelta
from uuid import uuid4

import pytest

from skillnet.learning.adaptive.mastery import Progress
from skillnet.learning.adaptive.signals import Signals, remedial
from skillnet.learning.lessons.writing.directions import EMPHASES, FORMATS, LENGTHS, REMEDIES
from tests.support.classroom import Classroom
from tests.support.lesson_answers import quiz_answer

FAST = ("scroll_fast",) * 3


@pytest.fixture
def room(bench, company, monkeypatch):
    first = str(uuid4())
    nodes = {"id": first}, {"prerequisite_node_ids": [first]}, {}
    return Classroom(bench, company, monkeypatch, *nodes)


def said(directions, prompt):
    return [name for name, direction in directions.items() if direction in prompt]


def miss_a_lesson_question(room, learner, node=0):
    answer = quiz_answer(learner.lesson(room.nodes[node]), right=False)
    return learner.client.post(f"/nodes/{room.nodes[node]}/answer", **answer)


def test_two_failures_in_a_row_add_a_worked_example(room):
    learner = room.join()
    assert said(REMEDIES, room.prompt_for(learner)) == []
    learner.check(room.nodes[0], False, False)
    assert said(REMEDIES, room.prompt_for(learner, force=True)) == ["worked_example"]


def test_the_last_kind_of_error_is_addressed(room):
    learner = room.join()
    assert miss_a_lesson_question(room, learner)["error_kind"] == "conceptual"
    assert said(REMEDIES, room.prompt_for(learner, force=True)) == ["conceptual_error"]


@pytest.mark.parametrize("kind", ["detail", "procedural", "conceptual"])
def test_each_kind_of_error_has_its_remedy_until_the_node_is_mastered(kind):
    progress = Progress(state="learning", last_error_kind=kind)
    assert remedial(progress, Signals()) == f"{kind}_error"
    assert remedial(progress.but(state="mastered"), Signals()) is None


def test_hard_gives_smaller_steps_here_and_in_the_next_lesson_only(room):
    learner = room.join()
    learner.lesson(room.nodes[0])
    room.rate(learner, "hard")
    assert said(REMEDIES, room.prompt_for(learner, force=True)) == ["smaller_steps"]
    learner.check(room.nodes[0], True, True, True)
    for node, expected in (1, ["smaller_steps"]), (2, []):
        learner.pre_test(room.nodes[node], False, False)
        assert said(REMEDIES, room.prompt_for(learner, node)) == expected


def test_easy_gives_a_harder_case_only_with_three_right_in_a_row(room):
    learner = room.join()
    learner.lesson(room.nodes[0])
    room.rate(learner, "easy")
    learner.check(room.nodes[0], True, True)
    assert said(REMEDIES, room.prompt_for(learner, force=True)) == []
    learner.check(room.nodes[0], True)
    learner.pre_test(room.nodes[1], False, False)
    assert said(REMEDIES, room.prompt_for(learner, 1)) == ["harder_case"]


def test_three_fast_scrolls_in_a_row_shorten_the_lesson(room):
    learner = room.join()
    room.report(learner, "scroll_fast", "scroll_slow", "scroll_fast", "view", "scroll_fast")
    room.report(learner, "scroll_fast", ms=1000)
    assert said(LENGTHS, room.prompt_for(learner)) == ["medium"]
    room.report(learner, "scroll_fast", ms=999)
    assert said(LENGTHS, room.prompt_for(learner, force=True)) == ["short"]
    learner.pre_test(room.nodes[2], False, False)
    assert said(LENGTHS, room.prompt_for(learner, 2)) == ["short"]


def test_with_extra_time_reading_speed_is_no_signal(room):
    learner = room.join(accessibility={"extra_time": True})
    room.report(learner, *FAST)
    assert said(LENGTHS, room.prompt_for(learner)) == ["medium"]


def test_short_blocks_shorten_the_lesson(room):
    learner = room.join(accessibility={"short_blocks": True})
    assert said(LENGTHS, room.prompt_for(learner)) == ["short"]


def test_a_conceptual_error_recalls_a_waived_prerequisite_and_not_a_learned_one(company, room):
    learned, waived = room.course.enroll(), room.course.enroll()
    learned.learn(room.nodes[0])
    company.admin.post(f"/nodes/{room.nodes[0]}/waive", user_id=waived.id, reason="Seen at work.")
    for learner, need in (learned, "conceptual_error"), (waived, "recap_prerequisite"):
        learner.pre_test(room.nodes[1], False, False)
        miss_a_lesson_question(room, learner, 1)
        prompt = room.prompt_for(learner, 1, force=True)
        assert said(REMEDIES, prompt) == [need]
        assert ("Cold storage: What the manual says" in prompt) == (learner is waived)


def test_the_favoured_format_counts_from_the_third_node_and_for_thirty_days(bench, room):
    learner = room.join()
    room.report(learner, "expand", "scroll_slow", element="dato")
    room.report(learner, "view")
    learner.check(room.nodes[0], True, True, True)
    learner.learn(room.nodes[1])
    calibrating = room.prompt_for(learner)
    assert (said(FORMATS, calibrating), said(EMPHASES, calibrating)) == (["explanation"], [])
    learner.learn(room.nodes[2])
    adapted = room.prompt_for(learner, force=True)
    assert (said(FORMATS, adapted), said(EMPHASES, adapted)) == (["chart"], ["data"])
    bench.sql(
        "UPDATE learning_events SET created_at = created_at - %s WHERE user_id = %s",
        timedelta(days=31),
        learner.id,
    )
    assert said(EMPHASES, room.prompt_for(learner, force=True)) == []


def test_a_chosen_format_holds_from_the_first_node_and_picks_its_tier(bench, company, room):
    bench.configure(llm_runtime_heavy_model="fixture/heavy")
    for choice, shape in ("exercise", "exercise"), ("data", "chart"):
        prompt = room.prompt_for(room.join(format_choice=choice))
        assert (said(FORMATS, prompt), said(EMPHASES, prompt)) == ([shape], [choice])
    used = bench.sql(
        "SELECT model FROM model_usage WHERE org_id = %s AND use_case = 'lesson'"
        " ORDER BY created_at",
        company.org_id,
    )
    assert [row["model"] for row in used] == ["fixture/tests", "fixture/heavy"]


def test_the_server_records_first_answers_in_a_lesson_and_takes_none_from_the_page(bench, room):
    learner = room.join()
    room.report(learner, "quiz_correct", "explain_click", "view")
    miss_a_lesson_question(room, learner)
    miss_a_lesson_question(room, learner)
    learner.check(room.nodes[0], True)
    kept = bench.sql(
        "SELECT type, element FROM learning_events WHERE user_id = %s ORDER BY id", learner.id
    )
    assert [tuple(row.values()) for row in kept] == [("view", "texto"), ("quiz_wrong", "ejercicio")]


def test_events_and_feedback_pass_the_learners_guard(company, room):
    path = f"/nodes/{room.nodes[0]}"
    stranger, early, learner = company.hire(), room.course.enroll().client, room.join().client
    for route, body in ("/events", {"events": []}), ("/feedback", {"difficulty": "ok"}):
        assert stranger.refused("POST", path + route, body)[1] == "not_enrolled"
        assert early.refused("POST", path + route, body) == (409, "probe_open")
    unknown = {"events": [{"type": "view", "element": "audio"}]}
    assert learner.refused("POST", path + "/events", unknown)[0] == 422


def test_different_briefs_never_share_a_lesson_and_equal_ones_do(room):
    plain, struggling, skimming, twin = (room.join() for _ in range(4))
    room.rate(struggling, "hard")
    room.report(skimming, *FAST)
    room.rate(twin, "hard", unclear="The second rule.")
    others = room.join(format_choice="code"), room.join(sector="Hotels")
    ids = [
        each.lesson(room.nodes[0])["render_id"] for each in (plain, struggling, skimming, *others)
    ]
    assert len(set(ids)) == len({prompt.user for prompt in room.prompts}) == 5
    assert twin.lesson(room.nodes[0])["render_id"] == ids[1]


def test_goal_reading_settings_name_and_email_never_reach_a_model(room):
    settings = dict.fromkeys(["short_blocks", "reduce_motion", "high_contrast", "extra_time"], True)
    goal, unclear = "Win the zebra promotion", "The walrus paragraph"
    private = room.join(role_title="Baker", goal=goal, accessibility=settings)
    room.rate(private, "ok", unclear=unclear)
    assert "baker" in room.prompt_for(private)
    me = private.client.me
    sent = room.prompts[0].model_dump_json().lower()
    secrets = [goal, unclear, me["full_name"], me["email"], me["id"], *settings]
    assert [secret for secret in secrets if secret.lower() in sent] == []
    # Not even indirectly: it is the very lesson of a baker who only asked for brevity.
    brief = room.join(role_title="Baker", preset="fast")
    assert brief.lesson(room.nodes[0])["render_id"] == private.lesson(room.nodes[0])["render_id"]
