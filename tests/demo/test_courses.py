"""The sample manuals and their model-written answers, through the real authoring."""

import re
from collections import Counter

import pytest

from skillnet.authoring.quotas import aim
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
    assert [(node["origin"], node["notices"]) for node in schema["nodes"]] == [("model", [])] * 6
    assert sum(node["criticality"] == "critical" for node in schema["nodes"]) == 4
    assert sum(not node["prerequisite_node_ids"] for node in schema["nodes"]) == 4
    report = course.admin.get(f"{course.path}/report")
    tricks = {warning["code"] for warning in report["guessability"]["warnings"]}
    assert tricks <= {"guessable_by_middle", "guessable_by_copier"}
    calls = bench.sql(
        "SELECT use_case FROM model_usage WHERE org_id = %s AND model = 'fixture/demo'",
        company.org_id,
    )
    assert Counter(call["use_case"] for call in calls) == {"outline": 1, "pack": 6, "questions": 6}


@both_languages
def test_every_node_has_as_many_questions_as_it_aims_for(language, course_from):
    for node in course_from(language).nodes:
        assert node["question_count"] == 3 + sum(aim(node["criticality"])), node["title"]


@both_languages
def test_the_return_window_stands_once_so_that_changing_it_changes_one_node(language):
    assert len(re.findall(r"\b30\b", COURSES[language].manual.read_text("utf-8"))) == 1
