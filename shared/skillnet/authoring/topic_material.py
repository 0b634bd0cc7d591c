"""One topic as its reviewer reads it: rules, questions, keys and the manual's text."""

from uuid import UUID

from skillnet.authoring import course_draft, revising
from skillnet.authoring.conflicts import checks
from skillnet.authoring.questions import ItemRead, item_read
from skillnet.authoring.strength import Strength, strength_of
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import courses, manual_updates
from skillnet.courses.content import Fact
from skillnet.documents import library
from skillnet.documents.sections import Section
from skillnet.people.actor import Actor


class NodeMaterial(Value):
    items: list[ItemRead]
    next_cursor: str | None = None
    facts: tuple[Fact, ...]
    # With the facts, all that a lesson's writer is told is true.
    cases: tuple[str, ...]
    common_errors: tuple[str, ...]
    # Of a topic that is checked, once it has enough questions.
    strength: Strength | None
    # The manual's text, to check them against.
    sections: list[Section]
    document_id: UUID | None
    filename: str | None
    # During an update of the manual: what is as it was when it was last published.
    kept_item_ids: list[UUID]
    kept_fact_ids: list[str]
    # To send as `seen` with a request that rests on this reply.
    draft_version: int


def listed(platform: Platform, admin: Actor, course_id: UUID, node_id: UUID) -> NodeMaterial:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id)
        seen = checks.note_reading(tx, course_id, admin, node_id)
        each = course_draft.node_of(tx, course_id, node_id)
        revision = each.revision
        update = manual_updates.open_for(tx, course_id)
        live = course_draft.published(tx, each) if update and update.has_moved(revision) else None
        facts, questions = revising.kept(live, revision)
        manual = revision.source_document_id
        return NodeMaterial(
            document_id=manual,
            filename=library.require(tx, manual).filename if manual else None,
            items=[item_read(question, revision.pack) for question in revision.questions],
            facts=revision.pack.facts,
            cases=revision.pack.cases,
            common_errors=revision.pack.common_errors,
            strength=strength_of(revision),
            sections=course_draft.source_of(tx, revision),
            kept_item_ids=[question.id for question in questions],
            kept_fact_ids=[fact.id for fact in facts],
            draft_version=seen,
        )
