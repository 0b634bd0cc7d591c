"""Taking back questions that learners have in hand, once the node no longer asks them."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.courses import topics
from skillnet.courses.revisions import Revision, StoredQuestion
from skillnet.exercises.items import shuffled
from skillnet.learning.adaptive import dealt_questions_sql


def withdraw_outdated(platform: Platform, tx: Tx, node_ids: Sequence[UUID]) -> None:
    """A check deals its next question, at no cost. A pre-test gets the one now in that place."""
    for held in dealt_questions_sql.held_questions(tx, node_ids):
        live = topics.revision(tx, held.live_revision_id)
        asked = topics.revision(tx, held.revision_id).question(held.question_id)
        still = live.question(held.question_id)
        if asked and still and asked.item == still.item:
            continue
        if held.slot is None:
            dealt_questions_sql.void_open_questions(tx, held.progress_ids)
            continue
        successor = next(question for question in live.questions if question.slot == held.slot)
        for progress_id in held.progress_ids:
            served = shuffled(successor.item, platform.chance)
            dealt_questions_sql.exchange(tx, progress_id, live.id, successor, served)


def void(
    platform: Platform, tx: Tx, live: Revision, revision_ids: list[UUID], question: StoredQuestion
) -> int:
    """Takes back a faulty question of these revisions. How many learners got a miss back."""
    successor = next((each for each in live.questions if each.slot == question.slot), None)
    if question.slot and successor:
        for progress_id in dealt_questions_sql.open_pre_tests(tx, revision_ids, question.id):
            served = shuffled(successor.item, platform.chance)
            dealt_questions_sql.exchange(tx, progress_id, live.id, successor, served)
    return dealt_questions_sql.refund(tx, live.node_id, revision_ids, question.id)
