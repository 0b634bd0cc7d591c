"""What pre-test a topic's questions can make, and each of its questions. Pure.

A and B are the topic's own four-option questions, or sorts that stand in for them. C is a sort of
eight. Where a critical topic has too few statements for that, nobody skips it.
"""

from random import Random
from typing import NamedTuple

from skillnet.courses.content import Slot
from skillnet.courses.revisions import Revision
from skillnet.learning.adaptive.bank import Bank
from skillnet.learning.adaptive.dealing import STAND_IN
from skillnet.learning.adaptive.deals import Deal, History
from skillnet.learning.adaptive.mastery import PassCriteria

OPENING: tuple[Slot, ...] = ("A", "B")
THIRD = 8
# On a topic that is not critical, A and B alone can skip it, and C can be shorter.
_LONGEST_STAND_IN = 4
_SHORTEST_THIRD = 4


class Plan(NamedTuple):
    """The sizes of its sorts; 0 where the bank cannot fill one."""

    offered: bool
    stand_in: int = 0
    third: int = 0


def plan_for(revision: Revision) -> Plan:
    if revision.proof == "confirm":
        return Plan(offered=False)
    bank = Bank(revision.questions)
    points = len(bank.free_points())
    lacking = sum(bank.in_slot(slot) is None for slot in OPENING)
    if revision.critical:
        full = points - lacking * STAND_IN >= THIRD and not bank.rules_without_statements
        # A pre-test that cannot skip the topic is not worth the statements that it would use up.
        return Plan(offered=full or not lacking, stand_in=STAND_IN, third=THIRD if full else 0)
    stand_in = min(_LONGEST_STAND_IN, points // lacking) if lacking else 0
    third = min(THIRD, points - lacking * stand_in)
    offered = not lacking or stand_in >= STAND_IN
    return Plan(offered, stand_in, third if third >= _SHORTEST_THIRD else 0)


def criteria_of(revision: Revision) -> PassCriteria:
    plan = plan_for(revision)
    has_third = bool(plan.third or Bank(revision.questions).in_slot("C"))
    return PassCriteria(
        critical=revision.critical,
        threshold=revision.mastery_threshold,
        skippable=revision.skippable and plan.offered and (has_third or not revision.critical),
        has_third=has_third,
    )


def question_for(slot: Slot, revision: Revision, bank: Bank, past: History, chance: Random) -> Deal:
    """`past.run` holds the pre-test's other questions."""
    plan, own = plan_for(revision), bank.in_slot(slot)
    if own and not (slot == "C" and plan.third):
        return Deal.of(own, chance)
    if slot != "C":
        return bank.sort(plan.stand_in, past, chance, sparing=revision.critical).but(slot=slot)
    # C holds every tested rule, whichever A and B asked.
    spent = {part.point for part in past.in_run}
    rest = [each for each in bank.statements if each.point not in spent] or bank.statements
    return Bank(rest, bank.language).sort(plan.third, History(past.dealt), chance).but(slot=slot)
