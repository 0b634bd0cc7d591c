"""Deleting a course or a manual that no training record rests on, with all that came from it.

The audit entry names it by id alone, since a title or a file's name may itself be the secret.
"""

from collections.abc import Sequence
from uuid import UUID

from skillnet.authoring import undoing
from skillnet.authoring.conflicts import checks
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.translating import inventory
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict
from skillnet.base.platform import Platform
from skillnet.courses import courses
from skillnet.documents import files, library
from skillnet.documents.document import Document
from skillnet.people import audit_log
from skillnet.people.actor import Actor
from skillnet.people.changes import lock_staff
from skillnet.privacy import deletion_sql, manual_uses_sql
from skillnet.privacy.manual_uses_sql import ManualUse
from skillnet.records import skills

_MOST_NAMED = 5


def delete_course(platform: Platform, admin: Actor, course_id: UUID) -> None:
    """Enrollments that nobody has begun go with it. Its manual stays."""
    with platform.db.tenant(admin.org_id) as tx:
        # Assignment rules enrol people under this lock.
        lock_staff(tx)
        deletion_sql.lock_courses(tx, [course_id])
        title = courses.require(tx, course_id).title
        if people := deletion_sql.people_who_began(tx, course_id):
            names = _some(people)
            message = f"“{title}” holds the training records of {names}. Archive it instead."
            raise Conflict(
                "course_has_records", message, title=title, names=names, count=len(people)
            )
        _delete_course(tx, admin, course_id)
        deletion_sql.delete_orphaned_jobs(tx)


def delete_manual(
    platform: Platform, admin: Actor, document_id: UUID, most_courses: int | None
) -> None:
    """The courses whose manual it is go with it. An update that was bringing it in is discarded."""
    with platform.db.tenant(admin.org_id) as tx:
        lock_staff(tx)
        uses = _locked_uses(tx, document_id)
        document = library.require(tx, document_id)
        _refuse_if_relied_on(document, uses, most_courses)
        for use in uses:
            if use.on_delete == "deleted":
                _delete_course(tx, admin, use.course_id)
            elif use.role == "incoming":
                # Whatever colleagues have made of the manual goes too, seen or not.
                author = Author(**dict(admin), seen=checks.version(tx, use.course_id))
                undoing.discard_update(platform, tx, author, use.course_id)
        skills.delete_unused(tx, deletion_sql.delete_retired_parts(tx, document_id))
        deletion_sql.delete_document(tx, document_id)
        deletion_sql.delete_orphaned_jobs(tx)
        kept = [use.course_id for use in uses if use.on_delete == "kept"]
        deletion_sql.forget_manual_in_audit_log(tx, document, kept)
        for course_id in kept:
            inventory.forget_the_rest(tx, course_id)
        audit_log.record(tx, admin.id, "manual_deleted", {}, subject=f"document:{document_id}")
        # Last: if a file cannot be deleted, the rows come back and the admin can try again.
        files.delete(platform.settings.upload_bucket, admin.org_id, document_id)


def _locked_uses(tx: Tx, document_id: UUID) -> list[ManualUse]:
    """Courses first, as authors take them. Once the manual is held, no other can take it up."""

    def lock_its_courses() -> None:
        uses = manual_uses_sql.of(tx, [document_id])
        deletion_sql.lock_courses(tx, [use.course_id for use in uses])

    lock_its_courses()
    deletion_sql.lock_document(tx, document_id)
    lock_its_courses()
    return manual_uses_sql.of(tx, [document_id])


def _refuse_if_relied_on(
    document: Document, uses: Sequence[ManualUse], most_courses: int | None
) -> None:
    def titles(outcome: str) -> list[str]:
        return [use.title for use in uses if use.on_delete == outcome]

    if names := _some(titles("has_records")):
        message = f"The training records of these courses rest on {document.filename}: {names}."
        raise Conflict("manual_has_records", message, names=names)
    if names := _some(titles("still_needed")):
        message = f"These courses still have parts that are made from {document.filename}: {names}."
        raise Conflict("manual_still_needed", message, names=names)
    if most_courses is not None and len(titles("deleted")) > most_courses:
        names = _some(titles("deleted"))
        message = f"More courses would be deleted with it than you agreed to: {names}."
        raise Conflict("manual_has_more_courses", message, names=names)


def _delete_course(tx: Tx, admin: Actor, course_id: UUID) -> None:
    skills.delete_unused(tx, deletion_sql.delete_course(tx, course_id))
    audit_log.record(tx, admin.id, "course_deleted", {}, subject=f"course:{course_id}")


def _some(names: Sequence[str]) -> str:
    return ", ".join([*names[:_MOST_NAMED], *(["…"] if names[_MOST_NAMED:] else [])])
