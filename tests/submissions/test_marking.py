from datetime import timedelta
from functools import partial

from tests.support.answering import earned, pass_provisionally, sample, settled
from tests.support.certified import certificates_of, evidence
from tests.support.company import Company
from tests.support.races import at_once
from tests.support.static_course import WRONG, StaticCourse, lesson, module, static_course

CASE, OPINION = sample("practical_case"), sample("tribunal_opiniones")


def waiting(client, path="/marking"):
    return client.get(path)["items"]


def test_a_manager_marks_only_their_own_people_and_the_mark_completes_the_course(bench, company):
    course = static_course(company, CASE)
    (exercise,), manager, other = course.exercise_ids, *(company.hire("manager") for _ in "ab")
    learner, peer = course.enroll(company.hire(manager=manager)), course.enroll(other)
    for each in (learner, peer):
        each.submit(exercise, CASE["answer"])
        settled(each, exercise)
    learner.complete(course.lesson_ids[0])

    (queued,) = waiting(manager)
    assert (queued["answer"], queued["score"], queued["pass_mark"]) == (CASE["answer"], None, 60)
    assert [line["text"] for line in queued["solution"]["lines"]] == CASE["solution"]["rubric"]
    assert waiting(other) == []
    first = company.admin.get("/marking?limit=1")
    (own,) = waiting(company.admin, f"/marking?cursor={first['next_cursor']}")
    path, body = f"/submissions/{queued['id']}/mark", {"score": 60, "comment": "Just enough."}
    for who, where, what, refusal in [
        (other, path, body, (403, "not_your_report")),
        (other, f"/submissions/{own['id']}/mark", body, (403, "not_for_yourself")),
        (learner.client, path, body, (403, "wrong_role")),
        (Company.found(bench).admin, path, body, (404, "not_found")),
        (manager, path, {"score": 101}, (422, "score_too_high")),
    ]:
        assert who.refused("POST", where, what) == refusal

    # A manager who has the same exercise to do is not shown its rubric.
    course.enroll(manager)
    assert waiting(manager)[0]["solution"] is None

    replies = at_once(*(partial(who.send, "POST", path, body) for who in (manager, company.admin)))
    assert sorted(reply.status_code for reply in replies) == [200, 409]
    last = settled(learner, exercise)["last"]
    assert (last["score"], last["status"], last["comment"]) == (60, "graded", "Just enough.")
    assert (earned(learner), learner.enrollment()["status"]) == ((20, 5), "completed")


def handed_in(learner, exercise, answer=OPINION["answer"]):
    learner.submit(exercise, answer)
    return settled(learner, exercise)


def mark(boss, score):
    (queued,) = waiting(boss)
    return boss.post(f"/submissions/{queued['id']}/mark", score=score)


def test_an_answer_that_waits_holds_up_the_certificate_and_no_lesson(company):
    lessons = lesson(OPINION), lesson({}, title="Next")
    course, admin = StaticCourse.create(company, [module(*lessons)]).publish(), company.admin
    learner, (opinion, _) = course.enroll(), course.exercise_ids
    handed_in(learner, opinion)
    learner.complete(course.lesson_ids[0])
    assert not learner.take(course.lesson_ids[1])["course_completed"]
    assert [(it["id"], it["state"]) for it in learner.path()["missing"]] == [(opinion, "waiting")]

    assert mark(admin, 0)["state"] == "open"
    assert (certificates_of(learner), earned(learner)) == ([], (20, 5))
    assert handed_in(learner, opinion)["attempts_left"] == 2
    assert mark(admin, 90)["course_completed"]
    (certified,) = evidence(admin, certificates_of(learner)[0])["lessons"][0]["exercises"]
    assert (certified["provisional"], certified["mark"]["share"]) == (False, 0.9)


def test_an_answer_waits_through_a_renewal_until_it_is_marked_or_answered_anew(company):
    course, admin = static_course(company, OPINION | {"required": False}, {}), company.admin
    opinion, statement = course.exercise_ids

    def renewing():
        learner = course.enroll()
        handed_in(learner, opinion)
        learner.submit(statement)
        learner.complete(course.lesson_ids[0])
        admin.post(f"/certificates/{certificates_of(learner)[0]['id']}/renew")
        assert [each["earlier_round"] for each in waiting(admin)] == [True]
        return learner

    learner = renewing()
    assert not mark(admin, 80)["course_completed"]
    certified, _ = evidence(admin, certificates_of(learner)[0])["lessons"][0]["exercises"]
    assert (certified["mark"]["share"], settled(learner, opinion)["state"]) == (0.8, "open")

    handed_in(renewing(), opinion)
    assert [each["earlier_round"] for each in waiting(admin)] == [False]


def certified_provisionally(course):
    learner = course.enroll()
    pass_provisionally(learner, course.exercise_ids[0])
    learner.complete(course.lesson_ids[0])
    return learner, certificates_of(learner)[0]


