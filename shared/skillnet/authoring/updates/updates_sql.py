"""SQL on the updates of a course's manual."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.documents.comparison import Comparison

Status = Literal["open", "published", "discarded"]


class Update(Value):
    id: UUID
    course_id: UUID
    old_document_id: UUID
    new_document_id: UUID
    status: Status
    comparison: Comparison
    retired_node_ids: tuple[UUID, ...]


class ManualVersion(Value):
    document_id: UUID
    filename: str
    version: int
    # When it replaced the one before; for the course's first manual, when it was uploaded.
    since: datetime
    # How many people had to train again. None for the first.
    people: int | None


class Cohort(Value):
    """People whom the same choice of nodes would send back to training."""

    node_ids: list[UUID]
    # They had finished, and lack a node that becomes critical.
    in_any_case: bool
    people: int


def insert(tx: Tx, course_id: UUID, old_id: UUID, new_id: UUID, comparison: Comparison) -> Update:
    return tx.one(
        Update,
        """
        INSERT INTO manual_updates (course_id, old_document_id, new_document_id, comparison)
        VALUES (%(course_id)s, %(old_id)s, %(new_id)s, %(comparison)s) RETURNING *
        """,
        course_id=course_id,
        old_id=old_id,
        new_id=new_id,
        comparison=comparison,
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


def set_retired(tx: Tx, update_id: UUID, node_ids: Sequence[UUID]) -> None:
    tx.run(
        "UPDATE manual_updates SET retired_node_ids = %(node_ids)s WHERE id = %(id)s",
        id=update_id,
        node_ids=node_ids,
    )


def end(tx: Tx, update_id: UUID, status: Status, now: datetime, people: int = 0) -> None:
    tx.run(
        """
        UPDATE manual_updates SET status = %(status)s, ended_at = %(now)s, people = %(people)s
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


def set_number(tx: Tx, update: Update, number: int) -> None:
    tx.run(
        """
        UPDATE documents SET version = %(number)s, replaces_id = %(old_id)s
        WHERE id = %(id)s AND version <> %(number)s
        """,
        id=update.new_document_id,
        old_id=update.old_document_id,
        number=number,
    )


def cohorts(
    tx: Tx, course_id: UUID, node_ids: Sequence[UUID], critical_ids: Sequence[UUID]
) -> list[Cohort]:
    """By the rule that opens rounds: whoever mastered a node, or began a critical one."""
    return tx.all(
        Cohort,
        """
        SELECT node_ids, in_any_case, count(*) AS people FROM (
            SELECT ARRAY(
                       SELECT node_id FROM progress
                       WHERE enrollment_id = e.id AND NOT superseded AND node_id = ANY (%(ids)s)
                         AND (state = 'mastered' OR node_id = ANY (%(critical)s))
                       ORDER BY node_id
                   ) AS node_ids,
                   e.status = 'completed' AND NOT %(critical)s::uuid[] <@ ARRAY(
                       SELECT node_id FROM progress
                       WHERE enrollment_id = e.id AND NOT superseded AND state = 'mastered'
                   ) AS in_any_case
            FROM enrollments e
            WHERE course_id = %(course_id)s AND NOT excused
              AND (SELECT active FROM users WHERE id = e.user_id)
        ) each_person
        WHERE in_any_case OR node_ids <> '{}'
        GROUP BY node_ids, in_any_case
        """,
        course_id=course_id,
        ids=node_ids,
        critical=critical_ids,
    )
