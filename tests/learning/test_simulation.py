"""Simulated learners on the real rules and the real dealing: who masters a critical topic, by its
pre-test or one cycle. They learn nothing from a reply."""

from datetime import UTC, datetime
from math import sqrt
from pathlib import Path
from random import Random

import pytest

from skillnet.exercises.grading import Answer
from skillnet.learning.adaptive import dealing, mastery, odds, pretest_dealing
from skillnet.learning.adaptive.bank import Bank
from skillnet.learning.adaptive.deals import History
from skillnet.learning.adaptive.odds import CLEVER_GUESSER, Learner
from tests.support.statement_bank import choice, full_bank, revision_of, statements

NOW = datetime(2027, 1, 4, tzinfo=UTC)
LEARNERS = 2000
DOC = Path(__file__).parents[2] / "docs/reference/measurements.md"
KNOWS_IT = Learner(0.9, 0.95, 0.9)
BANKS = {
    "16 points, with four-option questions": full_bank(),
    "14 points": statements(14),
    "8 points": statements(8),
    "4 points": statements(4),
}


def answer_to(item, learner, chance):
    """A `statement` of None marks every statement wrong."""
    if item.item_type == "test":
        slip = chance.random() >= learner.four_option
        return Answer(selected=(item.key.correct + slip) % 4)
    if learner.statement is None:
        return Answer(chosen=[])
    slips = {place for place, _ in enumerate(item.options) if chance.random() >= learner.statement}
    return Answer(chosen=sorted(set(item.key.right) ^ slips))


def masters(revision, bank, criteria, learner, chance):
    progress, dealt, outcomes = mastery.open_pre_test(None, diagnostic=False), [], {}
    if not pretest_dealing.plan_for(revision).offered:
        progress = mastery.without_pre_test(progress, criteria, "unknown")
    while progress.state == "probing":
        slot = mastery.verdict_on(progress, criteria, outcomes)
        deal = pretest_dealing.question_for(slot, revision, bank, History(dealt, dealt), chance)
        deal, error = deal.answered(answer_to(deal.item, learner, chance), "en")
        dealt, outcomes = [*dealt, deal], outcomes | {slot: error is None}
        progress = mastery.after_pre_test_answer(progress, criteria, outcomes, "unknown", NOW)
    while progress.state == "learning":
        run = dealt[len(dealt) - progress.consecutive_correct :]
        deal = dealing.next_question(bank, History(dealt, run), progress, criteria, chance)
        deal, error = deal.answered(answer_to(deal.item, learner, chance), "en")
        dealt = [*dealt, deal]
        progress = mastery.after_check_answer(progress, criteria, error, NOW)
    return progress.state == "mastered"


def share_mastering(revision, learner):
    bank, criteria = Bank(revision.questions), pretest_dealing.criteria_of(revision)
    chance = Random(1)
    return (
        sum(masters(revision, bank, criteria, learner, chance) for _ in range(LEARNERS)) / LEARNERS
    )


@pytest.mark.parametrize("name", list(BANKS)[:2])
def test_a_clever_guesser_stays_under_one_per_cent_and_who_knows_it_over_ninety_nine(name):
    revision = revision_of(BANKS[name])
    assert odds.of_mastery(revision, CLEVER_GUESSER) < 0.01
    assert odds.of_mastery(revision, KNOWS_IT) > 0.99


@pytest.mark.parametrize("learner", [CLEVER_GUESSER, KNOWS_IT])
@pytest.mark.parametrize("name", list(BANKS)[::2])
def test_simulated_learners_master_it_as_often_as_was_reckoned(name, learner):
    revision = revision_of(BANKS[name])
    exact, simulated = odds.of_mastery(revision, learner), share_mastering(revision, learner)
    print(f"{name}, {learner}: reckoned {exact:.2%}, simulated {simulated:.2%}")
    assert simulated == pytest.approx(exact, abs=3 * sqrt(exact * (1 - exact) / LEARNERS))


def test_marking_everything_wrong_gains_nothing_where_most_statements_are():
    forms = [*statements(16, wrong=3), choice(0, "A"), choice(1, "B"), choice(2), choice(3)]
    assert share_mastering(revision_of(forms), Learner(0.35, None, 0)) < 0.01


@pytest.mark.parametrize("name", BANKS)
def test_the_docs_give_these_chances(name):
    revision = revision_of(BANKS[name])
    guesses, knows = (odds.of_mastery(revision, each) for each in (CLEVER_GUESSER, KNOWS_IT))
    row = f"| {name} | {guesses:.2%} | {knows:.2%} |"
    assert row in DOC.read_text(encoding="utf-8"), f"The docs lack {row}"
