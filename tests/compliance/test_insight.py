from collections import defaultdict
from decimal import Decimal

from skillnet.base.llm.fixtures import Fixtures
from tests.support.company import Company
from tests.support.lesson_answers import lesson_text
from tests.support.recorded import record
from tests.support.standings import add_person, certify, day, order_retraining


def test_training_done_elsewhere_does_not_count_towards_the_five(bench, company):
    course = company.live_course()
    certify(course.enroll())
    began = course.enroll()
    began.pre_test(course.node_ids[0], False, False)
    for user_id in [began.id, *(add_person(bench, company, f"Sample {n}") for n in range(5))]:
        record(course, user_id, day(bench, -1))

    def shown():
        insight = company.admin.get(f"/courses/{course.id}/insight")
        return {name: value for name, value in insight.items() if value}

    assert shown() == {"fewest_people": 5, "learners": 2}
    order_retraining(course)
    assert shown() == {"fewest_people": 5, "learners": 2}


def test_each_figure_waits_for_five_people_of_its_own(bench, company, monkeypatch):
    course, other = company.live_course({"estimated_minutes": 12}), company.live_course()
    bench.model_answers("lesson", lesson_text())
    monkeypatch.setattr(Fixtures, "cost", lambda *_: Decimal("0.25"))
    (node,), path = course.node_ids, f"/courses/{course.id}/insight"
    expert, *novices = [course.enroll() for _ in range(6)]
    elsewhere = other.enroll(expert.client)
    elsewhere.pre_test(other.node_ids[0], False, False)
    elsewhere.lesson(other.node_ids[0])

    quotes = {item["item_id"]: item["quote"] for item in course.items(node)}
    asked, missed = defaultdict(set), defaultdict(set)

    def struggle(learner, *rights):
        learner.pre_test(node, False, False)
        learner.lesson(node)
        for right in rights:
            body = learner.check_answer(node, right)
            learner.client.post(f"/nodes/{node}/answer", **body)
            asked[quotes[body["item_id"]]].add(learner.id)
            missed[quotes[body["item_id"]]].update([] if right else [learner.id])

    expert.pre_test(node, True, True, True)
    for learner in novices[:3]:
        struggle(learner, *[False] * 6)
    insight = company.admin.get(path)
    assert {name: value for name, value in insight.items() if value} == {
        "fewest_people": 5,
        "learners": 4,
    }

    struggle(novices[3], True, True)
    insight = company.admin.get(path)
    assert insight["time_saved"] == {"people": 5, "pre_tests": 5, "skipped": 1, "minutes": 12}
    assert {(it["missed_by"], it["people"]) for it in insight["missed_in_pre_tests"]} == {(4, 5)}
    assert (insight["lessons"], insight["missed_in_checks"]) == (None, [])

    struggle(novices[4], *[False] * 6)
    insight = company.admin.get(path)
    assert insight["lessons"] == {"people": 5, "served": 5, "cache_hits": 4}
    listed = {it["text"]: (it["missed_by"], it["people"]) for it in insight["missed_in_checks"]}
    assert listed
    assert listed == {text: (len(missed[text]), 5) for text in asked if len(asked[text]) == 5}
    # One lesson was written, and read a second time.
    assert (insight["model_cost"]["calls"], insight["model_cost"]["cost_usd"]) == (2, 0.5)

    assert company.hire("manager").refused("GET", path) == (403, "wrong_role")
    assert Company.found(bench).admin.refused("GET", path) == (404, "not_found")
