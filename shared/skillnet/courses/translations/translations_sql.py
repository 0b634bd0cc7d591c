"""SQL on a course's languages and their translations."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.base.values import Language, Value

Origin = Literal["model", "person"]
Reading = Literal["unread", "passed", "doubted"]


class CourseLanguage(Value):
    id: UUID
    course_id: UUID
    language: Language


class Stored(Value):
    segment_id: UUID
    pairs: dict[str, str]
    origin: Origin
    reading: Reading = "unread"
    objection: str = ""
    approved_by: UUID | None = None
    approved_at: datetime | None = None


def languages(tx: Tx, course_id: UUID) -> list[CourseLanguage]:
    sql = "SELECT * FROM course_languages WHERE course_id = %(id)s ORDER BY language"
    return tx.all(CourseLanguage, sql, id=course_id)


def courses_among(tx: Tx, course_ids: Sequence[UUID]) -> list[UUID]:
    """Those that have another language."""
    sql = "SELECT DISTINCT course_id FROM course_languages WHERE course_id = ANY (%(ids)s::uuid[])"
    return tx.values(sql, ids=course_ids)


def locked(tx: Tx, language_id: UUID) -> CourseLanguage | None:
    """Puts the writes to one language in order."""
    sql = "SELECT * FROM course_languages WHERE id = %(id)s FOR NO KEY UPDATE"
    return tx.first(CourseLanguage, sql, id=language_id)


def add_language(tx: Tx, course_id: UUID, language: Language) -> bool:
    sql = """
        INSERT INTO course_languages (course_id, language) VALUES (%(id)s, %(language)s)
        ON CONFLICT DO NOTHING
    """
    return bool(tx.run(sql, id=course_id, language=language))


def remove_language(tx: Tx, language_id: UUID) -> None:
    tx.run("DELETE FROM course_languages WHERE id = %(id)s", id=language_id)


def stored(tx: Tx, language_id: UUID, only: Collection[UUID] | None = None) -> dict[UUID, Stored]:
    some = "" if only is None else "AND segment_id = ANY (%(ids)s::uuid[])"
    sql = f"SELECT * FROM translations WHERE language_id = %(id)s {some}"
    return {it.segment_id: it for it in tx.all(Stored, sql, id=language_id, ids=list(only or ()))}


def save(
    tx: Tx, language_id: UUID, pairs: Mapping[UUID, Mapping[str, str]], origin: Origin
) -> None:
    """New words have been neither read nor approved."""
    tx.run(
        """
        INSERT INTO translations (language_id, segment_id, pairs, origin)
        SELECT %(id)s, key::uuid, value, %(origin)s FROM jsonb_each(%(pairs)s)
        ON CONFLICT (org_id, language_id, segment_id) DO UPDATE
        SET pairs = excluded.pairs, origin = excluded.origin, reading = 'unread', objection = '',
            approved_by = NULL, approved_at = NULL
        """,
        id=language_id,
        pairs=as_json(pairs),
        origin=origin,
    )


def note_reading(tx: Tx, language_id: UUID, read: Stored) -> None:
    """Unless its words changed while they were being read. A doubt takes an approval back."""
    tx.run(
        """
        UPDATE translations
        SET reading = %(reading)s, objection = %(objection)s,
            approved_at = CASE WHEN %(reading)s <> 'doubted' THEN approved_at END
        WHERE language_id = %(id)s AND segment_id = %(segment_id)s AND pairs = %(pairs)s
          AND reading = 'unread'
        """,
        id=language_id,
        **dict(read),
    )


def approve(
    tx: Tx, language_id: UUID, segment_ids: Sequence[UUID], by: UUID | None, at: datetime | None
) -> None:
    """With no time, it takes the approval back."""
    tx.run(
        """
        UPDATE translations SET approved_by = %(by)s, approved_at = %(at)s
        WHERE language_id = %(id)s AND segment_id = ANY (%(ids)s::uuid[])
        """,
        id=language_id,
        ids=segment_ids,
        by=by,
        at=at,
    )


def keep_only(tx: Tx, language_id: UUID, segment_ids: Sequence[UUID]) -> None:
    sql = """
        DELETE FROM translations WHERE language_id = %(id)s AND segment_id <> ALL (%(ids)s::uuid[])
    """
    tx.run(sql, id=language_id, ids=segment_ids)