def test_failing_a_provisional_pass_goes_on_record_and_revokes_nothing(company):
    course, admin = static_course(company, OPINION), company.admin
    (exercise,) = course.exercise_ids
    for score, state in [(90, "passed"), (0, "spent")]:
        learner, certificate = certified_provisionally(course)
        assert handed_in(learner, exercise)["last"]["practice"]
        assert [each["certificate_id"] for each in waiting(admin)] == [certificate["id"]]
        assert mark(admin, score)["state"] == state
        assert handed_in(learner, exercise)["state"] == state
        (certified,) = evidence(admin, certificate)["lessons"][0]["exercises"]
        assert (certified["provisional"], certified["mark"]["share"]) == (True, score / 100)
        assert certificates_of(learner)[0]["status"] == "valid"


def test_a_pass_that_a_certificate_rests_on_outlasts_renewal_new_answers_and_erasure(company):
    course, admin = static_course(company, OPINION), company.admin
    learner, certificate = certified_provisionally(course)
    admin.post(f"/certificates/{certificate['id']}/renew")
    handed_in(learner, course.exercise_ids[0])
    assert [each["certificate_at_stake"] for each in waiting(admin)] == [True, False]
    learner.client.call("DELETE", "/users/me/learner-profile")
    assert [(it["answer"], it["certificate_at_stake"]) for it in waiting(admin)] == [(None, True)]
    admin.post(f"/certificates/{certificate['id']}/revoke", reason="Nothing is left to read.")
    assert [each["certificate_at_stake"] for each in waiting(admin)] == [False]


def test_an_admin_acts_for_themselves_only_while_there_is_no_other(company):
    course = static_course(company, CASE | {"max_attempts": 1})
    (exercise,), admin = course.exercise_ids, company.admin
    learner = course.enroll(admin)
    learner.submit(exercise, CASE["answer"])
    settled(learner, exercise)
    (queued,) = waiting(admin)
    assert admin.post(f"/submissions/{queued['id']}/mark", score=0)["state"] == "spent"
    assert len(waiting(admin, "/marking/stuck")) == 1

    company.hire("admin")
    assert waiting(admin, "/marking/stuck") == []
    refusal = admin.refused("POST", f"/exercises/{exercise}/reset", {"user_id": admin.id})
    assert refusal == (403, "not_for_yourself")


def test_a_spent_exercise_holds_up_the_course_until_it_is_reset_or_waived(company):
    course = static_course(company, {"max_attempts": 1})
    (exercise,), manager = course.exercise_ids, company.hire("manager")
    learner, boss = course.enroll(company.hire(manager=manager)), course.enroll(manager)
    reset, waive = (f"/exercises/{exercise}/{action}" for action in ("reset", "waive"))
    body = {"user_id": learner.id, "reason": "Saw them do it"}
    assert manager.refused("POST", waive, body) == (409, "not_spent")
    for each in (learner, boss):
        each.submit(exercise, WRONG)
        each.complete(course.lesson_ids[0])
    assert learner.enrollment()["status"] == "in_progress"
    assert [each["user_id"] for each in waiting(manager, "/marking/stuck")] == [learner.id]
    assert len(waiting(company.admin, "/marking/stuck")) == 2
    for path in (reset, waive):
        own = body | {"user_id": manager.id}
        assert manager.refused("POST", path, own) == (403, "not_for_yourself")
    assert company.hire("manager").refused("POST", reset, body) == (403, "not_your_report")

    replies = at_once(*[partial(manager.send, "POST", reset, body)] * 2)
    assert sorted(reply.status_code for reply in replies) == [200, 409]
    assert settled(learner, exercise)["attempts_left"] == 1
    assert learner.submit(exercise, WRONG)["state"] == "spent"
    assert manager.post(waive, **body) == {"state": "waived", "course_completed": True}
    assert (earned(learner), waiting(manager, "/marking/stuck")) == ((0, 0), [])
    waived, was_reset = company.admin.get(f"{course.path}/audit")["items"][:2]
    assert (waived["detail"]["reason"], was_reset["action"]) == (body["reason"], "exercise_reset")


def test_the_learner_is_told_of_a_fail_until_they_answer_again_and_of_a_pass_for_a_while(
    bench, company
):
    course = static_course(company, OPINION)
    (exercise,), learner = course.exercise_ids, course.enroll()

    def news():
        return [
            (it["exercise_id"], it["passed"]) for it in waiting(learner.client, "/users/me/marks")
        ]

    handed_in(learner, exercise)
    assert news() == []
    mark(company.admin, 0)
    assert news() == [(exercise, False)]
    assert waiting(company.hire(), "/users/me/marks") == []
    handed_in(learner, exercise)
    assert news() == []
    mark(company.admin, 100)
    assert news() == [(exercise, True)]
    bench.wait(timedelta(days=15))
    assert news() == []
