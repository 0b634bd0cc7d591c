"""Topics that are read and confirmed."""

import pytest

from tests.support.certified import certificates_of, evidence
from tests.support.statement_bank import course_asking, full_bank, only_confirm


@pytest.fixture
def course(company):
    course = company.draft_course()
    (course.node,) = course.node_ids
    only_confirm(course, course.node)
    return course.publish()


def test_a_course_of_confirmed_topics_ends_in_a_certificate_that_says_so(course):
    learner, path = course.enroll(), f"/nodes/{course.node}"
    assert learner.overview()["nodes"][0]["proof"] == "confirm"
    assert learner.client.refused("POST", f"{path}/confirm") == (409, "lesson_not_read")
    assert learner.client.refused("POST", f"{path}/check") == (409, "no_check")
    learner.client.post(f"{path}/render")
    assert learner.client.refused("POST", f"{path}/confirm") == (409, "lesson_not_read")
    assert learner.client.post(f"{path}/probe")["items"] == []
    done = {"state": "mastered", "course_completed": True}
    assert learner.confirm(course.node) == learner.client.post(f"{path}/confirm") == done

    (certificate,) = certificates_of(learner)
    shown = evidence(course.admin, certificate)
    (topic,) = shown["topics"]
    assert [each["kind"] for each in shown["requirements"]] == ["confirmation"]
    assert (topic["route"], topic["questions"], len(topic["lessons"])) == ("confirmation", [], 1)
    assert topic["sources"][0]["facts"]
    (row,) = course.company.place.sql(
        "SELECT evidence FROM requirements WHERE subject_id = %s", course.node
    )
    stored = row["evidence"]["manual"]
    assert (stored["version"], stored["sha256"]) == (1, topic["sources"][0]["sha256"])
    assert len(stored["sha256"]) == 64
    assert learner.enrollment()["score"] is None


def test_a_topic_that_changed_after_it_was_read_is_read_again_first(course):
    learner = course.enroll()
    learner.lesson(course.node)
    course.put([course.nodes[0] | {"summary": "Keep it cold."}])
    course.publish()
    assert learner.client.refused("POST", f"/nodes/{course.node}/confirm") == (
        409,
        "lesson_not_read",
    )
    assert learner.confirm(course.node)["course_completed"]


def test_a_checked_topic_cannot_be_confirmed_until_its_author_says_so(company):
    course = course_asking(company, full_bank())
    in_pre_test, paused = course.enroll(), course.enroll()
    in_pre_test.pre_test(course.node, True)
    paused.pre_test(course.node, False, False)
    paused.lesson(course.node)
    paused.check(course.node, *[False] * 6)
    assert paused.client.refused("POST", f"/nodes/{course.node}/confirm") == (409, "check_required")
    only_confirm(course, course.node)
    course.publish()
    assert paused.overview()["nodes"][0]["reopens_at"] is None
    assert all(each.confirm(course.node)["course_completed"] for each in (in_pre_test, paused))


def test_a_manager_can_waive_it(course):
    learner = course.enroll()
    waiver = {"user_id": learner.id, "reason": "Signed on paper"}
    assert course.admin.post(f"/nodes/{course.node}/waive", **waiver)["course_completed"]
    assert learner.overview()["nodes"][0]["route"] == "waiver"
