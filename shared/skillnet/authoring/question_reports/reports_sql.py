"""SQL on reported questions."""

from collections.abc import Sequence
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Language, Value
from skillnet.courses.revisions import StoredQuestion

Reason = Literal["wrong_key", "unclear", "not_in_manual"]
Outcome = Literal["voided", "dismissed"]


class Remark(Value):
    reason: Reason
    comment: str
    # They were shown a translation, so the fault may lie in that.
    translated_into: Language | None = None


class Reported(Value):
    node_id: UUID
    revision_id: UUID
    question_id: UUID
    remarks: list[Remark]


def add(
    tx: Tx, user_id: UUID, node_id: UUID, revision_id: UUID, question_id: UUID, remark: Remark
) -> None:
    """A second report replaces this learner's first."""
    tx.run(
        """
        INSERT INTO question_reports (user_id, node_id, revision_id, question_id, reason, comment,
                                      translated_into)
        VALUES (%(user_id)s, %(node_id)s, %(revision_id)s, %(question_id)s, %(reason)s, %(comment)s,
                %(translated_into)s)
        ON CONFLICT (org_id, revision_id, question_id, user_id)
        DO UPDATE SET reason = excluded.reason, comment = excluded.comment,
                      translated_into = excluded.translated_into
        """,
        **dict(remark),
        user_id=user_id,
        node_id=node_id,
        revision_id=revision_id,
        question_id=question_id,
    )


def unsettled(tx: Tx, course_id: UUID) -> list[Reported]:
    """The most reported first, and without who reported them."""
    return tx.all(
        Reported,
        """
        SELECT q.node_id, q.revision_id, q.question_id,
               jsonb_agg(jsonb_build_object('reason', reason, 'comment', comment,
                                            'translated_into', translated_into)
                         ORDER BY q.created_at) AS remarks
        FROM question_reports q JOIN nodes n ON n.id = q.node_id
        WHERE n.course_id = %(course_id)s AND q.outcome IS NULL
        GROUP BY q.node_id, q.revision_id, q.question_id
        ORDER BY count(*) DESC, min(q.created_at)
        """,
        course_id=course_id,
    )


def reported_courses(tx: Tx, course_ids: Sequence[UUID]) -> list[UUID]:
    """A course's id once for each entry that `unsettled` has, and for each reported lesson."""
    return tx.values(
        """
        SELECT n.course_id FROM question_reports q JOIN nodes n ON n.id = q.node_id
        WHERE n.course_id = ANY (%(ids)s) AND q.outcome IS NULL
        GROUP BY n.course_id, q.revision_id, q.question_id
        UNION ALL
        SELECT n.course_id FROM renders r JOIN nodes n ON n.id = r.node_id
        WHERE n.course_id = ANY (%(ids)s)
          AND r.id IN (SELECT render_id FROM lesson_reports WHERE NOT settled)
        """,
        ids=course_ids,
    )


def settle(tx: Tx, revision_ids: Sequence[UUID], question_id: UUID, outcome: Outcome) -> None:
    tx.run(
        """
        UPDATE question_reports SET outcome = %(outcome)s
        WHERE revision_id = ANY (%(revision_ids)s) AND question_id = %(question_id)s
          AND outcome IS NULL
        """,
        revision_ids=revision_ids,
        question_id=question_id,
        outcome=outcome,
    )


def revisions_asking(tx: Tx, node_id: UUID, question: StoredQuestion) -> list[UUID]:
    """The published revisions that hold this question with these very words and this key."""
    return tx.values(
        """
        SELECT id FROM revisions v
        WHERE node_id = %(node_id)s AND published_at IS NOT NULL AND EXISTS (
            SELECT FROM jsonb_array_elements(v.questions) q
            WHERE q ->> 'id' = %(question_id)s AND q -> 'item' = %(item)s
        )
        """,
        node_id=node_id,
        question_id=str(question.id),
        item=question.item,
    )
