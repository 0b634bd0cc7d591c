"""The human gate: reviewing nodes, and validating the course that they make."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from skillnet.authoring import schemas, workbench
from skillnet.authoring.gate import errors_in
from skillnet.authoring.quotas import shortfalls
from skillnet.authoring.schemas import CourseSchemaRead, SchemaNode
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, Invalid
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit, courses, topics
from skillnet.courses.course import Course
from skillnet.courses.revisions import Revision, WorkingNode
from skillnet.learning.adaptive import course_changes
from skillnet.people.actor import Actor

Snapshot = dict[str, dict[str, Any]]


class Validation(Value):
    # Where earlier answers stop counting. Left out: the nodes whose source text changed.
    retrain_node_ids: tuple[UUID, ...] | None = None


def review(platform: Platform, admin: Actor, course_id: UUID, node_id: UUID) -> SchemaNode:
    """Approves the node with its questions and their keys."""
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id, lock=True)
        each = workbench.node_of(tx, course_id, node_id)
        draft = each.revision
        if draft.preparation != "ready":
            raise Conflict("items_not_ready", _why_not_ready(draft))
        if draft.reviewed_at is None:
            draft = draft.but(reviewed_by=admin.id, reviewed_at=platform.now())
            topics.save_draft(tx, draft)
            audit.record(tx, admin, "node_reviewed", course_id, node_id=node_id, title=draft.title)
        return schemas.node_read(tx, each.but(revision=draft))


def validate(
    platform: Platform, admin: Actor, course_id: UUID, form: Validation
) -> CourseSchemaRead:
    with platform.db.tenant(admin.org_id) as tx:
        course = courses.require(tx, course_id, lock=True)
        if course.schema_status == "validated":
            return schemas.schema_of(tx, course)
        workbench.editable_course(tx, course_id)
        nodes = workbench.active_nodes(tx, course_id)
        if errors := errors_in(nodes):
            message = f"The course cannot be validated yet. {errors[0].message}"
            raise Invalid("schema_invalid", message, errors=errors)
        retrain = form.retrain_node_ids
        if retrain is None:
            retrain = tuple(topics.with_changed_source(tx, course_id))
        publish(platform, tx, admin, course, retrain, "course_schema_validated")
        return schemas.schema_of(tx, courses.require(tx, course_id))


def publish(
    platform: Platform,
    tx: Tx,
    admin: Actor,
    course: Course,
    retrain: Sequence[UUID],
    action: audit.Action,
    **detail: object,
) -> course_changes.Settled:
    """Shows learners the drafts, which have passed the gate, and settles their enrollments."""
    now = platform.now()
    nodes = workbench.active_nodes(tx, course.id)
    if set(retrain) - {each.node.id for each in nodes}:
        raise Invalid("unknown_node", "A node to retrain on is not in this course.")
    topics.publish(tx, course.id, now)
    course = course.but(schema_status="validated", delivery_mode="dynamic")
    courses.save(tx, course.but(validated_by=admin.id, validated_at=now))
    settled = course_changes.follow_publication(platform, tx, course.id, retrain)
    audit.record(
        tx,
        admin,
        action,
        course.id,
        version=course.schema_version,
        diff=_diff(courses.baseline(tx, course.id), _snapshot(nodes)),
        retrain_node_ids=retrain,
        enrollments=settled,
        **detail,
    )
    courses.set_baseline(tx, course.id, _snapshot(nodes))
    return settled


def unvalidate(platform: Platform, admin: Actor, course_id: UUID) -> CourseSchemaRead:
    """Learners wait until it is validated again, and lose nothing."""
    with platform.db.tenant(admin.org_id) as tx:
        course = courses.require(tx, course_id, lock=True)
        if course.schema_status == "validated":
            course = course.but(schema_status="proposed", delivery_mode="static")
            course = courses.save(tx, course.but(validated_by=None, validated_at=None))
            audit.record(tx, admin, "course_schema_unvalidated", course_id)
        return schemas.schema_of(tx, course)


def remember_as_baseline(tx: Tx, course_id: UUID) -> None:
    courses.set_baseline(tx, course_id, _snapshot(workbench.active_nodes(tx, course_id)))


def _why_not_ready(draft: Revision) -> str:
    if draft.being_prepared:
        return "Its questions are still being written."
    if draft.preparation == "failed":
        return "Writing its questions failed. Regenerate them, or write them yourself."
    return " ".join(short.message for short in shortfalls(draft.questions, draft.criticality))


def _snapshot(nodes: list[WorkingNode]) -> Snapshot:
    return {
        str(each.node.id): each.revision.text().model_dump(mode="json")
        | each.node.model_dump(mode="json", include={"position", "prerequisite_ids"})
        for each in nodes
    }


def _diff(before: Snapshot, after: Snapshot) -> dict[str, list[dict[str, object]]]:
    def named(nodes: Snapshot, without: Snapshot) -> list[dict[str, object]]:
        return [{"id": key, "title": nodes[key]["title"]} for key in nodes if key not in without]

    changes = {
        key: [field for field, value in after[key].items() if before[key].get(field) != value]
        for key in after
        if key in before
    }
    return {
        "added": named(after, before),
        "removed": named(before, after),
        "edited": [
            {"id": key, "title": after[key]["title"], "fields": fields}
            for key, fields in changes.items()
            if fields
        ],
    }
