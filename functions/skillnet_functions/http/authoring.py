"""Courses, their schemas, and the review that validates them."""

from uuid import UUID

from skillnet.authoring import (
    coverage,
    editing,
    facts,
    preparation,
    proposal,
    questions,
    review,
    schemas,
    topic_material,
)
from skillnet.authoring.accounting import deciding, listing
from skillnet.authoring.accounting.account import State
from skillnet.authoring.accounting.listing import AccountRead
from skillnet.authoring.publishing import Retraining
from skillnet.authoring.question_reports import rejected_answers, reporting, voiding
from skillnet.authoring.questions import ItemForm, ItemRead
from skillnet.authoring.schemas import CourseSchemaRead, SchemaNode
from skillnet.base.db.pages import Page
from skillnet.base.jobs.job import JobStarted
from skillnet.courses import courses
from skillnet.courses.audit import AuditEntry
from skillnet.courses.content import Fact
from skillnet.courses.course import CourseRead
from skillnet.records import course_list
from skillnet_functions.http.access import Admin, Anyone, Paged
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.authors import Author, Reviewer
from skillnet_functions.http.grantees import CourseAuthor, CourseReviewer
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("authoring")

COURSE = "/courses/{course_id}"
NODE = COURSE + "/schema/nodes/{node_id}"


@router.post("/courses", status_code=201)
def create_course(admin: Admin, form: courses.NewCourse) -> CourseRead:
    return courses.create(platform(), admin, form)


@router.get("/courses")
def list_courses(
    actor: Anyone, window: Paged, archived: bool | None = None, granted: bool = False
) -> Page[CourseRead]:
    """Only an admin is shown archived courses. `archived` picks those, or the others.

    `granted` gives the courses that the caller works on as an author or a reviewer.
    """
    listed = course_list.listed(platform(), actor, archived, window, granted)
    return reporting.with_counts(platform(), actor, listed)


@router.get(COURSE)
def read_course(actor: Anyone, course_id: UUID) -> CourseRead:
    return course_list.read(platform(), actor, course_id)


@router.patch(COURSE)
def rename_course(author: CourseAuthor, course_id: UUID, form: courses.CourseUpdate) -> CourseRead:
    return courses.rename(platform(), author, course_id, form)


@router.post(COURSE + "/archive")
def archive_course(admin: Admin, course_id: UUID) -> CourseRead:
    return courses.set_archived(platform(), admin, course_id, True)


@router.post(COURSE + "/restore")
def restore_course(admin: Admin, course_id: UUID) -> CourseRead:
    return courses.set_archived(platform(), admin, course_id, False)


@router.get(COURSE + "/audit")
def read_audit(admin: Admin, course_id: UUID, window: Paged) -> Page[AuditEntry]:
    return courses.history(platform(), admin, course_id, window)


@router.post(COURSE + "/schema/propose", status_code=202)
def propose_schema(
    author: Author, course_id: UUID, form: proposal.ProposalRequest | None = None
) -> JobStarted:
    """Replaces the course's nodes. The job completes once they exist; their preparation follows."""
    return proposal.start(platform(), author, course_id, form or proposal.ProposalRequest())


@router.get(COURSE + "/schema")
def read_schema(reviewer: CourseReviewer, course_id: UUID) -> CourseSchemaRead:
    return schemas.read(platform(), reviewer, course_id)


@router.put(COURSE + "/schema")
def update_schema(
    author: Author, course_id: UUID, form: editing.CourseSchemaUpdate
) -> CourseSchemaRead:
    """Replaces the topics in the draft. Learners keep the published ones meanwhile.

    A node that is left out is deleted, or archived if it was ever published. Sending one back from
    `removed_nodes` or `archived_nodes` restores it. Leaving out `source_parts` keeps them, and `[]`
    gives whole sections. With `expected_version`, any change since is 409 `schema_changed`.
    """
    return editing.update(platform(), author, course_id, form)


@router.get(COURSE + "/schema/report")
def read_report(reviewer: CourseReviewer, course_id: UUID) -> coverage.CourseReport:
    return coverage.of_course(platform(), reviewer, course_id)


