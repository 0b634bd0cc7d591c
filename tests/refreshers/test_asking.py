"""What is asked, and how often, through the real handlers."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import partial
from random import Random

import pytest

from tests.support.certified import certificates_of, pass_pre_test, travel
from tests.support.company import answer_to
from tests.support.races import at_once
from tests.support.refreshers import (
    A_DAY,
    FORGOT,
    PATH,
    answer,
    answer_path,
    dealt,
    rule_of,
    take_the_day,
    waiting,
    waived,
)
from tests.support.statement_bank import QUOTES, ask, choice, course_asking, full_bank, statements
from tests.support.whole_questions import course_without_statements


@pytest.fixture
def course(bench, company):
    travel(bench, "2031-03-03")
    return course_asking(company, full_bank())


def test_there_are_none_until_the_course_is_finished_nor_on_what_was_just_answered(bench, course):
    learner = course.enroll()
    assert learner.client.post(PATH) == {"answered": 0, "waiting": 0, "refresher": None}
    pass_pre_test(learner, course.node)
    assert waiting(learner) == 0
    bench.wait(7 * A_DAY)
    assert learner.client.get(PATH) == {"answered": 0, "waiting": 3}
    assert len({rule_of(each) for each in take_the_day(learner)}) == 3
    assert learner.client.get(PATH) == {"answered": 3, "waiting": 0}


@pytest.mark.parametrize("misses", [0.05, 0.7])
def test_a_year_keeps_to_the_daily_limit_and_asks_every_tested_rule(bench, company, misses):
    travel(bench, "2031-01-01")
    course, chance = company.live_course({}, {}, {}), Random(1)
    learner, items = course.enroll(), {node: course.items(node) for node in course.node_ids}
    for node in items:
        learner.learn(node)
    certified = certificates_of(learner), learner.enrollment(), learner.client.get("/skills")
    each_day, asked = Counter(), set()
    for day in range(365):
        while (refresher := dealt(learner)) and each_day[day] < 9:
            keyed = items[refresher["node_id"]]
            given = answer_to(refresher, keyed, chance.random() >= misses)
            learner.client.post(answer_path(refresher), answer=given)
            each_day[day] += 1
            words = refresher["options"] if refresher["item_type"] == "sort" else ()
            asked |= {
                (refresher["node_id"], it["fact_id"])
                for it in keyed
                if it["item_id"] == refresher["item_id"] or it["question"] in words
            }
        bench.wait(A_DAY)
    assert max(each_day.values()) == 3
    assert asked == {(node, it["fact_id"]) for node in items for it in items[node]}
    assert len(asked) > 15
    # Whoever remembers is left alone on most days.
    assert (len(each_day) < 182) == (misses < 0.5)
    assert (
        certificates_of(learner),
        learner.enrollment(),
        learner.client.get("/skills"),
    ) == certified


def test_rules_that_the_course_never_asked_or_saw_missed_come_first(bench, company):
    travel(bench, "2031-03-03")
    course = company.draft_course({"criticality": "recommended"}, {})
    optional, critical = course.node_ids
    ask(course, optional, full_bank())
    learner = course.publish().enroll()
    learner.pre_test(optional, True, True)
    learner.pre_test(critical, True, True, False)
    learner.check(critical, True, True, True)
    data = learner.client.get("/users/me/export")["data"]
    node_of = {row["id"]: row["node_id"] for row in data["progress"]}
    answered = {
        (node_of[deal["progress_id"]], part["fact_id"])
        for deal in data["deals"]
        for part in deal["statements"] or [deal]
    }
    quotes = {(n, it["fact_id"]): it["quote"] for n in course.node_ids for it in course.items(n)}
    unasked = {quote for rule, quote in quotes.items() if rule not in answered}
    (sort,) = [deal for deal in data["deals"] if deal["passed"] is False]
    missed = quotes[critical, sort["statements"][0]["fact_id"]]
    assert 2 <= len(unasked) < len(quotes) - 3
    bench.wait(30 * A_DAY)
    shown = [
        learner.client.post(answer_path(dealt(learner)), answer=FORGOT)["rule"]["quote"]
        for _ in range(3)
    ]
    assert shown[0] == missed
    assert set(shown[1:]) <= unasked


def test_a_miss_shows_the_rule_and_brings_it_back_the_next_day(bench, course):
    learner = waived(course)
    first = dealt(learner)
    missed = answer(learner, first, right=False)
    assert (missed["passed"], missed["rule"]["quote"]) == (False, rule_of(first))
    second = dealt(learner)
    right = answer(learner, second)
    assert right == {"answered": 2, "waiting": 1, "passed": True, "rule": None, "solution": None}
    bench.wait(A_DAY)
    again = [rule_of(each) for each in take_the_day(learner)]
    assert rule_of(first) in again
    assert rule_of(second) not in again


def test_no_key_is_sent_and_the_pre_tests_own_questions_are_kept_for_the_renewal(bench, course):
    learner, served = waived(course), []
    for _ in range(12):
        served += take_the_day(learner)
        bench.wait(20 * A_DAY)
    assert {each["item_type"] for each in served} == {"sort", "test"}
    assert not [each for each in served if each["question"].startswith("To begin")]
    assert not [reply for reply in learner.client.heard if '"key"' in reply or '"correct' in reply]


def test_a_topic_without_statements_has_each_of_its_rules_asked(bench, company):
    course = course_without_statements(company)
    learner, served = waived(course), []
    for _ in range(2):
        served += take_the_day(learner)
        bench.wait(A_DAY)
    quotes = {it["item_id"]: it["quote"] for it in course.items(course.node)}
    assert {quotes[each["item_id"]] for each in served} == set(quotes.values())


def test_two_tabs_get_the_same_question_and_an_answer_counts_once(course):
    learner = waived(course)
    for answered in (1, 2, 3):
        one, other = at_once(partial(dealt, learner), partial(dealt, learner))
        assert one == other
        send = partial(learner.client.post, answer_path(one), answer=FORGOT)
        results = at_once(send, send)
        assert results[0] == results[1]
        assert results[0]["answered"] == answered
    another = {"answer": answer_to(one, course.items(course.node))}
    assert learner.client.refused("POST", answer_path(one), another) == (409, "already_answered")
    assert dealt(learner) is None


def test_an_answer_that_does_not_fit_costs_nothing(course):
    learner = waived(course)
    refresher = dealt(learner)
    refused = learner.client.refused("POST", answer_path(refresher), {"answer": {}})
    assert refused == (422, "invalid_answer")
    assert learner.client.post(PATH) == {"answered": 0, "waiting": 3, "refresher": refresher}


def set_clock(bench, moment):
    bench.wait(datetime.fromisoformat(moment).replace(tzinfo=UTC) - bench.platform.now())


def test_a_day_is_that_of_the_persons_site(bench, company, course):
    zones = {"time_zone": "Europe/Madrid", "sites": [{"site": "Kobe", "time_zone": "Asia/Tokyo"}]}
    company.admin.call("PUT", "/settings/organization", zones)
    here, there = waived(course), waived(course)
    company.admin.call("PATCH", f"/users/{there.id}", {"site": "Kobe"})
    set_clock(bench, "2031-03-04T14:00")
    take_the_day(here), take_the_day(there)
    set_clock(bench, "2031-03-04T15:01")
    assert (waiting(here), waiting(there)) == (0, 3)
    set_clock(bench, "2031-03-04T23:01")
    assert waiting(here) == 3


@pytest.mark.parametrize(
    ("zone", "asked_again", "next_day"),
    [("Asia/Tokyo", "04T16:00", "05T00:01"), ("America/Lima", "05T00:30", "05T05:01")],
)
def test_a_change_of_zone_begins_no_new_day(bench, company, course, zone, asked_again, next_day):
    learner = waived(course)
    set_clock(bench, "2031-03-04T14:00")
    take_the_day(learner)
    set_clock(bench, f"2031-03-{asked_again}")
    company.admin.call("PUT", "/settings/organization", {"time_zone": zone})
    assert dealt(learner) is None
    set_clock(bench, f"2031-03-{next_day}")
    assert len(take_the_day(learner)) == 3


def test_a_question_left_overnight_counts_towards_the_day_on_which_it_is_answered(bench, course):
    learner = waived(course)
    left = dealt(learner)
    bench.wait(timedelta(hours=13))
    assert answer(learner, left)["waiting"] == 2
    assert len(take_the_day(learner)) == 2


def test_a_changed_rule_starts_afresh_and_the_others_keep_their_places(bench, company):
    travel(bench, "2031-03-03")
    course = course_asking(company, statements(4, rules=3))
    learner = waived(course)
    assert len(take_the_day(learner)) == 3
    bench.wait(A_DAY)
    assert waiting(learner) == 0
    fact_id = next(it["fact_id"] for it in course.items(course.node) if it["quote"] == QUOTES[1])
    path = f"{course.path}/nodes/{course.node}/facts/{fact_id}"
    company.admin.call(
        "PUT",
        path,
        {"kind": "fact", "topic": "Cold", "text": "Keep the freezer at minus 18 or colder."},
    )
    assert waiting(learner) == 0
    course.publish()
    assert [rule_of(each) for each in take_the_day(learner)] == [QUOTES[1]]


def test_a_reported_and_voided_question_is_taken_back_and_never_asked_again(bench, company):
    course = course_asking(company, [*statements(16), choice(0)])
    learner = waived(course)
    faulty = dealt(learner)
    assert faulty["item_type"] == "test"
    report = {"item_id": faulty["item_id"], "reason": "wrong_key"}
    learner.client.post(f"/nodes/{course.node}/report", **report)
    reports = f"/courses/{course.id}/question-reports"
    (reported,) = company.admin.get(reports)["items"]
    ruling = {"revision_id": reported["revision_id"], "item_id": faulty["item_id"]}
    company.admin.post(f"{reports}/settle", **ruling, outcome="voided")

    refused = learner.client.refused("POST", answer_path(faulty), {"answer": FORGOT})
    assert refused == (409, "refresher_withdrawn")
    for _ in range(6):
        assert [each["item_type"] for each in take_the_day(learner, right=False)] == ["sort"] * 3
        bench.wait(A_DAY)


def test_a_question_in_hand_whose_key_is_corrected_is_dealt_anew(company):
    course = course_asking(company, [*statements(16), choice(0)])
    learner = waived(course)
    before = dealt(learner)
    course.miskey(course.node, before["item_id"])
    assert dealt(learner) == before
    course.publish()
    after = dealt(learner)
    assert after["id"] != before["id"]
    assert answer(learner, after)["passed"]


def test_an_organisation_turns_them_off_and_on(company, course):
    learner = waived(course)
    in_hand = dealt(learner)
    assert company.admin.get("/settings/refreshers") == {"enabled": True}
    company.admin.call("PUT", "/settings/refreshers", {"enabled": False})
    assert (waiting(learner), dealt(learner)) == (0, None)
    assert learner.client.refused("POST", answer_path(in_hand), {"answer": FORGOT})[0] == 409
    company.admin.call("PUT", "/settings/refreshers", {"enabled": True})
    assert dealt(learner) == in_hand
