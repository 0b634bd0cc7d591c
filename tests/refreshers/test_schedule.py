"""The scheduler alone, with no database."""

from datetime import date, timedelta
from random import Random

import pytest

from skillnet.learning.refreshers import schedule
from skillnet.learning.refreshers.schedule import CourseAnswers, after_course, after_refresher

START = date(2030, 1, 1)


def day(number):
    return START + timedelta(days=number)


def from_course(missed=False, on=0):
    return after_course(None, CourseAnswers(missed=missed, last_on=day(on)))


def gap(memory):
    return (memory.due_on - memory.answered_on).days


def test_right_answers_come_further_apart_up_to_the_longest_gap_and_a_miss_comes_sooner():
    memory, gaps = from_course(), []
    for _ in range(6):
        missed = after_refresher(memory, False, memory.due_on)
        memory = after_refresher(memory, True, memory.due_on)
        assert 1 <= gap(missed) <= 7 < gap(memory)
        gaps.append(gap(memory))
    assert gaps == sorted(gaps)
    assert gaps[0] < gaps[-1] == schedule.LONGEST_GAP_DAYS


def test_missed_and_unasked_rules_come_before_one_that_has_been_due_for_longer():
    memories = {
        "known": from_course(on=-100),
        "unasked": None,
        "missed": from_course(missed=True),
        "not yet due": from_course(on=1),
    }
    assert schedule.due(memories, day(1)) == ["missed", "unasked", "known"]
    assert schedule.due(memories, day(0)) == ["unasked", "known"]


def test_a_renewal_counts_as_a_review_and_the_first_round_is_not_counted_twice():
    refreshed = after_refresher(from_course(), True, day(5))
    assert after_course(refreshed, CourseAnswers(missed=False, last_on=day(0))) == refreshed
    renewed = after_course(refreshed, CourseAnswers(missed=True, last_on=day(9)))
    assert (renewed.missed, renewed.answered_on, renewed.refreshers) == (True, day(9), 1)


@pytest.mark.parametrize(
    ("rules", "misses", "a_day"),
    [(800, 0, 3), (400, 0.5, 3), (360, 1, 3), (120, 1, 1), (10, 0.1, 3)],
)
def test_a_year_asks_every_rule_also_of_someone_who_misses_or_stops_after_one(rules, misses, a_day):
    chance = Random(1)
    # A third were never asked in the course, a third were missed there, and a third were known.
    memories = {
        str(number): (None, from_course(missed=True), from_course())[number % 3]
        for number in range(rules)
    }
    for today in map(day, range(365)):
        asked = []
        while len(asked) < a_day and (due := schedule.due(memories, today)):
            asked.append(due[0])
            memories[due[0]] = after_refresher(memories[due[0]], chance.random() >= misses, today)
        assert len(set(asked)) == len(asked)
    assert [key for key, memory in memories.items() if not memory or not memory.refreshers] == []
