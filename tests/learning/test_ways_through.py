"""Every way into a course is guarded alike, and every way to its end earns the same."""

import pytest

from tests.support.lesson_answers import FIRST_RULE, lesson_text, quiz_answer

BLOCK = "The display fridge must stay at or below 5 degrees"


@pytest.mark.parametrize("last_step", ["pre-test", "check", "waiver", "archiving the rest"])
def test_a_first_answer_starts_the_course_and_any_way_of_finishing_grants_skills(
    company, last_step
):
    course = company.live_course({}, {})
    learner, (first, last) = course.enroll(), course.node_ids
    learner.client.post(f"/nodes/{first}/probe")
    assert learner.enrollment()["status"] == "assigned"
    learner.pre_test(first, False)
    assert learner.enrollment()["status"] == "in_progress"
    learner.pre_test(first, False)
    learner.check(first, True, True, True)
    assert learner.client.get("/skills")["items"] == []
    earned = {"Cold storage", "Ovens"}
    match last_step:
        case "pre-test":
            learner.pre_test(last, True, True, True)
        case "check":
            learner.learn(last)
        case "waiver":
            company.admin.post(f"/nodes/{last}/waive", user_id=learner.id, reason="Seen at work")
        case _:
            course.revise(lambda nodes: nodes[:1])
            earned = {"Cold storage"}
    assert learner.enrollment()["status"] == "completed"
    assert {skill["name"] for skill in learner.client.get("/skills")["items"]} == earned


def test_a_wrong_lesson_answer_can_be_put_right(bench, company):
    course = company.live_course()
    bench.model_answers("lesson", lesson_text())
    learner, (node,) = course.enroll(), course.node_ids
    learner.pre_test(node, False, False)
    lesson, path = learner.lesson(node), f"/nodes/{node}/answer"
    assert learner.client.post(path, **quiz_answer(lesson, right=False))["next"] == "retry"
    retried = learner.client.post(path, **quiz_answer(lesson))
    assert (retried["passed"], retried["state"], retried["mastery"]) == (True, "learning", 0)
    (question,) = learner.lesson(node)["questions"]
    assert (question["passed"], question["feedback"]) == (True, FIRST_RULE)


def test_nothing_of_a_course_reaches_an_outsider_or_outlasts_its_archiving(bench, company):
    course = company.live_course()
    bench.model_answers("lesson", lesson_text())
    learner, (node,) = course.enroll(), course.node_ids
    learner.pre_test(node, False, False)
    stream = learner.client.post(f"/nodes/{node}/render")["request_id"]
    lesson = learner.lesson(node)
    learner.client.post(f"/nodes/{node}/help")
    answer = quiz_answer(lesson)
    requests = [
        ("GET", f"/courses/{course.id}/nodes"),
        ("GET", f"/streams/node:{stream}"),
        ("GET", f"/nodes/{node}/renders/{lesson['render_id']}"),
        *(("GET", f"/nodes/{node}/{route}") for route in ("render", "renders")),
        *(("POST", f"/nodes/{node}/{route}") for route in ("probe", "render", "check", "help")),
        *(("POST", f"/nodes/{node}/{route}", answer) for route in ("answer", "hint")),
        ("POST", "/explain", {"term": "fridge", "context": BLOCK, "node_id": node}),
        ("POST", "/chat", {"message": "How cold?", "node_id": node}),
    ]
    outsider = company.hire()
    assert {outsider.refused(*request) for request in requests} == {(403, "not_enrolled")}
    company.admin.post(f"/courses/{course.id}/archive")
    assert {learner.client.refused(*request) for request in requests} == {(403, "course_archived")}
    assert learner.client.get("/users/me/practice")["items"] == []
    assert company.admin.get("/help-requests")["items"] == []
