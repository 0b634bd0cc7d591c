"""Who is let into a course: those enrolled, while it is open."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.errors import Conflict, Forbidden
from skillnet.courses import courses
from skillnet.courses.course import Course
from skillnet.courses.delivery import Delivery, DeliveryFacts, has_content, resolve_delivery
from skillnet.records import enrollments_sql
from skillnet.records.enrollment import CurrentRound


@now_or_later
def enrolled_in(
    tx: Tx, course_id: UUID, user_id: UUID, served_as: Delivery | None = None
) -> Later[tuple[Course, CurrentRound]]:
    """What a learner is admitted to. Without `served_as`, however the course is delivered."""
    course = courses.require.later(tx, course_id)
    current = enrollments_sql.current_round.later(tx, course_id, user_id)
    return Later(lambda: _admitted(course.get(), current.get(), served_as))


def _admitted(
    course: Course, current: CurrentRound | None, served_as: Delivery | None
) -> tuple[Course, CurrentRound]:
    if served_as:
        admit_to(served_as, course, current is not None)
    else:
        admit_learner(current is not None, course.archived)
    assert current is not None
    return course, current


def admit_learner(enrolled: bool, archived: bool) -> None:
    if not enrolled:
        raise Forbidden("not_enrolled", "You are not enrolled in this course.")
    if archived:
        raise Forbidden("course_archived", "This course has been archived.")


def admit_to(served_as: Delivery, course: DeliveryFacts, enrolled: bool) -> None:
    """The guard of every learner route, each of which belongs to one kind of delivery."""
    admit_learner(enrolled, course.archived)
    if not has_content(course):
        raise Conflict("course_updating", "This course is being updated. Your progress is kept.")
    if (delivery := resolve_delivery(course)) != served_as:
        message = "This course is taken another way now. Open it again; your progress is kept."
        raise Conflict("other_delivery", message, delivery_mode=delivery)
