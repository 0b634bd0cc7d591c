"""The pre-test: up to three questions, once, that let a learner skip what they know."""

from collections.abc import Sequence
from typing import Literal
from uuid import UUID, uuid4

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Score, Value
from skillnet.courses.content import Slot
from skillnet.exercises.grading import Answer, error_in
from skillnet.exercises.items import shuffled
from skillnet.learning.adaptive import answers_sql, mastery, progress_sql, retraining
from skillnet.learning.adaptive.admission import TopicVisit, admit
from skillnet.learning.adaptive.advancing import advance
from skillnet.learning.adaptive.answers_sql import Attempt
from skillnet.learning.adaptive.dealing import Deal, QuestionRead
from skillnet.learning.adaptive.mastery import Progress, State, Verdict
from skillnet.learning.adaptive.progress_sql import StoredProgress
from skillnet.learning.profile import profiles_sql
from skillnet.people.actor import Actor
from skillnet.records import enrollments, skills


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


def open_or_resume(platform: Platform, learner: Actor, node_id: UUID) -> ProbeRead:
    with platform.db.tenant(learner.org_id) as tx:
        visit = admit(tx, learner.id, node_id)
        stored = visit.stored or _open(platform, tx, visit)
        deals = _deals(tx, stored)
    waiting = [deal.served() for deal in deals if deal.passed is None]
    return ProbeRead(
        probe_id=stored.id,
        node_id=node_id,
        items=waiting if stored.state == "probing" else [],
        answered=len(deals) - len(waiting),
        can_skip=visit.criteria.skippable and not stored.diagnostic,
        # A waiver closes a pre-test without a verdict of its own.
        verdict=stored.verdict or ("mastered" if stored.state == "mastered" else None),
        state=stored.state,
    )


def answer(
    platform: Platform, learner: Actor, node_id: UUID, form: ProbeAnswer
) -> ProbeAnswerResult:
    with platform.db.tenant(learner.org_id) as tx:
        visit = admit(tx, learner.id, node_id)
        stored = visit.stored
        if stored is None or stored.id != form.probe_id:
            raise NotFound("pre-test")
        deals = _deals(tx, stored)
        deal = next((deal for deal in deals if str(deal.question_id) == form.item_id), None)
        if deal is None:
            raise NotFound("question in this pre-test", "item_not_served")
        if deal.passed is not None or stored.state != "probing":
            return _earlier_result(tx, stored, deal, form)
        passed = error_in(deal.item, form.answer, visit.language) is None
        answers_sql.close_deal(tx, stored.id, deal.number, passed, platform.now())
        deals = [each.but(passed=passed) if each is deal else each for each in deals]
        enrollments.mark_started(tx, visit.enrollment_id)
        result = _judge(platform, tx, visit, stored, deals, form.item_id, passed)
        attempt = Attempt(
            id=uuid4(),
            user_id=learner.id,
            progress_id=stored.id,
            item_id=form.item_id,
            deal_number=deal.number,
            answer=form.answer,
            passed=passed,
            result=result.model_dump(mode="json"),
        )
        answers_sql.record(tx, attempt)
        return result


def outcomes(tx: Tx, stored: StoredProgress) -> mastery.Outcomes:
    return _outcomes(_deals(tx, stored))


def opening_progress(tx: Tx, visit: TopicVisit) -> Progress:
    profile = profiles_sql.of(tx, visit.user_id)
    return mastery.open_pre_test(
        skill=skills.level_held(tx, visit.user_id, visit.context.skill_id),
        diagnostic=profile.experience_level == "none" and profile.nodes_completed == 0,
    )


def _open(platform: Platform, tx: Tx, visit: TopicVisit) -> StoredProgress:
    shown_a_change = retraining.is_shown_a_change(tx, visit)
    stored = progress_sql.begin(tx, visit.enrollment_id, visit.node_id, opening_progress(tx, visit))
    if shown_a_change:
        experience = profiles_sql.of(tx, visit.user_id).experience_level
        progress = mastery.without_pre_test(stored, visit.criteria, experience)
        progress_sql.save(tx, stored.id, progress, visit.revision.id)
        return stored.but(**dict(progress))
    _deal(platform, tx, visit, stored, "A")
    _deal(platform, tx, visit, stored, "B")
    return stored


def _judge(
    platform: Platform,
    tx: Tx,
    visit: TopicVisit,
    stored: StoredProgress,
    deals: Sequence[Deal],
    item_id: str,
    passed: bool,
) -> ProbeAnswerResult:
    now, so_far = platform.now(), _outcomes(deals)
    experience = profiles_sql.of(tx, visit.user_id).experience_level
    progress = mastery.after_pre_test_answer(stored, visit.criteria, so_far, experience, now)
    waiting = next((deal for deal in deals if deal.passed is None), None)
    if progress.verdict is None and waiting is None:
        waiting = _deal(platform, tx, visit, stored, "C")
    following = waiting.served() if waiting and progress.verdict is None else None
    return ProbeAnswerResult(
        item_id=item_id,
        score=int(passed),
        passed=passed,
        verdict=progress.verdict,
        estimate=mastery.estimate(so_far),
        next_item_id=following.item_id if following else None,
        next_item=following,
        render_hint="skip" if progress.verdict == "mastered" else "prefetch",
        course_completed=advance(tx, visit, stored, progress, now),
    )


def _earlier_result(
    tx: Tx, stored: StoredProgress, deal: Deal, form: ProbeAnswer
) -> ProbeAnswerResult:
    """The same answer again is a retry after a lost reply; another one is a second go."""
    earlier = answers_sql.attempt_on_deal(tx, stored.id, deal.number)
    if earlier is None or earlier.answer != form.answer:
        raise Conflict("already_answered", "Each pre-test question is answered once.")
    return ProbeAnswerResult.model_validate(earlier.result)


def _deal(
    platform: Platform, tx: Tx, visit: TopicVisit, stored: StoredProgress, slot: Slot
) -> Deal:
    question = next(question for question in visit.revision.questions if question.slot == slot)
    served = shuffled(question.item, platform.chance)
    return answers_sql.deal(tx, stored.id, visit.revision.id, question, served, platform.now())


def _deals(tx: Tx, stored: StoredProgress) -> list[Deal]:
    return [deal for deal in answers_sql.deals(tx, stored.id) if deal.slot]


def _outcomes(deals: Sequence[Deal]) -> mastery.Outcomes:
    return {deal.slot: deal.passed for deal in deals if deal.slot and deal.passed is not None}
