"""The model-written lessons, as enrolled learners get them."""

import re
from collections import defaultdict

import pytest

from skillnet.base.llm.fixture_files import read_fixture
from skillnet_infra.assets import FIXTURES
from skillnet_infra.demo.company import CASHIER, COURSES, SPANISH_CASHIER, SUPERVISOR

PROFILES = {
    "en": [
        {},
        {"role_title": CASHIER.job_title, "experience_level": CASHIER.experience},
        {"role_title": SUPERVISOR.job_title, "experience_level": SUPERVISOR.experience},
    ],
    "es": [
        {},
        {"role_title": SPANISH_CASHIER.job_title, "experience_level": "none"},
        {"role_title": "Encargado de turno", "experience_level": "experienced"},
    ],
}


def stored_lessons(bench, course):
    rows = bench.sql(
        "SELECT node_id::text, brief, lesson FROM renders WHERE org_id = %s AND lesson IS NOT NULL",
        course.company.org_id,
    )
    titles = {node["id"]: node["title"] for node in course.nodes}
    return {
        (titles[row["node_id"]], row["brief"]["role"], row["brief"]["remedial"] or ""): row[
            "lesson"
        ]
        for row in rows
    }


def written_for(language):
    fixtures = map(read_fixture, (FIXTURES / "answers" / language).rglob("lesson-*.txt"))
    return {(f.labels["node"], f.labels["role"], f.labels.get("remedial", "")) for f in fixtures}


def first_rule(lesson):
    return next(line for line in lesson["program"].splitlines() if line.startswith("b2_2 ="))


@pytest.mark.parametrize("language", COURSES)
def test_every_lesson_passes_at_once_shows_every_rule_and_differs_by_job(
    language, course_from, bench
):
    course = course_from(language).publish()
    bench.configure(llm_fixture_mode="lenient")
    written = written_for(language)
    for profile in PROFILES[language]:
        learner, role = course.enroll(**profile), profile.get("role_title", "").lower()
        for node in course.nodes:
            if (node["title"], role, "") in written:
                learner.pre_test(node["id"], False, False)
                lesson = learner.lesson(node["id"])
                lines = [
                    line for fact in lesson["facts"] for line in re.split(r"\n| \| ", fact["quote"])
                ]
                shown = lesson["program"].replace("\\", "")
                assert [line for line in lines if line not in shown] == []
            if (node["title"], role, "worked_example") in written:
                learner.check(node["id"], False, False)
                learner.lesson(node["id"], force=True)
            # It may unlock a later one.
            course.company.admin.post(f"/nodes/{node['id']}/waive", user_id=learner.id, reason="x")

    lessons = stored_lessons(bench, course)
    assert lessons.keys() == written
    flawed = {
        name: (lesson["origin"], lesson["added_fact_ids"], lesson["warnings"])
        for name, lesson in lessons.items()
        if lesson["origin"] != "model" or lesson["added_fact_ids"] or lesson["warnings"]
    }
    assert flawed == {}
    openings = defaultdict(set)
    for (title, role, remedial), lesson in lessons.items():
        if role and not remedial:
            openings[title].add(first_rule(lesson))
    assert {len(rules) for rules in openings.values()} == {2}


def test_a_job_that_no_lesson_was_written_for_gets_the_manuals_own_text(course_from, bench):
    course = course_from("en").publish()
    bench.configure(llm_fixture_mode="lenient")
    baker, node_id = course.enroll(role_title="Baker"), course.node_ids[0]

    baker.pre_test(node_id, False, False)
    baker.lesson(node_id)

    assert [lesson["origin"] for lesson in stored_lessons(bench, course).values()] == ["source"]
