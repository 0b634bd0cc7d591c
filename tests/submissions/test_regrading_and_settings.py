from skillnet.exercises.registry import TYPES
from skillnet.learning.fixed.submissions import history
from tests.support.answering import earned, sample, settled
from tests.support.company import Company
from tests.support.static_course import FIVE, GAP, NINE, RIGHT, static_course


def configure(company, type_name, **settings):
    return company.admin.call("PUT", f"/settings/exercises/{type_name}", settings)


def test_a_fixed_key_adds_rows_and_moves_rewards_but_undoes_no_completed_round(
    company, monkeypatch
):
    course = static_course(company, GAP | {"max_attempts": 2})
    (exercise,), admin = course.exercise_ids, company.admin
    wronged, lucky, finished = (course.enroll() for _ in range(3))
    for answer in (NINE, NINE, FIVE):
        wronged.submit(exercise, answer)
    wronged.complete(course.lesson_ids[0])
    lucky.submit(exercise, FIVE)
    finished.submit(exercise, FIVE)
    finished.complete(course.lesson_ids[0])
    configure(company, "fill_blank", max_points=10)
    course.revise(exercise, solution={"blanks": [["9"]]})
    assert admin.get(f"/exercises/{exercise}/audit")["outdated"] == 4

    monkeypatch.setattr(history, "LEARNERS_A_REQUEST", 2)
    first = admin.post(f"/exercises/{exercise}/regrade")
    rest = admin.post(f"/exercises/{exercise}/regrade?cursor={first['next_cursor']}")
    assert (first["changed"] + rest["changed"], rest["next_cursor"]) == (4, None)

    def outcome(learner):
        return settled(learner, exercise)["state"], learner.enrollment()["status"], earned(learner)

    assert outcome(wronged) == ("passed", "completed", (20, 5))
    assert outcome(lucky) == ("open", "in_progress", (0, 0))
    assert outcome(finished) == ("passed", "completed", (0, 0))
    audit = admin.get(f"/exercises/{exercise}/audit")
    grades = audit["items"][-1]["grades"]
    told = [(g["score"], g["changed"], g["solution"]["blanks"]) for g in grades]
    assert told == [(0, False, [["5"]]), (100, True, [["9"]])]
    assert (grades[1]["graded_by_name"], audit["outdated"]) == ("Sample Admin", 0)
    assert admin.post(f"/exercises/{exercise}/regrade")["regraded"] == 0
    assert lucky.submit(exercise, NINE)["reward"] == {"xp": 20, "coins": 5}
    assert lucky.client.refused("GET", f"/exercises/{exercise}/audit") == (403, "wrong_role")


def test_an_answer_to_a_question_that_has_changed_is_not_graded_again(bench, company):
    course = static_course(company)
    learner, (exercise,) = course.enroll(), course.exercise_ids
    learner.submit(exercise, RIGHT)
    reversed_ = {"statement": "Cream is kept above 5 °C."}
    course.revise(exercise, content=reversed_, solution={"correct": False})
    audit = company.admin.get(f"/exercises/{exercise}/audit")
    assert (audit["outdated"], audit["to_earlier_question"]) == (0, 1)
    assert "below" in audit["items"][0]["view"]["statement"]
    assert company.admin.post(f"/exercises/{exercise}/regrade")["skipped"] == 1
    assert earned(learner) == (20, 5)
    stranger = Company.found(bench).admin
    assert stranger.refused("POST", f"/exercises/{exercise}/regrade") == (404, "not_found")


def test_steps_are_graded_again_though_the_fixed_key_mixes_them_anew(company):
    steps = {"steps": ["Wet", "Soap", "Rinse"]}
    written = {"type": "order_steps", "content": steps, "solution": {"correct_order": [0, 2, 1]}}
    course = static_course(company, written)
    learner, (exercise,), admin = course.enroll(), course.exercise_ids, company.admin
    served = settled(learner, exercise)["view"]["options"]
    assert not learner.submit(exercise, {"order": [0, 1, 2]})["passed"]

    course.revise(exercise, content={"steps": served}, solution={"correct_order": [0, 1, 2]})

    assert settled(learner, exercise)["view"]["options"] != served
    assert admin.get(f"/exercises/{exercise}/audit")["outdated"] == 1
    assert admin.post(f"/exercises/{exercise}/regrade")["changed"] == 1
    assert settled(learner, exercise)["state"] == "passed"
    audit = admin.get(f"/exercises/{exercise}/audit")
    assert [line["text"] for line in audit["items"][0]["grades"][1]["key"]["lines"]] == served
    assert (audit["outdated"], admin.post(f"/exercises/{exercise}/regrade")["regraded"]) == (0, 0)


def test_settings_change_the_grade_for_one_organisation(bench, company):
    blanks = sample("completar_espacios", max_attempts=9)
    course = static_course(company, blanks)
    learner, (exercise,), right = course.enroll(), course.exercise_ids, blanks["answer"]["blanks"]
    two_of_three = {"blanks": right | {"1": "xyzzy"}}

    def graded(answer, **settings):
        configure(company, "completar_espacios", **settings)
        result = learner.submit(exercise, answer)
        return result["score"], result["passed"]

    shouted = {"blanks": {gap: word.swapcase() for gap, word in right.items()}}
    assert graded(two_of_three) == (67, False)
    assert graded(two_of_three, allow_partial_credit=False) == (0, False)
    assert graded(shouted, case_sensitive=True)[1] is False
    assert graded(two_of_three, max_points=30, passing_score=60) == (20, True)

    elsewhere = Company.found(bench).admin.get("/settings/exercises")["types"]
    assert [each["type"] for each in elsewhere] == list(TYPES)
    assert all(each["settings"] == each["defaults"] for each in elsewhere)
    for type_name, settings, refusal in [
        ("linea_tiempo", {"fuzzy_matching_threshold": 0.8}, (422, "setting_has_no_effect")),
        ("test", {"special_rules": {"strictOrder": True}}, (422, "setting_has_no_effect")),
        ("test", {"max_points": 0}, (422, "invalid_request")),
        ("test", {"max_pionts": 5}, (422, "invalid_request")),
        ("quiz", {}, (404, "not_found")),
    ]:
        assert company.admin.refused("PUT", f"/settings/exercises/{type_name}", settings) == refusal
    assert learner.client.refused("PUT", "/settings/exercises/test", {}) == (403, "wrong_role")


def test_a_pass_while_rewards_are_off_is_never_paid(company):
    course = static_course(company, {}, {})
    learner, (first, second) = course.enroll(), course.exercise_ids
    company.admin.call("PUT", "/settings/rewards", {"enabled": False})
    assert learner.submit(first)["reward"] is None
    assert learner.client.get("/users/me/rewards")["enabled"] is False
    company.admin.call("PUT", "/settings/rewards", {"enabled": True})
    learner.submit(first)
    learner.submit(second)
    assert earned(learner) == (20, 5)
