"""What an admin decides about a course's topics: approving, publishing, discarding and pausing."""

from uuid import UUID

from skillnet.authoring import course_draft, publishing, schemas, undoing
from skillnet.authoring.conflicts import checks
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.revising import shortfalls_of
from skillnet.authoring.schemas import CourseSchemaRead, SchemaNode
from skillnet.authoring.unpublished import Unpublished
from skillnet.base.errors import Conflict
from skillnet.base.platform import Platform
from skillnet.courses import audit, courses, topics
from skillnet.courses.revisions import Revision
from skillnet.people.actor import Actor


def approve(platform: Platform, admin: Author, course_id: UUID, node_id: UUID) -> SchemaNode:
    """The topic with its questions and their keys, as this admin saw them."""
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id, lock=True)
        checks.before_judging_topic(tx, course_id, admin, node_id)
        each = course_draft.node_of(tx, course_id, node_id)
        draft = each.revision
        if draft.preparation != "ready":
            raise Conflict("items_not_ready", _why_not_ready(draft))
        if draft.reviewed_at is None:
            draft = draft.but(reviewed_by=admin.id, reviewed_at=platform.now())
            topics.save_draft(tx, draft)
            audit.record(tx, admin, "node_reviewed", course_id, node_id=node_id, title=draft.title)
        return schemas.node_read(tx, each.but(revision=draft))


def publish(
    platform: Platform, admin: Author, course_id: UUID, form: publishing.Retraining
) -> CourseSchemaRead:
    with platform.db.tenant(admin.org_id) as tx:
        course = courses.require(tx, course_id, lock=True)
        publishing.publish(platform, admin, Unpublished(tx, course, topics_asked=True), form)
        return schemas.schema_of(tx, course_id)


def discard(platform: Platform, admin: Author, course_id: UUID) -> CourseSchemaRead:
    with platform.db.tenant(admin.org_id) as tx:
        undoing.discard_topic_changes(platform, tx, admin, course_id)
        return schemas.schema_of(tx, course_id)


def pause(platform: Platform, admin: Actor, course_id: UUID) -> CourseSchemaRead:
    """Learners wait until the topics are published again, and lose nothing."""
    with platform.db.tenant(admin.org_id) as tx:
        course = courses.require(tx, course_id, lock=True)
        if course.schema_status == "validated":
            course = course.but(schema_status="proposed", delivery_mode="static")
            courses.save(tx, course.but(validated_by=None, validated_at=None))
            audit.record(tx, admin, "course_schema_unvalidated", course_id)
        return schemas.schema_of(tx, course_id)


def _why_not_ready(draft: Revision) -> str:
    if draft.being_prepared:
        return "Its questions are still being written."
    if draft.preparation == "failed":
        return "Writing its questions failed. Regenerate them, or write them yourself."
    return " ".join(short.message for short in shortfalls_of(draft))
