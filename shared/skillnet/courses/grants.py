"""Authors and reviewers of single courses. An admin is the author of every course.

A reviewer reads a course's draft, mends its questions and approves them. An author also shapes
the course and publishes it. Neither is shown who takes it.
"""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page
from skillnet.base.errors import Conflict, Forbidden
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit, courses, grants_sql
from skillnet.courses.grants_sql import Grant, Power
from skillnet.documents.logos import logos
from skillnet.people import people
from skillnet.people.actor import Actor
from skillnet.people.people import PersonLeft
from skillnet.people.person import Me

__all__ = ["Grant", "Power"]


class NotGranted(Forbidden):
    def __init__(self, power: Power) -> None:
        super().__init__("wrong_role", f"This needs an admin, or the course's {power}.")


class NewGrant(Value):
    power: Power


class MeWithGrants(Me):
    # By course.
    grants: dict[UUID, Power]
    # Of the organisation's logo, if it has one.
    logo_version: str | None


def me(platform: Platform, actor: Actor) -> MeWithGrants:
    with platform.db.tenant(actor.org_id) as tx:
        granted = {it.course_id: it.power for it in grants_sql.of_person(tx, actor.id)}
        account = people.account(tx, actor.id)
        return MeWithGrants(**dict(account), grants=granted, logo_version=logos.version(tx))


def listed(platform: Platform, admin: Actor, course_id: UUID) -> Page[Grant]:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id)
        return Page(items=grants_sql.of_course(tx, course_id))


def give(platform: Platform, admin: Actor, course_id: UUID, user_id: UUID, form: NewGrant) -> None:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id, lock=True)
        (person,) = people.require_in_charge_of(tx, admin, [user_id])
        if not person.active:
            raise PersonLeft(person.full_name)
        if person.role in ("admin", "auditor"):
            message = "An admin has every course already, and an auditor can only read."
            raise Conflict("cannot_be_granted", message)
        if grants_sql.save(tx, course_id, user_id, form.power):
            action: audit.Action = "author_named" if form.power == "author" else "reviewer_named"
            audit.record(tx, admin, action, course_id, user_id=user_id)


def take_back(platform: Platform, admin: Actor, course_id: UUID, user_id: UUID) -> None:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id, lock=True)
        if grants_sql.delete(tx, course_id, user_id):
            audit.record(tx, admin, "grant_ended", course_id, user_id=user_id)


def course_ids(tx: Tx, actor: Actor, power: Power = "reviewer") -> set[UUID]:
    """Those granted to them with at least that power."""
    held = grants_sql.of_person(tx, actor.id)
    return {each.course_id for each in held if power in ("reviewer", each.power)}


def holds(tx: Tx, actor: Actor, course_id: UUID | None, power: Power = "reviewer") -> bool:
    return actor.role == "admin" or course_id in course_ids(tx, actor, power)


def holds_any(tx: Tx, actor: Actor, power: Power = "reviewer") -> bool:
    return actor.role == "admin" or bool(course_ids(tx, actor, power))


def require(tx: Tx, actor: Actor, course_id: UUID | None, power: Power = "reviewer") -> None:
    if not holds(tx, actor, course_id, power):
        raise NotGranted(power)


def manual_ids(tx: Tx, actor: Actor, power: Power = "reviewer") -> list[UUID] | None:
    """Those of their courses, and their own uploads. None means every manual."""
    if actor.role == "admin":
        return None
    granted = course_ids(tx, actor, power)
    return grants_sql.manuals(tx, actor.id, granted) if granted else []


def holds_manual(tx: Tx, actor: Actor, document_id: UUID, power: Power = "reviewer") -> bool:
    theirs = manual_ids(tx, actor, power)
    return theirs is None or document_id in theirs


def holds_picture(tx: Tx, actor: Actor, name: str, power: Power = "reviewer") -> bool:
    if actor.role == "admin":
        return True
    granted = course_ids(tx, actor, power)
    return bool(granted) and grants_sql.has_picture(tx, actor.id, granted, name)
