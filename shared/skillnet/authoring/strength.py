"""How hard one topic is to guess. Pure."""

from skillnet.authoring.guessing import Bank, guessability
from skillnet.base.values import Notice, Value
from skillnet.courses.revisions import Revision
from skillnet.learning.adaptive import odds
from skillnet.learning.adaptive.pretest_dealing import criteria_of


class Strength(Value):
    """How well the questions, as they now stand, hold against someone who does not know."""

    # That a clever guesser masters it, by the pre-test or within six runs of the check.
    guess_chance: float
    # The topic is critical, and that chance is above the bound.
    too_guessable: bool
    # Whether its pre-test can spare anyone the lesson.
    skippable: bool
    # The tricks of a guesser or a copier that pay here.
    warnings: tuple[Notice, ...]


def strength_of(revision: Revision) -> Strength | None:
    if revision.proof == "confirm" or revision.preparation != "ready":
        return None
    warnings = guessability(Bank.of(revision)).warnings
    # Where a trick is seen to pay on these statements, a guesser does better than is assumed.
    found = [int(it.params["percent"]) / 100 for it in warnings if it.code.startswith("judged_by_")]
    usual = odds.CLEVER_GUESSER
    chance = odds.of_mastery(revision, usual._replace(statement=max([usual.statement, *found])))
    return Strength(
        guess_chance=chance,
        too_guessable=revision.critical and chance > odds.GUESS_BOUND,
        skippable=criteria_of(revision).skippable,
        warnings=warnings,
    )
