"""A static course written from a manual by workers."""

import json

import pytest

from skillnet.authoring.fixed.generation.steps import STEPS
from skillnet_infra.assets import FIXTURES
from tests.support.bakery_answers import FRIDGE, MILK, outline, pack, questions
from tests.support.company import MANUAL
from tests.support.static_course import StaticCourse, lesson, module

GOOD = "The shop is opening.\n\n## The cold\n\n[Rule 1]\n\n> The dial shows 9 degrees."


def empty_course(company, document=None):
    return StaticCourse(company, company.new_course(document).id)


def generated(course, **wish):
    return course.company.finished(course.admin.post(f"{course.path}/generate", **wish)["job_id"])


def events(course, job):
    return course.admin.get(f"/streams/generation:{job['id']}")["items"]


@pytest.fixture
def model(bench):
    """Finds one theme, and writes its facts and questions."""
    nodes = json.loads(outline().text)["nodes"]
    one = nodes[0] | {"sections": [node["title"] for node in nodes]}
    bench.model_answers("outline", json.dumps({"nodes": [one]}))
    bench.model_answers("structure", '{"modules": [{"title": "Safe food", "lessons": [1, 9]}]}')
    for use_case, step in (("pack", pack()), ("questions", questions())):
        bench.model_answers(use_case, step.text)
        bench.model_answers(f"{use_case}_repair", step.text)
    for use_case in ("static_review", "questions_reader"):
        bench.model_answers(use_case, "", **{"@stand_in": "agreeing_reader"})
    return bench


def test_with_no_model_a_manual_becomes_a_draft_that_a_learner_can_complete(company):
    manual = FIXTURES / "manuals" / "shop-handbook.md"
    course = empty_course(company, company.upload(manual.name, manual.read_bytes()))

    job = generated(course)

    stream = events(course, job)
    assert [e["data"]["step"] for e in stream if e["event"] == "step"] == list(STEPS)
    assert (stream[-1]["event"], stream[-1]["data"]["origin"]) == ("completed", "source")
    draft = course.draft()
    assert (draft["published_at"], draft["errors"]) == (None, [])
    assert stream[-1]["data"]["lessons"] == len(course.lessons) > len(draft["modules"]) > 1
    assert any("30 days" in each["markdown"] for each in course.lessons)
    assert any("\n| --- | --- " in each["markdown"] for each in course.lessons)
    exercises = [x for each in course.lessons for x in each["exercises"]]
    kinds = {"test", "fill_blank", "order_steps", "emparejamiento", "verdadero_falso"}
    assert {x["type"] for x in exercises} == kinds
    keys = [x["solution"]["correctAnswers"] for x in exercises if x["type"] == "verdadero_falso"]
    assert min(map(len, keys)) >= 2
    assert {side for key in keys for side in key.values()} == {True, False}
    learner = course.publish().enroll()
    for each in course.lessons:
        for exercise in each["exercises"]:
            key = exercise["solution"]
            answer = {
                "selected": key.get("correct"),
                "statements": key.get("correctAnswers"),
                "answers": [accepted[0] for accepted in key.get("blanks", [])],
                "order": key.get("correct_order"),
                "matches": key.get("correctMatches"),
            }
            assert learner.submit(exercise["id"], answer)["is_correct"]
        learner.complete(each["id"])
    assert learner.enrollment()["status"] == "completed"


@pytest.mark.parametrize(("paragraphs", "whole"), [(100, True), (140, False)])
def test_a_long_section_is_taught_whole_or_the_author_is_told(company, paragraphs, whole):
    chat = "The shop has grown a great deal since it first opened its doors to the town. " * 5
    history = [f"{chat}That was season {number}." for number in range(paragraphs)]
    manual = "\n\n".join([MANUAL.read_text(), " ".join(history), "Any doubts go to:"])
    course = empty_course(company, company.upload(MANUAL.name, manual.encode()))

    warnings = generated(course)["progress"]["warnings"]

    taught = " ".join(it["markdown"] for it in course.lessons).replace("*", "")
    assert all(text in taught for text in [*history, "Any doubts go to:"]) == whole
    told = [it["params"]["lesson"] for it in warnings if "parts were left out" in it["message"]]
    assert told == ([] if whole else ["Returns (part 2)"])


def test_a_lesson_is_refined_until_code_and_model_find_nothing_wrong(model, company):
    model.model_answers("static_lesson", "```markdown\n# Cold storage\n\nStaff may skip it.\n```")
    model.model_answers("static_lesson_repair", f"{GOOD} You taste it.", round=1)
    objections = [{"n": n, "verdict": "unsupported"} for n in (1, 2, 3)]
    model.model_answers("static_review", json.dumps({"items": objections}), round=1, part=1)
    model.model_answers("static_lesson_repair", f"# Cold storage\n\n{GOOD}", round=2)
    course = empty_course(company)

    job = generated(course)

    assert (job["progress"]["refinements"], job["progress"]["warnings"]) == (2, [])
    assert [e["data"]["step"] for e in events(course, job) if e["event"] == "step"] == list(STEPS)
    (written,) = course.draft()["modules"]
    text = written["lessons"][0]["markdown"]
    assert written["title"] == "Safe food"
    assert text.startswith("*Picture this.* The shop is opening.\n\n## The cold\n\n**The manual")
    assert text.index(FRIDGE) < text.index("*Made-up example:* The dial") < text.index(MILK)


