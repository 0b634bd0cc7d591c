"""The check: reviewed questions, one at a time, until three in a row are right."""

from datetime import datetime
from uuid import UUID

from skillnet.base.errors import Conflict
from skillnet.base.platform import Platform
from skillnet.exercises.items import shuffled
from skillnet.learning.adaptive import answers_sql, dealing, mastery, retraining
from skillnet.learning.adaptive.admission import TopicVisit, admit
from skillnet.learning.adaptive.advancing import advance
from skillnet.learning.adaptive.dealing import QuestionRead
from skillnet.learning.adaptive.mastery import Progress
from skillnet.people.actor import Actor
from skillnet.records import enrollments


class CheckRead(QuestionRead):
    consecutive_correct: int
    run_length: int = mastery.RUN
    # Before the check closes for a while; null where there is no limit.
    misses_left: int | None


def current_question(platform: Platform, learner: Actor, node_id: UUID) -> CheckRead:
    """The same question until it is answered, so that asking again is no way round a hard one."""
    now = platform.now()
    with platform.db.tenant(learner.org_id) as tx:
        visit = admit(tx, learner.id, node_id)
        stored = visit.past_pre_test()
        progress = resumed(visit, stored, now)
        if progress != stored:
            advance(tx, visit, stored, progress, now)
        deal = answers_sql.open_check_question(tx, stored.id)
        if deal is None:
            history = answers_sql.deals_in_all_rounds(tx, visit.enrollment_id, node_id)
            changed = retraining.changed_facts(tx, visit)
            question = dealing.next_question(
                visit.revision.questions, history, progress, visit.criteria, learner.id, changed
            )
            served = shuffled(question.item, platform.chance)
            deal = answers_sql.deal(tx, stored.id, visit.revision.id, question, served, now)
            # A later round can begin here, on a node whose pre-test is already behind them.
            enrollments.mark_started(tx, visit.enrollment_id)
    return CheckRead(
        **dict(deal.served()),
        consecutive_correct=progress.consecutive_correct,
        misses_left=mastery.misses_left(progress, visit.criteria),
    )


def resumed(visit: TopicVisit, progress: Progress, now: datetime) -> Progress:
    """The progress with its check open, or the reason why it is not."""
    if progress.state == "mastered":
        raise Conflict("already_mastered", "You have already mastered this node.")
    if when := mastery.reopens_at(progress, visit.criteria, now):
        raise Conflict(
            "cycle_closed",
            "The check is closed for now, after six misses. The lesson stays open, and your "
            "manager can reopen the check sooner.",
            reopens_at=when,
        )
    return mastery.resume(progress)
