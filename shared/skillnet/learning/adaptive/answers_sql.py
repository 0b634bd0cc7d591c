"""SQL on the questions dealt to a learner and the answers given."""

from datetime import datetime
from typing import Any
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.courses.revisions import StoredQuestion
from skillnet.exercises.grading import Answer
from skillnet.exercises.items import Item
from skillnet.learning.adaptive.dealing import Deal


class Attempt(Value):
    id: UUID
    user_id: UUID
    progress_id: UUID
    item_id: str
    # One of the two: a dealt question, or a lesson's.
    deal_number: int | None = None
    render_id: UUID | None = None
    answer: Answer
    passed: bool
    # The reply as it was sent, for a client that sends the answer again.
    result: dict[str, Any]
    latency_ms: int | None = None


class Tries(Value):
    item_id: str
    failures: int = 0
    passed: bool = False


def deals(tx: Tx, progress_id: UUID) -> list[Deal]:
    return tx.all(
        Deal, "SELECT * FROM deals WHERE progress_id = %(id)s ORDER BY number", id=progress_id
    )


def deals_in_all_rounds(tx: Tx, enrollment_id: UUID, node_id: UUID) -> list[Deal]:
    return tx.all(
        Deal,
        """
        SELECT d.* FROM progress p
        JOIN rounds r ON r.id = p.round_id JOIN deals d ON d.progress_id = p.id
        WHERE p.enrollment_id = %(enrollment_id)s AND p.node_id = %(node_id)s
        ORDER BY r.number, d.number
        """,
        enrollment_id=enrollment_id,
        node_id=node_id,
    )


def open_check_question(tx: Tx, progress_id: UUID) -> Deal | None:
    return tx.first(
        Deal,
        "SELECT * FROM deals WHERE progress_id = %(id)s AND slot IS NULL AND passed IS NULL",
        id=progress_id,
    )


def deal(
    tx: Tx,
    progress_id: UUID,
    revision_id: UUID,
    question: StoredQuestion,
    served: Item,
    now: datetime,
) -> Deal:
    return tx.one(
        Deal,
        """
        INSERT INTO deals
            (progress_id, number, cycle, revision_id, question_id, slot, fact_id, item, dealt_at)
        SELECT id, (SELECT count(*) + 1 FROM deals WHERE progress_id = p.id), cycle,
               %(revision_id)s, %(question_id)s, %(slot)s, %(fact_id)s, %(item)s, %(now)s
        FROM progress p WHERE id = %(progress_id)s
        RETURNING *
        """,
        progress_id=progress_id,
        revision_id=revision_id,
        question_id=question.id,
        slot=question.slot,
        fact_id=question.fact_id,
        item=served,
        now=now,
    )


def close_deal(tx: Tx, progress_id: UUID, number: int, passed: bool, now: datetime) -> None:
    """Before the learner advances: a certificate's evidence must hold the answer that earns it."""
    tx.run(
        """
        UPDATE deals SET passed = %(passed)s, answered_at = %(now)s
        WHERE progress_id = %(progress_id)s AND number = %(number)s
        """,
        progress_id=progress_id,
        number=number,
        passed=passed,
        now=now,
    )


def record(tx: Tx, attempt: Attempt) -> None:
    tx.run(
        """
        INSERT INTO attempts (id, user_id, progress_id, item_id, deal_number, render_id, answer,
                              passed, result, latency_ms)
        VALUES (%(id)s, %(user_id)s, %(progress_id)s, %(item_id)s, %(deal_number)s, %(render_id)s,
                %(answer)s, %(passed)s, %(result)s, %(latency_ms)s)
        """,
        **dict(attempt),
    )


def attempt(tx: Tx, user_id: UUID, attempt_id: UUID) -> Attempt | None:
    return tx.first(
        Attempt,
        "SELECT * FROM attempts WHERE user_id = %(user_id)s AND id = %(id)s",
        user_id=user_id,
        id=attempt_id,
    )


def attempt_on_deal(tx: Tx, progress_id: UUID, number: int) -> Attempt | None:
    return tx.first(
        Attempt,
        "SELECT * FROM attempts WHERE progress_id = %(id)s AND deal_number = %(number)s",
        id=progress_id,
        number=number,
    )


def lesson_tries(tx: Tx, progress_id: UUID, render_id: UUID) -> dict[str, Tries]:
    rows = tx.all(
        Tries,
        """
        SELECT item_id, count(*) FILTER (WHERE NOT passed) AS failures, bool_or(passed) AS passed
        FROM attempts WHERE progress_id = %(id)s AND render_id = %(render_id)s GROUP BY item_id
        """,
        id=progress_id,
        render_id=render_id,
    )
    return {row.item_id: row for row in rows}
