from uuid import uuid4

import pytest

from skillnet.learning.adaptive import prefetch
from tests.support.classroom import Classroom


@pytest.fixture
def room(bench, company, monkeypatch):
    first = str(uuid4())
    nodes = {"id": first}, {"prerequisite_node_ids": [first]}, {}
    return Classroom(bench, company, monkeypatch, *nodes)


def warm(room, learner, **after):
    window = learner.client.post(f"/courses/{room.course.id}/prefetch", **after)
    assert list(window) == ["node_ids"]
    return [room.nodes.index(node_id) for node_id in window["node_ids"]]


def test_opening_a_course_writes_the_first_two_open_lessons_and_serves_none(bench, room):
    learner = room.course.enroll()
    assert warm(room, learner) == warm(room, learner) == [0, 2]
    bench.settle()
    assert len(room.prompts) == 2
    assert {node["state"] for node in learner.overview()["nodes"]} == {"not_started"}
    learner.pre_test(room.nodes[0], False, False)
    assert learner.client.refused("GET", f"/nodes/{room.nodes[0]}/render") == (404, "no_render")
    assert learner.client.post(f"/nodes/{room.nodes[0]}/render")["cached"]
    learner.check(room.nodes[0], True, True, True)
    assert warm(room, learner) == [1, 2]


def test_a_served_lesson_warms_the_next_ones_locked_or_not(bench, room, monkeypatch):
    learner = room.join()
    assert warm(room, learner, after_node_id=room.nodes[0]) == [1, 2]
    bench.settle()
    learner.check(room.nodes[0], True, True, True)
    learner.pre_test(room.nodes[1], False, False)
    assert learner.client.post(f"/nodes/{room.nodes[1]}/render")["cached"]
    monkeypatch.setattr(prefetch, "AFTER_A_LESSON", 1)
    assert warm(room, learner, after_node_id=room.nodes[0]) == [1]


def test_only_a_learner_of_the_course_warms_it(company, room):
    path = f"/courses/{room.course.id}/prefetch"
    assert company.hire().refused("POST", path)[1] == "not_enrolled"
    elsewhere = {"after_node_id": str(uuid4())}
    assert room.course.enroll().client.refused("POST", path, elsewhere)[0] == 404


@pytest.mark.parametrize("sharers", [0, 1])
def test_a_queued_lesson_is_skipped_once_nobody_needs_it(bench, room, sharers):
    node = room.nodes[0]
    expert, *others = (room.course.enroll() for _ in range(1 + sharers))
    for learner in expert, *others:
        learner.client.post(f"/nodes/{node}/render", prefetch=True)
    assert expert.pre_test(node, True, True, True)["verdict"] == "mastered"
    bench.settle()
    assert len(room.prompts) == sharers
    assert room.join().lesson(node)["origin"] == "model"
    assert len(room.prompts) == 1


def test_a_wrong_guess_at_the_band_is_not_written(bench, room):
    learner = room.course.enroll()
    learner.client.post(f"/nodes/{room.nodes[0]}/render", prefetch=True)
    learner.pre_test(room.nodes[0], True, False, False)
    assert learner.lesson(room.nodes[0])["band"] == "neutral"
    assert len(room.prompts) == 1
