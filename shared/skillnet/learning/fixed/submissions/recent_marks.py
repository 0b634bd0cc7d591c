"""The answers that a person has marked, which the learner was not there to see."""

from datetime import datetime, timedelta
from uuid import UUID

from skillnet.base.db.pages import Page
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.courses import courses
from skillnet.people.actor import Actor

_PASS_IS_NEWS_FOR = timedelta(days=14)


class RecentMark(Value):
    course_id: UUID
    course_title: str
    language: Language
    lesson_id: UUID
    exercise_id: UUID
    title: str
    passed: bool
    marked_at: datetime


def of_learner(platform: Platform, learner: Actor) -> Page[RecentMark]:
    """Newest first. A fail is listed until the exercise is answered again or signed off."""
    with platform.db.tenant(learner.org_id) as tx:
        marks = tx.all(
            RecentMark,
            """
            SELECT c.id AS course_id, c.title AS course_title, c.language, x.lesson_id,
                   x.id AS exercise_id, x.title, mark.passed, mark.created_at AS marked_at
            FROM enrollments e
            JOIN courses c ON c.id = e.course_id AND c.id = ANY (%(course_ids)s::uuid[])
            JOIN rounds r ON (r.enrollment_id, r.number) = (e.id, e.round_number)
            JOIN exercise_standings own ON own.round_id = r.id AND NOT own.waived
            JOIN exercises x ON x.id = own.exercise_id AND NOT x.archived
            JOIN LATERAL (
                SELECT a.* FROM submissions s LEFT JOIN exercise_audit a ON a.submission_id = s.id
                WHERE (s.round_id, s.exercise_id) = (r.id, x.id)
                ORDER BY s.created_at DESC, a.number DESC LIMIT 1
            ) mark ON mark.source = 'person'
            WHERE e.user_id = %(user_id)s
              AND (mark.created_at > %(since)s OR NOT mark.passed AND r.completed_at IS NULL)
            ORDER BY mark.created_at DESC
            """,
            course_ids=courses.open_ids(tx, "static"),
            user_id=learner.id,
            since=platform.now() - _PASS_IS_NEWS_FOR,
        )
    return Page(items=marks)
