"""SQL on what unfinished learners were dealt from revisions that are no longer the live ones."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Language, Value
from skillnet.exercises.grading import Answer
from skillnet.learning.adaptive.deals import StoredDeal


class Outdated(Value):
    revision_id: UUID
    live_revision_id: UUID
    language: Language


class Miss(StoredDeal):
    # None once the learner has had their answers erased.
    answer: Answer | None


class TranslatedMiss(Miss):
    live_revision_id: UUID


_UNFINISHED = "p.id = d.progress_id AND NOT p.superseded AND p.state <> 'mastered' AND NOT d.voided"
_HOLDS_ONE = """
    d.revision_id = %(revision_id)s AND p.node_id = (SELECT node_id FROM revisions
                                                     WHERE id = %(revision_id)s)
    AND (d.question_id = ANY (%(ids)s::uuid[]) OR EXISTS (
        SELECT FROM jsonb_to_recordset(d.statements) AS s (id uuid)
        WHERE s.id = ANY (%(ids)s::uuid[])))
"""


def outdated(tx: Tx, node_ids: Sequence[UUID]) -> list[Outdated]:
    return tx.all(
        Outdated,
        f"""
        SELECT DISTINCT d.revision_id, n.live_revision_id, c.language
        FROM nodes n JOIN courses c ON c.id = n.course_id
        JOIN progress p ON p.node_id = n.id JOIN deals d ON {_UNFINISHED}
        WHERE n.id = ANY (%(ids)s) AND d.passed IS NOT TRUE AND d.revision_id <> n.live_revision_id
        """,
        ids=node_ids,
    )


def withdraw_open(tx: Tx, revision_id: UUID, question_ids: Sequence[UUID]) -> None:
    tx.run(
        f"""
        UPDATE deals d SET voided = true, passed = false
        FROM progress p WHERE {_UNFINISHED} AND d.passed IS NULL AND {_HOLDS_ONE}
        """,
        revision_id=revision_id,
        ids=question_ids,
    )


def misses(tx: Tx, revision_id: UUID, question_ids: Sequence[UUID]) -> list[Miss]:
    return tx.all(
        Miss,
        f"""
        SELECT d.*, a.answer FROM progress p JOIN deals d ON {_UNFINISHED}
        LEFT JOIN attempts a ON (a.progress_id, a.deal_number) = (d.progress_id, d.number)
        WHERE NOT d.passed AND {_HOLDS_ONE} ORDER BY d.number
        """,
        revision_id=revision_id,
        ids=question_ids,
    )


def translated_misses(
    tx: Tx, course_id: UUID, language: Language, originals: Sequence[str]
) -> list[TranslatedMiss]:
    return tx.all(
        TranslatedMiss,
        f"""
        SELECT d.*, NULL AS answer, n.live_revision_id
        FROM nodes n JOIN progress p ON p.node_id = n.id JOIN deals d ON {_UNFINISHED}
        WHERE n.course_id = %(course_id)s AND NOT d.passed
          AND d.translation ->> 'language' = %(language)s
          AND d.translation -> 'pairs' ?| %(originals)s::text[]
        ORDER BY d.number
        """,
        course_id=course_id,
        language=language,
        originals=originals,
    )
