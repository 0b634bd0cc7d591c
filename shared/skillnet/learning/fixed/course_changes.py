"""What publishing a course's fixed lessons means for the people who take it."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.courses import fixed_lessons
from skillnet.courses.course import Course
from skillnet.courses.delivery import resolve_delivery
from skillnet.courses.modules import exercises_in
from skillnet.learning.fixed import progress_sql, retraining_sql
from skillnet.learning.fixed.submissions.attempts import attempts_allowed
from skillnet.learning.rounds import follow
from skillnet.records import enrollments, rounds


def people_for(tx: Tx, course_id: UUID, lesson_ids: Sequence[UUID]) -> int:
    return sum(each.owes for each in retraining_sql.taught(tx, course_id, lesson_ids))


def order_retraining(tx: Tx, course: Course, lesson_ids: Sequence[UUID], now: datetime) -> int:
    """How many people now owe it.

    While a course is adaptive its fixed lessons are only a fallback, so editing them triggers no
    retraining.
    """
    if not lesson_ids or resolve_delivery(course) != "static":
        return 0
    enrollments.lock_all(tx, course.id)
    taught = retraining_sql.taught(tx, course.id, lesson_ids)
    with tx.planned_for_many():
        return rounds.open_next(tx, {it.enrollment_id: [] for it in taught}, "retraining", now)


def follow_publication(tx: Tx, course_id: UUID, now: datetime) -> None:
    """Under the locks of the course and its enrollments, once the lessons are published."""
    exercises = exercises_in(fixed_lessons.published(tx, course_id))
    progress_sql.raise_attempts(tx, {each.id: attempts_allowed(each) for each in exercises})
    with tx.planned_for_many():
        follow(tx, rounds.follow_publication(tx, course_id, "static", now))
