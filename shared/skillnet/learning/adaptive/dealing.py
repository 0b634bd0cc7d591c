"""Which check question comes next. Pure.

A run is one four-option question and two sorts of six on a critical topic, and else two and one.
A sort of two, which has four answers too, stands in for a missing four-option question.
Questions that are asked whole come before the sorts, whose statements could print their answers.
"""

from random import Random

from skillnet.courses.revisions import StoredQuestion
from skillnet.learning.adaptive import dealing_whole
from skillnet.learning.adaptive.bank import Bank
from skillnet.learning.adaptive.deals import Deal, History
from skillnet.learning.adaptive.mastery import PassCriteria, Progress

SORT = 6
STAND_IN = 2


def next_question(
    bank: Bank, history: History, progress: Progress, criteria: PassCriteria, chance: Random
) -> Deal:
    if not bank.statements:
        question = dealing_whole.next_question(bank.whole, history, progress, criteria, chance)
        return Deal.of(question, chance)
    to_come = (STAND_IN, SORT if criteria.critical else STAND_IN, SORT)
    sizes = to_come[progress.consecutive_correct :]
    free = len(bank.free_points(history.in_run))
    if whole := _whole_question(bank, history, sizes, free, chance):
        return Deal.of(whole, chance)
    # A thin bank is shared out among the questions that are left.
    return bank.sort(min(sizes[0], free // len(sizes)), history, chance)


def _whole_question(
    bank: Bank, history: History, sizes: tuple[int, ...], free: int, chance: Random
) -> StoredQuestion | None:
    """`sizes` are those of the sorts that would fill the rest of the run, from `free` points."""
    if len(sizes) == 1 or any(deal.statements for deal in history.run):
        return None
    changes, seen = history.changes_to_ask(), history.last_seen
    missed = {part.fact_id for part in history.missed}
    asked = {deal.fact_id for deal in history.run}

    def urgency(question: StoredQuestion) -> tuple[bool, bool, bool]:
        only_way = question.fact_id in bank.rules_without_statements and question.item.constructed
        return only_way, question.id in changes, question.id in history.left

    def rank(question: StoredQuestion) -> tuple[float, ...]:
        return (
            *(not reason for reason in urgency(question)),
            question.id in seen,
            question.fact_id not in missed,
            seen.get(question.id, 0),
            chance.random(),
        )

    # Another question on a changed rule could print the answer to the one that asks the change.
    changed = {each.fact_id for each in bank.questions if each.id in changes}
    ranked = [
        each
        for each in sorted(bank.whole, key=rank)
        if each.fact_id not in asked and (each.id in changes or each.fact_id not in changed)
    ]
    produced = next((each for each in ranked if each.item.constructed), None)
    urgent = {each.fact_id for each in ranked if each.item.constructed and any(urgency(each))}
    choices = [each for each in ranked if not each.item.constructed and each.fact_id not in urgent]
    # A run has two places for whole questions.
    if choices and not history.run and sizes[0] == STAND_IN and len(urgent) < 2:
        return choices[0]
    had_one = any(deal.item.item_type != "test" for deal in history.run)
    is_new = produced and produced.id not in seen and not had_one
    if produced and (urgent or is_new or free < sum(sizes)):
        return produced
    return choices[0] if choices and (sizes[0] == STAND_IN or free <= SORT) else None
