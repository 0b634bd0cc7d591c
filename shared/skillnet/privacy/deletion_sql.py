"""SQL that deletes a course or a manual. Foreign keys take whatever is not named here."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.documents.document import Document
from skillnet.privacy.manual_uses_sql import BEGUN

CITED_TEXTS = """
    SELECT unnest(text_hashes) FROM requirements UNION SELECT text_hash FROM certified_lessons
"""


def lock_courses(tx: Tx, course_ids: Sequence[UUID]) -> None:
    """Waits for authors and learners. Until the transaction ends, nobody can enrol or begin.

    A learner who holds their enrollment may yet write a row that refers to the course. So the
    course is first held only as authors hold it, and against such rows once the learners are done.
    """
    for statement in (
        "SELECT FROM courses WHERE id = ANY (%(ids)s) ORDER BY id FOR NO KEY UPDATE",
        "SELECT FROM enrollments WHERE course_id = ANY (%(ids)s) ORDER BY id FOR UPDATE",
        "SELECT FROM courses WHERE id = ANY (%(ids)s) ORDER BY id FOR UPDATE",
    ):
        tx.run(statement, ids=course_ids)


def lock_document(tx: Tx, document_id: UUID) -> None:
    tx.run("SELECT FROM documents WHERE id = %(id)s FOR UPDATE", id=document_id)


def people_who_began(tx: Tx, course_id: UUID) -> list[str]:
    return tx.values(
        f"""
        SELECT u.full_name FROM enrollments e JOIN users u ON u.id = e.user_id
        WHERE e.course_id = %(id)s AND {BEGUN} ORDER BY u.name_key
        """,
        id=course_id,
    )


def delete_course(tx: Tx, course_id: UUID) -> list[UUID]:
    """The skills that it taught."""
    nodes = "SELECT id FROM nodes WHERE course_id = %(id)s"
    skill_ids = tx.values(
        f"""
        {nodes} UNION SELECT id FROM modules WHERE course_id = %(id)s
        UNION SELECT skill_id FROM nodes WHERE course_id = %(id)s AND skill_id IS NOT NULL
        """,
        id=course_id,
    )
    for statement in (
        "DELETE FROM enrollments WHERE course_id = %(id)s",
        f"DELETE FROM render_views WHERE node_id IN ({nodes})",
        "DELETE FROM courses WHERE id = %(id)s",
        "DELETE FROM jobs WHERE subject_id = %(id)s OR payload ->> 'course_id' = %(id)s::text",
        "SELECT forget_course_in_audit_log(%(id)s)",
    ):
        tx.run(statement, id=course_id)
    delete_uncited_texts(tx)
    return skill_ids


def delete_uncited_texts(tx: Tx) -> int:
    """The lessons of people who were erased. A text belongs to no course, so no key takes it."""
    uncited = f"SELECT hash FROM certified_texts EXCEPT ({CITED_TEXTS})"
    if not tx.values(uncited):
        return 0
    # Someone who is finishing the same lesson right now is about to cite the stored copy.
    tx.run("LOCK certified_texts IN SHARE ROW EXCLUSIVE MODE")
    return tx.run(f"DELETE FROM certified_texts WHERE hash IN ({uncited})")


def delete_retired_parts(tx: Tx, document_id: UUID) -> list[UUID]:
    """What courses that have moved on still keep from the manual. The skills that it taught."""
    revisions = "SELECT id FROM revisions WHERE source_document_id = %(id)s"
    moved_on = """
        SELECT course_id FROM manual_updates WHERE old_document_id = %(id)s AND status = 'published'
    """
    modules = f"SELECT id FROM modules WHERE course_id IN ({moved_on})"
    for statement in (
        f"""
        UPDATE revisions SET inherited_lessons = NULL
        WHERE (inherited_lessons ->> 'revision_id')::uuid IN ({revisions})
        """,
        f"""
        DELETE FROM render_views
        WHERE render_id IN (SELECT id FROM renders WHERE revision_id IN ({revisions}))
        """,
        f"""
        DELETE FROM exercises WHERE archived
          AND lesson_id IN (SELECT id FROM static_lessons WHERE module_id IN ({modules}))
        """,
        f"""
        DELETE FROM static_lessons
        WHERE archived AND (source_document_id = %(id)s OR module_id IN ({modules}))
        """,
        """
        DELETE FROM term_explanations
        WHERE node_id IN (SELECT node_id FROM revisions
                          WHERE source_document_id = %(id)s AND published_at IS NOT NULL)
        """,
    ):
        tx.run(statement, id=document_id)
    skill_ids = tx.values(
        f"DELETE FROM nodes WHERE archived AND live_revision_id IN ({revisions}) RETURNING id",
        id=document_id,
    )
    skill_ids += tx.values(
        f"DELETE FROM modules WHERE archived AND course_id IN ({moved_on}) RETURNING id",
        id=document_id,
    )
    tx.run("DELETE FROM revisions WHERE source_document_id = %(id)s", id=document_id)
    return skill_ids


def delete_document(tx: Tx, document_id: UUID) -> None:
    for statement in (
        "DELETE FROM manual_updates WHERE %(id)s IN (old_document_id, new_document_id)",
        "UPDATE documents SET replaces_id = NULL WHERE replaces_id = %(id)s",
        # Whole conversations, because a later reply may repeat an earlier one.
        """
        DELETE FROM chat_turns
        WHERE session_id IN (SELECT session_id FROM chat_turns WHERE %(id)s = ANY (manual_ids))
        """,
        # Nothing says which of them quote it. They still tell who changed which part, and when.
        """UPDATE draft_changes SET change = change || '{"title": "…", "fields": []}'""",
        "DELETE FROM documents WHERE id = %(id)s",
        "DELETE FROM jobs WHERE subject_id = %(id)s OR payload ->> 'document_id' = %(id)s::text",
    ):
        tx.run(statement, id=document_id)


def delete_orphaned_jobs(tx: Tx) -> None:
    """Those whose stream still holds a lesson, an explanation or a reply that is itself gone."""
    tx.run(
        """
        DELETE FROM jobs j WHERE CASE kind
            WHEN 'write_lesson' THEN NOT EXISTS (SELECT FROM renders WHERE id = j.subject_id)
            WHEN 'answer_chat' THEN NOT EXISTS (SELECT FROM chat_turns WHERE id = j.subject_id)
            WHEN 'explain_term' THEN NOT EXISTS (
                SELECT FROM revisions WHERE id = (j.payload ->> 'revision_id')::uuid)
        END
        """
    )


def forget_manual_in_audit_log(tx: Tx, document: Document, course_ids: Sequence[UUID]) -> None:
    """In these courses, and in any whose topics were once proposed from it."""
    tx.run(
        """
        SELECT forget_deleted_names_in_audit_log(id, %(since)s) FROM courses
        WHERE id = ANY (%(course_ids)s::uuid[]) OR 'course:' || id IN (
            SELECT subject FROM audit_log WHERE detail ->> 'document_id' = %(id)s::text)
        """,
        id=document.id,
        since=document.created_at,
        course_ids=course_ids,
    )
