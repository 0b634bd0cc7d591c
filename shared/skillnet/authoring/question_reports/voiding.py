"""Settling a report: the question stands, or it is void and its misses are refunded."""

from functools import partial
from uuid import UUID

from skillnet.authoring import course_draft, revising
from skillnet.authoring.conflicts import checks, parts
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.question_reports import reports_sql
from skillnet.authoring.question_reports.reports_sql import Outcome
from skillnet.authoring.quotas import fits_slot
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit, courses, manual_updates, topics
from skillnet.courses.revisions import Revision, StoredQuestion, WorkingNode
from skillnet.learning.adaptive import amends
from skillnet.records import enrollments


class Ruling(Value):
    revision_id: UUID
    item_id: UUID
    outcome: Outcome


class Refunded(Value):
    learners: int


def settle(platform: Platform, admin: Author, course_id: UUID, form: Ruling) -> Refunded:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id, lock=True)
        reports = {(it.revision_id, it.question_id) for it in reports_sql.unsettled(tx, course_id)}
        if (form.revision_id, form.item_id) not in reports:
            raise NotFound("open report")
        asked_in = topics.revision(tx, form.revision_id)
        question = next(each for each in asked_in.questions if each.id == form.item_id)
        revision_ids = reports_sql.revisions_asking(tx, asked_in.node_id, question)
        reports_sql.settle(tx, revision_ids, question.id, form.outcome)
        if form.outcome == "dismissed":
            return Refunded(learners=0)
        enrollments.lock_all(tx, course_id)
        node_id = asked_in.node_id
        with checks.recording(tx, course_id, admin, partial(parts.of_topic, node_id=node_id)):
            each = course_draft.node_of(tx, course_id, node_id)
            live = _withdrawn(platform, tx, admin, each, revision_ids, question)
            _drop_from_drafts(tx, course_id, node_id, question)
        learners = amends.make(tx, [node_id], voided=question)
        about = {"node_id": live.node_id, "title": live.title, "question": question.item.question}
        audit.record(tx, admin, "question_voided", course_id, **about, refunded=learners)
        return Refunded(learners=learners)


def without(revision: Revision, question_id: UUID) -> Revision | None:
    """None if too few questions would be left. A check question steps into the pre-test's gap."""
    gone = next(each for each in revision.questions if each.id == question_id)
    rest = [each for each in revision.questions if each is not gone]
    options = [rest]
    if gone.slot:
        options = [
            [each.but(slot=gone.slot) if each is stand_in else each for each in rest]
            for stand_in in rest
            if stand_in.slot is None and fits_slot(stand_in.item, gone.slot, revision.criticality)
        ]
    drafts = (revising.with_material(revision, revision.pack, questions) for questions in options)
    return next((draft for draft in drafts if draft.preparation == "ready"), None)


def _withdrawn(
    platform: Platform,
    tx: Tx,
    admin: Author,
    each: WorkingNode,
    revision_ids: list[UUID],
    question: StoredQuestion,
) -> Revision:
    """The topic's live revision, published anew without the question if it still had it."""
    live = course_draft.published(tx, each)
    assert live is not None
    if each.node.live_position is None or live.id not in revision_ids:
        return live
    shorter = without(live, question.id)
    if shorter is None:
        raise Conflict(
            "too_few_left",
            "Too few questions would be left. Correct or replace this one, publish the change, "
            "and then void it to refund its misses.",
        )
    # Every question that is left has been approved, and this admin approves the removal.
    shorter = shorter.but(reviewed_by=admin.id, reviewed_at=platform.now())
    topics.publish_alone(tx, shorter, platform.now())
    return shorter


def _drop_from_drafts(tx: Tx, course_id: UUID, node_id: UUID, question: StoredQuestion) -> None:
    """Or the next publication would ask it again. A draft that has corrected it keeps it."""

    def cleared(each: WorkingNode) -> WorkingNode:
        draft, asked = each.revision, each.revision.question(question.id)
        if draft.published_at or asked is None or asked.item != question.item:
            return each
        rest = tuple(other for other in draft.questions if other is not asked)
        if draft.being_prepared:
            return each.but(revision=draft.but(questions=rest))
        if shorter := without(draft, question.id):
            approval = {"reviewed_by": draft.reviewed_by, "reviewed_at": draft.reviewed_at}
            return each.but(revision=shorter.but(**approval))
        return each.but(revision=revising.with_material(draft, draft.pack, rest))

    each = course_draft.node_of(tx, course_id, node_id)
    if (after := cleared(each)) is not each:
        topics.save_draft(tx, after.revision)
    if update := manual_updates.open_for(tx, course_id):
        manual_updates.set_earlier_changes(tx, update.id, [*map(cleared, update.earlier_changes)])
