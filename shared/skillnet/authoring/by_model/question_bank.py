"""Choosing a node's pre-test and check from the sound questions that a model wrote."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from skillnet.authoring.guessing import MOST_TELLING, length_tell, right_index
from skillnet.authoring.quotas import SLOTS, aim, fits_slot
from skillnet.base.text import fold
from skillnet.courses.content import Criticality, Question
from skillnet.exercises.items import ChoiceKey, shuffled


def identity(question: Question) -> tuple[str, ...]:
    """Equal for two questions that ask the same."""
    item = question.item
    if item.item_type == "order_steps":
        return tuple(sorted(map(fold, item.options)))
    return fold(item.question), question.fact_id if item.item_type == "test" else ""


def arranged(written: Sequence[Question], criticality: Criticality) -> list[Question]:
    """The pre-test, then the check up to its aim. A slot left empty is filled from the rest."""
    rest = list(written)
    probe: list[Question] = []
    for slot in SLOTS:
        asked = {question.fact_id for question in probe}
        fitting = [question for question in rest if fits_slot(question.item, slot, criticality)]
        if fitting:
            best = min(fitting, key=lambda q: (q.slot != slot, bool(q.slot), q.fact_id in asked))
            rest.remove(best)
            probe.append(best.but(slot=slot))
    quota = aim(criticality)
    tests = [question for question in rest if question.item.item_type == "test"]
    while len(tests) > quota.four_option:
        spare = [question for question in telling([*probe, *tests]) if question in tests]
        tests.remove(spare[0] if spare else tests[-1])
    constructed = [question for question in rest if question.item.constructed]
    check = (*tests, *constructed[: quota.constructed])
    return [*probe, *(question.but(slot=None) for question in check)]


def telling(questions: Sequence[Question]) -> list[Question]:
    """Those given away by the right option's length, where that happens too often."""
    tests = [question for question in questions if question.item.item_type == "test"]
    counts = Counter(length_tell(question.item) for question in tests)
    too_often = {tell for tell, n in counts.items() if tell and n / len(tests) > MOST_TELLING}
    return [question for question in tests if length_tell(question.item) in too_often]


def spread(questions: Sequence[Question], chance: Random) -> list[Question]:
    """Steps out of order, and right options evenly over the positions, as a reviewer sees them."""
    positions: list[int] = []
    result = []
    for question in questions:
        item = shuffled(question.item, chance)
        if item.item_type == "test":
            options = list(item.options)
            positions = positions or chance.sample(range(len(options)), len(options))
            position = positions.pop()
            options.insert(position, options.pop(right_index(item)))
            item = item.but(options=tuple(options), key=ChoiceKey(correct=position))
        result.append(question.but(item=item))
    return result
