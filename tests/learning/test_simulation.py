"""Simulated learners on the real rules: who masters a critical node, by its pre-test or one cycle.

Each answer is right by chance alone, independently: `choice` for four options, `constructed` else.
"""

from datetime import UTC, datetime
from math import sqrt
from pathlib import Path
from random import Random

import pytest

from skillnet.courses.content import THRESHOLDS
from skillnet.learning.adaptive import mastery

NOW = datetime(2027, 1, 4, tzinfo=UTC)
CRITICAL = mastery.PassCriteria(critical=True, threshold=THRESHOLDS["critical"])
LEARNERS = 10_000
DOC = Path(__file__).parents[2] / "docs/learning-rules.md"
# The rule's own promise: the least and the most that may master the node.
PROMISES = {
    (0.25, 0.02): (0, 0.01),
    (0.50, 0.05): (0, 0.01),
    (0.50, 0.10): (0, 0.04),
    (0.70, 0.70): (0.90, 1),
    (0.85, 0.85): (0.99, 1),
}


def asked(progress, outcomes, choice, constructed):
    """The pre-test's next slot, if it is open, and the chance of answering rightly."""
    if progress.state == "probing":
        slot = mastery.verdict_on(progress, CRITICAL, outcomes)
        # On a critical node C has two blanks, and both must be right.
        return slot, constructed**2 if slot == "C" else choice
    return None, constructed if mastery.wants_constructed(progress, CRITICAL) else choice


def answered(progress, outcomes, slot, right):
    if slot is None:
        error = None if right else "conceptual"
        return mastery.after_check_answer(progress, CRITICAL, error, NOW), outcomes
    outcomes = outcomes | {slot: right}
    return mastery.after_pre_test_answer(progress, CRITICAL, outcomes, "unknown", NOW), outcomes


def over(progress):
    return progress.state == "mastered" or mastery.reopens_at(progress, CRITICAL, NOW)


def masters(choice, constructed, chance):
    progress, outcomes = mastery.open_pre_test(None, diagnostic=False), {}
    while not over(progress):
        slot, odds = asked(progress, outcomes, choice, constructed)
        progress, outcomes = answered(progress, outcomes, slot, chance.random() < odds)
    return progress.state == "mastered"


def exact_chance(choice, constructed, progress=None, outcomes=None):
    """Follows both outcomes of every answer to the end."""
    progress, outcomes = progress or mastery.open_pre_test(None, diagnostic=False), outcomes or {}
    if over(progress):
        return float(progress.state == "mastered")
    slot, odds = asked(progress, outcomes, choice, constructed)
    return sum(
        weight * exact_chance(choice, constructed, *answered(progress, outcomes, slot, right))
        for right, weight in ((True, odds), (False, 1 - odds))
    )


@pytest.mark.parametrize(("choice", "constructed"), PROMISES)
def test_a_guesser_almost_never_masters_a_critical_node_and_who_knows_it_does(choice, constructed):
    exact = exact_chance(choice, constructed)
    formula = 1 - (1 - (choice * constructed) ** 2) * (1 - choice * constructed**2) ** 6
    assert exact == pytest.approx(formula)

    chance = Random(1)
    simulated = sum(masters(choice, constructed, chance) for _ in range(LEARNERS)) / LEARNERS
    assert simulated == pytest.approx(exact, abs=4 * sqrt(exact * (1 - exact) / LEARNERS))
    least, most = PROMISES[choice, constructed]
    assert least < exact < most
    assert least < simulated < most

    row = f"| {choice:.2f} | {constructed:.2f} | {exact:.2%} | {simulated:.2%} |"
    assert row in DOC.read_text(encoding="utf-8"), f"The docs lack {row}"
