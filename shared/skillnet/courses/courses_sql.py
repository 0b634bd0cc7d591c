"""SQL on the course row."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.base.db.pages import Window
from skillnet.base.values import Language
from skillnet.courses import delivery
from skillnet.courses.course import Course, CourseRead
from skillnet.courses.delivery import Delivery, DeliveryFacts

# Until an admin, a validation or publishing fixes it, a course is in its manual's language.
LANGUAGE = """
    coalesce(c.language, (SELECT language FROM documents WHERE id = c.source_document_id), 'en')
"""
DELIVERY_COLUMNS = ", ".join(f"c.{column}" for column in DeliveryFacts.model_fields)
DELIVERY_FACTS = f"(SELECT to_jsonb(facts) FROM (SELECT {DELIVERY_COLUMNS}) facts)"
_COLUMNS = f"""
    c.id, c.title, c.source_document_id, {DELIVERY_COLUMNS},
    c.schema_version, c.intent_density, c.source_only, c.outline_origin, c.warnings,
    c.validated_by, c.validated_at, c.created_at, {LANGUAGE} AS language
"""


class _Identified(DeliveryFacts):
    id: UUID


_READ = f"""
    SELECT {_COLUMNS}, size.*,
           (SELECT count(*) FROM jsonb_path_query(c.static_draft, '$[*].lessons[*].id'))
           AS lesson_count
    FROM courses c, LATERAL (
        SELECT count(*) AS node_count, coalesce(sum(v.estimated_minutes), 0) AS estimated_minutes
        FROM nodes n, LATERAL (
            SELECT estimated_minutes FROM revisions WHERE node_id = n.id
            ORDER BY number DESC LIMIT 1
        ) v
        WHERE n.course_id = c.id AND NOT n.archived
    ) size
"""


def insert(tx: Tx, title: str, document_id: UUID | None, language: Language | None) -> UUID:
    course_id: UUID = tx.value(
        """
        INSERT INTO courses (title, source_document_id, language)
        VALUES (%(title)s, %(document_id)s, %(language)s) RETURNING id
        """,
        title=title,
        document_id=document_id,
        language=language,
    )
    return course_id


def find(tx: Tx, course_id: UUID, lock: bool = False) -> Course | None:
    locking = "FOR NO KEY UPDATE" if lock else ""
    return tx.first(
        Course, f"SELECT {_COLUMNS} FROM courses c WHERE id = %(id)s {locking}", id=course_id
    )


def summary(tx: Tx, course_id: UUID) -> CourseRead:
    return tx.one(CourseRead, f"{_READ} WHERE c.id = %(id)s", id=course_id)


def open_ids(tx: Tx, served_as: Delivery | None = None) -> list[UUID]:
    """For SQL that needs the courses which learners can take, and must not decide that itself."""
    courses = tx.all(_Identified, f"SELECT c.id, {DELIVERY_COLUMNS} FROM courses c")
    return [
        course.id
        for course in courses
        if delivery.is_open(course) and served_as in (None, delivery.resolve_delivery(course))
    ]


def newest(
    tx: Tx, only: Collection[UUID] | None, archived: bool | None, window: Window
) -> list[CourseRead]:
    return tx.all(
        CourseRead,
        f"""
        {_READ}
        WHERE (%(only)s::uuid[] IS NULL OR c.id = ANY (%(only)s))
          AND c.archived = coalesce(%(archived)s, c.archived)
          AND (%(cursor)s::uuid IS NULL
               OR (c.created_at, c.id) < (SELECT created_at, id FROM courses WHERE id = %(cursor)s))
        ORDER BY c.created_at DESC, c.id DESC LIMIT %(fetch)s
        """,
        only=None if only is None else list(only),
        archived=archived,
        cursor=window.cursor,
        fetch=window.fetch,
    )


def save(tx: Tx, course: Course) -> Course:
    tx.run(
        """
        UPDATE courses
        SET title = %(title)s, source_document_id = %(source_document_id)s, archived = %(archived)s,
            delivery_mode = %(delivery_mode)s, schema_status = %(schema_status)s,
            schema_version = %(schema_version)s, intent_density = %(intent_density)s,
            source_only = %(source_only)s, outline_origin = %(outline_origin)s,
            warnings = %(warnings)s, validated_by = %(validated_by)s,
            validated_at = %(validated_at)s, static_published_at = %(static_published_at)s,
            language = CASE WHEN %(language_fixed)s THEN %(language)s ELSE language END
        WHERE id = %(id)s
        """,
        **dict(course) | {"warnings": as_json(course.warnings)},
        language_fixed=delivery.has_content(course),
    )
    return course


def baseline(tx: Tx, course_id: UUID) -> dict[str, dict[str, Any]]:
    return dict(tx.value("SELECT baseline FROM courses WHERE id = %(id)s", id=course_id))


def set_baseline(tx: Tx, course_id: UUID, nodes: dict[str, dict[str, Any]]) -> None:
    tx.run("UPDATE courses SET baseline = %(nodes)s WHERE id = %(id)s", id=course_id, nodes=nodes)
