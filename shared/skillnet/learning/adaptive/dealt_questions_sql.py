"""SQL that takes back questions which were dealt, and refunds what they cost."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.courses.content import Slot
from skillnet.courses.revisions import StoredQuestion
from skillnet.exercises.items import Item
from skillnet.learning.adaptive.mastery import MISSES_PER_CYCLE


class Held(Value):
    """A question that was dealt from an earlier revision, and who has yet to answer it."""

    live_revision_id: UUID
    revision_id: UUID
    question_id: UUID
    slot: Slot | None
    progress_ids: list[UUID]


def held_questions(tx: Tx, node_ids: Sequence[UUID]) -> list[Held]:
    return tx.all(
        Held,
        """
        SELECT n.live_revision_id, d.revision_id, d.question_id, d.slot,
               array_agg(p.id) AS progress_ids
        FROM nodes n
        JOIN progress p ON p.node_id = n.id AND NOT p.superseded AND p.state <> 'mastered'
        JOIN deals d ON d.progress_id = p.id AND d.passed IS NULL
        WHERE n.id = ANY (%(ids)s) AND d.revision_id <> n.live_revision_id
        GROUP BY 1, 2, 3, 4
        """,
        ids=node_ids,
    )


def void_open_questions(tx: Tx, progress_ids: Sequence[UUID]) -> None:
    tx.run(
        """
        UPDATE deals SET voided = true, passed = false
        WHERE progress_id = ANY (%(ids)s) AND slot IS NULL AND passed IS NULL
        """,
        ids=progress_ids,
    )


def refund(tx: Tx, node_id: UUID, revision_ids: Sequence[UUID], question_id: UUID) -> int:
    """Gives back the misses of the current cycles, and reopens those that they had closed.

    The number of learners who got one back.
    """
    return tx.run(
        """
        WITH faulty AS (
            SELECT d.progress_id, d.number, d.passed IS NOT NULL AND d.cycle = p.cycle AS counted
            FROM progress p JOIN deals d ON d.progress_id = p.id
            WHERE p.node_id = %(node_id)s AND d.question_id = %(question_id)s
              AND d.revision_id = ANY (%(revision_ids)s)
              AND d.slot IS NULL AND d.passed IS NOT TRUE AND NOT d.voided
        ), struck AS (
            UPDATE deals d SET voided = true, passed = false FROM faulty f
            WHERE (d.progress_id, d.number) = (f.progress_id, f.number)
        ), owed AS (
            SELECT progress_id, count(*) AS misses FROM faulty WHERE counted GROUP BY progress_id
        )
        UPDATE progress p
        SET cycle_misses = greatest(cycle_misses - misses, 0),
            cycle_closed_at = CASE WHEN cycle_misses - misses >= %(most)s THEN cycle_closed_at END,
            state = CASE WHEN cycle_closed_at IS NOT NULL AND cycle_misses - misses < %(most)s
                         THEN 'learning' ELSE state END
        FROM owed WHERE p.id = owed.progress_id AND p.state <> 'mastered'
        """,
        node_id=node_id,
        revision_ids=revision_ids,
        question_id=question_id,
        most=MISSES_PER_CYCLE,
    )


def open_pre_tests(tx: Tx, revision_ids: Sequence[UUID], question_id: UUID) -> list[UUID]:
    return tx.values(
        """
        SELECT progress_id FROM deals
        WHERE question_id = %(question_id)s AND revision_id = ANY (%(revision_ids)s)
          AND slot IS NOT NULL AND passed IS NULL
        """,
        revision_ids=revision_ids,
        question_id=question_id,
    )


def exchange(
    tx: Tx, progress_id: UUID, revision_id: UUID, successor: StoredQuestion, served: Item
) -> None:
    tx.run(
        """
        UPDATE deals
        SET revision_id = %(revision_id)s, question_id = %(question_id)s, fact_id = %(fact_id)s,
            item = %(item)s
        WHERE progress_id = %(progress_id)s AND slot = %(slot)s AND passed IS NULL
        """,
        progress_id=progress_id,
        revision_id=revision_id,
        question_id=successor.id,
        fact_id=successor.fact_id,
        slot=successor.slot,
        item=served,
    )
