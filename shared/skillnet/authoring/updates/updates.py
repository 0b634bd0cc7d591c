"""Starting an update of a course's manual, and giving one up."""

from uuid import UUID

from skillnet.authoring import workbench
from skillnet.authoring.updates import lessons, overview, staging, updates_sql
from skillnet.authoring.updates.overview import UpdateRead
from skillnet.authoring.updates.staging import Staging
from skillnet.authoring.updates.updates_sql import Update
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit, courses
from skillnet.courses.course import Course
from skillnet.documents import library
from skillnet.documents.comparison import compare
from skillnet.people.actor import Actor


class NewUpdate(Value):
    document_id: UUID
    # The open update that this one takes the place of, so that none is replaced unknowingly.
    replaces: UUID | None = None


def start(platform: Platform, admin: Actor, course_id: UUID, form: NewUpdate) -> UpdateRead:
    with platform.db.tenant(admin.org_id) as tx:
        course = courses.require(tx, course_id, lock=True)
        courses.refuse_if_archived(course)
        document = library.require_ready(tx, form.document_id)
        earlier = updates_sql.open_for(tx, course_id)
        if earlier and earlier.new_document_id == document.id:
            return overview.of_update(tx, course, earlier)
        if earlier and earlier.id != form.replaces:
            raise workbench.ManualUpdateOpen
        old_id = earlier.old_document_id if earlier else _live_manual(tx, course)
        if library.require(tx, old_id).sha256 == document.sha256:
            raise Conflict("same_manual", "This is the very file that the course uses now.")
        if earlier:
            updates_sql.end(tx, earlier.id, "discarded", platform.now())
        comparison = compare(library.excerpt(tx, old_id), library.excerpt(tx, document.id))
        update = updates_sql.insert(tx, course_id, old_id, document.id, comparison)
        work = Staging(platform, tx, course, update, admin.id)
        for each in staging.concerned(tx, update):
            if live := workbench.published(tx, each):
                work.stage(each, live, comparison.follow(live.source_headings))
            else:
                staging.unstage(tx, each)
        audit.record(tx, admin, "manual_update_started", course_id, filename=document.filename)
        return overview.of_update(tx, course, update)


def discard(platform: Platform, admin: Actor, course_id: UUID, update_id: UUID) -> None:
    with platform.db.tenant(admin.org_id) as tx:
        _, update = locked(tx, course_id, update_id)
        if update.status == "discarded":
            return
        refuse_if_ended(update)
        discard_open(platform, tx, admin, course_id)


def discard_open(platform: Platform, tx: Tx, admin: Actor, course_id: UUID) -> None:
    """Under the course's lock."""
    update = updates_sql.open_for(tx, course_id)
    assert update is not None
    for each in staging.concerned(tx, update):
        staging.unstage(tx, each)
    updates_sql.end(tx, update.id, "discarded", platform.now())
    filename = library.require(tx, update.new_document_id).filename
    audit.record(tx, admin, "manual_update_discarded", course_id, filename=filename)


def locked(tx: Tx, course_id: UUID, update_id: UUID) -> tuple[Course, Update]:
    course = courses.require(tx, course_id, lock=True)
    courses.refuse_if_archived(course)
    update = updates_sql.find(tx, course_id, update_id)
    if update is None:
        raise NotFound("update")
    return course, update


def refuse_if_ended(update: Update) -> None:
    if update.status != "open":
        raise Conflict(
            "manual_update_ended", "This update has been published, replaced or discarded."
        )


def _live_manual(tx: Tx, course: Course) -> UUID:
    live = course.schema_status == "validated" or lessons.apply_to(tx, course)
    if not live or course.source_document_id is None:
        raise Conflict(
            "no_live_manual", "Only a published course that has a manual can be updated."
        )
    return course.source_document_id
