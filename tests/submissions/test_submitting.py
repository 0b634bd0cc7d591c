import json
from collections import Counter
from functools import partial
from uuid import uuid4

import psycopg
import pytest

from skillnet.exercises.registry import TYPES, stored
from skillnet.people import rates
from tests.support.answering import earned, sample
from tests.support.company import Company
from tests.support.races import at_once
from tests.support.static_course import FIVE, GAP, NINE, RIGHT, WRONG, static_course

BY_RULES = [name for name, kind in TYPES.items() if kind.marking == "code"]


def one(company, **fields):
    course = static_course(company, fields)
    return course, course.enroll(), course.exercise_ids[0]


def rows(bench, company, table):
    return bench.sql(f"SELECT * FROM {table} WHERE org_id = %s", company.org_id)


def test_a_pass_is_audited_and_paid_once_and_completes_the_course(company, monkeypatch):
    course, learner, exercise = one(company, **GAP)
    failed = learner.submit(exercise, NINE)
    assert (failed["score"], failed["attempts_left"], failed["reward"]) == (0, 2, None)
    assert learner.enrollment()["status"] == "in_progress"

    passed = learner.client.post(
        f"/exercises/{exercise}/submit", answer=FIVE, attempt_id=str(uuid4()), duration_ms=4200
    )
    assert (passed["is_correct"], passed["score"], passed["state"]) == (True, 100, "passed")
    assert passed["reward"] == {"xp": 20, "coins": 5}
    for answer in (FIVE, NINE):
        again = learner.submit(exercise, answer)
        assert (again["practice"], again["reward"], again["state"]) == (True, None, "passed")
    assert earned(learner) == (20, 5)
    monkeypatch.setitem(rates.PER_MINUTE, "practice", 2)
    third = {"answer": FIVE, "attempt_id": str(uuid4())}
    refusal = learner.client.refused("POST", f"/exercises/{exercise}/submit", third)
    assert refusal == (429, "too_many_requests")

    recorded = company.admin.get(f"/exercises/{exercise}/audit")["items"][2]
    (grade,) = recorded["grades"]
    assert (recorded["answer"], recorded["duration_ms"]) == (FIVE, 4200)
    assert (grade["solution"]["blanks"], grade["settings"]["passing_score"]) == ([["5"]], 70)
    learner.complete(course.lesson_ids[0])
    assert learner.enrollment()["status"] == "completed"


def test_eight_at_once_with_one_attempt_id_leave_one_audit_row_and_one_reward(bench, company):
    course, learner, exercise = one(company, max_attempts=1)
    # So that this answer completes the course, which every reply then has to say.
    learner.submit(exercise, WRONG)
    learner.complete(course.lesson_ids[0])
    company.admin.post(f"/exercises/{exercise}/reset", user_id=learner.id)
    earlier = len(rows(bench, company, "exercise_audit"))
    body = {"answer": RIGHT, "attempt_id": str(uuid4())}
    replies = at_once(*[partial(learner.client.post, f"/exercises/{exercise}/submit", **body)] * 8)
    assert all(reply == replies[0] for reply in replies)
    assert (replies[0]["score"], replies[0]["practice"]) == (100, False)
    assert replies[0]["course_completed"]
    assert len(rows(bench, company, "exercise_audit")) == earlier + 1
    assert len(rows(bench, company, "certificates")) == 1
    assert len(rows(bench, company, "reward_ledger")) == 1


def test_eight_at_once_with_their_own_ids_get_three_attempts_and_one_reward(bench, company):
    course, guesser, exercise = one(company, **GAP)
    replies = at_once(*[partial(guesser.submit, exercise, NINE)] * 8)
    counted = [reply for reply in replies if not reply["practice"]]
    assert sorted(reply["attempts_left"] for reply in counted) == [0, 1, 2]
    assert guesser.submit(exercise, FIVE)["state"] == "spent"
    assert earned(guesser) == (0, 0)

    knower = course.enroll()
    replies = at_once(*[partial(knower.submit, exercise, FIVE)] * 8)
    assert Counter(reply["practice"] for reply in replies) == {False: 1, True: 7}
    assert earned(knower) == (20, 5)


