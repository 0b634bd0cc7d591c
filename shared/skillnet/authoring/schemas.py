"""A course's topics, which the API calls its schema, as their author reads them."""

from datetime import datetime
from uuid import UUID

from skillnet.authoring import learners_sql
from skillnet.authoring.conflicts import checks
from skillnet.authoring.gate import GateError
from skillnet.authoring.job_kinds import PROPOSE
from skillnet.authoring.revising import in_earlier_forms, shortfalls_of
from skillnet.authoring.unpublished import Unpublished
from skillnet.base.db.database import Tx
from skillnet.base.jobs import jobs
from skillnet.base.jobs.job import JobRead
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Notice, Value
from skillnet.courses import courses, topics
from skillnet.courses.content import Proof
from skillnet.courses.course import Writer
from skillnet.courses.delivery import Delivery, SchemaStatus
from skillnet.courses.revisions import NodeText, Preparation, WorkingNode
from skillnet.learning.lessons import seed_lessons
from skillnet.people.actor import Actor


class SchemaNode(NodeText):
    id: UUID
    position: int
    skill_id: UUID | None
    seed_lesson_id: UUID | None = None
    prerequisite_node_ids: tuple[UUID, ...]
    revision: int
    preparation: Preparation
    # Who wrote its facts and questions.
    origin: Writer | None
    proof: Proof
    # Its statements included.
    question_count: int
    statement_count: int
    # It has questions but no statements, so it is offered a rewrite.
    earlier_forms: bool
    # Its facts and questions that the reviewer should look at first.
    flag_count: int
    # What it still needs to be ready.
    shortfalls: list[Notice]
    # What was dropped while it was prepared, or why that failed.
    notices: tuple[Notice, ...]
    reviewed_at: datetime | None
    reviewed_by: UUID | None
    # Learners have had an earlier revision, or this one.
    published: bool
    # Since it was published. Validating then retrains people unless told otherwise.
    source_changed: bool
    # Its text, facts or questions have changes that learners do not see yet.
    has_draft: bool
    # The same, counting its place in the outline too.
    unpublished_changes: bool


class CourseSchemaRead(Value):
    course_id: UUID
    title: str
    language: Language
    source_document_id: UUID | None
    archived: bool
    schema_status: SchemaStatus
    schema_version: int
    delivery_mode: Delivery
    intent_density: int
    outline_origin: Writer | None
    validated_by: UUID | None
    validated_at: datetime | None
    warnings: list[str]
    # The warnings again, with their codes.
    notices: tuple[Notice, ...]
    # The latest one, so that an admin who closed the tab can pick it up again.
    proposal: JobRead | None
    # An update of the manual is open, and is published with the rest of the draft.
    changing_manual: bool
    # The manual that it brings in.
    new_document_id: UUID | None
    # The draft differs from what learners have.
    unpublished_changes: bool
    # To send as `seen` with a request that rests on this reply.
    draft_version: int
    # What validating now would answer.
    errors: list[GateError]
    nodes: list[SchemaNode]
    # Removed after someone had begun them. Sending one back in a PUT restores it.
    archived_nodes: list[SchemaNode]
    # Removed in the draft, so that learners still have them. These can be sent back too.
    removed_nodes: list[SchemaNode]


def read(platform: Platform, admin: Actor, course_id: UUID) -> CourseSchemaRead:
    with platform.db.tenant(admin.org_id) as tx:
        # Under the lock, the version is that of the topics.
        draft = Unpublished(tx, courses.require(tx, course_id, lock=True), topics_asked=True)
        checks.note_reading(tx, course_id, admin, checks.OUTLINE)
        awaited = [each.revision.preparation_id for each in draft.nodes]
        platform.outbox.resend_overdue(tx, [course_id, *filter(None, awaited)])
        return _schema(draft)


def schema_of(tx: Tx, course_id: UUID) -> CourseSchemaRead:
    """Under the course's lock."""
    return _schema(Unpublished(tx, courses.require(tx, course_id), topics_asked=True))


def node_read(tx: Tx, each: WorkingNode) -> SchemaNode:
    course_id = each.node.course_id
    changed = topics.with_changed_source(tx, course_id)
    return _node(each, changed, seed_lessons.of_course(tx, course_id))


def _schema(draft: Unpublished) -> CourseSchemaRead:
    tx, course = draft.tx, draft.drafted
    changed = topics.with_changed_source(tx, course.id)
    seeds = seed_lessons.of_course(tx, course.id)
    removed = [each for each in draft.nodes if each.node.archived]
    begun = learners_sql.begun(tx, [each.node.id for each in removed])
    proposal = jobs.latest(tx, PROPOSE, course.id)
    return CourseSchemaRead(
        **course.model_dump(exclude={"warnings"}),
        course_id=course.id,
        warnings=[warning.message for warning in course.warnings],
        notices=course.warnings,
        proposal=JobRead(**dict(proposal)) if proposal else None,
        changing_manual=draft.update is not None,
        new_document_id=draft.update and draft.update.new_document_id,
        unpublished_changes=draft.topics_changed,
        draft_version=checks.version(tx, course.id),
        errors=draft.errors,
        nodes=[_node(each, changed, seeds) for each in draft.active],
        archived_nodes=[_node(each, changed, seeds) for each in removed if each.node.id in begun],
        removed_nodes=[_node(each, changed, seeds) for each in removed if each.differs_from_live],
    )


def _node(
    each: WorkingNode, with_changed_source: list[UUID], seeds: dict[UUID, UUID]
) -> SchemaNode:
    node, revision = each.node, each.revision
    counted = not revision.being_prepared
    asked = revision.questions if revision.proof == "check" else ()
    flagged = [fact.flags for fact in revision.pack.facts] + [question.flags for question in asked]
    return SchemaNode(
        **dict(revision.text()),
        id=node.id,
        position=node.position,
        skill_id=node.skill_id,
        seed_lesson_id=seeds.get(node.id),
        prerequisite_node_ids=node.prerequisite_ids,
        revision=revision.number,
        preparation=revision.preparation,
        origin=revision.origin,
        proof=revision.proof,
        question_count=len(asked),
        statement_count=sum(question.is_statement for question in asked),
        earlier_forms=in_earlier_forms(revision),
        flag_count=sum(bool(flags) for flags in flagged),
        shortfalls=shortfalls_of(revision) if counted else [],
        notices=revision.warnings,
        reviewed_at=revision.reviewed_at,
        reviewed_by=revision.reviewed_by,
        published=node.live_revision_id is not None,
        source_changed=node.id in with_changed_source,
        has_draft=each.has_draft,
        unpublished_changes=each.differs_from_live,
    )
