"""Taking refreshers through the API."""

from datetime import timedelta

from tests.support.company import answer_to
from tests.support.statement_bank import QUOTES, RULES

PATH = "/users/me/refreshers"
A_DAY = timedelta(days=1)
FORGOT = {"dont_know": True}


def waiting(learner):
    return learner.client.get(PATH)["waiting"]


def dealt(learner):
    return learner.client.post(PATH)["refresher"]


def answer_path(refresher):
    return f"{PATH}/{refresher['id']}/answer"


def answer(learner, refresher, right=True):
    """To one on a topic."""
    given = answer_to(refresher, learner.course.items(refresher["node_id"]), right)
    return learner.client.post(answer_path(refresher), answer=given)


def take_the_day(learner, right=True):
    """All that are offered today, as they were served."""
    served = []
    while refresher := dealt(learner):
        assert len(served) < 20, "they never end"
        served.append(refresher)
        if right:
            assert answer(learner, refresher)["passed"]
        else:
            learner.client.post(answer_path(refresher), answer=FORGOT)
    return served


def rule_of(refresher):
    """Which of the statement bank's `QUOTES` it is about."""
    words = refresher["options"][0] if refresher["item_type"] == "sort" else refresher["question"]
    (quote,) = {
        quote
        for quote in QUOTES
        for sentence, *fillings in RULES[quote]
        if any(words.endswith(sentence.format(each)) for each in (*fillings, "…"))
    }
    return quote


def waived(course, person=None):
    """Someone who has finished the course, and was asked none of its questions."""
    learner = course.enroll(person)
    for node_id in course.node_ids:
        course.admin.post(f"/nodes/{node_id}/waive", user_id=learner.id, reason="Seen at work")
    return learner