def test_every_sample_passes_and_no_solution_is_told_while_attempts_remain(company):
    secret = f"secret{uuid4().hex}"
    every = [sample(name) for name in BY_RULES]
    samples = [
        x for x in every if stored(x["type"], x["content"], x["solution"]).most_attempts != 1
    ]
    for each in samples:
        each["solution"]["explanation"] = secret
    course = static_course(company, *samples)
    learner, ids = course.enroll(), course.exercise_ids
    for exercise in ids:
        body = {"answer": {}, "attempt_id": str(uuid4())}
        first = learner.client.post(f"/exercises/{exercise}/submit", **body)
        assert (first["score"], first["state"], first["solution"]) == (0, "open", None)
        assert learner.client.post(f"/exercises/{exercise}/submit", **body) == first
        assert learner.client.get(f"/exercises/{exercise}")["solution"] is None
    learner.client.get(f"/lessons/{course.lesson_ids[0]}")
    export = learner.client.get("/users/me/export")["data"]
    assert len(export["exercise_audit"]) == len(ids)
    assert secret not in "".join(learner.client.heard)
    assert "full_details" not in json.dumps(export)

    for exercise, each in zip(ids, samples, strict=True):
        view = learner.client.get(f"/exercises/{exercise}")["view"]
        result = learner.submit(exercise, as_served(each, view))
        assert result["passed"], (each["type"], result)
        assert result["solution"]["explanation"] == secret
    assert earned(learner) == (20 * len(ids), 5 * len(ids))


def as_served(written, view):
    """Saving mixes options and steps, so an index has to be found again."""
    answer, content = written["answer"], written["content"]
    if "selected" in answer:
        return {"selected": view["options"].index(content["options"][answer["selected"]])}
    if "order" in answer:
        return {"order": [view["options"].index(content["steps"][at]) for at in answer["order"]]}
    return answer


def test_right_values_come_with_the_last_attempt_and_go_again_with_a_reset(company):
    scenarios = sample("prediccion_narrativa")
    word = "is never accepted"
    _, learner, exercise = one(company, **scenarios, max_attempts=2)
    submit = partial(learner.client.post, f"/exercises/{exercise}/submit", answer={})
    first = str(uuid4())
    submit(attempt_id=first)
    learner.client.get("/users/me/export")
    assert word not in "".join(learner.client.heard)
    last = submit(attempt_id=str(uuid4()))
    assert last["details"]["incorrect"][0]["correct"] == "It is turned away"
    assert word in json.dumps(last["details"])
    assert word in json.dumps(learner.client.get(f"/exercises/{exercise}")["solution"])
    assert learner.submit(exercise, scenarios["answer"])["practice"]

    company.admin.post(f"/exercises/{exercise}/reset", user_id=learner.id)
    learner.client.heard.clear()
    assert submit(attempt_id=first)["attempts_left"] == 2
    learner.client.get(f"/exercises/{exercise}")
    assert word not in "".join(learner.client.heard)


def test_a_refused_answer_is_no_grade_and_costs_nothing(bench, company):
    course = static_course(company, {}, {})
    learner, (exercise, other) = course.enroll(), course.exercise_ids
    path, used = f"/exercises/{exercise}/submit", str(uuid4())
    for answer, refusal in [
        ('{"answer": ["yes"]}', (422, "invalid_answer")),
        ('{"answer": true, "note": NaN}', (422, "invalid_answer")),
        ('{"answer": true, "note": "\\ud800"}', (422, "invalid_request")),
        ('{"answer": true, "note": "\\u0000"}', (422, "unstorable_text")),
        ('{"note": ' + "[" * 240 + "]" * 240 + "}", (422, "invalid_request")),
        (json.dumps({"answer": True, "note": "é" * 33_000}), (413, "answer_too_large")),
        ('"true"', (422, "invalid_request")),
    ]:
        reply = learner.client.http.post(
            f"/api/v1{path}",
            content=f'{{"answer": {answer}, "attempt_id": "{used}"}}',
            headers={"content-type": "application/json"},
        )
        assert (reply.status_code, reply.json()["detail"]["code"]) == refusal, answer[:40]
    assert rows(bench, company, "submissions") == rows(bench, company, "exercise_standings") == []

    body = {"answer": RIGHT, "attempt_id": used}
    assert learner.client.post(path, **body)["passed"]
    elsewhere = f"/exercises/{other}/submit"
    assert learner.client.refused("POST", elsewhere, body) == (409, "attempt_id_taken")
    assert company.hire().refused("POST", path, body) == (403, "not_enrolled")
    assert Company.found(bench).admin.refused("POST", path, body) == (404, "not_found")


