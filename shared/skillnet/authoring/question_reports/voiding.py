"""Settling a report: the question stands, or it is voided or replaced and gives back its misses."""

from uuid import UUID

from skillnet.authoring import course_draft
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.question_reports import mending, reports_sql
from skillnet.authoring.question_reports.reports_sql import Outcome
from skillnet.authoring.questions import ItemForm, with_question
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, Invalid, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import audit, courses, topics
from skillnet.courses.revisions import StoredQuestion, WorkingNode


class Ruling(Value):
    revision_id: UUID
    item_id: UUID
    outcome: Outcome
    # For one that is voided: what is asked in its place, on the same rule.
    replacement: ItemForm | None = None


class Refunded(Value):
    learners: int


def settle(platform: Platform, admin: Author, course_id: UUID, form: Ruling) -> Refunded:
    if form.replacement and form.outcome == "dismissed":
        raise Invalid("replacement_unused", "A question that stands is not replaced.")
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
        each = course_draft.node_of(tx, course_id, asked_in.node_id)
        successor = _successor(tx, each, question, form.replacement) if form.replacement else None
        learners = mending.mend(platform, tx, admin, each, question, successor)
        audit.record(
            tx,
            admin,
            "question_corrected" if successor else "question_voided",
            course_id,
            node_id=asked_in.node_id,
            title=asked_in.title,
            question=question.item.question,
            refunded=learners,
        )
        return Refunded(learners=learners)


def _successor(tx: Tx, each: WorkingNode, faulty: StoredQuestion, form: ItemForm) -> StoredQuestion:
    live = mending.still_asking(tx, each, faulty)
    if live is None:
        raise Conflict("no_longer_asked", "This question has since been changed or removed.")
    on_its_rule = form.but(fact_id=None, quote=None)
    _, successor = with_question(
        tx, each.node.course_id, live, live.question(faulty.id), on_its_rule
    )
    if successor.item == faulty.item:
        raise Invalid("nothing_changed", "This is the question as it was reported.")
    return successor