@router.get(COURSE + "/schema/rule-counts")
def count_rules(reviewer: CourseReviewer, course_id: UUID) -> AccountRead:
    """How many of the manual's rules the draft tests, teaches and leaves out, and each topic."""
    return listing.summary(platform(), reviewer, course_id)


@router.get(COURSE + "/schema/rules")
def list_rules(
    reviewer: CourseReviewer,
    course_id: UUID,
    window: Paged,
    state: State | None = None,
    node_id: UUID | None = None,
) -> Page[listing.RuleRead]:
    return listing.listed(platform(), reviewer, course_id, state, node_id, window)


@router.post(COURSE + "/schema/rules/leave-out")
def leave_rules_out(reviewer: Reviewer, course_id: UUID, form: deciding.Omitting) -> AccountRead:
    """The reason goes in the course's history, and at publishing in its evidence.

    Without `rule_ids`, it leaves out every uncovered rule.
    """
    return deciding.leave_out(platform(), reviewer, course_id, form)


@router.post(COURSE + "/schema/rules/teach")
def teach_rules(
    reviewer: Reviewer, course_id: UUID, form: deciding.Selection | None = None
) -> AccountRead:
    """Puts uncovered or left-out rules in the topic that has their text, or in new topics.

    Without `rule_ids`, it teaches every uncovered rule.
    """
    return deciding.teach(platform(), reviewer, course_id, form or deciding.Selection())


@router.post(COURSE + "/schema/validate")
def validate_schema(
    author: Author, course_id: UUID, form: Retraining | None = None
) -> CourseSchemaRead:
    """Publishes the draft of the topics, or answers 422 `schema_invalid` with every error.

    The errors are `empty_schema`, `cycle`, `orphan_prerequisite`, `position_not_contiguous`,
    `no_critical_node`, `rules_unaccounted`, `missing_summary`, `missing_source`, `items_not_ready`
    and `node_not_reviewed`, each with its `node_ids`. `retrain_node_ids` says where earlier answers
    stop counting; by default, in each node whose text in the manual changed. It also ends a pause,
    and publishes an open update of the manual.
    """
    return review.publish(platform(), author, course_id, form or Retraining())


@router.post(COURSE + "/schema/discard")
def discard_schema_changes(author: Author, course_id: UUID) -> CourseSchemaRead:
    """Drops every unpublished change to the topics, and an open update of the manual."""
    return review.discard(platform(), author, course_id)


@router.post(COURSE + "/schema/unvalidate")
def unvalidate_schema(author: CourseAuthor, course_id: UUID) -> CourseSchemaRead:
    """Pauses the topics. Editing does not need it."""
    return review.pause(platform(), author, course_id)


@router.post(COURSE + "/schema/rewrite", status_code=202)
def rewrite_schema(
    author: Author, course_id: UUID, form: preparation.Rewrite | None = None
) -> CourseSchemaRead:
    """In the draft, replaces the facts and questions of every node that has no statements."""
    return preparation.rewrite(platform(), author, course_id, form or preparation.Rewrite())


@router.post(NODE + "/review")
def review_node(reviewer: Reviewer, course_id: UUID, node_id: UUID) -> SchemaNode:
    """Approves the node and its keys. Any later change clears the approval."""
    return review.approve(platform(), reviewer, course_id, node_id)


@router.post(NODE + "/regenerate", status_code=202)
def regenerate_node(
    reviewer: Reviewer, course_id: UUID, node_id: UUID, form: preparation.Regeneration | None = None
) -> SchemaNode:
    """Replaces the node's facts and questions, edited ones included."""
    wish = form or preparation.Regeneration()
    return preparation.regenerate(platform(), reviewer, course_id, node_id, wish)


@router.get(NODE + "/items")
def list_items(
    reviewer: CourseReviewer, course_id: UUID, node_id: UUID
) -> topic_material.NodeMaterial:
    """The node's questions with their keys, and the facts that they cite.

    A statement has `use: "statement"`, its text as `question`, and the key `{correct}`. Statements
    with the same `point` are never asked together.
    """
    return topic_material.listed(platform(), reviewer, course_id, node_id)


