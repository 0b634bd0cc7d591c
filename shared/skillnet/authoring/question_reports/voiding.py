"""Settling a report: the question stands, or it is void and its misses are refunded."""

from uuid import UUID

from skillnet.authoring import revising, workbench
from skillnet.authoring.question_reports import reports_sql
from skillnet.authoring.question_reports.reports_sql import Outcome
from skillnet.authoring.quotas import fits_slot
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit, courses, topics
from skillnet.courses.course import Course
from skillnet.courses.revisions import Revision, StoredQuestion
from skillnet.learning.adaptive import dealt_questions
from skillnet.people.actor import Actor
from skillnet.records import enrollments


class Ruling(Value):
    revision_id: UUID
    item_id: UUID
    outcome: Outcome


class Refunded(Value):
    learners: int


def settle(platform: Platform, admin: Actor, course_id: UUID, form: Ruling) -> Refunded:
    with platform.db.tenant(admin.org_id) as tx:
        course = courses.require(tx, course_id, lock=True)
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
        live = _withdrawn(platform, tx, admin, course, asked_in.node_id, revision_ids, question)
        learners = dealt_questions.void(platform, tx, live, revision_ids, question)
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
    admin: Actor,
    course: Course,
    node_id: UUID,
    revision_ids: list[UUID],
    question: StoredQuestion,
) -> Revision:
    """The node's live revision, published anew without the question if it still had it."""
    if course.schema_status != "validated":
        raise Conflict(
            "course_not_published", "Publish the course again before voiding a question."
        )
    (each,) = topics.working(tx, course.id, node_id)
    live = workbench.published(tx, each)
    assert live is not None
    if each.node.archived or live.id not in revision_ids:
        return live
    if workbench.has_draft(each):
        raise workbench.ManualUpdateOpen
    draft = without(each.revision, question.id)
    if draft is None:
        raise Conflict(
            "too_few_left",
            "Too few questions would be left. Edit the course to correct or replace this one, "
            "publish it, and then void it to refund its misses.",
        )
    # Every question that is left has been approved, and this admin approves the removal.
    draft = draft.but(reviewed_by=admin.id, reviewed_at=platform.now())
    topics.save_draft(tx, draft)
    topics.publish_alone(tx, node_id, platform.now())
    return draft
