from functools import partial

from tests.support.answering import earned, sample, settled
from tests.support.certified import certificates_of, evidence
from tests.support.company import Company
from tests.support.races import at_once
from tests.support.static_course import WRONG, static_course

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


def test_a_provisional_pass_can_be_lowered_and_then_earned_and_confirmed(company):
    course = static_course(company, OPINION)
    learner, (exercise,) = course.enroll(), course.exercise_ids

    def mark(score):
        (queued,) = waiting(company.admin)
        assert queued["score"] == 100
        company.admin.post(f"/submissions/{queued['id']}/mark", score=score)
        now = settled(learner, exercise)
        return now["state"], now["attempts_left"], bool(now["solution"]), earned(learner)

    learner.submit(exercise, {"opinion": "No idea."})
    assert learner.submit(exercise, OPINION["answer"])["status"] == "provisional"
    assert earned(learner) == (20, 5)
    assert mark(40) == ("open", 1, False, (0, 0))
    learner.submit(exercise, OPINION["answer"])
    assert mark(100) == ("passed", 0, True, (20, 5))
    assert waiting(company.admin) == []


def test_a_certificate_shows_a_provisional_pass_and_is_revoked_when_that_is_failed(company):
    course, admin = static_course(company, OPINION), company.admin
    (exercise,) = course.exercise_ids

    def certified_then_marked(score):
        learner = course.enroll()
        learner.submit(exercise, {"opinion": "No idea."})
        learner.submit(exercise, OPINION["answer"])
        learner.complete(course.lesson_ids[0])
        (certificate,) = certificates_of(learner)

        def on_record():
            return evidence(admin, certificate)["lessons"][0]["exercises"][0]

        assert (on_record()["provisional"], on_record()["mark"]) == (True, None)
        (queued,) = waiting(admin)
        assert queued["certificate_at_stake"]
        reply = admin.post(f"/submissions/{queued['id']}/mark", score=score, comment="Read {it}.")
        assert on_record()["provisional"]
        mark = [on_record()["mark"][field] for field in ("by_name", "passed", "share")]
        status = admin.get(f"/verify/{certificate['code']}")["status"]
        return learner, (*mark, reply["certificate_revoked"], status)

    learner, outcome = certified_then_marked(90)
    assert outcome == ("Sample Admin", True, 0.9, False, "valid")
    assert settled(learner, exercise)["solution"]

    learner, outcome = certified_then_marked(10)
    assert outcome == ("Sample Admin", False, 0.1, True, "revoked")
    reason = f"The answer to “{OPINION['title']}” was marked as not passed."
    assert certificates_of(learner)[0]["revocation_reason"] == reason
    again = settled(learner, exercise)
    assert (again["state"], again["attempts_left"], earned(learner)) == ("open", 3, (0, 0))
    learner.submit(exercise, OPINION["answer"])
    learner.complete(course.lesson_ids[0])
    assert [each["status"] for each in certificates_of(learner)] == ["revoked", "valid"]


def test_failing_an_answer_that_a_certificate_does_not_rest_on_leaves_it_valid(company):
    course, admin = static_course(company, OPINION | {"required": False}, OPINION), company.admin
    learner, (optional, required) = course.enroll(), course.exercise_ids
    learner.submit(required, {"opinion": "No idea."})
    (first_try,) = waiting(admin)
    for exercise in (optional, required):
        learner.submit(exercise, OPINION["answer"])
    learner.complete(course.lesson_ids[0])

    extra, counted = waiting(admin)
    assert (extra["certificate_at_stake"], counted["certificate_at_stake"]) == (False, True)
    for answer in (first_try, extra):
        assert not admin.post(f"/submissions/{answer['id']}/mark", score=0)["certificate_revoked"]
    (certificate,) = certificates_of(learner)
    assert certificate["status"] == "valid"

    admin.post(f"/certificates/{certificate['id']}/revoke", reason="Someone else wrote it.")
    assert not admin.post(f"/submissions/{counted['id']}/mark", score=0)["certificate_revoked"]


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
