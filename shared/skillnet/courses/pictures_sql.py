"""SQL on the manuals and pictures that a course shows to its learners."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.documents.sections import Picture

# The manuals that the courses have been published on, now or earlier.
_MANUALS = """
    SELECT v.source_document_id FROM nodes n JOIN revisions v ON v.node_id = n.id
    WHERE n.course_id = ANY (%(course_ids)s) AND v.published_at IS NOT NULL
    UNION ALL
    SELECT l.source_document_id FROM modules m JOIN static_lessons l ON l.module_id = m.id
    WHERE m.course_id = ANY (%(course_ids)s)
    UNION ALL
    SELECT unnest(ARRAY[old_document_id, new_document_id]) FROM manual_updates
    WHERE course_id = ANY (%(course_ids)s) AND status = 'published'
"""
# Wherever a course's lessons and questions can name a picture.
_TEXTS = """
    SELECT l.markdown FROM modules m JOIN static_lessons l ON l.module_id = m.id
    WHERE m.course_id = %(id)s
    UNION ALL
    SELECT x.content ->> 'picture' FROM modules m JOIN static_lessons l ON l.module_id = m.id
    JOIN exercises x ON x.lesson_id = l.id WHERE m.course_id = %(id)s
    UNION ALL
    SELECT jsonb_path_query_array(v.questions, '$[*].item.picture')::text
    FROM nodes n JOIN revisions v ON v.node_id = n.id WHERE n.course_id = %(id)s
"""


def any_shows_manual(tx: Tx, course_ids: Sequence[UUID], document_id: UUID) -> bool:
    return bool(tx.value(f"SELECT %(id)s IN ({_MANUALS})", course_ids=course_ids, id=document_id))


def any_shows_picture(tx: Tx, course_ids: Sequence[UUID], name: str) -> bool:
    return bool(
        tx.value(
            f"""
            SELECT EXISTS (SELECT FROM course_pictures
                           WHERE hash = %(hash)s AND course_id = ANY (%(course_ids)s))
                OR EXISTS (SELECT FROM document_pictures
                           WHERE hash = %(hash)s AND document_id IN ({_MANUALS}))
            """,
            course_ids=course_ids,
            hash=name,
        )
    )


def newest_manual(tx: Tx, course_id: UUID) -> UUID | None:
    """During an update, the one that the author is bringing the course to."""
    found: UUID | None = tx.value(
        """
        SELECT coalesce(u.new_document_id, c.source_document_id) FROM courses c
        LEFT JOIN manual_updates u ON u.course_id = c.id AND u.status = 'open' WHERE c.id = %(id)s
        """,
        id=course_id,
    )
    return found


def own(tx: Tx, course_id: UUID) -> list[Picture]:
    return tx.all(
        Picture,
        """
        SELECT hash, width, height, alt FROM course_pictures JOIN pictures USING (org_id, hash)
        WHERE course_id = %(id)s ORDER BY hash
        """,
        id=course_id,
    )


def add(tx: Tx, course_id: UUID, name: str) -> None:
    tx.run(
        """
        INSERT INTO course_pictures (course_id, hash) VALUES (%(id)s, %(hash)s)
        ON CONFLICT DO NOTHING
        """,
        id=course_id,
        hash=name,
    )


def remove_unused(tx: Tx, course_id: UUID, name: str) -> bool:
    """False if anything of the course names it, be it a draft or what was once published."""
    in_use = tx.value(
        f"""
        SELECT EXISTS (
            SELECT FROM ({_TEXTS}
                UNION ALL SELECT static_draft::text FROM courses WHERE id = %(id)s
            ) AS texts (text) WHERE strpos(text, %(hash)s) > 0
        ) OR EXISTS (
            SELECT FROM course_pictures WHERE course_id = %(id)s AND hash = %(hash)s AND published
        )
        """,
        id=course_id,
        hash=name,
    )
    if not in_use:
        sql = "DELETE FROM course_pictures WHERE course_id = %(id)s AND hash = %(hash)s"
        tx.run(sql, id=course_id, hash=name)
    return not in_use


def hold_published(tx: Tx, course_id: UUID) -> None:
    """Keep the pictures that the course now shows, other than those of its own manuals.

    One that was pasted in from elsewhere then stays when the manual or course it came from goes.
    """
    tx.run(
        f"""
        INSERT INTO course_pictures (course_id, hash, published)
        SELECT %(id)s, hash, true FROM pictures p
        WHERE hash IN (SELECT (regexp_matches(text, '[0-9a-f]{{64}}', 'g'))[1]
                       FROM ({_TEXTS}) AS texts (text))
          AND NOT EXISTS (SELECT FROM document_pictures
                          WHERE hash = p.hash AND document_id IN ({_MANUALS}))
        ON CONFLICT (org_id, course_id, hash) DO UPDATE SET published = true
        """,
        id=course_id,
        course_ids=[course_id],
    )
