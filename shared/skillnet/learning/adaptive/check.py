"""The check: reviewed questions, one at a time, until three in a row are right."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.errors import Conflict
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.learning.adaptive import answers_sql, dealing, mastery, progress_sql, retraining
from skillnet.learning.adaptive.admission import TopicVisit, admit
from skillnet.learning.adaptive.advancing import advance
from skillnet.learning.adaptive.deals import History, QuestionRead, StoredDeal
from skillnet.learning.adaptive.mastery import Progress
from skillnet.people import rates
from skillnet.people.actor import Actor
from skillnet.records import enrollments


class CheckRead(QuestionRead):
    consecutive_correct: int
    run_length: int = mastery.RUN
    # Before the check closes for a while; null where there is no limit.
    misses_left: int | None


class CheckLeft(Value):
    # A run was under way, and starts again.
    restarted: bool


def current_question(platform: Platform, learner: Actor, node_id: UUID) -> CheckRead:
    """The same question until it is answered, so that asking again is no way round a hard one."""
    now = platform.now()
    with platform.db.tenant(learner.org_id) as tx:
        visit = admit(tx, learner.id, node_id)
        stored = visit.past_pre_test()
        progress = resumed(visit, stored, now)
        if progress != stored:
            advance(tx, visit, stored, progress, now)
        deal = answers_sql.open_check_question(tx, node_id, learner.id)
        if deal is None:
            deal = _deal(platform, tx, visit, stored.id, progress)
            # A later round can begin here, on a node whose pre-test is already behind them.
            enrollments.mark_started(tx, visit.enrollment_id)
        question = visit.shown(tx, deal)
    return CheckRead(
        **dict(question),
        consecutive_correct=progress.consecutive_correct,
        misses_left=mastery.misses_left(progress, visit.criteria),
    )


def leave(platform: Platform, learner: Actor, node_id: UUID) -> CheckLeft:
    """For the lesson. A critical run starts again at no cost, and asks what was left unanswered."""
    with platform.db.tenant(learner.org_id) as tx:
        visit = admit(tx, learner.id, node_id)
        stored = visit.past_pre_test()
        if not visit.revision.critical or stored.state == "mastered":
            return CheckLeft(restarted=False)
        had_question = answers_sql.void_open_check_question(tx, stored.id, for_lesson=True)
        progress_sql.save(tx, stored.id, stored.but(consecutive_correct=0), visit.revision.id)
        return CheckLeft(restarted=had_question or stored.consecutive_correct > 0)


@now_or_later
def topics_in_a_run(tx: Tx, user_id: UUID) -> Later[list[UUID]]:
    return answers_sql.topics_in_a_run.later(tx, user_id)


def refuse_help_in_a_run(in_a_run: list[UUID], node_id: UUID | None) -> None:
    """On that topic. Asked elsewhere, the tutor withholds its sections."""
    if node_id in in_a_run:
        raise Conflict(
            "check_under_way",
            "The tutor is closed during a check. Finish the run, or go back to its lesson.",
            node_id=node_id,
        )


def resumed(visit: TopicVisit, progress: Progress, now: datetime) -> Progress:
    """The progress with its check open, or the reason why it is not."""
    if progress.state == "mastered":
        raise Conflict("already_mastered", "You have already mastered this node.")
    if visit.revision.proof == "confirm":
        raise Conflict("no_check", "This topic has no check. Read its lesson, and confirm it.")
    if when := mastery.reopens_at(progress, visit.criteria, now):
        raise Conflict(
            "cycle_closed",
            "The check is closed for now, after six misses. The lesson stays open, and your "
            "manager can reopen the check sooner.",
            reopens_at=when,
        )
    return mastery.resume(progress)


def _deal(
    platform: Platform, tx: Tx, visit: TopicVisit, progress_id: UUID, progress: Progress
) -> StoredDeal:
    # Misses on a topic that is not critical, and leaving for the lesson, have no other limit.
    rates.count_today(tx, visit.user_id, "questions", platform.now(), visit.node_id)
    dealt = answers_sql.deals_in_all_rounds(tx, visit.enrollment_id, visit.node_id)
    numbers = progress.run if progress.consecutive_correct else ()
    run = [deal for deal in dealt if deal.progress_id == progress_id and deal.number in numbers]
    history = History(dealt, run, retraining.questions_on_changes(tx, visit))
    deal = dealing.next_question(visit.bank, history, progress, visit.criteria, platform.chance)
    # Another tab may still show it, and would send an index into the options as they were then.
    last = next((each for each in reversed(dealt) if each.question_id == deal.question_id), None)
    if last and last.left_for_lesson and last.revision_id == visit.revision.id:
        deal = deal.but(item=last.item)
    return answers_sql.deal(tx, progress_id, visit.revision.id, deal, platform.now(), numbers)
