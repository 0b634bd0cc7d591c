"""The mastery rules. Progress, an outcome and the time go in; new progress comes out.

not_started → probing → mastered, by the pre-test
                      → learning → mastered, by three right in a row in the check
                        learning ⇄ needs_review

A topic with no pre-test begins at `learning`. One with no check is mastered by confirming it.
"""

from collections.abc import Mapping
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Literal

from skillnet.base.values import Value
from skillnet.courses.content import Slot
from skillnet.exercises.grading import ErrorKind
from skillnet.learning.lessons.brief import Band, Bloom
from skillnet.records.requirements.topic import Route
from skillnet.records.skills import Level

State = Literal["not_started", "probing", "learning", "needs_review", "mastered"]
Verdict = Literal["mastered", "learning"]
Experience = Literal["unknown", "none", "some", "experienced"]
# Whether each pre-test question answered so far was right.
Outcomes = Mapping[Slot, bool]

RUN = 3
FAILURES_BEFORE_EASIER_LESSON = 2
FAILURES_BEFORE_SOLUTION = 4
MISSES_PER_CYCLE = 6
CYCLE_PAUSE = timedelta(days=7)

_NEW_EVIDENCE = Decimal("0.4")
_PRIORS = {None: "0", "low": "0.25", "medium": "0.55", "high": "0.85"}
_TWO_ITEMS: Mapping[Slot, str] = {"A": "0.6", "B": "0.4"}
_THREE_ITEMS: Mapping[Slot, str] = {"A": "0.45", "B": "0.15", "C": "0.40"}


class PassCriteria(Value):
    """What a node asks of a learner."""

    critical: bool
    threshold: Decimal
    skippable: bool = True
    # Whether its pre-test has a question C.
    has_third: bool = True


class Progress(Value):
    state: State = "not_started"
    mastery: Decimal = Decimal(0)
    # The pre-test only shows what the learner knows, and cannot skip the node.
    diagnostic: bool = False
    verdict: Verdict | None = None
    # Both are frozen when the pre-test closes, so that answers do not change the lesson.
    band: Band | None = None
    bloom: Bloom | None = None
    consecutive_correct: int = 0
    # The numbers of the questions that make up that run. They mean nothing while it is at 0.
    run: tuple[int, ...] = ()
    consecutive_failed: int = 0
    last_error_kind: ErrorKind | None = None
    cycle: int = 1
    cycle_misses: int = 0
    cycle_closed_at: datetime | None = None
    # By a manager or by the mending of a question, and they have answered nothing since.
    reopened: bool = False
    route: Route | None = None
    mastered_at: datetime | None = None


def open_pre_test(skill: Level | None, diagnostic: bool) -> Progress:
    return Progress(state="probing", mastery=Decimal(_PRIORS[skill]), diagnostic=diagnostic)


def estimate(outcomes: Outcomes) -> Decimal:
    weights = _THREE_ITEMS if "C" in outcomes else _TWO_ITEMS
    return sum((Decimal(weights[slot]) for slot, right in outcomes.items() if right), Decimal(0))


def verdict_on(progress: Progress, criteria: PassCriteria, outcomes: Outcomes) -> Verdict | Slot:
    """The verdict, or the question that it still needs."""
    if "A" not in outcomes:
        return "A"
    if "B" not in outcomes:
        return "B"
    if progress.diagnostic or not criteria.skippable or not outcomes["A"]:
        return "learning"
    if outcomes["B"] and not criteria.critical:
        return "mastered"
    if not criteria.has_third:
        return "learning"
    # Two lucky picks come once in sixteen, which is too often for a critical node.
    if "C" not in outcomes:
        return "C"
    passed = estimate(outcomes) >= criteria.threshold and (outcomes["C"] or not criteria.critical)
    return "mastered" if passed else "learning"


def after_pre_test_answer(
    progress: Progress,
    criteria: PassCriteria,
    outcomes: Outcomes,
    experience: Experience,
    now: datetime,
) -> Progress:
    verdict = verdict_on(progress, criteria, outcomes)
    if verdict not in ("mastered", "learning"):
        return progress
    if verdict == "mastered":
        progress = _mastered(progress, "probe", estimate(outcomes), now)
    else:
        # A pre-test that was given back can end while the check is paused.
        progress = progress.but(state="needs_review" if progress.cycle_closed_at else "learning")
    band = band_for(experience, outcomes["A"])
    bloom = bloom_for(progress.mastery, criteria)
    return progress.but(verdict=verdict, band=band, bloom=bloom, reopened=False)


def without_pre_test(
    progress: Progress, criteria: PassCriteria, experience: Experience
) -> Progress:
    """For a topic that has none, and for retraining, where it could be passed on the old rules."""
    return progress.but(
        state="learning",
        verdict="learning",
        diagnostic=True,
        band=band_for(experience, first_right=True),
        bloom=bloom_for(progress.mastery, criteria),
    )


