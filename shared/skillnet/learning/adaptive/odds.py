"""The chance that someone masters a topic, on the questions that it would really deal. Pure."""

from collections import Counter
from math import prod
from random import Random
from typing import NamedTuple

from skillnet.courses.revisions import Revision
from skillnet.learning.adaptive import dealing, mastery, pretest_dealing
from skillnet.learning.adaptive.bank import Bank
from skillnet.learning.adaptive.deals import Deal, History
from skillnet.learning.adaptive.mastery import Outcomes, PassCriteria, Progress


class Learner(NamedTuple):
    """The chance of a right answer to each form. These are assumptions, not measurements."""

    four_option: float
    statement: float
    typed_or_ordered: float


CLEVER_GUESSER = Learner(0.35, 0.6, 0.05)
# What a critical topic with enough statements keeps a clever guesser under.
GUESS_BOUND = 0.01


def of_mastery(revision: Revision, learner: Learner = CLEVER_GUESSER) -> float:
    """By the pre-test, or within six runs: all that a critical topic allows before its pause.

    The revision must be ready.
    """
    if revision.proof == "confirm":
        return 1.0
    bank, criteria = Bank(revision.questions), pretest_dealing.criteria_of(revision)
    chance = Random(0)
    fails = 1 - _of_pre_test(revision, bank, criteria, learner, chance)
    dealt: list[Deal] = []
    for _ in range(mastery.MISSES_PER_CYCLE):
        run: list[Deal] = []
        for place in range(mastery.RUN):
            progress, history = Progress(consecutive_correct=place), History([*dealt, *run], run)
            run = [*run, dealing.next_question(bank, history, progress, criteria, chance)]
        fails *= 1 - prod(_of_answer(deal, run[:at], bank, learner) for at, deal in enumerate(run))
        dealt += run
    return 1 - fails


def _of_pre_test(
    revision: Revision, bank: Bank, criteria: PassCriteria, learner: Learner, chance: Random
) -> float:
    def from_here(outcomes: Outcomes, asked: list[Deal]) -> float:
        match mastery.verdict_on(Progress(), criteria, outcomes):
            case "mastered":
                return 1.0
            case "learning":
                return 0.0
            case slot:
                past = History(asked, asked)
                deal = pretest_dealing.question_for(slot, revision, bank, past, chance)
                right = _of_answer(deal, [], bank, learner)
                return sum(
                    share * from_here({**outcomes, slot: passed}, [*asked, deal])
                    for passed, share in ((True, right), (False, 1 - right))
                )

    return from_here({}, []) if criteria.skippable else 0.0


def _of_answer(deal: Deal, before: list[Deal], bank: Bank, learner: Learner) -> float:
    if not deal.statements:
        if deal.item.item_type in ("test", "true_false"):
            return learner.four_option
        blanks = getattr(deal.item.key, "blanks", ())
        return learner.typed_or_ordered ** max(len(blanks), 1)
    # Whoever had a question on a rule right has had the answer to that rule's only point.
    points = Counter(bank.free_points().values())
    known = {each.fact_id for each in before if not each.statements and points[each.fact_id] == 1}
    # Points with one side only favour whoever always marks the commoner side.
    right = {each.point for each in bank.statements if each.is_right}
    wrong = {each.point for each in bank.statements if not each.is_right}
    lopsided = max(len(right - wrong), len(wrong - right)) / max(len(right ^ wrong), 1)
    return prod(
        max(learner.statement, lopsided if part.point in right ^ wrong else 0)
        for part in deal.statements
        if part.fact_id not in known
    )
