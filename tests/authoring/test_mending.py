"""Changes that reach a live topic at once: a replacement from a report, and an accepted answer."""

from collections import defaultdict

import pytest

from tests.support.statement_bank import course_asking, statements
from tests.support.whole_questions import (
    course_without_statements,
    let_others_answer,
    type_into_a_blank,
)


def reported_miss(course):
    """A learner who misjudged a statement and reported it, and the report."""
    learner = course.enroll()
    learner.pre_test(course.node, False, False)
    dealt = learner.client.post(f"/nodes/{course.node}/check")
    learner.check(course.node, False)
    about = {"item_id": dealt["item_id"], "option": 0, "reason": "wrong_key"}
    learner.client.post(f"/nodes/{course.node}/report", **about)
    course.reports = f"/courses/{course.id}/question-reports"
    (report,) = course.admin.get(course.reports)["items"]
    assert report["item"]["question"] == dealt["options"][0]
    return learner, report


def ruling(report, **changes):
    item = report["item"]
    form = {"revision_id": report["revision_id"], "item_id": item["item_id"], "outcome": "voided"}
    return form | ({"replacement": item | changes} if changes else {})


def misses_left(course, learner):
    return learner.client.post(f"/nodes/{course.node}/check")["misses_left"]


def open_reports(client):
    return [course["open_reports"] for course in client.get("/courses")["items"]]


@pytest.fixture
def course(company):
    """Each rule has one right and one wrong statement, so that none can be spared."""
    return course_asking(company, statements(8))


def test_a_statement_that_cannot_be_spared_is_replaced_from_its_report(course):
    learner, report = reported_miss(course)
    lesson = learner.lesson(course.node)
    assert (report["still_asked"], report["can_be_spared"]) == (True, False)
    assert (open_reports(course.admin), open_reports(learner.client)) == ([1], [0])
    settle, item = f"{course.reports}/settle", report["item"]
    flipped = {"correct": not item["key"]["correct"]}
    for changes, refusal in (
        ({}, (409, "too_few_left")),
        ({"key": flipped}, (409, "too_few_left")),
        ({"question": item["question"]}, (422, "nothing_changed")),
    ):
        assert course.admin.refused("POST", settle, ruling(report, **changes)) == refusal
    assert misses_left(course, learner) == 5

    assert course.admin.post(settle, **ruling(report, question="Put plainly.")) == {"learners": 1}
    assert misses_left(course, learner) == 6
    assert item | {"question": "Put plainly."} in course.items(course.node)
    assert not course.admin.get(course.path)["unpublished_changes"]
    assert learner.lesson(course.node)["render_id"] == lesson["render_id"]
    assert open_reports(course.admin) == [0]
    assert course.admin.get(f"/courses/{course.id}/audit")["items"][0]["action"] == (
        "question_corrected"
    )
    assert learner.check(course.node, True, True, True)["course_completed"]


def test_a_key_is_flipped_from_its_report_and_the_draft_gets_it_but_stays_a_draft(company):
    course = course_asking(company, statements(16))
    learner, report = reported_miss(course)
    course.put([course.nodes[0] | {"title": "Fridges"}])
    course.review_all()
    flipped = {"correct": not report["item"]["key"]["correct"]}
    assert course.admin.post(f"{course.reports}/settle", **ruling(report, key=flipped))["learners"]
    assert learner.overview()["nodes"][0]["title"] == "Cold storage"
    course.admin.post(f"{course.path}/validate")
    assert report["item"] | {"key": flipped} in course.items(course.node)


def test_what_was_corrected_since_its_report_is_not_replaced_again(course):
    _, report = reported_miss(course)
    path = f"{course.path}/nodes/{course.node}/items/{report['item']['item_id']}"
    course.admin.call("PUT", path, report["item"] | {"question": "A colleague's words."})
    course.publish()
    (report,) = course.admin.get(course.reports)["items"]
    assert (report["still_asked"], report["can_be_spared"]) == (False, True)
    late = ruling(report, question="Put plainly.")
    assert course.admin.refused("POST", f"{course.reports}/settle", late) == (
        409,
        "no_longer_asked",
    )


