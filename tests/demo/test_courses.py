"""The sample manuals and their model-written answers, through the real authoring."""

import re
from collections import Counter

import pytest

from skillnet_infra.demo.company import COURSES

both_languages = pytest.mark.parametrize("language", COURSES)


@both_languages
def test_a_sample_manual_under_any_name_becomes_a_flawless_course(
    language, course_from, company, bench
):
    course = course_from(language).publish()

    schema = course.admin.get(course.path)
    assert (schema["schema_status"], schema["language"]) == ("validated", language)
    assert (schema["outline_origin"], schema["warnings"]) == ("model", [])
    assert [(node["origin"], node["notices"]) for node in schema["nodes"]] == [("model", [])] * 16
    assert sum(node["criticality"] == "critical" for node in schema["nodes"]) == 9
    assert [node["proof"] for node in schema["nodes"]] == ["check"] * 15 + ["confirm"]
    assert {node["flag_count"] for node in schema["nodes"]} == {0}
    report = course.admin.get(f"{course.path}/report")
    assert (report["guessability"]["warnings"], report["guess_chances"]) == ([], {})
    calls = bench.sql(
        "SELECT use_case FROM model_usage WHERE org_id = %s AND model = 'fixture/demo'",
        company.org_id,
    )
    # The second reader reads each topic's examples, and the questions of those that have any.
    assert Counter(call["use_case"] for call in calls) == {
        "outline": 1,
        "pack": 16,
        "questions": 15,
        "questions_reader": 31,
    }


@both_languages
def test_every_rule_of_a_checked_topic_is_tested_on_enough_points(language, course_from):
    course = course_from(language)
    for node in course.nodes[:-1]:
        bank = course.admin.get(f"{course.path}/nodes/{node['id']}/items")
        points = {item["point"] for item in bank["items"] if item["use"] == "statement"}
        assert len(points) >= (14 if node["criticality"] == "critical" else 8), node["title"]
        assert all(fact["required"] for fact in bank["facts"]), node["title"]


@both_languages
def test_the_return_window_stands_once_so_that_changing_it_changes_one_node(language):
    assert len(re.findall(r"\b30\b", COURSES[language].manual.read_text("utf-8"))) == 1
