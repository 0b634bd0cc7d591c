"""Deciding when a topic needs new facts and questions, and asking for them."""

from collections.abc import Sequence
from functools import partial
from uuid import UUID

from skillnet.authoring import course_draft, revising, schemas
from skillnet.authoring.conflicts import checks, parts
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.job_kinds import PREPARE
from skillnet.authoring.quotes import find_quote
from skillnet.authoring.schemas import CourseSchemaRead, SchemaNode
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit, topics
from skillnet.courses.course import Course
from skillnet.courses.revisions import Revision, WorkingNode
from skillnet.documents.sections import Section


class Rewrite(Value):
    source_only: bool = False


class Regeneration(Rewrite):
    # During an update of the manual: keep what stands, and write only for the new text.
    only_changes: bool = False


class PreparationTask(Regeneration):
    course_id: UUID
    node_id: UUID


def follow_source(
    platform: Platform,
    tx: Tx,
    course: Course,
    draft: Revision,
    sections: Sequence[Section],
    by: UUID | None,
) -> Revision:
    """Only other text brings new facts and questions. The same text may have moved, though."""
    new_hash = revising.source_hash(sections)
    if new_hash == draft.source_hash:
        return draft if draft.reviewed_at else requoted(draft, sections)
    draft = draft.unreviewed().but(source_hash=new_hash)
    if not new_hash:
        return requoted(draft.but(preparation="review_required"), sections)
    task = PreparationTask(
        course_id=course.id, node_id=draft.node_id, source_only=course.source_only
    )
    return queue(platform, tx, draft, task, by)


def regenerate(
    platform: Platform, admin: Author, course_id: UUID, node_id: UUID, form: Regeneration
) -> SchemaNode:
    with platform.db.tenant(admin.org_id) as tx:
        course_draft.open_topics(tx, course_id)
        checks.before_judging_topic(tx, course_id, admin, node_id)
        each = course_draft.node_of(tx, course_id, node_id)
        if not each.revision.source_hash:
            raise Conflict("missing_source", "Choose the sections that this node draws on first.")
        return schemas.node_read(tx, _written_again(platform, tx, admin, each, form))


def rewrite(platform: Platform, admin: Author, course_id: UUID, form: Rewrite) -> CourseSchemaRead:
    """Has every topic that lacks statements written again. Its id stays, and so does progress."""
    with platform.db.tenant(admin.org_id) as tx:
        course_draft.open_topics(tx, course_id)
        checks.before_replacing_topics(tx, course_id, admin)
        for each in course_draft.active_nodes(tx, course_id):
            if revising.in_earlier_forms(each.revision):
                _written_again(platform, tx, admin, each, Regeneration(**dict(form)))
        return schemas.schema_of(tx, course_id)


def _written_again(
    platform: Platform, tx: Tx, admin: Author, each: WorkingNode, form: Regeneration
) -> WorkingNode:
    course_id, node_id = each.node.course_id, each.node.id
    task = PreparationTask(course_id=course_id, node_id=node_id, **dict(form))
    draft = queue(platform, tx, each.revision, task, admin.id)
    with checks.recording(tx, course_id, admin, partial(parts.of_topic, node_id=node_id)):
        topics.save_draft(tx, draft)
    audit.record(tx, admin, "node_regenerated", course_id, node_id=node_id, title=draft.title)
    return each.but(revision=draft)


def queue(
    platform: Platform, tx: Tx, draft: Revision, task: PreparationTask, by: UUID | None
) -> Revision:
    draft = revising.awaiting_preparation(draft)
    assert draft.preparation_id is not None
    platform.outbox.start(tx, PREPARE, draft.preparation_id, task, by)
    return draft


def requoted(draft: Revision, sections: Sequence[Section]) -> Revision:
    """Each fact where its quote now stands; one that the source lost goes, with its questions."""
    if draft.being_prepared:
        return draft
    facts = []
    for fact in draft.pack.facts:
        if any(fact.stands_in(section) for section in sections):
            facts.append(fact)
        elif found := find_quote(fact.quote, sections):
            facts.append(fact.but(quote=found.text, section=found.section, page=found.page))
    if tuple(facts) == draft.pack.facts and draft.preparation_id is None:
        return draft
    kept = {fact.id for fact in facts}
    questions = [question for question in draft.questions if question.fact_id in kept]
    return revising.with_material(draft, draft.pack.but(facts=tuple(facts)), questions)
