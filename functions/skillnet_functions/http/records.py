"""Who is enrolled in what, and what they have earned."""

from uuid import UUID

from skillnet.base.db.pages import Page
from skillnet.records import enrollments, skills
from skillnet.records.enrollment import Enrollment, EnrollmentFilter
from skillnet_functions.http.access import Anyone, Boss, Paged
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("records")


@router.post("/enrollments", status_code=201)
def enroll(boss: Boss, form: enrollments.Assignment) -> enrollments.Enrolled:
    """Safe to repeat. A deadline that someone has changes only with `change_deadlines`.

    One that has passed is 422 `due_date_past`. The reply has the `count`, and as many `items` as
    fit in 4 MB.
    """
    return enrollments.assign(platform(), boss, form)


@router.get("/enrollments")
def list_enrollments(
    actor: Anyone,
    window: Paged,
    course_id: UUID | None = None,
    user_id: UUID | None = None,
    search: str = "",
) -> Page[Enrollment]:
    only = EnrollmentFilter(course_id=course_id, user_id=user_id, search=search)
    return enrollments.listed(platform(), actor, only, window)


@router.post("/enrollments/{enrollment_id}/withdraw")
def withdraw_enrollment(boss: Boss, enrollment_id: UUID) -> enrollments.Withdrawal:
    """Deletes one that was never begun. Any other is excused, and keeps its record."""
    return enrollments.withdraw(platform(), boss, enrollment_id)


@router.get("/skills")
def list_skills(actor: Anyone, user_id: UUID | None = None) -> Page[skills.HeldSkill]:
    """One's own, or those of someone whom one manages."""
    return skills.held_by(platform(), actor, user_id or actor.id)


handler = ApiHandler(router)
