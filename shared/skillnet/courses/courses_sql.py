"""SQL on the course row."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.base.db.later import Later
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


# The settings of a course that an author changes in its draft, beside the manual.
_DRAFTED = {"schema_version", "intent_density", "source_only", "outline_origin", "warnings"}

_DRAFT_READ = f"""
    SELECT c.id, c.title, c.created_at, {LANGUAGE} AS language, {DELIVERY_COLUMNS}, size.*,
           coalesce(c.draft_document_id, c.source_document_id) AS source_document_id,
           c.recorded_only,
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
_LIVE_READ = f"""
    SELECT c.id, c.title, c.created_at, {LANGUAGE} AS language, c.source_document_id, size.*,
           c.archived, c.delivery_mode, c.static_published_at, c.recorded_only,
           CASE WHEN node_count > 0 THEN c.schema_status ELSE 'draft' END AS schema_status,
           (SELECT count(*) FROM modules m JOIN static_lessons l ON l.module_id = m.id
            WHERE m.course_id = c.id AND NOT l.archived) AS lesson_count
    FROM courses c, LATERAL (
        SELECT count(*) AS node_count, coalesce(sum(v.estimated_minutes), 0) AS estimated_minutes
        FROM nodes n JOIN revisions v ON v.id = n.live_revision_id
        WHERE n.course_id = c.id AND n.live_position IS NOT NULL
    ) size
"""


def insert(
    tx: Tx, title: str, document_id: UUID | None, language: Language | None, recorded_only: bool
) -> UUID:
    course_id: UUID = tx.value(
        """
        INSERT INTO courses (title, source_document_id, language, recorded_only)
        VALUES (%(title)s, %(document_id)s, %(language)s, %(recorded_only)s) RETURNING id
        """,
        title=title,
        document_id=document_id,
        language=language,
        recorded_only=recorded_only,
    )
    return course_id


def find(tx: Tx, course_id: UUID, lock: bool = False) -> Later[Course | None]:
    if lock:
        tx.send("SELECT FROM courses WHERE id = %(id)s FOR NO KEY UPDATE", id=course_id)
    return tx.ask_first(Course, f"SELECT {_COLUMNS} FROM courses c WHERE id = %(id)s", id=course_id)


def summary(tx: Tx, course_id: UUID, of_draft: bool = True) -> CourseRead:
    read = _DRAFT_READ if of_draft else _LIVE_READ
    return tx.one(CourseRead, f"{read} WHERE c.id = %(id)s", id=course_id)


def open_ids(tx: Tx, served_as: Delivery | None = None) -> list[UUID]:
    """For SQL that needs the courses which learners can take, and must not decide that itself."""
    courses = tx.all(_Identified, f"SELECT c.id, {DELIVERY_COLUMNS} FROM courses c")
    return [
        course.id
        for course in courses
        if delivery.is_open(course) and served_as in (None, delivery.resolve_delivery(course))
    ]


def recorded_only_ids(tx: Tx) -> list[UUID]:
    return tx.values("SELECT id FROM courses WHERE recorded_only AND NOT archived")


def newest(
    tx: Tx, only: Collection[UUID] | None, archived: bool | None, window: Window, of_draft: bool
) -> list[CourseRead]:
    return tx.all(
        CourseRead,
        f"""
        {_DRAFT_READ if of_draft else _LIVE_READ}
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


def as_drafted(tx: Tx, course: Course) -> Course:
    """With the settings that its author has chosen since the topics were last published."""
    chosen = tx.value(
        """
        SELECT draft_settings
               || jsonb_strip_nulls(jsonb_build_object('source_document_id', draft_document_id))
        FROM courses WHERE id = %(id)s
        """,
        id=course.id,
    )
    return Course(**dict(course) | chosen)


def save_drafted(tx: Tx, drafted: Course) -> None:
    """The settings wait in the draft, unless nothing was ever published that they could disturb."""
    live = tx.one(Course, f"SELECT {_COLUMNS} FROM courses c WHERE id = %(id)s", id=drafted.id)
    had_topics = "SELECT true FROM nodes WHERE course_id = %(id)s AND live_revision_id IS NOT NULL"
    if not (live.static_published_at or tx.value(had_topics, id=live.id)):
        live = save(tx, drafted)
    differing = {name for name in _DRAFTED if getattr(drafted, name) != getattr(live, name)}
    tx.run(
        """
        UPDATE courses
        SET draft_settings = %(settings)s, schema_status = %(status)s,
            draft_document_id = nullif(%(document_id)s, source_document_id)
        WHERE id = %(id)s
        """,
        id=live.id,
        settings=drafted.model_dump(include=differing),
        status=drafted.schema_status,
        document_id=drafted.source_document_id,
    )


def baseline(tx: Tx, course_id: UUID) -> dict[str, dict[str, Any]]:
    return dict(tx.value("SELECT baseline FROM courses WHERE id = %(id)s", id=course_id))


def set_baseline(tx: Tx, course_id: UUID, nodes: dict[str, dict[str, Any]]) -> None:
    tx.run("UPDATE courses SET baseline = %(nodes)s WHERE id = %(id)s", id=course_id, nodes=nodes)
