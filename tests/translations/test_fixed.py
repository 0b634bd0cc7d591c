"""Taking a fixed course in another language."""

from uuid import uuid4

from tests.support.answering import sample
from tests.support.certified import certificates_of, evidence
from tests.support.static_course import static_course
from tests.support.translating import Translating, choose, marked, speaker_of

ROLLS = {
    "type": "fill_blank",
    "content": {"text": "The fridge holds ____ rolls."},
    "solution": {"blanks": [["1,500"]]},
}


def test_a_fixed_course_is_read_answered_and_certified_in_spanish(company):
    course = static_course(company, ROLLS)
    Translating(course).finish()
    learner = speaker_of(course, "es")
    (lesson_id,), (exercise_id,) = course.lesson_ids, course.exercise_ids

    (module,) = learner.path()["modules"]
    assert (module["title"], module["lessons"][0]["title"]) == (
        "Food safety (es)",
        "Cold storage (es)",
    )
    lesson = learner.client.get(f"/lessons/{lesson_id}")
    assert (lesson["language"], lesson["markdown"]) == ("es", "Keep cream below 5 °C. (es)")
    assert lesson["original_markdown"] == "Keep cream below 5 °C."
    exercise = learner.client.get(f"/exercises/{exercise_id}")
    assert (exercise["language"], exercise["view"]["parts"][1]) == ("es", " rolls. (es)")
    assert not learner.submit(exercise_id, {"answers": ["1,500"]})["passed"]
    assert learner.submit(exercise_id, {"answers": ["1.500"]})["passed"]
    assert learner.complete(lesson_id)["course_completed"]

    (read,) = evidence(company.admin, *certificates_of(learner))["lessons"]
    assert read["markdown"] == lesson["original_markdown"]
    assert (read["translation"]["language"], read["translation"]["markdown"]) == (
        "es",
        lesson["markdown"],
    )
    assert read["translation"]["approved"][0]["by_name"] == "Sample Admin"
    assert read["exercises"][0]["translated_into"] == "es"


def test_changing_language_gives_no_attempt_and_costs_none(company):
    matching = sample("emparejamiento")
    course = static_course(company, matching)
    Translating(course).finish()
    learner, (exercise_id,) = course.enroll(), course.exercise_ids
    path, right = f"/exercises/{exercise_id}", matching["answer"]["matches"]
    wrong = dict.fromkeys(right, right["1"])
    left = learner.submit(exercise_id, {"matches": wrong})["attempts_left"]
    english = learner.client.get(path)

    choose(learner, "es")
    spanish = learner.client.get(path)
    from_an_old_tab = {"answer": {"matches": right}, "wording": english["wording"]}
    refusal = learner.client.refused(
        "POST", f"{path}/submit", from_an_old_tab | {"attempt_id": str(uuid4())}
    )

    assert refusal == (409, "wording_changed")
    assert learner.client.get(path)["attempts_left"] == left
    assert spanish["last"]["answer"]["matches"] == dict.fromkeys(right, marked(right["1"]))
    translated = {name: marked(text) for name, text in right.items()}
    assert learner.submit(exercise_id, {"matches": translated})["is_correct"]


def test_a_corrected_key_keeps_its_translation_and_regrades_translated_answers(company):
    course = static_course(company)
    spanish = Translating(course).finish()
    learner, (exercise_id,) = speaker_of(course, "es"), course.exercise_ids
    assert not learner.submit(exercise_id, {"answer": False})["passed"]
    assert company.admin.get(f"/exercises/{exercise_id}/audit")["to_earlier_question"] == 0

    course.revise(exercise_id, solution={"correct": False})

    assert spanish.summary()["live_gaps"] == 0
    assert company.admin.post(f"/exercises/{exercise_id}/regrade")["changed"] == 1
    assert learner.client.get(f"/exercises/{exercise_id}")["state"] == "passed"


def test_a_changed_exercise_is_served_in_the_original_until_it_is_approved_again(company):
    course = static_course(company)
    spanish = Translating(course).finish()
    learner, (exercise_id,) = speaker_of(course, "es"), course.exercise_ids

    course.revise(exercise_id, content={"statement": "Cream is kept below 3 °C."})

    exercise = learner.client.get(f"/exercises/{exercise_id}")
    assert (exercise["language"], exercise["view"]["statement"]) == (
        "en",
        "Cream is kept below 3 °C.",
    )
    assert [it["kind"] for it in spanish.segments("missing")] == ["exercise"]
    assert learner.client.get(f"/lessons/{course.lesson_ids[0]}")["language"] == "es"
