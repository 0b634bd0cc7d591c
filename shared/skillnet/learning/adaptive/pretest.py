"""The pre-test: up to three questions, once, that let a learner skip what they know."""

from typing import Literal, NamedTuple
from uuid import UUID, uuid4

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Score, Value
from skillnet.courses.content import Slot
from skillnet.exercises.grading import Answer
from skillnet.learning.adaptive import answers_sql, mastery, pretest_dealing, retraining
from skillnet.learning.adaptive.admission import TopicVisit, admit, begun, without_pre_test
from skillnet.learning.adaptive.advancing import advance
from skillnet.learning.adaptive.answering import unread_rules
from skillnet.learning.adaptive.answers_sql import Attempt
from skillnet.learning.adaptive.deals import History, QuestionRead, StoredDeal
from skillnet.learning.adaptive.mastery import Outcomes, Progress, State, Verdict
from skillnet.learning.adaptive.progress_sql import StoredProgress
from skillnet.learning.adaptive.shown_rules import TopicRule
from skillnet.learning.profile import profiles_sql
from skillnet.people.actor import Actor
from skillnet.records import enrollments


class ProbeRead(Value):
    probe_id: UUID
    node_id: UUID
    # Those still to answer.
    items: list[QuestionRead]
    answered: int
    # False when the lesson follows whatever the answers.
    can_skip: bool
    verdict: Verdict | None
    state: State
    # Every rule of the node, for someone whom the pre-test has let skip its lesson.
    rules: tuple[TopicRule, ...]


class ProbeAnswer(Value):
    probe_id: UUID
    item_id: str
    answer: Answer


class ProbeAnswerResult(Value):
    item_id: str
    score: Score
    passed: bool
    verdict: Verdict | None
    estimate: Score
    next_item_id: str | None
    next_item: QuestionRead | None
    # "prefetch": an answer has fixed the band, so a lesson can be written meanwhile.
    render_hint: Literal["prefetch", "skip"] | None
    course_completed: bool
    # As on `ProbeRead`.
    rules: tuple[TopicRule, ...] = ()


class _Step(NamedTuple):
    progress: Progress
    outcomes: Outcomes
    waiting: list[QuestionRead]
    course_completed: bool = False


def open_or_resume(platform: Platform, learner: Actor, node_id: UUID) -> ProbeRead:
    with platform.db.tenant(learner.org_id) as tx:
        visit = admit(tx, learner.id, node_id)
        retrains = visit.stored is None and retraining.is_shown_a_change(tx, visit)
        stored = without_pre_test(tx, visit) if retrains else begun(tx, visit)
        progress, outcomes, waiting, _ = _step(platform, tx, visit, stored)
        rules = unread_rules(visit, progress)
    return ProbeRead(
        probe_id=stored.id,
        node_id=node_id,
        items=waiting,
        answered=len(outcomes),
        can_skip=visit.criteria.skippable and not stored.diagnostic,
        # A waiver closes a pre-test without a verdict of its own.
        verdict=progress.verdict or ("mastered" if progress.state == "mastered" else None),
        state=progress.state,
        rules=rules,
    )


def answer(
    platform: Platform, learner: Actor, node_id: UUID, form: ProbeAnswer
) -> ProbeAnswerResult:
    with platform.db.tenant(learner.org_id) as tx:
        visit = admit(tx, learner.id, node_id)
        stored = visit.stored
        if stored is None or stored.id != form.probe_id:
            raise NotFound("pre-test")
        deals = answers_sql.pre_test(tx, stored.id)
        deal = next((deal for deal in deals if str(deal.question_id) == form.item_id), None)
        if deal is None:
            raise NotFound("question in this pre-test", "item_not_served")
        if deal.passed is not None or stored.state != "probing":
            return _earlier_result(tx, stored, deal, form)
        deal, error = deal.answered(form.answer, visit.language)
        answers_sql.close_deal(tx, deal, platform.now())
        enrollments.mark_started(tx, visit.enrollment_id)
        result = _result(visit, form.item_id, error is None, _step(platform, tx, visit, stored))
        attempt = Attempt(
            id=uuid4(),
            user_id=learner.id,
            progress_id=stored.id,
            item_id=form.item_id,
            deal_number=deal.number,
            answer=form.answer,
            passed=result.passed,
            result=result.model_dump(mode="json"),
        )
        answers_sql.record(tx, attempt)
        return result


def _step(platform: Platform, tx: Tx, visit: TopicVisit, stored: StoredProgress) -> _Step:
    """Gives the verdict, or deals what it still needs, which may replace a withdrawn question."""
    deals, now = answers_sql.pre_test(tx, stored.id), platform.now()
    outcomes = {deal.slot: deal.passed for deal in deals if deal.slot and deal.passed is not None}
    if stored.state != "probing":
        return _Step(stored, outcomes, [])
    needed = mastery.verdict_on(stored, visit.criteria, outcomes)
    if needed in ("mastered", "learning"):
        experience = profiles_sql.of(tx, visit.user_id).experience_level
        progress = mastery.after_pre_test_answer(stored, visit.criteria, outcomes, experience, now)
        return _Step(progress, outcomes, [], advance(tx, visit, stored, progress, now))
    due: tuple[Slot, ...] = ("C",) if needed == "C" else pretest_dealing.OPENING
    for slot in due:
        if all(deal.slot != slot for deal in deals):
            deals.append(_deal(platform, tx, visit, stored, slot, deals))
    waiting = [it for slot in due for it in deals if it.slot == slot and it.passed is None]
    return _Step(stored, outcomes, [visit.shown(tx, deal) for deal in waiting])


def _result(visit: TopicVisit, item_id: str, passed: bool, step: _Step) -> ProbeAnswerResult:
    following = next(iter(step.waiting), None)
    return ProbeAnswerResult(
        item_id=item_id,
        score=int(passed),
        passed=passed,
        verdict=step.progress.verdict,
        estimate=mastery.estimate(step.outcomes),
        next_item_id=following.item_id if following else None,
        next_item=following,
        render_hint="skip" if step.progress.verdict == "mastered" else "prefetch",
        course_completed=step.course_completed,
        rules=unread_rules(visit, step.progress),
    )


def _earlier_result(
    tx: Tx, stored: StoredProgress, deal: StoredDeal, form: ProbeAnswer
) -> ProbeAnswerResult:
    """The same answer again is a retry after a lost reply; another one is a second go."""
    earlier = answers_sql.attempt_on_deal(tx, stored.id, deal.number)
    if earlier is None or earlier.answer != form.answer:
        raise Conflict("already_answered", "Each pre-test question is answered once.")
    return ProbeAnswerResult.model_validate(earlier.result)


def _deal(
    platform: Platform,
    tx: Tx,
    visit: TopicVisit,
    stored: StoredProgress,
    slot: Slot,
    others: list[StoredDeal],
) -> StoredDeal:
    past = History(answers_sql.deals_in_all_rounds(tx, visit.enrollment_id, visit.node_id), others)
    deal = pretest_dealing.question_for(slot, visit.revision, visit.bank, past, platform.chance)
    return answers_sql.deal(tx, stored.id, visit.revision.id, deal, platform.now())
