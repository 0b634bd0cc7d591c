"""The model-written lessons, as enrolled learners get them."""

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


@pytest.mark.parametrize("language", COURSES)
def test_every_lesson_passes_at_once_teaches_every_fact_and_differs_by_job(
    language, course_from, bench
):
    course = course_from(language).publish()
    written = written_for(language)
    programs = defaultdict(set)
    for profile in PROFILES[language]:
        learner = course.enroll(**profile)
        for node in course.nodes:
            learner.pre_test(node["id"], False, False)
            programs[node["id"]].add(learner.lesson(node["id"])["program"].splitlines()[1])
            if (node["title"], profile.get("role_title", "").lower(), "worked_example") in written:
                learner.check(node["id"], False, False)
                learner.lesson(node["id"], force=True)
            while learner.check(node["id"], True)["state"] != "mastered":
                pass

    lessons = stored_lessons(bench, course)
    assert lessons.keys() == written
    flawed = {
        name: (lesson["origin"], lesson["missed_fact_ids"], lesson["warnings"])
        for name, lesson in lessons.items()
        if lesson["origin"] != "model" or lesson["missed_fact_ids"] or lesson["warnings"]
    }
    assert flawed == {}
    assert [len(openings) for openings in programs.values()] == [3] * 6


def test_a_job_that_no_lesson_was_written_for_gets_the_manuals_own_text(course_from, bench):
    course = course_from("en").publish()
    bench.configure(llm_fixture_mode="lenient")
    baker, node_id = course.enroll(role_title="Baker"), course.node_ids[0]

    baker.pre_test(node_id, False, False)
    baker.lesson(node_id)

    assert [lesson["origin"] for lesson in stored_lessons(bench, course).values()] == ["source"]
