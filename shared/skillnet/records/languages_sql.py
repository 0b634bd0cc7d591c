"""SQL on the languages of those who are enrolled in a course."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later
from skillnet.base.db.pages import Window
from skillnet.base.values import Language, Value
from skillnet.courses.translations.store import CourseLanguage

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


class OfferedLanguage(CourseLanguage):
    """One in which anything is approved."""

    # The learner's choice for this course, and then their account's language.
    wishes: tuple[Language | None, ...] | None


def offered_in_course(tx: Tx, course_id: UUID, user_id: UUID) -> Later[list[OfferedLanguage]]:
    return _offered(tx, "%(course_id)s", course_id=course_id, user_id=user_id)


def offered_at_topic(tx: Tx, node_id: UUID, user_id: UUID) -> Later[list[OfferedLanguage]]:
    course = "(SELECT course_id FROM nodes WHERE id = %(node_id)s)"
    return _offered(tx, course, node_id=node_id, user_id=user_id)


def _offered(tx: Tx, course: str, **params: UUID) -> Later[list[OfferedLanguage]]:
    return tx.ask(
        OfferedLanguage,
        f"""
        SELECT l.*, (SELECT ARRAY[e.chosen_language, u.language]
                     FROM enrollments e JOIN users u ON u.id = e.user_id
                     WHERE e.course_id = l.course_id AND e.user_id = %(user_id)s) AS wishes
        FROM course_languages l WHERE course_id = {course}
        AND EXISTS (SELECT FROM translations WHERE language_id = l.id AND approved_at IS NOT NULL)
        ORDER BY language
        """,
        **params,
    )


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