@router.post(NODE + "/items", status_code=201)
def add_item(reviewer: Reviewer, course_id: UUID, node_id: UUID, form: ItemForm) -> ItemRead:
    return questions.save(platform(), reviewer, course_id, node_id, None, form)


@router.put(NODE + "/items/{item_id}")
def replace_item(
    reviewer: Reviewer, course_id: UUID, node_id: UUID, item_id: UUID, form: ItemForm
) -> ItemRead:
    return questions.save(platform(), reviewer, course_id, node_id, item_id, form)


@router.delete(NODE + "/items/{item_id}", status_code=204)
def drop_item(reviewer: Reviewer, course_id: UUID, node_id: UUID, item_id: UUID) -> None:
    questions.drop(platform(), reviewer, course_id, node_id, item_id)


@router.post(NODE + "/restore-items", status_code=204)
def restore_items(
    reviewer: Reviewer, course_id: UUID, node_id: UUID, form: questions.Restoration
) -> None:
    """Puts items back as they were read, whether they have since been changed or removed."""
    questions.restore(platform(), reviewer, course_id, node_id, form)


@router.put(NODE + "/proof")
def set_proof(
    reviewer: Reviewer, course_id: UUID, node_id: UUID, form: facts.ProofForm
) -> SchemaNode:
    return facts.set_proof(platform(), reviewer, course_id, node_id, form)


@router.put(NODE + "/examples")
def set_examples(
    reviewer: Reviewer, course_id: UUID, node_id: UUID, form: facts.Examples
) -> facts.Examples:
    return facts.set_examples(platform(), reviewer, course_id, node_id, form)


@router.put(NODE + "/facts/{fact_id}/testing")
def set_tested(
    reviewer: Reviewer, course_id: UUID, node_id: UUID, fact_id: str, form: facts.Testing
) -> Fact:
    """A rule that is only taught loses its statements and questions."""
    return facts.set_tested(platform(), reviewer, course_id, node_id, fact_id, form)


@router.put(NODE + "/facts/{fact_id}")
def reword_fact(
    reviewer: Reviewer, course_id: UUID, node_id: UUID, fact_id: str, form: facts.FactForm
) -> Fact:
    return facts.reword(platform(), reviewer, course_id, node_id, fact_id, form)


@router.delete(NODE + "/facts/{fact_id}", status_code=204)
def drop_fact(reviewer: Reviewer, course_id: UUID, node_id: UUID, fact_id: str) -> None:
    facts.drop(platform(), reviewer, course_id, node_id, fact_id)


@router.post("/nodes/{node_id}/report", status_code=204)
def report_question(learner: Anyone, node_id: UUID, form: reporting.QuestionReport) -> None:
    """Reports a question that the learner was dealt. It changes nothing by itself.

    For a sort, `option` is the index of the statement. Without it, all are reported.
    """
    reporting.report(platform(), learner, node_id, form)


@router.get(COURSE + "/question-reports")
def list_reported_questions(
    reviewer: CourseReviewer, course_id: UUID
) -> Page[reporting.ReportedQuestion]:
    return reporting.unsettled(platform(), reviewer, course_id)


@router.post(COURSE + "/question-reports/settle")
def settle_report(reviewer: Reviewer, course_id: UUID, form: voiding.Ruling) -> voiding.Refunded:
    """Voiding withdraws or replaces the question in the live course, and gives back its misses.

    A `replacement` is an item on the same rule. 409 `too_few_left` if the node cannot spare it.
    """
    return voiding.settle(platform(), reviewer, course_id, form)


@router.get(COURSE + "/rejected-answers")
def list_rejected_answers(
    reviewer: CourseReviewer, course_id: UUID
) -> Page[rejected_answers.RejectingQuestion]:
    return rejected_answers.listed(platform(), reviewer, course_id)


@router.post(COURSE + "/rejected-answers/accept")
def accept_answer(
    reviewer: Reviewer, course_id: UUID, form: rejected_answers.Acceptance
) -> voiding.Refunded:
    """The live question accepts it from now on, and those who typed it get their miss back."""
    return rejected_answers.accept(platform(), reviewer, course_id, form)


handler = ApiHandler(router)
