"""Starting an update of a course's manual, and publishing or giving up one."""

from uuid import UUID

from skillnet.authoring import course_draft, publishing, undoing
from skillnet.authoring.conflicts import checks, parts
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.unpublished import Unpublished
from skillnet.authoring.updates import overview
from skillnet.authoring.updates.overview import ManualRead, UpdateRead
from skillnet.authoring.updates.staging import Staging
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit, courses, manual_updates, topics
from skillnet.courses.course import Course
from skillnet.courses.manual_updates import Update
from skillnet.documents import library
from skillnet.documents.comparison import compare


class NewUpdate(Value):
    document_id: UUID
    # The open update that this one takes the place of, so that none is replaced unknowingly.
    replaces: UUID | None = None


def start(platform: Platform, admin: Author, course_id: UUID, form: NewUpdate) -> UpdateRead:
    with platform.db.tenant(admin.org_id) as tx:
        course = course_draft.open_topics(tx, course_id)
        draft = Unpublished(tx, courses.require(tx, course_id))
        document, replaced = library.require_ready(tx, form.document_id), draft.update
        if replaced and replaced.new_document_id == document.id:
            return overview.of_update(tx, course_id)
        if replaced and replaced.id != form.replaces:
            raise course_draft.ManualUpdateOpen
        old_id = replaced.old_document_id if replaced else _live_manual(draft)
        if library.is_same_reading(tx, old_id, document.id):
            raise Conflict("same_manual", "This is the very file that the course uses now.")
        comparison = compare(library.excerpt(tx, old_id), library.excerpt(tx, document.id))
        with checks.recording(tx, course_id, admin, parts.of_topics):
            earlier = tuple(each for each in draft.nodes if each.differs_from_live)
            if replaced:
                earlier = replaced.earlier_changes
                manual_updates.end(tx, replaced.id, "discarded", platform.now())
            update = manual_updates.insert(tx, course_id, old_id, document.id, comparison, earlier)
            staging = Staging(platform, tx, course, update, admin.id)
            if replaced:
                _take_over(staging, replaced)
            for each in course_draft.active_nodes(tx, course_id):
                if update.leaves_behind(each.revision):
                    staging.follow(each)
        audit.record(tx, admin, "manual_update_started", course_id, filename=document.filename)
        return overview.of_update(tx, course_id)


def publish(
    platform: Platform, admin: Author, course_id: UUID, update_id: UUID, form: publishing.Retraining
) -> ManualRead:
    with platform.db.tenant(admin.org_id) as tx:
        course, update = locked(tx, course_id, update_id)
        if update.status != "published":
            refuse_if_ended(update)
            publishing.publish(platform, admin, Unpublished(tx, course), form)
        return overview.of_course(tx, course_id)


def discard(platform: Platform, admin: Author, course_id: UUID, update_id: UUID) -> None:
    with platform.db.tenant(admin.org_id) as tx:
        _, update = locked(tx, course_id, update_id)
        if update.status != "discarded":
            refuse_if_ended(update)
            course_draft.open_topics(tx, course_id)
            undoing.discard_update(platform, tx, admin, course_id)


def locked(tx: Tx, course_id: UUID, update_id: UUID) -> tuple[Course, Update]:
    course = course_draft.locked(tx, course_id)
    update = manual_updates.find(tx, course_id, update_id)
    if update is None:
        raise NotFound("update")
    return course, update


def refuse_if_ended(update: Update) -> None:
    if update.status != "open":
        raise Conflict(
            "manual_update_ended", "This update has been published, replaced or discarded."
        )


def _take_over(staging: Staging, replaced: Update) -> None:
    """A topic that was made from the replaced upload goes, and one that it retired comes back."""
    tx = staging.tx
    for each in topics.working(tx, replaced.course_id):
        if not replaced.has_moved(each.revision):
            continue
        if staging.on_old_manual(each):
            topics.save_node(tx, each.node.but(archived=False))
            staging.follow(each)
        elif each.node.live_revision_id or each.node.id in staging.earlier:
            staging.put_back(each)
        else:
            course_draft.remove(tx, [each])
    course_draft.renumber(tx, replaced.course_id)


def _live_manual(draft: Unpublished) -> UUID:
    course = draft.course
    fixed = course.static_published_at is not None and not draft.topics_were_published
    if not (fixed or course.schema_status == "validated") or course.source_document_id is None:
        raise Conflict(
            "no_live_manual", "Only a published course that has a manual can be updated."
        )
    return course.source_document_id
