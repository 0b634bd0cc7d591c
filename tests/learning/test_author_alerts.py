import pytest

from tests.support.classroom import Classroom
from tests.support.lesson_answers import FIRST_RULE, lesson_text


@pytest.fixture
def room(bench, company, monkeypatch):
    return Classroom(bench, company, monkeypatch)


def test_the_author_hears_of_three_people_and_reads_the_words_of_five(company, room):
    path = f"/courses/{room.course.id}/hard-nodes"
    people = [room.join() for _ in range(5)]
    for learner in people[0], people[0], people[1]:
        room.rate(learner, "hard", unclear="Which fridge?" if learner is people[0] else " ")
    room.rate(people[2], "easy")
    assert company.admin.get(path)["items"] == []
    room.rate(people[2], "hard")
    alert = {"node_id": room.nodes[0], "people": 3, "unclear": []}
    assert company.admin.get(path)["items"] == [alert]
    for learner in people[3:]:
        room.rate(learner, "hard")
    assert company.admin.get(path)["items"] == [alert | {"people": 5, "unclear": ["Which fridge?"]}]
    assert company.hire("manager").refused("GET", path) == (403, "wrong_role")
    room.course.revise(lambda nodes: [nodes[0] | {"summary": "Said more plainly."}])
    assert company.admin.get(path)["items"] == []


def test_a_preview_warns_of_blocks_that_say_the_same_and_a_learner_is_not_told(
    bench, company, room
):
    bench.model_answers("lesson", lesson_text(FIRST_RULE))
    path = f"/nodes/{room.nodes[0]}"
    render_id = company.admin.post(f"{path}/render", preview=True)["render_id"]
    bench.settle()
    (warning,) = company.admin.get(f"{path}/renders/{render_id}")["warnings"]
    assert "say the same thing" in warning
    assert room.join().lesson(room.nodes[0])["warnings"] == []
