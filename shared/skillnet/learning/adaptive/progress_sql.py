"""SQL on one learner's standing in a course."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Language, Score, Value
from skillnet.courses.content import Criticality
from skillnet.courses.courses import DELIVERY_FACTS
from skillnet.courses.delivery import DeliveryFacts
from skillnet.learning.adaptive.mastery import Progress


class TopicContext(Value):
    """A node, its course, and the learner's enrollment if there is one."""

    course_id: UUID
    course: DeliveryFacts
    language: Language | None
    intent_density: int
    node_archived: bool
    skill_id: UUID | None
    revision_id: UUID | None
    prerequisite_ids: tuple[UUID, ...]
    enrollment_id: UUID | None


class StoredProgress(Progress):
    """Stored progress, with the lessons that go with it."""

    id: UUID
    node_id: UUID
    pinned_render_id: UUID | None
    wanted_render_id: UUID | None


class LiveNode(Value):
    id: UUID
    position: int
    prerequisite_ids: tuple[UUID, ...]
    title: str
    summary: str
    outcome: str
    criticality: Criticality
    mastery_threshold: Score
    estimated_minutes: int | None


def context(tx: Tx, node_id: UUID, user_id: UUID, lock: bool) -> TopicContext | None:
    """The enrollment's lock puts a learner's writes in one order, across all their nodes."""
    if lock:
        # Apart from the read, which after waiting for a publication must see what was published.
        tx.run(
            """
            SELECT FROM enrollments
            WHERE user_id = %(user_id)s
              AND course_id = (SELECT course_id FROM nodes WHERE id = %(node_id)s)
            FOR NO KEY UPDATE
            """,
            node_id=node_id,
            user_id=user_id,
        )
    return tx.first(
        TopicContext,
        f"""
        SELECT n.course_id, {DELIVERY_FACTS} AS course, c.language,
               c.intent_density, n.archived AS node_archived, n.skill_id,
               n.live_revision_id AS revision_id, n.live_prerequisite_ids AS prerequisite_ids,
               (SELECT id FROM enrollments WHERE course_id = c.id AND user_id = %(user_id)s)
                   AS enrollment_id
        FROM nodes n JOIN courses c ON c.id = n.course_id WHERE n.id = %(node_id)s
        """,
        node_id=node_id,
        user_id=user_id,
    )


def by_node(
    tx: Tx, enrollment_id: UUID, node_ids: tuple[UUID, ...] | None = None
) -> dict[UUID, StoredProgress]:
    rows = tx.all(
        StoredProgress,
        """
        SELECT * FROM progress
        WHERE enrollment_id = %(enrollment_id)s AND NOT superseded
          AND (%(node_ids)s::uuid[] IS NULL OR node_id = ANY (%(node_ids)s))
        """,
        enrollment_id=enrollment_id,
        node_ids=node_ids,
    )
    return {row.node_id: row for row in rows}


def live_nodes(tx: Tx, course_id: UUID) -> list[LiveNode]:
    return tx.all(
        LiveNode,
        """
        SELECT n.id, n.live_position AS position, n.live_prerequisite_ids AS prerequisite_ids,
               v.title, v.summary, v.outcome, v.criticality, v.mastery_threshold,
               v.estimated_minutes
        FROM nodes n JOIN revisions v ON v.id = n.live_revision_id
        WHERE n.course_id = %(course_id)s AND n.live_position IS NOT NULL
        ORDER BY n.live_position
        """,
        course_id=course_id,
    )


def begin(tx: Tx, enrollment_id: UUID, node_id: UUID, progress: Progress) -> StoredProgress:
    """In the enrollment's latest round."""
    return tx.one(
        StoredProgress,
        """
        INSERT INTO progress (enrollment_id, round_id, node_id, state, mastery, diagnostic)
        SELECT e.id, r.id, %(node_id)s, %(state)s, %(mastery)s, %(diagnostic)s
        FROM enrollments e JOIN rounds r ON (r.enrollment_id, r.number) = (e.id, e.round_number)
        WHERE e.id = %(enrollment_id)s
        RETURNING *
        """,
        enrollment_id=enrollment_id,
        node_id=node_id,
        state=progress.state,
        mastery=progress.mastery,
        diagnostic=progress.diagnostic,
    )


def save(tx: Tx, progress_id: UUID, progress: Progress, revision_id: UUID) -> None:
    changes = ", ".join(f"{column} = %({column})s" for column in Progress.model_fields)
    tx.run(
        f"""
        UPDATE progress
        SET {changes},
            mastered_revision_id = CASE WHEN %(state)s = 'mastered' THEN %(revision_id)s END
        WHERE id = %(id)s AND state <> 'mastered'
        """,
        **{column: getattr(progress, column) for column in Progress.model_fields},
        id=progress_id,
        revision_id=revision_id,
    )


def note_waiver(tx: Tx, progress_id: UUID, by: UUID, reason: str) -> None:
    tx.run(
        "UPDATE progress SET waived_by = %(by)s, waiver_reason = %(reason)s WHERE id = %(id)s",
        id=progress_id,
        by=by,
        reason=reason,
    )


def want_render(tx: Tx, progress_id: UUID, render_id: UUID) -> None:
    tx.run(
        "UPDATE progress SET wanted_render_id = %(render_id)s WHERE id = %(id)s",
        id=progress_id,
        render_id=render_id,
    )


def pin_render(tx: Tx, progress_id: UUID, render_id: UUID) -> None:
    tx.run(
        """
        UPDATE progress
        SET pinned_render_id = %(render_id)s,
            wanted_render_id = nullif(wanted_render_id, %(render_id)s)
        WHERE id = %(id)s
        """,
        id=progress_id,
        render_id=render_id,
    )
