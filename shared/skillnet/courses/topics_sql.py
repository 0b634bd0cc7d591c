"""SQL on topics and their revisions."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.base.db.later import Later, now_or_later
from skillnet.courses.audiences import TopicAudience
from skillnet.courses.content import NEEDED
from skillnet.courses.revisions import Node, Revision, WorkingNode

_REVISION_COLUMNS = [*Revision.model_fields, "pack_hash"]


def working(tx: Tx, course_id: UUID, node_id: UUID | None = None) -> list[WorkingNode]:
    """A course's topics in order, archived ones included; or just one of them."""
    return tx.all(
        WorkingNode,
        """
        SELECT to_jsonb(v) AS revision, to_jsonb(n) || jsonb_build_object(
            'skill_id', coalesce(n.draft_skill_id, n.skill_id), 'live_skill_id', n.skill_id
        ) AS node
        FROM nodes n, LATERAL (
            SELECT * FROM revisions WHERE node_id = n.id ORDER BY number DESC LIMIT 1
        ) v
        WHERE n.course_id = %(course_id)s AND (%(node_id)s::uuid IS NULL OR n.id = %(node_id)s)
        ORDER BY n.position, n.id
        """,
        course_id=course_id,
        node_id=node_id,
    )


def course_of(tx: Tx, node_id: UUID) -> UUID | None:
    course_id: UUID | None = tx.value("SELECT course_id FROM nodes WHERE id = %(id)s", id=node_id)
    return course_id


def revision(tx: Tx, revision_id: UUID) -> Revision:
    return tx.one(Revision, "SELECT * FROM revisions WHERE id = %(id)s", id=revision_id)


def published(tx: Tx, revision_id: UUID) -> Revision | None:
    sql = "SELECT * FROM revisions WHERE id = %(id)s AND published_at IS NOT NULL"
    return tx.first(Revision, sql, id=revision_id)


def live(tx: Tx, course_id: UUID) -> list[Revision]:
    """What learners have of each topic, in their order."""
    return tx.all(
        Revision,
        """
        SELECT v.* FROM nodes n JOIN revisions v ON v.id = n.live_revision_id
        WHERE n.course_id = %(course_id)s AND n.live_position IS NOT NULL
        ORDER BY n.live_position
        """,
        course_id=course_id,
    )


@now_or_later
def audiences(tx: Tx, course_id: UUID) -> Later[list[TopicAudience]]:
    """Of the published topics."""
    return tx.ask(
        TopicAudience,
        f"""
        SELECT n.id, v.criticality IN {NEEDED} AS needed, v.job_titles
        FROM nodes n JOIN revisions v ON v.id = n.live_revision_id
        WHERE n.course_id = %(course_id)s AND n.live_position IS NOT NULL
        """,
        course_id=course_id,
    )


def save_node(tx: Tx, node: Node) -> bool:
    """False when the id belongs to a topic of another course."""
    return bool(
        tx.run(
            """
            INSERT INTO nodes (id, course_id, skill_id, archived, position, prerequisite_ids)
            VALUES (%(id)s, %(course_id)s, %(skill_id)s, %(archived)s, %(position)s,
                    %(prerequisite_ids)s)
            ON CONFLICT (org_id, id) DO UPDATE
            SET draft_skill_id = nullif(excluded.skill_id, nodes.skill_id),
                archived = excluded.archived, position = excluded.position,
                prerequisite_ids = excluded.prerequisite_ids
            WHERE nodes.course_id = excluded.course_id
            """,
            **dict(node),
        )
    )


def save_draft(tx: Tx, draft: Revision) -> None:
    tx.run(
        f"""
        INSERT INTO revisions ({", ".join(_REVISION_COLUMNS)})
        VALUES ({", ".join(f"%({column})s" for column in _REVISION_COLUMNS)})
        ON CONFLICT (org_id, id) DO UPDATE
        SET {", ".join(f"{column} = excluded.{column}" for column in _REVISION_COLUMNS)}
        """,
        **dict(draft)
        | {
            "pack_hash": draft.pack.digest(),
            "questions": as_json(draft.questions),
            "source_parts": as_json(draft.source_parts),
            "warnings": as_json(draft.warnings),
        },
    )


def delete(tx: Tx, node_ids: Sequence[UUID]) -> None:
    tx.run("DELETE FROM nodes WHERE id = ANY (%(ids)s)", ids=node_ids)


def with_changed_source(tx: Tx, course_id: UUID) -> list[UUID]:
    """The topics whose draft rests on other text than what learners were taught."""
    return tx.values(
        """
        SELECT n.id FROM nodes n
        JOIN revisions live ON live.id = n.live_revision_id
        JOIN revisions draft ON draft.node_id = n.id AND draft.published_at IS NULL
        WHERE n.course_id = %(course_id)s AND NOT n.archived
          AND draft.source_hash <> live.source_hash
        """,
        course_id=course_id,
    )


def publish(tx: Tx, course_id: UUID, now: datetime) -> None:
    """Freeze the drafts, and show learners the graph as it now stands."""
    tx.run(
        """
        WITH removed AS (
            SELECT id FROM nodes WHERE course_id = %(course_id)s AND archived
        ), dropped AS (
            DELETE FROM revisions v USING nodes n
            WHERE n.id = v.node_id AND n.id IN (TABLE removed) AND n.live_position IS NOT NULL
              AND v.published_at IS NULL
        ), frozen AS (
            UPDATE revisions v SET published_at = %(now)s FROM nodes n
            WHERE n.id = v.node_id AND n.course_id = %(course_id)s AND NOT n.archived
              AND v.published_at IS NULL
            RETURNING v.id, v.node_id
        )
        UPDATE nodes n
        SET live_revision_id = coalesce(
                (SELECT id FROM frozen WHERE node_id = n.id), live_revision_id
            ),
            live_position = CASE WHEN NOT archived THEN position END,
            (prerequisite_ids, live_prerequisite_ids) = (
                SELECT ids, ids FROM (SELECT ARRAY(
                    SELECT need FROM unnest(n.prerequisite_ids) need
                    WHERE need NOT IN (TABLE removed)
                ) AS ids) remaining
            ),
            skill_id = coalesce(draft_skill_id, skill_id), draft_skill_id = NULL
        WHERE course_id = %(course_id)s
        """,
        course_id=course_id,
        now=now,
    )


def publish_alone(tx: Tx, revision: Revision, now: datetime) -> None:
    """Makes the revision live at once. A draft of its topic stays one, and is numbered after it."""
    tx.run(
        "UPDATE revisions SET number = number + 1 WHERE node_id = %(id)s AND published_at IS NULL",
        id=revision.node_id,
    )
    save_draft(tx, revision.but(published_at=now))
    tx.run(
        "UPDATE nodes SET live_revision_id = %(revision_id)s WHERE id = %(id)s",
        id=revision.node_id,
        revision_id=revision.id,
    )


def delete_draft(tx: Tx, node_id: UUID) -> None:
    tx.run("DELETE FROM revisions WHERE node_id = %(id)s AND published_at IS NULL", id=node_id)
