"""Finding an enrollment, and taking it back."""

from functools import partial

import pytest

from tests.support.answering import record, sample, silence
from tests.support.races import at_once
from tests.support.standings import add_person, assign, assign_late, certify, day
from tests.support.static_course import StaticLearner, static_course


def withdraw(boss, learner):
    return boss.post(f"/enrollments/{learner.enrollment()['id']}/withdraw")["excused"]


def withdrawals(course):
    log = course.admin.get(f"/courses/{course.id}/audit")["items"]
    return [(it["action"], it["actor_id"], it["detail"]) for it in log if it["person_name"]]


def test_an_enrollment_never_begun_is_deleted_by_whoever_is_in_charge(company):
    course, manager = company.live_course(), company.hire("manager")
    report, stranger = course.enroll(company.hire(manager=manager)), course.enroll()
    for other in (stranger, course.enroll(manager)):
        path = f"/enrollments/{other.enrollment()['id']}/withdraw"
        assert manager.refused("POST", path) == (403, "not_your_report")

    path = f"/enrollments/{report.enrollment()['id']}/withdraw"
    assert manager.post(path) == {"excused": False}
    assert manager.refused("POST", path) == (404, "not_found")
    assert report.client.refused("GET", f"/courses/{course.id}/nodes") == (403, "not_enrolled")
    assert withdrawals(course) == [("enrollment_withdrawn", manager.id, {"user_id": report.id})]


def test_what_was_begun_or_certified_is_excused_until_it_is_assigned_again(bench, company):
    admin, course = company.admin, company.live_course()
    begun, certified = course.enroll(), course.enroll()
    assign_late(bench, course, begun.id, deadline=day(bench, -1))
    begun.pre_test(course.node_ids[0], False, False)
    certificate, progress = certify(certified), begun.overview()["nodes"]

    assert all(withdraw(admin, each) for each in (begun, certified, certified))
    assert [action for action, *_ in withdrawals(course)] == ["enrollment_excused"] * 2
    assert (begun.enrollment()["excused"], begun.enrollment()["deadline"]) == (True, None)
    assert begun.overview()["nodes"] == progress
    assert certified.client.get("/certificates")["items"] == [certificate]
    assert begun.client.get("/users/me/reminders")["items"] == []
    assert admin.get("/compliance/totals")["by_course"] == {}
    assert (
        admin.post(f"/courses/{course.id}/assignment-rules/preview", sites=[])["already_enrolled"]
        == 0
    )

    assign(course, begun.id, certified.id)
    totals = admin.get("/compliance/totals")["overall"]
    assert (totals["due"], totals["valid"]) == (1, 1)


@pytest.mark.parametrize("kind", ["practical_case", "dialogue", "podcast_argumentativo"])
def test_work_that_has_no_grade_yet_outlives_a_withdrawal_by_hand_or_by_rule(company, kind):
    admin, course = company.admin, static_course(company, sample(kind))
    (exercise_id,), rules = course.exercise_ids, f"{course.path}/assignment-rules"
    learner = StaticLearner(course, company.hire())
    rule = admin.post(rules, due_days=30)
    if kind == "practical_case":
        learner.submit(exercise_id, sample(kind)["answer"])
    elif kind == "dialogue":
        learner.client.post(f"/exercises/{exercise_id}/turns", text="Hello", turn_id=exercise_id)
    else:
        record(learner, exercise_id, silence(1))

    admin.call("DELETE", f"{rules}/{rule['id']}?withdraw=true")
    assert [it["user_id"] for it in admin.get("/enrollments")["items"]] == [learner.id]
    assert withdraw(admin, learner)


def test_a_first_answer_that_meets_a_withdrawal_is_either_kept_or_refused(company):
    course = static_course(company)
    learner = course.enroll()
    path, body = f"/exercises/{course.exercise_ids[0]}/submit", {"attempt_id": course.id}
    excused, answered = at_once(
        partial(withdraw, company.admin, learner),
        partial(learner.client.send, "POST", path, body | {"answer": {"answer": True}}),
    )
    assert (excused, answered.status_code) in {(True, 200), (False, 403)}


def test_enrollments_are_searched_by_any_words_of_a_name_a_page_at_a_time(bench, company):
    course, names = company.live_course(), ("Sample José Muñoz", "Sample Ana Munoz", "Sample 100%")
    assign(course, *(add_person(bench, company, name) for name in names))

    def found(search, more=""):
        page = company.admin.get(f"/enrollments?search={search}{more}")
        return [each["user_name"] for each in page["items"]], page["next_cursor"]

    assert found("") == (sorted(names), None)
    assert found(" MUÑOZ  jose") == (["Sample José Muñoz"], None)
    assert found("%25") == (["Sample 100%"], None)
    assert found("nobody") == ([], None)
    first, cursor = found("munoz", "&limit=1")
    second, end = found("munoz", f"&limit=1&cursor={cursor}")
    assert (first + second, end) == (["Sample Ana Munoz", "Sample José Muñoz"], None)
