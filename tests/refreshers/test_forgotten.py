"""What a course's authors see of refreshers, and what is kept of a person's."""

import json

import pytest

from skillnet.privacy import retention
from tests.support.certified import travel
from tests.support.refreshers import A_DAY, answer, dealt, take_the_day, waiting, waived
from tests.support.statement_bank import QUOTES, choice, course_asking, statements
from tests.support.static_course import static_course
from tests.support.traces import tables_holding

TABLES = {"refreshers", "rule_memories", "refresher_counts"}


@pytest.fixture
def course(bench, company):
    travel(bench, "2031-03-03")
    return course_asking(company, [*statements(16), choice(0)])


def forgotten(course):
    return course.admin.get(f"/courses/{course.id}/forgotten-rules")["items"]


def refreshed(course, *rights):
    """Everyone who was asked nothing in the course gets its first rules, in their order."""
    learner = waived(course)
    for right in rights:
        answer(learner, dealt(learner), right)
    return learner


def test_rules_are_listed_from_five_people_up_worst_first_with_their_passage(bench, course):
    people = [refreshed(course, number > 0, number > 2, True) for number in range(4)]
    # However often one person misses, they are one person.
    for _ in range(3):
        bench.wait(A_DAY)
        answer(people[0], dealt(people[0]), right=False)
    assert forgotten(course) == []
    people.append(refreshed(course, True, True, True))
    listed = forgotten(course)
    assert [(it["text"], it["missed_by"], it["people"]) for it in listed] == [
        (QUOTES[1], 3, 5),
        (QUOTES[0], 1, 5),
    ]
    sections = course.admin.get(f"/documents/{listed[0]['document_id']}/text")["sections"]
    (section,) = [it for it in sections if " > ".join(it["path"]) == listed[0]["section"]]
    assert QUOTES[1] in json.dumps(section)
    assert not [each for each in people if each.id in json.dumps(listed)]


def test_misses_of_a_question_that_was_wrongly_keyed_are_not_held_against_its_rule(course):
    for _ in range(5):
        refreshed(course, False)
    assert [it["text"] for it in forgotten(course)] == [QUOTES[0]]
    (faulty,) = [it for it in course.items(course.node) if it["item_type"] == "test"]
    course.miskey(course.node, faulty["item_id"])
    assert forgotten(course.publish()) == []


def test_a_fixed_course_lists_its_exercises(bench, company):
    course = static_course(company)
    learners = [course.enroll() for _ in range(5)]
    for learner in learners:
        learner.take()
    bench.wait(7 * A_DAY)
    for learner in learners:
        take_the_day(learner, right=False)
    (listed,) = forgotten(course)
    assert (listed["text"], listed["missed_by"], listed["document_id"]) == ("The fridge", 5, None)


def test_an_export_holds_them_without_keys(course):
    learner = refreshed(course, False, True)
    dealt(learner)
    data = learner.client.get("/users/me/export")["data"]
    assert sorted(str(row["passed"]) for row in data["refreshers"]) == ["False", "None", "True"]
    assert sorted(row["missed"] for row in data["rule_memories"]) == [False, True]
    assert not [row for row in data["refreshers"] if "key" in row["item"] or "wordings" in row]


def test_erasure_forgets_them_but_lifts_no_limit(bench, company, course):
    learner, other = refreshed(course, False, True, True), refreshed(course, False)
    assert tables_holding(bench, learner.id) >= TABLES
    learner.client.call("DELETE", "/users/me/learner-profile")
    assert tables_holding(bench, learner.id) & TABLES == {"refresher_counts"}
    assert waiting(learner) == 0
    company.admin.call("DELETE", f"/users/{learner.id}")
    assert tables_holding(bench, learner.id) == set()
    assert tables_holding(bench, other.id) >= TABLES


@pytest.mark.usefixtures("own_database")
def test_the_purge_takes_each_after_its_time(bench, course):
    learner = refreshed(course, False, True, True)
    kept = {}
    for day in ("2031-03-03", "2031-03-07", "2031-08-29", "2031-09-01", "2032-03-04"):
        travel(bench, day)
        retention.purge(bench.platform)
        kept[day] = tables_holding(bench, learner.id) & TABLES
    answers = {"refreshers", "rule_memories"}
    assert list(kept.values()) == [TABLES, answers, answers, {"rule_memories"}, set()]
