"""SQL that finds every tie between a manual and a course."""

from collections.abc import Sequence
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.records.enrollments import UNBEGUN


class ManualUse(Value):
    document_id: UUID
    course_id: UUID
    title: str
    archived: bool
    # `current` is the course's manual, `incoming` the new version under review, and `other` an
    # earlier or discarded one.
    role: Literal["current", "incoming", "other"]
    # The first two forbid deleting the manual: people have trained on the course, or the course has
    # another manual and yet has parts that are made from this one.
    on_delete: Literal["has_records", "still_needed", "deleted", "kept"]


# A pre-test that is open, though not answered yet, cites a revision too.
BEGUN = f"(NOT ({UNBEGUN}) OR EXISTS (SELECT FROM progress WHERE enrollment_id = e.id))"

# A tie is `taught` if learners could have been served from it, and `needed` if the course would
# lack a part without it.
_TIES = """
    SELECT source_document_id AS document_id, id AS course_id, true AS taught, true AS needed
    FROM courses
    UNION ALL
    SELECT v.source_document_id, n.course_id, v.published_at IS NOT NULL,
           (NOT n.archived OR n.live_position IS NOT NULL)
           AND CASE WHEN v.published_at IS NOT NULL THEN v.id = n.live_revision_id
               ELSE (n.course_id, v.source_document_id) NOT IN (TABLE incoming) END
    FROM revisions v JOIN nodes n ON n.id = v.node_id
    UNION ALL
    SELECT l.source_document_id, m.course_id, true, NOT l.archived
    FROM static_lessons l JOIN modules m ON m.id = l.module_id
    UNION ALL
    SELECT DISTINCT (q.evidence ->> 'document_id')::uuid, e.course_id, true, false
    FROM requirements q JOIN enrollments e ON e.id = q.enrollment_id WHERE q.kind = 'lesson'
    UNION ALL
    SELECT unnest(ARRAY[old_document_id, new_document_id]), course_id, status = 'published', false
    FROM manual_updates
    UNION ALL
    -- Discarding an update brings these topics back.
    SELECT (topic #>> '{revision,source_document_id}')::uuid, course_id, false, true
    FROM manual_updates, jsonb_array_elements(earlier_changes) AS topic
    UNION ALL
    -- Generated lessons wait in a draft, which can outlast the course's move to another manual.
    SELECT document_id, course_id, false,
           jsonb_path_exists(static_draft, '$[*].lessons[*]') AND static_published_at IS NULL
    FROM (
        SELECT DISTINCT ON (subject_id)
               subject_id AS course_id, (payload ->> 'document_id')::uuid AS document_id
        FROM jobs
        WHERE subject_id = ANY (ARRAY(SELECT id FROM courses))
          AND kind = 'generate_course' AND status = 'completed'
        ORDER BY subject_id, created_at DESC
    ) AS generated JOIN courses ON id = course_id
"""


def of(tx: Tx, document_ids: Sequence[UUID]) -> list[ManualUse]:
    return tx.all(
        ManualUse,
        f"""
        WITH incoming AS (
            SELECT course_id, new_document_id FROM manual_updates WHERE status = 'open'
        )
        SELECT t.document_id, t.course_id, c.title, c.archived,
               CASE WHEN c.source_document_id = t.document_id THEN 'current'
                    WHEN (t.course_id, t.document_id) IN (TABLE incoming) THEN 'incoming'
                    ELSE 'other' END AS role,
               CASE WHEN taught AND EXISTS (
                        SELECT FROM enrollments e WHERE e.course_id = c.id AND {BEGUN}
                    ) THEN 'has_records'
                    WHEN c.source_document_id = t.document_id THEN 'deleted'
                    WHEN needed THEN 'still_needed'
                    ELSE 'kept' END AS on_delete
        FROM (
            SELECT document_id, course_id, bool_or(taught) AS taught, bool_or(needed) AS needed
            FROM ({_TIES}) AS ties WHERE document_id = ANY (%(ids)s) GROUP BY 1, 2
        ) t JOIN courses c ON c.id = t.course_id
        ORDER BY c.title, c.id
        """,
        ids=document_ids,
    )
