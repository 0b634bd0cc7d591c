"""SQL on the updates of a course's manual."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.base.values import Value
from skillnet.courses.revisions import Revision, WorkingNode
from skillnet.documents.comparison import Comparison

Status = Literal["open", "published", "discarded"]


class Update(Value):
    id: UUID
    course_id: UUID
    old_document_id: UUID
    new_document_id: UUID
    status: Status
    comparison: Comparison
    # The topics that already differed from the live course, as they were on the old manual.
    earlier_changes: tuple[WorkingNode, ...]

    def leaves_behind(self, revision: Revision) -> bool:
        return revision.source_document_id == self.old_document_id

    def has_moved(self, revision: Revision) -> bool:
        return revision.published_at is None and revision.source_document_id == self.new_document_id

    def keys_of(self, revision: Revision) -> set[str]:
        """The topic's sections in the new manual."""
        keys = revision.source_headings
        return self.comparison.follow(keys) if self.leaves_behind(revision) else set(keys)


class ManualVersion(Value):
    document_id: UUID
    filename: str
    version: int
    # When it replaced the one before; for the course's first manual, when it was uploaded.
    since: datetime
    # How many people had to train again. None for the first.
    people: int | None


def insert(
    tx: Tx,
    course_id: UUID,
    old_id: UUID,
    new_id: UUID,
    comparison: Comparison,
    earlier_changes: Sequence[WorkingNode],
) -> Update:
    return tx.one(
        Update,
        """
        INSERT INTO manual_updates
            (course_id, old_document_id, new_document_id, comparison, earlier_changes)
        VALUES (%(course_id)s, %(old_id)s, %(new_id)s, %(comparison)s, %(earlier)s) RETURNING *
        """,
        course_id=course_id,
        old_id=old_id,
        new_id=new_id,
        comparison=comparison,
        earlier=as_json(earlier_changes),
    )


def find(tx: Tx, course_id: UUID, update_id: UUID) -> Update | None:
    return tx.first(
        Update,
        "SELECT * FROM manual_updates WHERE course_id = %(course_id)s AND id = %(id)s",
        course_id=course_id,
        id=update_id,
    )


def open_for(tx: Tx, course_id: UUID) -> Update | None:
    return tx.first(
        Update,
        "SELECT * FROM manual_updates WHERE course_id = %(id)s AND status = 'open'",
        id=course_id,
    )


def replaced_manuals(tx: Tx, course_id: UUID) -> set[UUID]:
    """Those that an update has taken the course off, or is about to."""
    return set(
        tx.values(
            """
            SELECT old_document_id FROM manual_updates
            WHERE course_id = %(id)s AND status <> 'discarded'
            """,
            id=course_id,
        )
    )


def set_earlier_changes(tx: Tx, update_id: UUID, nodes: Sequence[WorkingNode]) -> None:
    tx.run(
        "UPDATE manual_updates SET earlier_changes = %(nodes)s WHERE id = %(id)s",
        id=update_id,
        nodes=as_json(nodes),
    )


def end(tx: Tx, update_id: UUID, status: Status, now: datetime, people: int = 0) -> None:
    tx.run(
        """
        UPDATE manual_updates
        SET status = %(status)s, ended_at = %(now)s, people = %(people)s, earlier_changes = '[]'
        WHERE id = %(id)s
        """,
        id=update_id,
        status=status,
        now=now,
        people=people,
    )


def versions(tx: Tx, course_id: UUID) -> list[ManualVersion]:
    """Latest first."""
    return tx.all(
        ManualVersion,
        """
        WITH published AS (
            SELECT * FROM manual_updates WHERE course_id = %(id)s AND status = 'published'
        ), used AS (
            SELECT new_document_id AS id, ended_at, people FROM published
            UNION ALL
            SELECT coalesce(
                (SELECT old_document_id FROM published ORDER BY ended_at LIMIT 1),
                source_document_id
            ), NULL, NULL
            FROM courses WHERE id = %(id)s
        )
        SELECT d.id AS document_id, d.filename, d.version, u.people,
               coalesce(u.ended_at, d.created_at) AS since
        FROM used u JOIN documents d USING (id) ORDER BY u.ended_at DESC NULLS LAST
        """,
        id=course_id,
    )


def number_for(tx: Tx, update: Update) -> int:
    """A manual that people have been trained on keeps its number, since evidence names it."""
    number: int = tx.value(
        """
        SELECT CASE
            WHEN EXISTS (SELECT FROM courses WHERE source_document_id = d.id)
              OR EXISTS (SELECT FROM revisions
                         WHERE source_document_id = d.id AND published_at IS NOT NULL)
            THEN d.version
            ELSE 1 + (SELECT max(version) FROM documents WHERE id IN (
                SELECT old_document_id FROM manual_updates WHERE course_id = %(course_id)s))
        END
        FROM documents d WHERE id = %(id)s
        """,
        id=update.new_document_id,
        course_id=update.course_id,
    )
    return number
