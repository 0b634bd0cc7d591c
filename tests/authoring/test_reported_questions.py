import pytest

from tests.support.whole_questions import course_without_statements

SPARE = {
    "item_type": "test",
    "options": ["The top shelf", "The bottom shelf", "The door rack", "The salad drawer"],
    "key": {"correct": 1},
}


def course_with_choices(company, count):
    """One critical node whose check has exactly so many multiple-choice questions."""
    course = company.draft_course()
    (course.node,) = course.node_ids
    path, items = f"{course.path}/nodes/{course.node}/items", course.items(course.node)
    for item in items:
        if item["use"] == "check" and item["item_type"] == "test":
            company.admin.call("DELETE", f"{path}/{item['item_id']}")
    for number in range(count):
        company.admin.post(path, **SPARE, question=f"Eggs, {number}?", fact_id=items[0]["fact_id"])
    course.reports = f"/courses/{course.id}/question-reports"
    return course.publish()


@pytest.fixture
def course(company):
    return course_with_choices(company, 4)


def report(course, learner, item_id):
    learner.client.post(f"/nodes/{course.node}/report", item_id=item_id, reason="wrong_key")
    (reported,) = course.admin.get(course.reports)["items"]
    return {"revision_id": reported["revision_id"], "item_id": item_id, "outcome": "voided"}


def miss(course, learner, times):
    missed = []
    for _ in range(times):
        missed.append(learner.check_answer(course.node, right=False))
        learner.client.post(f"/nodes/{course.node}/answer", **missed[-1])
    return [body["item_id"] for body in missed]


def test_voiding_refunds_the_misses_reopens_the_cycle_and_withdraws_the_question(course):
    learner = course.enroll()
    learner.pre_test(course.node, False, False)
    missed = miss(course, learner, 6)
    ruling = report(course, learner, missed[0])
    assert learner.client.refused("POST", f"/nodes/{course.node}/check") == (409, "cycle_closed")
    assert course.admin.post(f"{course.reports}/settle", **ruling) == {"learners": 1}
    assert learner.overview()["nodes"][0]["state"] == "learning"
    assert learner.client.post(f"/nodes/{course.node}/check")["misses_left"] == missed.count(
        missed[0]
    )
    assert missed[0] not in [item["item_id"] for item in course.items(course.node)]
    assert course.admin.refused("POST", f"{course.reports}/settle", ruling) == (404, "not_found")
    assert learner.check(course.node, True, True, True)["course_completed"]


def test_a_voided_question_that_was_still_open_is_replaced_at_no_cost(course):
    learner = course.enroll()
    learner.pre_test(course.node, False, False)
    dealt = learner.client.post(f"/nodes/{course.node}/check")
    ruling = report(course, learner, dealt["item_id"])
    assert learner.client.post(f"/nodes/{course.node}/check") == dealt
    course.admin.post(f"{course.reports}/settle", **ruling)
    following = learner.client.post(f"/nodes/{course.node}/check")
    assert (following["item_id"] != dealt["item_id"], following["misses_left"]) == (True, 6)


def test_a_check_question_steps_into_a_voided_pre_test_question(course):
    learner = course.enroll()
    first = learner.client.post(f"/nodes/{course.node}/probe")["items"][0]
    course.admin.post(f"{course.reports}/settle", **report(course, learner, first["item_id"]))
    assert learner.client.post(f"/nodes/{course.node}/probe")["items"][0]["question"] == "Eggs, 0?"
    assert learner.pre_test(course.node, True, True, True)["verdict"] == "mastered"


def test_a_question_that_cannot_be_spared_is_corrected_first_and_then_refunded(company):
    course = course_without_statements(company)
    course.reports = f"/courses/{course.id}/question-reports"
    learner = course.enroll()
    learner.pre_test(course.node, False, False)
    (item_id,) = miss(course, learner, 1)
    ruling, settle = report(course, learner, item_id), f"{course.reports}/settle"
    assert company.admin.refused("POST", settle, ruling) == (409, "too_few_left")
    corrected = SPARE | {"question": "Where do eggs go?"}
    company.admin.call("PUT", f"{course.path}/nodes/{course.node}/items/{item_id}", corrected)
    assert company.admin.refused("POST", settle, ruling) == (409, "too_few_left")
    course.publish()
    # Publishing the correction has given the miss back already.
    assert company.admin.post(settle, **ruling) == {"learners": 0}
    assert item_id in [item["item_id"] for item in course.items(course.node)]
    assert learner.client.post(f"/nodes/{course.node}/check")["misses_left"] == 6


def test_only_a_question_that_was_asked_can_be_reported_and_a_dismissal_changes_nothing(course):
    learner = course.enroll()
    learner.pre_test(course.node, False, False)
    unseen = {"item_id": course.items(course.node)[2]["item_id"], "reason": "unclear"}
    refusal = learner.client.refused("POST", f"/nodes/{course.node}/report", unseen)
    assert refusal == (404, "item_not_served")
    ruling = report(course, learner, *miss(course, learner, 1))
    assert learner.id not in course.admin.heard[-1]
    course.admin.post(f"{course.reports}/settle", **ruling | {"outcome": "dismissed"})
    assert course.admin.get(course.reports)["items"] == []
    assert learner.client.post(f"/nodes/{course.node}/check")["misses_left"] == 5


@pytest.mark.parametrize("corrected", [False, True])
def test_voiding_beside_a_draft_publishes_none_of_it_and_the_question_stays_gone(course, corrected):
    learner = course.enroll()
    learner.pre_test(course.node, False, False)
    (item_id,) = miss(course, learner, 1)
    course.put([course.nodes[0] | {"title": "Fridges"}])
    if corrected:
        course.miskey(course.node, item_id)
    course.review_all()
    ruling = report(course, learner, item_id)
    assert course.admin.post(f"{course.reports}/settle", **ruling) == {"learners": 1}
    assert learner.overview()["nodes"][0]["title"] == "Cold storage"
    assert item_id not in miss(course, learner, 5)
    course.admin.post(f"{course.path}/validate")
    assert learner.overview()["nodes"][0]["title"] == "Fridges"
    assert (item_id in [item["item_id"] for item in course.items(course.node)]) == corrected
