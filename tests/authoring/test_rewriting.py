"""A course that has no statements is offered a rewrite, which costs its learners nothing."""

from tests.support.certified import certificates_of
from tests.support.whole_questions import course_without_statements


def test_a_rewrite_waits_in_the_draft_and_keeps_progress_and_certificates(company):
    course = course_without_statements(company)
    done, midway = course.enroll(), course.enroll()
    done.learn(course.node)
    certificates = certificates_of(done)
    midway.pre_test(course.node, False, False)
    midway.check(course.node, False)
    dealt = midway.client.post(f"/nodes/{course.node}/check")
    assert course.nodes[0]["earlier_forms"]

    course.admin.post(f"{course.path}/rewrite", source_only=True)
    (node,) = course.prepared()["nodes"]
    assert node["statement_count"] > 0
    assert (node["id"], node["earlier_forms"], node["reviewed_at"]) == (course.node, False, None)
    assert midway.client.post(f"/nodes/{course.node}/check") == dealt

    course.publish()
    assert (done.overview()["nodes"][0]["state"], certificates_of(done)) == (
        "mastered",
        certificates,
    )
    assert midway.client.post(f"/nodes/{course.node}/check")["misses_left"] == 5
    assert midway.check(course.node, True, True, True)["course_completed"]

    assert not course.admin.post(f"{course.path}/rewrite")["unpublished_changes"]
