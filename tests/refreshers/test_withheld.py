"""A refresher never asks, and so never shows, what the person is still to be tested on."""

import pytest

from tests.support.certified import certificates_of, pass_pre_test, travel
from tests.support.recorded import record
from tests.support.refreshers import (
    A_DAY,
    FORGOT,
    answer_path,
    dealt,
    take_the_day,
    waiting,
    waived,
)
from tests.support.statement_bank import course_asking, full_bank


@pytest.fixture
def course(bench, company):
    travel(bench, "2031-03-03")
    course = course_asking(company, full_bank())
    company.admin.call("PUT", f"/courses/{course.id}/validity", {"valid_months": 12})
    return course


def topics_asked(bench, learner):
    asked = set()
    for _ in range(8):
        bench.wait(4 * A_DAY)
        asked |= {each["node_id"] for each in take_the_day(learner)}
    return asked


def require_renewal(course, learner):
    course.admin.post(f"/certificates/{certificates_of(learner)[0]['id']}/renew")


def revoke(course, learner):
    course.admin.post(f"/certificates/{certificates_of(learner)[0]['id']}/revoke", reason="Lapsed")


def retrain(course, learner):
    course.miskey(course.node)
    course.publish(retrain_node_ids=[course.node])


def near_the_end(course, learner):
    travel(course.company.place, "2032-01-03")


def expire(course, learner):
    travel(course.company.place, "2032-06-01")


def enrol_in_its_twin(course, learner):
    course_asking(course.company, full_bank()).enroll(learner.client)


def withdraw(course, learner):
    course.admin.post(f"/enrollments/{learner.enrollment()['id']}/withdraw")


def archive(course, learner):
    course.admin.post(f"/courses/{course.id}/archive")


def pause(course, learner):
    course.admin.post(f"{course.path}/unvalidate")


@pytest.mark.parametrize(
    "event",
    [
        require_renewal,
        revoke,
        retrain,
        near_the_end,
        expire,
        enrol_in_its_twin,
        withdraw,
        archive,
        pause,
    ],
)
def test_they_stop_at_once_and_the_question_in_hand_shows_no_rule(course, event):
    learner = waived(course)
    in_hand = dealt(learner)
    event(course, learner)
    assert (waiting(learner), dealt(learner)) == (0, None)
    refused = learner.client.refused("POST", answer_path(in_hand), {"answer": FORGOT})
    assert refused == (409, "refresher_withdrawn")


def test_they_go_on_until_the_renewal_opens_and_again_once_it_is_passed(bench, course):
    learner = waived(course)
    travel(bench, "2032-01-02")
    assert waiting(learner) == 3
    near_the_end(course, learner)
    require_renewal(course, learner)
    pass_pre_test(learner, course.node)
    bench.wait(7 * A_DAY)
    assert waiting(learner) == 3


def test_an_optional_topic_is_asked_only_once_it_is_mastered(bench, company):
    course = company.live_course({}, {"criticality": "recommended"})
    learner, (critical, optional) = course.enroll(), course.node_ids
    learner.learn(critical)
    assert topics_asked(bench, learner) == {critical}
    learner.pre_test(optional, False, False)
    assert optional not in topics_asked(bench, learner)
    learner.check(optional, True, True, True)
    assert optional in topics_asked(bench, learner)


def test_a_topic_of_a_former_job_is_no_longer_asked(bench, company):
    course = company.live_course({}, {"job_titles": ["Baker"]})
    learner, (common, _) = waived(course), course.node_ids
    company.admin.call("PATCH", f"/users/{learner.id}", {"job_title": "Driver"})
    assert topics_asked(bench, learner) == {common}


def test_another_course_that_is_owed_withholds_only_the_rules_that_it_shares(bench, company):
    course = company.live_course({}, {})
    learner, (_, ovens) = waived(course), course.node_ids
    company.live_course({}).enroll(learner.client)
    assert topics_asked(bench, learner) == {ovens}


def test_training_that_was_done_elsewhere_opens_no_bank(course):
    learner = course.enroll()
    record(course, learner.id, "2031-03-01")
    assert learner.enrollment()["standing"]["status"] == "valid"
    assert dealt(learner) is None
