"""An answer that stops at the token limit is never served, stored or cached."""

import pytest

from tests.support.bakery_answers import pack
from tests.support.lesson_answers import read_lesson
from tests.support.provider import Says

MARK = "Half a thought"
CUT_OFF = {
    "in its reasoning": f"<think>{MARK}",
    "in a string": f'root = Stack([a], "md")\na = TextContent("{MARK}',
    "where it would still parse": f'root = Stack([a], "md")\na = TextContent("{MARK}", "lead")\n',
}


@pytest.fixture(params=CUT_OFF)
def cut_off(request):
    return Says(CUT_OFF[request.param], finish="length")


def lesson_of_a_new_learner(course):
    learner, node = course.enroll(), course.node_ids[0]
    learner.pre_test(node, False, False)
    return learner.lesson(node)


def test_a_cut_off_lesson_is_asked_for_once_more_with_more_room(company, use_model, cut_off):
    course = company.live_course()
    provider = use_model(cut_off, *read_lesson())
    lesson = lesson_of_a_new_learner(course)
    first, second, _ = (request["max_tokens"] for request in provider.requests)
    assert (lesson["origin"], second > first) == ("model", True)
    assert MARK not in lesson["program"]


def test_cut_off_twice_gives_the_fallback_and_caches_nothing(bench, company, use_model, cut_off):
    course = company.live_course()
    provider = use_model(cut_off)
    assert (lesson_of_a_new_learner(course)["origin"], len(provider.requests)) == ("fallback", 2)
    assert MARK not in str(bench.sql("SELECT * FROM renders WHERE org_id = %s", company.org_id))
    provider.will(*read_lesson())
    assert lesson_of_a_new_learner(course)["origin"] == "model"


def test_cut_off_facts_fail_the_node_where_the_admin_sees_it(company, use_model):
    use_model(Says(pack().text[:-5], finish="length"))
    course = company.draft_course()
    (node,) = course.nodes
    assert node["preparation"] == "failed"
    assert [warning["code"] for warning in node["notices"]] == ["truncated"]
    assert course.items(node["id"]) == []
