"""What a run and a pre-test ask, on banks from the thinnest that is ready to a full one."""

from collections import Counter
from random import Random

import pytest

from skillnet.authoring.quotas import shortfalls
from skillnet.learning.adaptive import odds, pretest_dealing
from skillnet.learning.adaptive.bank import Bank
from skillnet.learning.adaptive.deals import History
from tests.support.statement_bank import blank, choice, full_bank, revision_of, run_of, statements


def shape(deals):
    return [len(deal.statements) or deal.item.item_type for deal in deals]


def parts_of(deals):
    return [part for deal in deals for part in deal.parts]


RUNS = [
    ("critical", full_bank(), ["test", 6, 6]),
    ("critical", [*statements(12), choice(0)], ["test", 6, 6]),
    ("critical", statements(16), [2, 6, 6]),
    ("critical", statements(9), [2, 3, 4]),
    ("critical", statements(4, rules=2), [1, 1, 2]),
    ("critical", [*statements(8), choice(1), blank(0)], ["test", "fill_blank", 6]),
    ("critical", [*statements(2), choice(0), choice(1)], ["test", "test", 2]),
    ("critical", [*statements(14, rules=7), blank(7, "6")], ["fill_blank", 6, 6]),
    ("recommended", full_bank(), ["test", "test", 6]),
    ("recommended", statements(16), [2, 2, 6]),
    ("recommended", [*statements(3), choice(0)], ["test", 1, 2]),
]


@pytest.mark.parametrize(("criticality", "forms", "expected"), RUNS)
def test_a_run_touches_every_tested_rule_and_no_point_twice(criticality, forms, expected):
    revision = revision_of(forms, criticality)
    assert shortfalls(revision.questions, criticality) == []
    for seed in range(30):
        chance = Random(seed)
        first = run_of(revision, chance)
        for run in (first, run_of(revision, chance, first)):
            assert shape(run) == expected
            assert {p.fact_id for p in parts_of(run)} == {q.fact_id for q in revision.questions}
            points = [part.point for part in parts_of(run) if part.point]
            assert len(points) == len(set(points))


@pytest.mark.parametrize(
    ("forms", "codes"),
    [
        (statements(3), ["check_needs_points"]),
        ([*statements(1), choice(0), blank(0)], ["check_needs_points"]),
        (statements(5)[1:], ["rules_need_statements"]),
        ([*statements(5), choice(7)], ["rules_need_statements"]),
        ([*statements(4), blank(6, "3"), blank(7, "6")], ["rules_need_statements"]),
    ],
)
def test_a_bank_that_cannot_fill_such_a_run_is_not_ready(forms, codes):
    assert [it.code for it in shortfalls(revision_of(forms).questions, "critical")] == codes


def test_how_many_are_right_is_random_even_when_most_unseen_statements_are_wrong():
    revision, chance, rights = revision_of(statements(16, wrong=3)), Random(1), Counter()
    for _ in range(150):
        dealt = []
        for _ in range(3):
            dealt += run_of(revision, chance, dealt)
        rights.update(len(sort.item.key.right) for sort in dealt[-2:])
    assert set(rights) == set(range(7))
    assert sum(count * times for count, times in rights.items()) / 300 == pytest.approx(3, abs=0.3)


def test_unseen_statements_come_first_and_a_missed_rule_comes_back_in_another():
    revision = revision_of([*statements(32), choice(0), choice(1)])
    for seed in range(30):
        chance = Random(seed)
        opening, sort, _ = run_of(revision, chance)
        dealt = [opening, sort.but(passed=False, misjudged=(0, 1))]
        again = run_of(revision, chance, dealt)
        assert not {part.id for part in parts_of(again)} & {part.id for part in parts_of(dealt)}
        assert {p.fact_id for p in sort.statements[:2]} <= {p.fact_id for p in parts_of(again[:2])}


@pytest.mark.parametrize("forms", [full_bank(), [*statements(12), choice(0), choice(1)]])
def test_the_next_run_asks_a_missed_rule_in_another_statement_and_never_in_the_same(forms):
    revision = revision_of(forms)
    for seed in range(60):
        chance = Random(seed)
        opening, sort, _ = run_of(revision, chance)
        dealt, missed = [opening, sort.but(passed=False, misjudged=(0,))], sort.statements[0]
        again = [part for deal in run_of(revision, chance, dealt) for part in deal.statements]
        assert missed.fact_id in {part.fact_id for part in again}
        assert missed not in again


@pytest.mark.parametrize("slot", [None, "C"])
def test_a_misjudged_item_of_a_long_list_comes_back_until_it_is_judged_rightly(slot):
    revision = revision_of([*statements(56, rules=2), choice(0), choice(1)])
    for seed in range(30):
        chance = Random(seed)
        _, sort, _ = run_of(revision, chance)
        dealt, missed = [sort.but(slot=slot, passed=False, misjudged=(0,))], sort.statements[0]
        again = [deal.but(passed=True) for deal in run_of(revision, chance, dealt)]
        (back,) = [part for part in parts_of(again) if part.point == missed.point]
        assert back.id != missed.id
        assert History([*dealt, *again]).misjudged_points == {}


@pytest.mark.parametrize(
    ("criticality", "forms", "expected"),
    [
        ("critical", full_bank(), ["test", "test", 8]),
        ("critical", statements(12), [2, 2, 8]),
        ("recommended", statements(12), [4, 4, 4]),
    ],
)
def test_a_pre_test_holds_every_tested_rule_and_no_point_twice(criticality, forms, expected):
    revision = revision_of(forms, criticality)
    for seed in range(30):
        asked, bank, chance = [], Bank(revision.questions), Random(seed)
        for slot in "ABC":
            past = History(asked, asked)
            asked = [*asked, pretest_dealing.question_for(slot, revision, bank, past, chance)]
        assert shape(asked) == expected
        deciding = asked[2:] if criticality == "critical" else asked[:2]
        assert len({part.fact_id for part in parts_of(deciding)}) == 8
        assert max(Counter(part.point or part.id for part in parts_of(asked)).values()) == 1


@pytest.mark.parametrize(
    ("forms", "offered"),
    [(statements(11), False), ([*statements(7), choice(0, "A"), choice(1, "B")], True)],
)
def test_nobody_skips_a_critical_topic_that_cannot_fill_a_sort_of_eight(forms, offered):
    revision = revision_of(forms)
    assert pretest_dealing.plan_for(revision).offered == offered
    assert not pretest_dealing.criteria_of(revision).skippable


def test_the_real_chance_of_a_guesser_grows_as_the_bank_thins():
    formula = 1 - (1 - 0.35**2 * 0.6**8) * (1 - 0.35 * 0.6**12) ** 6
    assert odds.of_mastery(revision_of(full_bank())) == pytest.approx(formula)
    assert odds.of_mastery(revision_of(statements(14))) < odds.GUESS_BOUND
    assert odds.of_mastery(revision_of(statements(4))) == pytest.approx(1 - (1 - 0.6**4) ** 6)
    only_right = [form for form in statements(16) if form["key"]["correct"]]
    assert odds.of_mastery(revision_of(only_right)) == 1
