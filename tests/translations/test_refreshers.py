"""Refreshers come in the language that the course was taken in."""

from tests.support.refreshers import A_DAY, FORGOT, answer_path, dealt, waived
from tests.support.static_course import static_course
from tests.support.translating import Translating, choose, marked, speaker_of


def test_a_topics_refresher_and_its_rule_are_translated(bench, course, spanish):
    spanish.finish()
    learner = waived(course)
    bench.wait(30 * A_DAY)
    english = dealt(learner)

    choose(learner, "es")
    refresher = dealt(learner)

    assert (refresher["id"], refresher["language"]) == (english["id"], "es")
    assert refresher["question"] == marked(english["question"])
    assert refresher["options"] == list(map(marked, english["options"]))
    assert (refresher["title"], refresher["original_language"]) == ("Cold storage (es)", "en")
    rule = learner.client.post(answer_path(refresher), answer=FORGOT)["rule"]
    assert rule["translation"]["text"] == marked(rule["quote"])


def test_an_exercises_refresher_reads_its_figure_in_spanish(bench, company):
    content = {"instruction": "Count them.", "text": "Look inside.\nIt holds ____ rolls."}
    rolls = {"type": "fill_blank", "content": content, "solution": {"blanks": [["1,500"]]}}
    course = static_course(company, rolls)
    Translating(course).finish()
    learner = speaker_of(course, "es")
    learner.submit(course.exercise_ids[0], {"answers": ["1.500"]})
    learner.complete(course.lesson_ids[0])
    bench.wait(7 * A_DAY)

    refresher = dealt(learner)

    assert refresher["question"] == "Look inside. (es)\nIt holds ____ rolls. (es)"
    assert refresher["instruction"] == "Count them. (es)"
    assert learner.client.post(answer_path(refresher), answer={"answers": ["1.500"]})["passed"]
