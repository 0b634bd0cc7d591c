"""SQL on learners whose nodes changed under them."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.records.rounds import AskedAgain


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


def set_aside(tx: Tx, node_ids: Sequence[UUID]) -> AskedAgain:
    """The progress of whoever has mastered one of the nodes, or begun a critical one."""
    pairs = tx.values(
        """
        UPDATE progress p SET superseded = true
        FROM nodes n JOIN revisions v ON v.id = n.live_revision_id
        WHERE n.id = ANY (%(ids)s) AND p.node_id = n.id AND NOT p.superseded
          AND (p.state = 'mastered' OR v.criticality = 'critical')
        RETURNING ARRAY[p.enrollment_id, p.node_id]
        """,
        ids=node_ids,
    )
    again = defaultdict(list)
    for enrollment_id, node_id in pairs:
        again[enrollment_id].append(node_id)
    return again


def restart_outdated_runs(tx: Tx, course_id: UUID, retrain: Sequence[UUID]) -> None:
    """Those begun before a retraining, or under the easier rule of a node now critical."""
    tx.run(
        """
        UPDATE progress p SET consecutive_correct = 0
        FROM nodes n JOIN revisions v ON v.id = n.live_revision_id
        WHERE n.course_id = %(course_id)s AND p.node_id = n.id
          AND NOT p.superseded AND p.state <> 'mastered' AND p.consecutive_correct > 0
          AND (n.id = ANY (%(retrain)s) OR v.criticality = 'critical' AND (
              SELECT asked.criticality <> 'critical'
              FROM deals d JOIN revisions asked ON asked.id = d.revision_id
              WHERE d.progress_id = p.id AND d.passed ORDER BY d.number DESC LIMIT 1
          ))
        """,
        course_id=course_id,
        retrain=retrain,
    )
