import pytest

from skillnet.courses.content import Fact, Pack
from skillnet.exercises.items import Item
from skillnet.learning.adaptive.hint_ladder import hint_for
from skillnet.learning.lessons.brief import LessonQuestion
from tests.support.lesson_answers import RIGHT_OPTION, lesson_text, model_calls, quiz_answer

PACK = Pack(
    facts=[
        Fact(id=name, kind="fact", topic=topic, text=quote, quote=quote, section="Shop > Cleaning")
        for name, topic, quote in [
            ("f1", "Floors", "Mop the floor at closing time."),
            ("f2", "Boards", "Rinse boards with bleach."),
        ]
    ]
)
SECTION = "The manual covers it under “Cleaning”"


def question(item_type, key, options=(), fact_id=None):
    item = Item(item_type=item_type, question="What about boards?", options=options, key=key)
    return LessonQuestion(item=item, fact_id=fact_id)


@pytest.mark.parametrize(
    ("asked", "picked", "text"),
    [
        (question("test", {"correct": 1}, list("abcd")), [0], "You can rule out “c”"),
        (question("test", {"correct": 1}, list("abcd")), [0, 2], SECTION),
        (question("true_false", {"correct": True}), [], SECTION),
        (question("fill_blank", {"blanks": [["bleach"]]}), [], "The answer begins with b…"),
        (question("fill_blank", {"blanks": [["5"]]}), [], SECTION),
        (
            question("order_steps", {"correct_order": [2, 0, 1]}, list("abc")),
            [],
            "The first step is “c”",
        ),
    ],
)
def test_the_second_hint_narrows_the_answer_without_giving_it(asked, picked, text):
    assert hint_for(2, asked, PACK, picked, "en").text == text


def test_hints_rest_on_the_fact_named_or_else_on_the_nearest():
    unnamed = question("true_false", {"correct": True})
    assert hint_for(1, unnamed, PACK, [], "es").text == "Piensa en esto: Boards"
    assert "Mop the floor" in hint_for(3, unnamed.but(fact_id="f1"), PACK, [], "en").text


@pytest.fixture
def course(bench, company):
    course = company.live_course()
    bench.model_answers("lesson", lesson_text())
    return course


def test_three_hints_follow_an_attempt_cost_no_model_call_and_survive_a_reload(
    bench, company, course
):
    learner, (node,) = course.enroll(), course.node_ids
    learner.pre_test(node, False, False)
    wrong = quiz_answer(learner.lesson(node), right=False)
    path, body = f"/nodes/{node}/hint", {"item_id": wrong["item_id"]}
    assert learner.client.refused("POST", path, body) == (409, "attempt_first")
    learner.client.post(f"/nodes/{node}/answer", **wrong)
    before = learner.overview()
    replies = [learner.client.post(path, **body) for _ in range(3)]
    assert [reply["hints_remaining"] for reply in replies] == [2, 1, 0]
    assert [hint["kind"] for hint in replies[-1]["hints"]] == ["topic", "ruled_out", "quote"]
    assert RIGHT_OPTION not in replies[1]["hint"]
    assert "fridge" in replies[2]["hint"]
    assert learner.client.refused("POST", path, body) == (409, "no_more_hints")
    assert learner.lesson(node)["questions"][0]["hints"] == replies[-1]["hints"]
    assert (learner.overview(), model_calls(bench, company)) == (
        before,
        ["lesson", "lesson_reader"],
    )


def test_only_an_unsolved_question_of_ones_own_lesson_has_hints(company, course):
    learner, other, (node,) = course.enroll(), course.enroll(), course.node_ids
    path = f"/nodes/{node}/hint"
    probed = {"item_id": learner.client.post(f"/nodes/{node}/probe")["items"][0]["item_id"]}
    assert learner.client.refused("POST", path, probed) == (409, "probe_open")
    for each in (learner, other):
        each.pre_test(node, False, False)
    right = quiz_answer(learner.lesson(node))
    learner.client.post(f"/nodes/{node}/answer", **right)
    for dealt in (probed, learner.check_answer(node)):
        assert learner.client.refused("POST", path, dealt) == (409, "no_hints_here")
    assert learner.client.refused("POST", path, right) == (409, "already_solved")
    assert other.client.refused("POST", path, right) == (409, "no_hints_here")
    assert company.hire().refused("POST", path, right) == (403, "not_enrolled")