def test_a_pre_test_that_a_replaced_question_cost_is_given_back(company):
    course = course_without_statements(company)
    learner = course.enroll()
    first = learner.client.post(f"/nodes/{course.node}/probe")["items"][0]
    assert learner.pre_test(course.node, False, True)["verdict"] == "learning"
    learner.client.post(f"/nodes/{course.node}/report", item_id=first["item_id"], reason="unclear")
    reports = f"/courses/{course.id}/question-reports"
    (report,) = course.admin.get(reports)["items"]
    course.admin.post(f"{reports}/settle", **ruling(report, question="Which reading is fine?"))
    again = learner.client.post(f"/nodes/{course.node}/probe")["items"][0]
    assert again["question"] == "Which reading is fine?"
    assert learner.pre_test(course.node, True, True)["verdict"] == "mastered"


def rejected(course):
    people = defaultdict(int)
    for question in course.admin.get(f"/courses/{course.id}/rejected-answers")["items"]:
        for answer in question["answers"]:
            people[answer["text"], answer["other_figure"]] += answer["people"]
    return people


def acceptances(course, text):
    return [
        {"item_id": question["item"]["item_id"], "blank": answer["blank"], "text": text}
        for question in course.admin.get(f"/courses/{course.id}/rejected-answers")["items"]
        for answer in question["answers"]
        if answer["text"] == text
    ]


def test_an_accepted_answer_gives_back_the_misses_of_those_who_typed_it_and_no_others(company):
    course = course_without_statements(company)
    learners = [type_into_a_blank(course, text) for text in ("lowest", " Lowest ", "top", "bottom")]
    assert rejected(course) == {}, "among so few, the author could tell who typed what"
    let_others_answer(course, 1)
    assert rejected(course) == {("lowest", False): 2, ("top", False): 1}
    assert not any(learner.id in course.admin.heard[-1] for learner in learners)
    accept, forms = f"/courses/{course.id}/rejected-answers/accept", acceptances(course, "lowest")
    assert sum(course.admin.post(accept, **form)["learners"] for form in forms) == 2
    assert [misses_left(course, learner) for learner in learners] == [6, 6, 5, 6]
    assert rejected(course) == {("top", False): 1}
    assert course.admin.refused("POST", accept, forms[0]) == (409, "not_rejected")
    keys = [it["key"] for it in course.items(course.node) if it["item_id"] == forms[0]["item_id"]]
    assert keys == [{"blanks": [["bottom", "lowest"]]}]


def test_another_figure_cannot_be_accepted_but_the_same_one_in_another_unit_can(company):
    course = course_without_statements(company, "Put a delivery away within ____ minutes.", "60")
    for text in ("90", "ninety minutes", "1 hour"):
        type_into_a_blank(course, text)
    let_others_answer(course, 2)
    assert set(rejected(course)) == {("90", True), ("ninety minutes", True), ("1 hour", False)}
    accept = f"/courses/{course.id}/rejected-answers/accept"
    assert course.admin.refused("POST", accept, *acceptances(course, "90")) == (422, "other_figure")


def test_insight_counts_who_misjudged_each_statement_among_five_or_more(course):
    asked, missed = defaultdict(set), defaultdict(set)
    for number in range(8):
        learner = course.enroll()
        learner.pre_test(course.node, False, False)
        for right in (True, True, False, True, False):
            options = learner.client.post(f"/nodes/{course.node}/check")["options"]
            learner.check(course.node, right)
            missed[options[0]].update([] if right else [number])
            for text in options:
                asked[text].add(number)
    keys = {it["question"]: it["key"]["correct"] for it in course.items(course.node)}
    due = {
        (text, keys[text], len(people), len(asked[text]))
        for text, people in missed.items()
        if people and len(asked[text]) >= 5
    }
    listed = course.admin.get(f"/courses/{course.id}/insight")["misjudged_statements"]
    assert len(listed) == min(len(due), 10) > 0
    assert {(it["text"], it["correct"], it["missed_by"], it["people"]) for it in listed} <= due
    shares = [it["missed_by"] / it["people"] for it in listed]
    assert shares == sorted(shares, reverse=True)
