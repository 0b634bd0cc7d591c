"""How long a course's certificates are valid. Those already issued keep their dates."""

from uuid import UUID

from pydantic import Field, StrictInt

from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit, courses
from skillnet.people.actor import Actor


class CourseValidity(Value):
    # None means that they never expire.
    valid_months: StrictInt | None = Field(ge=1, le=120)


def read(platform: Platform, admin: Actor, course_id: UUID) -> CourseValidity:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id)
        return CourseValidity(valid_months=_months(tx, course_id))


def change(
    platform: Platform, admin: Actor, course_id: UUID, form: CourseValidity
) -> CourseValidity:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id, lock=True)
        if form.valid_months != _months(tx, course_id):
            sql = "UPDATE courses SET valid_months = %(valid_months)s WHERE id = %(id)s"
            tx.run(sql, id=course_id, **dict(form))
            action: audit.Action = "validity_set" if form.valid_months else "validity_unlimited"
            audit.record(tx, admin, action, course_id, months=form.valid_months)
    return form


def _months(tx: Tx, course_id: UUID) -> int | None:
    months: int | None = tx.value(
        "SELECT valid_months FROM courses WHERE id = %(id)s", id=course_id
    )
    return months
