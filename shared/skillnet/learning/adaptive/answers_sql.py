"""SQL on the questions dealt to a learner and the answers given."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.values import Value
from skillnet.exercises.grading import Answer
from skillnet.learning.adaptive.deals import Deal, StoredDeal
from skillnet.learning.adaptive.mastery import Outcomes
from skillnet.learning.adaptive.progress_sql import ENROLLMENT_AT_NODE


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


def pre_test(tx: Tx, progress_id: UUID) -> list[StoredDeal]:
    return tx.all(
        StoredDeal,
        """
        SELECT * FROM deals WHERE progress_id = %(id)s AND slot IS NOT NULL AND NOT voided
        ORDER BY slot
        """,
        id=progress_id,
    )


def pre_tested_nodes(tx: Tx, enrollment_id: UUID) -> list[UUID]:
    return tx.values(
        """
        SELECT node_id FROM progress p WHERE enrollment_id = %(id)s AND NOT superseded
        AND EXISTS (SELECT FROM deals WHERE progress_id = p.id AND slot IS NOT NULL)
        """,
        id=enrollment_id,
    )


def pre_test_outcomes(tx: Tx, progress_id: UUID) -> Outcomes:
    deals = pre_test(tx, progress_id)
    return {deal.slot: deal.passed for deal in deals if deal.slot and deal.passed is not None}


def deals_in_all_rounds(tx: Tx, enrollment_id: UUID, node_id: UUID) -> list[StoredDeal]:
    return tx.all(
        StoredDeal,
        """
        SELECT d.* FROM progress p
        JOIN rounds r ON r.id = p.round_id JOIN deals d ON d.progress_id = p.id
        WHERE p.enrollment_id = %(enrollment_id)s AND p.node_id = %(node_id)s
        ORDER BY r.number, d.number
        """,
        enrollment_id=enrollment_id,
        node_id=node_id,
    )


@now_or_later
def open_check_question(tx: Tx, node_id: UUID, user_id: UUID) -> Later[StoredDeal | None]:
    return tx.ask_first(
        StoredDeal,
        f"""
        SELECT * FROM deals WHERE slot IS NULL AND passed IS NULL AND progress_id = (
            SELECT id FROM progress WHERE enrollment_id = ({ENROLLMENT_AT_NODE})
            AND node_id = %(node_id)s AND NOT superseded
        )
        """,
        node_id=node_id,
        user_id=user_id,
    )


class _Topic(Value):
    node_id: UUID


@now_or_later
def topics_in_a_run(tx: Tx, user_id: UUID) -> Later[list[UUID]]:
    """On critical topics, in any course: a question in hand, or right answers to lose."""
    return tx.ask(
        _Topic,
        """
        SELECT p.node_id
        FROM enrollments e
        JOIN progress p ON p.enrollment_id = e.id AND NOT p.superseded AND p.state = 'learning'
        JOIN nodes n ON n.id = p.node_id AND n.live_position IS NOT NULL
        JOIN revisions v ON v.id = n.live_revision_id
        JOIN deals d ON d.progress_id = p.id AND d.slot IS NULL
        WHERE e.user_id = %(user_id)s AND v.criticality = 'critical' AND v.proof = 'check'
          AND (d.passed IS NULL OR p.consecutive_correct > 0)
        GROUP BY p.node_id
        """,
        user_id=user_id,
    ).then(lambda rows: [row.node_id for row in rows])


def deal(
    tx: Tx, progress_id: UUID, revision_id: UUID, deal: Deal, now: datetime, run: Sequence[int] = ()
) -> StoredDeal:
    return tx.one(
        StoredDeal,
        """
        INSERT INTO deals (progress_id, number, cycle, revision_id, question_id, slot, fact_id,
                           item, statements, run, dealt_at)
        SELECT id, (SELECT count(*) + 1 FROM deals WHERE progress_id = p.id), cycle,
               %(revision_id)s, %(question_id)s, %(slot)s, %(fact_id)s, %(item)s, %(statements)s,
               %(run)s, %(now)s
        FROM progress p WHERE id = %(progress_id)s
        RETURNING *
        """,
        **dict(deal) | {"statements": as_json(deal.statements)},
        progress_id=progress_id,
        revision_id=revision_id,
        run=run,
        now=now,
    )


def set_translation(tx: Tx, deal: StoredDeal) -> None:
    tx.run(
        """
        UPDATE deals SET translation = %(translation)s
        WHERE progress_id = %(progress_id)s AND number = %(number)s
        """,
        progress_id=deal.progress_id,
        number=deal.number,
        translation=deal.translation,
    )


def close_deal(tx: Tx, deal: StoredDeal, now: datetime) -> None:
    """Before the learner advances: a certificate's evidence must hold the answer that earns it."""
    tx.send(
        """
        UPDATE deals SET passed = %(passed)s, misjudged = %(misjudged)s, answered_at = %(now)s
        WHERE progress_id = %(progress_id)s AND number = %(number)s
        """,
        progress_id=deal.progress_id,
        number=deal.number,
        passed=deal.passed,
        misjudged=deal.misjudged,
        now=now,
    )


def void(tx: Tx, progress_id: UUID, number: int) -> None:
    tx.run(
        """
        UPDATE deals SET voided = true, passed = false
        WHERE progress_id = %(id)s AND number = %(number)s
        """,
        id=progress_id,
        number=number,
    )


def void_open_check_question(tx: Tx, progress_id: UUID, *, for_lesson: bool = False) -> bool:
    """Whether there was one."""
    return bool(
        tx.run(
            """
            UPDATE deals SET voided = true, passed = false, left_for_lesson = %(for_lesson)s
            WHERE progress_id = %(id)s AND slot IS NULL AND passed IS NULL
            """,
            id=progress_id,
            for_lesson=for_lesson,
        )
    )


def record(tx: Tx, attempt: Attempt) -> None:
    tx.send(
        """
        INSERT INTO attempts (id, user_id, progress_id, item_id, deal_number, render_id, answer,
                              passed, result, latency_ms)
        VALUES (%(id)s, %(user_id)s, %(progress_id)s, %(item_id)s, %(deal_number)s, %(render_id)s,
                %(answer)s, %(passed)s, %(result)s, %(latency_ms)s)
        """,
        **dict(attempt),
    )


@now_or_later
def attempt(tx: Tx, user_id: UUID, attempt_id: UUID) -> Later[Attempt | None]:
    return tx.ask_first(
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


@now_or_later
def lesson_tries(tx: Tx, progress_id: UUID, render_id: UUID | None) -> Later[dict[str, Tries]]:
    return tx.ask(
        Tries,
        """
        SELECT item_id, count(*) FILTER (WHERE NOT passed) AS failures, bool_or(passed) AS passed
        FROM attempts WHERE progress_id = %(id)s AND render_id = %(render_id)s GROUP BY item_id
        """,
        id=progress_id,
        render_id=render_id,
    ).then(lambda rows: {row.item_id: row for row in rows})
