"""SQL on who is expected to read a queued lesson."""

from uuid import UUID

from skillnet.base.db.database import Tx


def claim(tx: Tx, user_id: UUID, node_id: UUID, render_id: UUID) -> None:
    """In place of the learner's earlier claim on that node."""
    tx.run(
        """
        INSERT INTO render_claims (user_id, node_id, render_id)
        VALUES (%(user_id)s, %(node_id)s, %(render_id)s)
        ON CONFLICT (org_id, user_id, node_id) DO UPDATE SET render_id = excluded.render_id
        """,
        user_id=user_id,
        node_id=node_id,
        render_id=render_id,
    )


def release(tx: Tx, user_id: UUID, node_id: UUID) -> None:
    tx.run(
        "DELETE FROM render_claims WHERE user_id = %(user_id)s AND node_id = %(node_id)s",
        user_id=user_id,
        node_id=node_id,
    )


def skip_if_unclaimed(tx: Tx, render_id: UUID) -> bool:
    """The lock waits for requests that have just found the row, so that their claims are seen."""
    tx.run("SELECT FROM renders WHERE id = %(id)s FOR UPDATE", id=render_id)
    skipped = tx.run(
        """
        UPDATE renders r SET status = 'skipped'
        WHERE id = %(id)s AND status = 'pending'
          AND NOT EXISTS (SELECT FROM progress WHERE wanted_render_id = r.id)
          AND NOT EXISTS (
              SELECT FROM render_claims c JOIN nodes n ON n.id = c.node_id
              JOIN revisions v ON v.id = n.live_revision_id
              WHERE c.render_id = r.id
                AND r.revision_id IN (v.id, (v.inherited_lessons ->> 'revision_id')::uuid))
        """,
        id=render_id,
    )
    return skipped > 0
