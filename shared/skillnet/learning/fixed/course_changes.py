"""What publishing a course's fixed lessons means for the people who take it."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.courses.course import Course
from skillnet.courses.delivery import resolve_delivery
from skillnet.learning import rounds_sql
from skillnet.learning.fixed import completion, progress_sql, retraining_sql, skills_sql
from skillnet.records import enrollments_sql
from skillnet.records.certificates import validity


def people_for(tx: Tx, course_id: UUID, lesson_ids: Sequence[UUID]) -> int:
    return sum(each.owes for each in retraining_sql.taught(tx, course_id, lesson_ids))


def order_retraining(tx: Tx, course: Course, lesson_ids: Sequence[UUID], now: datetime) -> int:
    """How many people now owe it.

    While a course is adaptive its fixed lessons are only a fallback, so editing them triggers no
    retraining.
    """
    if not lesson_ids or resolve_delivery(course) != "static":
        return 0
    enrollments_sql.lock_all(tx, course.id)
    taught = [each.enrollment_id for each in retraining_sql.taught(tx, course.id, lesson_ids)]
    with rounds_sql.planned_for_many(tx):
        return rounds_sql.open_afresh(tx, taught, now, validity.catch_up_by(now.date()))


def follow_publication(tx: Tx, course_id: UUID, now: datetime) -> None:
    """Under the locks of the course and its enrollments, once the lessons are published."""
    progress_sql.raise_attempts(tx, course_id)
    skills_sql.name_after_modules(tx, course_id)
    for enrollment_id in progress_sql.through_every_lesson(tx, course_id):
        completion.settle(tx, enrollment_id, now)
