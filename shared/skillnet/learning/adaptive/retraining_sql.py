"""SQL on learners whose nodes changed under them."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value


class Learned(Value):
    revision_id: UUID
    live_revision_id: UUID


def bar_skipping(tx: Tx, node_ids: Sequence[UUID]) -> None:
    """For pre-tests that are half done, whose answers so far no longer count."""
    tx.run(
        """
        UPDATE progress p SET diagnostic = true
        WHERE node_id = ANY (%(ids)s) AND NOT superseded AND state = 'probing'
          AND EXISTS (SELECT FROM deals WHERE progress_id = p.id AND passed)
        """,
        ids=node_ids,
    )


def on_an_older_manual(tx: Tx, enrollment_id: UUID, node_id: UUID | None) -> list[Learned]:
    """Nodes to be taken again since a manual update, each as it was last mastered or else begun."""
    return tx.all(
        Learned,
        """
        SELECT was.id AS revision_id, n.live_revision_id
        FROM (
            SELECT DISTINCT ON (p.node_id) p.node_id, coalesce(
                       p.mastered_revision_id,
                       (SELECT revision_id FROM deals WHERE progress_id = p.id AND number = 1)
                   ) AS revision_id
            FROM progress p JOIN rounds r ON r.id = p.round_id
            WHERE p.enrollment_id = %(enrollment_id)s AND p.superseded AND p.state <> 'probing'
              AND (%(node_id)s::uuid IS NULL OR p.node_id = %(node_id)s)
            ORDER BY p.node_id, p.state = 'mastered' DESC, r.number DESC
        ) earlier
        JOIN nodes n ON n.id = earlier.node_id AND n.live_position IS NOT NULL
        JOIN revisions was ON was.id = earlier.revision_id
        JOIN revisions live ON live.id = n.live_revision_id
        WHERE was.source_document_id <> live.source_document_id
          AND live.source_document_id IN (
              SELECT new_document_id FROM manual_updates
              WHERE course_id = n.course_id AND status = 'published')
          AND NOT EXISTS (
              SELECT FROM progress WHERE enrollment_id = %(enrollment_id)s AND node_id = n.id
              AND NOT superseded AND state IN ('probing', 'mastered'))
        ORDER BY n.live_position
        """,
        enrollment_id=enrollment_id,
        node_id=node_id,
    )
