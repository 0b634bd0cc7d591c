"""Answers to the check and to a lesson's own questions."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import Field

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict
from skillnet.base.llm.routing import purpose_for
from skillnet.base.platform import Platform
from skillnet.base.values import Score, Value
from skillnet.courses import topics
from skillnet.exercises.grading import Answer, ErrorKind, error_in, solution
from skillnet.learning.adaptive import answers_sql, check, mastery
from skillnet.learning.adaptive.admission import TopicVisit, admit
from skillnet.learning.adaptive.advancing import advance
from skillnet.learning.adaptive.answers_sql import Attempt, Tries
from skillnet.learning.adaptive.deals import StoredDeal
from skillnet.learning.adaptive.mastery import Progress, State
from skillnet.learning.adaptive.progress_sql import StoredProgress
from skillnet.learning.adaptive.shown_rules import Citation, TopicRule, rule_of, rules_of
from skillnet.learning.lessons import renders_sql
from skillnet.learning.lessons.brief import LessonQuestion
from skillnet.learning.profile import events
from skillnet.learning.profile.events_sql import EventType
from skillnet.people import rates
from skillnet.people.actor import Actor


class NodeAnswer(Value):
    item_id: str = Field(max_length=100)
    answer: Answer
    # Chosen by the client. Sending it again returns the stored result.
    attempt_id: UUID
    render_id: UUID | None = None
    latency_ms: int | None = Field(default=None, ge=0, lt=2**31)


class Feedback(Value):
    feedback: str | None = None
    # A lesson question's, once it is passed or has been failed four times. Never the check's.
    correct_answer: tuple[str, ...] | None = None
    # What the manual says, after a check question; not where it could answer the run's next one.
    source: Citation | None = None


class NodeAttemptResult(Feedback):
    # After a miss in the check. The next run asks them again.
    missed_rules: tuple[TopicRule, ...] = ()
    # All of the topic's, once it is mastered without its lesson.
    rules: tuple[TopicRule, ...] = ()
    score: Score
    passed: bool
    error_kind: ErrorKind | None
    mastery: Score
    state: State
    consecutive_correct: int
    consecutive_failed: int
    misses_left: int | None
    reopens_at: datetime | None
    # Asking for the lesson with `force` now gives an easier one.
    easier_lesson_offered: bool
    next: Literal["retry", "next_item", "next_node"]
    course_completed: bool


class _Outcome(Value):
    progress: Progress
    error: ErrorKind | None
    feedback: Feedback
    missed_rules: tuple[TopicRule, ...] = ()
    retry: bool = False
    deal_number: int | None = None
    render_id: UUID | None = None


def answer(
    platform: Platform, learner: Actor, node_id: UUID, form: NodeAnswer
) -> NodeAttemptResult:
    now = platform.now()
    with platform.db.tenant(learner.org_id) as tx:
        admitted = admit.later(tx, learner.id, node_id)
        sent = answers_sql.attempt.later(tx, learner.id, form.attempt_id)
        in_hand = answers_sql.open_check_question.later(tx, node_id, learner.id)
        visit = admitted.get()
        if earlier := sent.get():
            if earlier.item_id != form.item_id:
                raise Conflict("attempt_reused", "This attempt id was used for another question.")
            return NodeAttemptResult.model_validate(earlier.result)
        stored = visit.past_pre_test()
        deal = in_hand.get()
        if deal and str(deal.question_id) == form.item_id:
            outcome = _in_check(tx, visit, stored, deal, form.answer, now)
        else:
            outcome = _in_lesson(tx, visit, stored, form, now)
        completed = advance(tx, visit, stored, outcome.progress, now)
        easier = _offers_easier_lesson(platform, tx, visit, outcome.progress)
        result = _result(visit, outcome, now, completed=completed, easier=easier)
        attempt = Attempt(
            id=form.attempt_id,
            user_id=learner.id,
            progress_id=stored.id,
            item_id=form.item_id,
            deal_number=outcome.deal_number,
            render_id=outcome.render_id,
            answer=form.answer,
            passed=result.passed,
            result=result.model_dump(mode="json"),
            latency_ms=form.latency_ms,
        )
        answers_sql.record(tx, attempt)
        return result


def unread_rules(visit: TopicVisit, progress: Progress) -> tuple[TopicRule, ...]:
    """A certificate says that every rule was shown, also to someone who needed no lesson."""
    had_lesson = visit.stored is not None and visit.stored.pinned_render_id is not None
    owed = progress.route == "probe" or (progress.route == "check" and not had_lesson)
    return rules_of(visit.revision.pack.facts, visit.translator) if owed else ()


def lesson_feedback(question: LessonQuestion, tries: Tries) -> Feedback:
    if not _solved(tries):
        return Feedback()
    return Feedback(feedback=question.explanation or None, correct_answer=solution(question.item))


def _solved(tries: Tries) -> bool:
    return tries.passed or tries.failures >= mastery.FAILURES_BEFORE_SOLUTION


def _in_check(
    tx: Tx,
    visit: TopicVisit,
    stored: StoredProgress,
    deal: StoredDeal,
    given: Answer,
    now: datetime,
) -> _Outcome:
    progress = check.resumed(visit, stored, now)
    deal, error = deal.answered(given, visit.language)
    answers_sql.close_deal(tx, deal, now)
    dealt_from = visit.revision
    if deal.revision_id != dealt_from.id:
        dealt_from = topics.revision(tx, deal.revision_id)
    missed_ids = {part.fact_id for part in deal.missed}
    missed = [fact for fact in dealt_from.pack.facts if fact.id in missed_ids]
    # Later sorts of a run come back to the same rules, so a right answer is shown none.
    shown = None if visit.bank.statements else dealt_from.pack.fact(deal.fact_id)
    shown = missed[0] if missed else shown
    source = shown and Citation(**dict(rule_of(shown, visit.translator)))
    progress = progress.but(run=(*deal.run, deal.number))
    return _Outcome(
        progress=mastery.after_check_answer(progress, visit.criteria, error, now),
        error=error,
        feedback=Feedback(feedback=shown and shown.quote, source=source),
        missed_rules=rules_of(missed, visit.translator),
        deal_number=deal.number,
    )


def _in_lesson(
    tx: Tx, visit: TopicVisit, stored: StoredProgress, form: NodeAnswer, now: datetime
) -> _Outcome:
    render = renders_sql.seen_with_question(tx, visit.user_id, visit.node_id, form.item_id)
    if render is None or render.lesson is None or form.render_id not in (None, render.id):
        raise Conflict("item_not_served", "This question is not waiting for your answer.")
    rates.count_today(tx, visit.user_id, "lesson_answers", now, visit.node_id)
    question = render.lesson.questions[form.item_id]
    error = error_in(question.item, form.answer, render.brief.language)
    earlier = answers_sql.lesson_tries(tx, stored.id, render.id)
    tries = earlier.get(form.item_id, Tries(item_id=form.item_id))
    # Not the check's answers: everyone must give those, so they show no taste for exercises.
    if form.item_id not in earlier:
        kind: EventType = "quiz_wrong" if error else "quiz_correct"
        events.record_event(tx, visit.user_id, visit.node_id, kind, "ejercicio", now)
    progress: Progress = stored
    if not _solved(tries):
        progress = mastery.after_lesson_answer(stored, error, tries.failures + 1)
    tries = tries.but(failures=tries.failures + 1) if error else tries.but(passed=True)
    return _Outcome(
        progress=progress,
        error=error,
        feedback=lesson_feedback(question, tries),
        retry=not _solved(tries),
        render_id=render.id,
    )


def _offers_easier_lesson(
    platform: Platform, tx: Tx, visit: TopicVisit, progress: Progress
) -> bool:
    """Only with a model: the source alone has one way to say it."""
    purpose = purpose_for(visit.revision.default_ui_format)
    return (
        mastery.needs_easier_lesson(progress) and platform.models.name_for(tx, purpose) is not None
    )


def _result(
    visit: TopicVisit, outcome: _Outcome, now: datetime, *, completed: bool, easier: bool
) -> NodeAttemptResult:
    progress = outcome.progress
    reopens_at = mastery.reopens_at(progress, visit.criteria, now)
    node_over = progress.state == "mastered" or reopens_at is not None
    return NodeAttemptResult(
        **dict(outcome.feedback),
        missed_rules=outcome.missed_rules,
        rules=unread_rules(visit, progress),
        score=0 if outcome.error else 1,
        passed=outcome.error is None,
        error_kind=outcome.error,
        mastery=progress.mastery,
        state=progress.state,
        consecutive_correct=progress.consecutive_correct,
        consecutive_failed=progress.consecutive_failed,
        misses_left=mastery.misses_left(progress, visit.criteria),
        reopens_at=reopens_at,
        easier_lesson_offered=easier,
        next="retry" if outcome.retry else "next_node" if node_over else "next_item",
        course_completed=completed,
    )
