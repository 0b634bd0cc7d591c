"""Writing a course's checklists. A saved one is asked at once of whoever has yet to finish."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import Field, StringConstraints

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, fitting, require_room
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Title, Value
from skillnet.courses import audit, courses
from skillnet.courses.delivery import has_content, resolve_delivery
from skillnet.documents import library
from skillnet.people.actor import Actor
from skillnet.records import enrollments_sql, rounds
from skillnet.records.observing import observing_sql, procedures
from skillnet.records.observing.observing_sql import Checklist
from skillnet.records.observing.procedures import Procedure
from skillnet.records.rounds import Outcome

__all__ = ["Checklist", "Procedure"]

MOST_STEPS = 100
_MOST_PROCEDURES = 300
Step = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]


class NewChecklist(Value):
    title: Title
    steps: list[Step] = Field(min_length=1, max_length=MOST_STEPS)


class ChecklistEdit(NewChecklist):
    # The one that was edited.
    version: int


class ChecklistChanged(Conflict):
    def __init__(self) -> None:
        super().__init__("checklist_changed", "The checklist has changed. Read it again.")


def listed(platform: Platform, admin: Actor, course_id: UUID) -> Page[Checklist]:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id)
        return Page(items=observing_sql.checklists(tx, course_id))


def drafts(platform: Platform, admin: Actor, course_id: UUID) -> Page[Procedure]:
    with platform.db.tenant(admin.org_id) as tx:
        manual_id = courses.require(tx, course_id).source_document_id
        sections = library.excerpt(tx, manual_id).sections if manual_id else ()
    return Page(items=fitting(procedures.found_in(sections)[:_MOST_PROCEDURES]))


def add(platform: Platform, admin: Actor, course_id: UUID, form: NewChecklist) -> Checklist:
    with platform.db.tenant(admin.org_id) as tx:
        courses.refuse_if_archived(courses.require(tx, course_id, lock=True))
        audit.record(tx, admin, "checklist_saved", course_id, title=form.title)
        added = observing_sql.add_checklist(tx, course_id, form.title, form.steps)
        require_room(observing_sql.checklists(tx, course_id))
        return added


def edit(
    platform: Platform, admin: Actor, course_id: UUID, checklist_id: UUID, form: ChecklistEdit
) -> Checklist:
    """Earlier observations keep the steps that they were made with, and still count."""
    with platform.db.tenant(admin.org_id) as tx:
        found = _locked(tx, course_id, checklist_id)
        if found.version != form.version:
            raise ChecklistChanged
        audit.record(tx, admin, "checklist_saved", course_id, title=form.title)
        edited = found.but(title=form.title, steps=form.steps, version=found.version + 1)
        observing_sql.save_checklist(tx, edited, archived=False)
        require_room(observing_sql.checklists(tx, course_id))
        return edited


def remove(tx: Tx, admin: Actor, course_id: UUID, checklist_id: UUID, now: datetime) -> Outcome:
    """Whoever waited only for it has completed the course."""
    found = _locked(tx, course_id, checklist_id)
    observing_sql.save_checklist(tx, found, archived=True)
    audit.record(tx, admin, "checklist_removed", course_id, title=found.title)
    if not has_content(course := courses.require(tx, course_id)):
        return Outcome(completed=0, asked_again={})
    enrollments_sql.lock_all(tx, course_id)
    with tx.planned_for_many():
        return rounds.follow_publication(tx, course_id, resolve_delivery(course), now)


def _locked(tx: Tx, course_id: UUID, checklist_id: UUID) -> Checklist:
    courses.refuse_if_archived(courses.require(tx, course_id, lock=True))
    found = observing_sql.checklist(tx, checklist_id)
    if found is None or found.course_id != course_id:
        raise NotFound("checklist")
    return found