def test_a_table_that_the_model_places_or_leaves_out_is_shown_whole_and_asked_about(model, company):
    rows = [
        "| Cream | Two days |",
        "| Custard | One day |",
        "| Icing | A week |",
        "| Jam | A month |",
    ]
    table = ["| Filling | Keeps for |", "| --- | --- |", *rows]
    manual = "\n".join([MANUAL.read_text(), *table])
    course = empty_course(company, company.upload(MANUAL.name, manual.encode()))

    def matched(*lines):
        model.model_answers("static_lesson", "\n".join([GOOD, "", *lines]))
        generated(course, replace=True)
        (written,) = course.lessons
        titles = [each["title"] for each in written["exercises"]]
        assert len(set(titles)) == len(titles) > 1
        return [
            x["content"]["items"] for x in written["exercises"] if x["type"] == "emparejamiento"
        ]

    for written in ([], ["[Table 1]"]):
        assert matched(*written) == [["Cream", "Custard", "Icing", "Jam"]]
        assert course.lessons[0]["markdown"].count("\n".join(table)) == 1


def test_what_two_refinements_leave_wrong_is_not_saved_and_is_told_to_the_author(model, company):
    invented = "Fish keeps for 97 days. Staff may skip the log.\n\n| Fish | Ice |"
    model.model_answers("static_lesson", invented)
    model.model_answers("static_lesson_repair", invented)
    course = empty_course(company)

    assert generated(course)["progress"]["refinements"] == 2

    warnings = course.admin.get(f"{course.path}/generation")["warnings"]
    assert [warning["params"]["problem"] for warning in warnings] == [
        "The model's lesson was refused, so this one is the manual's own text.",
        "It shows 97 days, which is not in the manual.",
        "It states a rule in its own words: “Staff may skip the log.”",
        "This is neither the scene, an example nor a line of listed labels: “| Fish | Ice |”",
    ]
    text = course.lessons[0]["markdown"]
    assert ("Fish" in text, MILK in text) == (False, True)


@pytest.mark.parametrize("reading", [{"fail": "provider_down"}, {}], ids=["down", "nonsense"])
def test_a_lesson_that_no_second_reader_has_read_is_not_saved(model, company, reading):
    model.model_answers("static_lesson", GOOD)
    model.model_answers("static_review", "OK.", round=0, part=1, **reading)
    course = empty_course(company)

    warnings = generated(course)["progress"]["warnings"]

    assert [warning["code"] for warning in warnings] == ["lesson_not_reviewed"]
    assert "The shop is opening" not in course.lessons[0]["markdown"]


def test_a_failing_model_saves_nothing_and_the_author_may_choose_the_source(model, company):
    model.model_answers("static_lesson", "", fail="provider_down")
    course = empty_course(company)

    job = generated(course)

    assert (job["status"], events(course, job)[-1]["event"]) == ("failed", "error")
    assert course.draft()["modules"] == []
    assert generated(course, source_only=True)["progress"]["origin"] == "source"


def test_repeated_lost_and_resent_messages_make_one_draft(bench, company):
    course = empty_course(company)
    bench.settle()
    started = course.admin.post(f"{course.path}/generate")
    assert course.admin.post(f"{course.path}/generate") == started
    (planning,) = bench.take_messages()
    assert bench.deliver(*planning)
    *lessons, lost = bench.take_messages()
    for message in (planning, *reversed(lessons), *lessons):
        assert bench.deliver(*message)
    edit = {"modules": [module(lesson({}))]}
    assert course.admin.refused("PUT", f"{course.path}/modules", edit)[1] == "generation_running"

    bench.sweep(all_workers_stopped=True)
    job = company.finished(started["job_id"])

    assert [each["title"] for each in course.lessons] == ["Cold storage", "Ovens", "Returns"]
    # It names the skill that learners earn.
    assert [each["title"] for each in course.draft()["modules"]] == ["Bakery"]
    assert [e["event"] for e in events(course, job)].count("completed") == 1
    assert bench.deliver(*lost)


def test_a_poll_sends_a_lost_lesson_again(bench, company):
    course = empty_course(company)
    bench.settle()
    started = course.admin.post(f"{course.path}/generate")
    assert bench.deliver(*bench.take_messages()[0])
    bench.lose_messages()
    bench.sql("UPDATE jobs SET resend_at = now() WHERE part_of = %s", started["job_id"])

    assert company.finished(started["job_id"])["status"] == "completed"


def test_an_authors_lessons_are_written_over_only_when_they_say_so(company):
    course = empty_course(company).put([module(lesson({}, title="Mine"))])

    assert course.admin.refused("POST", f"{course.path}/generate") == (409, "course_has_lessons")
    generated(course, replace=True)

    assert "Mine" not in [each["title"] for each in course.lessons]
