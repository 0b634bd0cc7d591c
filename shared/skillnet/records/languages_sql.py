"""SQL on the languages of those who are enrolled in a course."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Window
from skillnet.base.values import Language, Value

_ENROLLED = """
    enrollments e JOIN users u ON u.id = e.user_id
    WHERE e.course_id = %(course_id)s AND u.active AND NOT e.excused
"""


class Speakers(Value):
    # None for those whose account names no language.
    language: Language | None
    people: int


class Speaker(Value):
    id: UUID
    full_name: str
    language: Language


def wishes(tx: Tx, course_id: UUID, user_id: UUID) -> list[Language | None]:
    """Their choice for this course, and then their account's language."""
    found = tx.value(
        """
        SELECT ARRAY[e.chosen_language, u.language]
        FROM enrollments e JOIN users u ON u.id = e.user_id
        WHERE e.course_id = %(course_id)s AND e.user_id = %(user_id)s
        """,
        course_id=course_id,
        user_id=user_id,
    )
    return list(found or ())


def choose(tx: Tx, enrollment_id: UUID, language: Language) -> None:
    sql = "UPDATE enrollments SET chosen_language = %(language)s WHERE id = %(id)s"
    tx.run(sql, id=enrollment_id, language=language)


def speakers(tx: Tx, course_id: UUID) -> list[Speakers]:
    sql = f"SELECT u.language, count(*) AS people FROM {_ENROLLED} GROUP BY 1 ORDER BY 2 DESC, 1"
    return tx.all(Speakers, sql, course_id=course_id)


def speaking(
    tx: Tx, course_id: UUID, languages: Sequence[Language], window: Window
) -> list[Speaker]:
    return tx.all(
        Speaker,
        f"""
        SELECT u.id, u.full_name, u.language FROM {_ENROLLED}
          AND u.language = ANY (%(languages)s::text[])
          AND (%(cursor)s::uuid IS NULL OR (u.name_key, u.id) >
               (SELECT name_key, id FROM users WHERE id = %(cursor)s))
        ORDER BY u.name_key, u.id LIMIT %(fetch)s
        """,
        course_id=course_id,
        languages=languages,
        cursor=window.cursor,
        fetch=window.fetch,
    )