def test_a_field_of_the_wrong_type_is_refused_even_where_the_server_supplies_it(bench, company):
    samples = [sample(name) for name in TYPES]
    course = static_course(company, *samples)
    learner = course.enroll()
    unseen = {"rueda_inferencias": ["fragmentStates"], "dialogue": ["response"]}
    for exercise, each in zip(course.exercise_ids, samples, strict=True):
        for field in {*each["answer"], *unseen.get(each["type"], [])}:
            wrong = 7 if isinstance(each["answer"].get(field, ""), str) else "text"
            body = {"answer": {field: wrong}, "attempt_id": str(uuid4())}
            refusal = learner.client.refused("POST", f"/exercises/{exercise}/submit", body)
            assert refusal == (422, "invalid_answer"), (each["type"], field)
    assert rows(bench, company, "submissions") == []


def test_more_attempts_reach_those_who_have_begun_but_not_those_who_saw_the_solution(company):
    course, begun, exercise = one(company, **GAP, max_attempts=2)
    spent = course.enroll()
    for learner in (begun, spent, spent):
        learner.submit(exercise, NINE)

    def left_with(most):
        course.revise(exercise, max_attempts=most)
        return [it.client.get(f"/exercises/{exercise}")["attempts_left"] for it in (begun, spent)]

    assert (left_with(5), left_with(1)) == ([4, 0], [4, 0])


def quiz(*counts):
    questions = [{"text": f"{n}?", "options": list("abcdefgh"[:n])} for n in counts]
    key = {str(at): "a" for at in range(1, len(counts) + 1)}
    return {
        "type": "puzzle_contexto",
        "content": {"passage": "Read me.", "questions": questions},
        "solution": {"correctAnswers": key},
    }


def test_no_choice_allows_as_many_attempts_as_it_has_options(company):
    three = {"question": "Which?", "options": ["a", "b", "c"]}
    listed = ["verdadero_falso", "emparejamiento", "linea_tiempo", "prediccion_narrativa"]
    written = [{}, {"type": "test", "content": three, "solution": {"correct": 0}}]
    written += [quiz(8, 4), *map(sample, listed), GAP]
    course = static_course(company, *(each | {"max_attempts": 10} for each in written))
    learner, (statement, choice, *_) = course.enroll(), course.exercise_ids

    def allowed():
        return [learner.client.get(f"/exercises/{x}")["max_attempts"] for x in course.exercise_ids]

    assert allowed() == [1, 2, 3, 1, 4, 4, 2, 10]
    assert learner.submit(statement, WRONG)["state"] == "spent"
    assert learner.submit(statement, RIGHT)["practice"]
    learner.submit(choice, {})
    course.revise(choice, max_attempts=20)
    assert allowed()[:2] == [1, 2]
    company.admin.post(f"/exercises/{statement}/reset", user_id=learner.id)
    assert learner.client.get(f"/exercises/{statement}")["attempts_left"] == 1


def test_numbers_are_read_as_the_course_writes_them_and_feedback_as_the_learner_reads(company):
    gap = {"content": {"text": "Como mucho ____ kg."}, "solution": {"blanks": [["3.5"]]}}
    course = static_course(company, gap | {"type": "fill_blank"}, language="es")
    learner = course.enroll()
    learner.client.call("PATCH", "/users/me", {"language": "en"})
    result = learner.submit(course.exercise_ids[0], {"answers": ["3,5"]})
    assert (result["score"], result["feedback"]) == (100, "All correct.")


def test_the_database_itself_refuses_to_rewrite_the_audit_or_the_ledger(company, db):
    _, learner, exercise = one(company)
    learner.submit(exercise)
    for statement in [
        "UPDATE exercise_audit SET score = 0",
        "UPDATE exercise_audit SET remarks = '{}'",
        "DELETE FROM exercise_audit",
        "UPDATE submissions SET answer = '{}'",
        "DELETE FROM submissions",
        "DELETE FROM exercise_standings",
        "UPDATE reward_ledger SET xp = 1000",
        """INSERT INTO reward_ledger (user_id, exercise_id, submission_id, number, xp, coins)
           SELECT user_id, exercise_id, submission_id, 2, xp, coins FROM reward_ledger""",
    ]:
        refusals = (psycopg.errors.InsufficientPrivilege, psycopg.IntegrityError)
        with pytest.raises(refusals), db.tenant(company.org_id) as tx:
            tx.run(statement)
