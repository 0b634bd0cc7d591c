"""Searching the lesson for a question's words earns no certificate on the sample courses."""

from statistics import mean
from uuid import uuid4

import pytest

from skillnet_infra.commands.manual_file import read_file
from skillnet_infra.demo.company import COURSES
from tests.support.copier import COPIERS, FiguresAndNegations


@pytest.fixture
def lessons_of(bench):
    """By topic, all that an honest learner could read: the lesson, and its whole sections."""

    def read(course):
        bench.configure(llm_fixture_mode="lenient")
        sections = read_file(COURSES[course.admin.get(course.path)["language"]].manual).sections
        scout, lessons = course.enroll(), {}
        for node in course.nodes:
            if node["proof"] == "check":
                scout.pre_test(node["id"], False, False)
                program = scout.lesson(node["id"])["program"]
                own = (each.text for each in sections if each.key in node["source_headings"])
                lessons[node["id"]] = "\n".join([program, *own])
                scout.check(node["id"], True, True, True)
        return lessons

    return read


def masters(learner, node_id, copier):
    """By the pre-test, or by the check before its misses run out. It has the lesson for both."""
    client, path = learner.client, f"/nodes/{node_id}"
    while (result := client.post(f"{path}/probe"))["items"]:
        served = result["items"][0]
        client.post(
            f"{path}/probe/answer",
            probe_id=result["probe_id"],
            item_id=served["item_id"],
            answer=copier.answer(served),
        )
    while result["state"] == "learning":
        served = client.post(f"{path}/check")
        result = client.post(
            f"{path}/answer",
            item_id=served["item_id"],
            answer=copier.answer(served),
            attempt_id=str(uuid4()),
        )
    assert result["state"] in ("mastered", "needs_review")
    return result["state"] == "mastered"


def critical_topics_mastered(course, lessons, kind):
    """One verdict for each. Topics that would lock others are waived."""
    learner = course.enroll()
    for node in course.nodes:
        mastered = False
        if node["criticality"] == "critical":
            yield (mastered := masters(learner, node["id"], kind(lessons[node["id"]])))
        if not mastered and any(node["id"] in it["prerequisite_node_ids"] for it in course.nodes):
            course.admin.post(f"/nodes/{node['id']}/waive", user_id=learner.id, reason="To go on.")


def shares_right(course, lessons, kind):
    """Of all the four-option questions, and of all the statements."""
    options, statements = [], []
    for node_id, lesson in lessons.items():
        copier, items = kind(lesson), course.items(node_id)
        for item in (item for item in items if item["item_type"] == "test"):
            options.append(copier.pick(item["question"], item["options"]) == item["key"]["correct"])
        bank = [item for item in items if item["use"] == "statement"]
        judged = zip(copier.judge([item["question"] for item in bank]), bank, strict=True)
        statements += [said == item["key"]["correct"] for said, item in judged]
    return mean(options), mean(statements)


@pytest.mark.parametrize("language", COURSES)
def test_a_copier_gets_little_right_and_masters_at_most_one_critical_topic_in_ten(
    language, course_from, lessons_of
):
    course = course_from(language).publish()
    lessons = lessons_of(course)

    shares = {kind.__name__: shares_right(course, lessons, kind) for kind in COPIERS}
    tries = [won for kind in COPIERS for won in critical_topics_mastered(course, lessons, kind)]

    print(f"Mastered {sum(tries)} of {len(tries)}. Options and statements right: {shares}")
    assert all(options <= 0.35 for options, _ in shares.values())
    # One who is usually wrong could do the opposite.
    assert all(0.40 <= statements <= 0.60 for _, statements in shares.values())
    assert len(tries) == 9 * len(COPIERS)
    assert sum(tries) <= len(tries) / 10


def test_these_copiers_do_beat_statements_in_the_manuals_own_words():
    lesson = "Never share your PIN. A refund above $40 needs approval. Lock the screen."
    statements = {
        "Never share your PIN.": True,
        "Share your PIN.": False,
        "A refund above $40 needs approval.": True,
        "A refund above $60 needs approval.": False,
    }
    assert FiguresAndNegations(lesson).judge(list(statements)) == list(statements.values())
