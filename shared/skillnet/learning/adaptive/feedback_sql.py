"""SQL on what learners say about a lesson."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.learning.adaptive.admission import TopicVisit
from skillnet.learning.adaptive.signals import Difficulty


class HardNode(Value):
    node_id: UUID
    # How many people found it hard.
    people: int
    # What they found unclear, in no order that tells who wrote it.
    unclear: list[str]


def save(
    tx: Tx, visit: TopicVisit, difficulty: Difficulty, unclear: str | None, now: datetime
) -> None:
    tx.run(
        """
        INSERT INTO node_feedback (user_id, node_id, revision_id, difficulty, unclear, created_at)
        VALUES (%(user_id)s, %(node_id)s, %(revision_id)s, %(difficulty)s, %(unclear)s, %(now)s)
        ON CONFLICT (org_id, user_id, node_id) DO UPDATE
        SET revision_id = excluded.revision_id, difficulty = excluded.difficulty,
            unclear = coalesce(excluded.unclear, CASE
                WHEN node_feedback.revision_id = excluded.revision_id THEN node_feedback.unclear
            END),
            created_at = excluded.created_at
        """,
        user_id=visit.user_id,
        node_id=visit.node_id,
        revision_id=visit.revision.id,
        difficulty=difficulty,
        unclear=unclear,
        now=now,
    )


def hard_nodes(tx: Tx, course_id: UUID, fewest: int) -> list[HardNode]:
    """Only the published revision counts, so publishing a change clears the alert."""
    return tx.all(
        HardNode,
        """
        SELECT n.id AS node_id, count(*) AS people,
               array_remove(array_agg(f.unclear ORDER BY f.unclear), NULL) AS unclear
        FROM nodes n JOIN revisions live ON live.id = n.live_revision_id
        JOIN revisions v ON v.node_id = n.id AND (
            v.id IN (live.id, (live.inherited_lessons ->> 'revision_id')::uuid)
            OR v.inherited_lessons = live.inherited_lessons)
        JOIN node_feedback f ON f.revision_id = v.id
        WHERE n.course_id = %(course_id)s AND f.difficulty = 'hard'
        GROUP BY n.id, n.live_position HAVING count(*) >= %(fewest)s
        ORDER BY n.live_position
        """,
        course_id=course_id,
        fewest=fewest,
    )