def band_for(experience: Experience, first_right: bool) -> Band:
    if experience == "none":
        return "novice"
    if experience == "experienced":
        return "advanced" if first_right else "neutral"
    return "neutral" if first_right else "novice"


def bloom_for(mastery: Decimal, criteria: PassCriteria) -> Bloom:
    if mastery < Decimal("0.5"):
        return "understand"
    return "apply" if mastery < criteria.threshold else "analyze"


def wants_constructed(progress: Progress, criteria: PassCriteria) -> bool:
    """A run ends on a question that cannot be guessed; on a critical node, on two."""
    return progress.consecutive_correct >= (1 if criteria.critical else 2)


def after_check_answer(
    progress: Progress, criteria: PassCriteria, error: ErrorKind | None, now: datetime
) -> Progress:
    progress = _with_evidence(progress, error).but(reopened=False)
    if error is None:
        progress = progress.but(consecutive_correct=progress.consecutive_correct + 1)
        # The moving average alone would never quite reach a high threshold.
        done = progress.consecutive_correct >= RUN
        return _mastered(progress, "check", criteria.threshold, now) if done else progress
    # A miss that was free when it was made stays free if the node becomes critical.
    misses = progress.cycle_misses + criteria.critical
    progress = progress.but(consecutive_correct=0, cycle_misses=misses)
    if misses_left(progress, criteria) == 0:
        return progress.but(state="needs_review", cycle_closed_at=now)
    return progress


def after_lesson_answer(progress: Progress, error: ErrorKind | None, try_number: int) -> Progress:
    """Only the first try is evidence, and none moves the run, as these can be retried."""
    if progress.state == "mastered":
        return progress
    if try_number == 1:
        return _with_evidence(progress, error)
    if error and try_number == FAILURES_BEFORE_SOLUTION:
        return progress.but(state="needs_review")
    return progress


def misses_left(progress: Progress, criteria: PassCriteria) -> int | None:
    return max(0, MISSES_PER_CYCLE - progress.cycle_misses) if criteria.critical else None


def reopens_at(progress: Progress, criteria: PassCriteria, now: datetime) -> datetime | None:
    """When the check opens again; None while it is open."""
    if progress.cycle_closed_at is None or not criteria.critical:
        return None
    when = progress.cycle_closed_at + CYCLE_PAUSE
    return when if now < when else None


def resume(progress: Progress) -> Progress:
    if progress.cycle_closed_at:
        progress = progress.but(cycle=progress.cycle + 1, cycle_misses=0, cycle_closed_at=None)
    return progress.but(state="learning") if progress.state == "needs_review" else progress


def with_miss_back(progress: Progress, run: tuple[int, ...], counted: bool) -> Progress:
    """`run` is the one that the miss had ended; `counted`, whether it is among this cycle's."""
    if counted:
        progress = progress.but(cycle_misses=max(progress.cycle_misses - 1, 0))
    if counted and progress.cycle_closed_at:
        state = "learning" if progress.state == "needs_review" else progress.state
        progress = progress.but(cycle_closed_at=None, state=state, reopened=True)
    if len(run) > progress.consecutive_correct and not progress.cycle_closed_at:
        progress = progress.but(consecutive_correct=len(run), run=run)
    return progress


def with_pre_test_back(progress: Progress, criteria: PassCriteria, rest: Outcomes) -> Progress:
    """It opens again if, with the `rest` of its answers, it could still skip the topic."""
    at_best: Outcomes = {"A": True, "B": True, "C": True, **rest}
    if verdict_on(progress, criteria, at_best) != "mastered":
        return progress
    return progress.but(state="probing", verdict=None, reopened=True)


def waive(progress: Progress, criteria: PassCriteria, now: datetime) -> Progress:
    return _mastered(progress, "waiver", criteria.threshold, now)


def confirm(progress: Progress, now: datetime) -> Progress:
    """Reading shows no skill, so the estimate stays where it was."""
    return _mastered(progress, "confirmation", Decimal(0), now)


def needs_easier_lesson(progress: Progress) -> bool:
    struggling = progress.consecutive_failed >= FAILURES_BEFORE_EASIER_LESSON
    return struggling and progress.state != "mastered"


def _with_evidence(progress: Progress, error: ErrorKind | None) -> Progress:
    score = 0 if error else 1
    mastery = round((1 - _NEW_EVIDENCE) * progress.mastery + _NEW_EVIDENCE * score, 4)
    return progress.but(
        mastery=mastery,
        consecutive_failed=progress.consecutive_failed + 1 if error else 0,
        last_error_kind=error or progress.last_error_kind,
    )


def _mastered(progress: Progress, route: Route, at_least: Decimal, now: datetime) -> Progress:
    return progress.but(
        state="mastered",
        route=route,
        mastery=max(progress.mastery, at_least),
        mastered_at=now,
        cycle_closed_at=None,
    )
