"""The job that gives one topic its facts and questions."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID, uuid4

from skillnet.authoring import course_draft, revising, seeds, writers
from skillnet.authoring.accounting.account import decisions_on
from skillnet.authoring.accounting.ledger import manual_rules
from skillnet.authoring.accounting.packs import accounted, with_rules
from skillnet.authoring.job_kinds import PREPARE
from skillnet.authoring.preparation import PreparationTask, requoted
from skillnet.authoring.rules import Rule, facts_of, topic_facts
from skillnet.authoring.unpublished import Unpublished
from skillnet.authoring.updates.carrying.topping_up import topped_up
from skillnet.authoring.updates.carrying.traces import Traces
from skillnet.base.db.database import Tx
from skillnet.base.jobs.run import Run
from skillnet.base.llm.interface import Model
from skillnet.base.platform import Platform
from skillnet.base.values import Notice
from skillnet.base.work import Work
from skillnet.courses import courses, rule_accounts, topics
from skillnet.courses.content import Topic
from skillnet.courses.course import Course
from skillnet.courses.revisions import Revision, StoredQuestion
from skillnet.documents.sections import Section

_TOPPED_UP_FROM_SOURCE = Notice(
    code="changes_from_source",
    message="The new facts and questions were written from the manual alone, without a model.",
)


def prepare(platform: Platform, run: Run) -> None:
    task = PreparationTask.model_validate(run.job.payload)
    with run.transaction() as tx:
        draft = _awaiting(tx, run)
        if draft is None:
            run.complete(tx, skipped=True)
            return
        course = courses.require(tx, task.course_id)
        traces = _traces(tx, course, task.node_id) if task.only_changes else None
        manual, rules, left_out = _source(tx, course, draft)
    whole = [section for section in manual if section.key in draft.source_headings]
    topic = draft.topic(course.language, whole).but(rules=facts_of(rules))
    model = None if task.source_only else platform.model_for(run, about=task.course_id)
    if traces:
        _top_up(run, model, topic, manual, traces, left_out)
        return
    material, writer = writers.material(model, topic, manual)
    material = accounted(material, topic, left_out)
    questions = [StoredQuestion(id=uuid4(), **dict(question)) for question in material.questions]
    with run.transaction() as tx:
        # Read again: its title or its criticality may have been edited meanwhile.
        if draft := _awaiting(tx, run):
            draft = revising.with_material(
                draft.but(proof=material.proof), material.pack, questions
            )
            draft = requoted(draft, course_draft.source_of(tx, draft))
            topics.save_draft(tx, draft.but(origin=writer, warnings=material.warnings))
            seeds.choose(tx, task.course_id, draft, topic)
        run.complete(tx, node_id=task.node_id)


def record_failure(platform: Platform, run: Run, cause: Notice) -> None:
    """The questions that it had are kept, as far as the source still bears them out."""
    with run.transaction() as tx:
        if draft := _awaiting(tx, run):
            draft = draft.but(preparation="failed", preparation_id=None, warnings=(cause,))
            kept = requoted(draft, course_draft.source_of(tx, draft))
            topics.save_draft(tx, kept.but(preparation="failed"))
        run.fail(tx, cause)


PREPARATION = Work(PREPARE, prepare, record_failure)


class _Source(NamedTuple):
    manual: Sequence[Section]
    # Of the rules in the topic's text.
    to_teach: list[Rule]
    left_out: list[Rule]


def _source(tx: Tx, course: Course, draft: Revision) -> _Source:
    if draft.source_document_id is None:
        return _Source((), [], [])
    manual = manual_rules(tx, course, draft.source_document_id)
    decided = decisions_on(manual, rule_accounts.left_out(tx, course.id))
    found = _Source(manual.sections, [], [])
    for rule_id, rule in manual.rules.items():
        if rule.section in draft.source_headings and rule.stands_in(draft.source_parts):
            (found.left_out if rule_id in decided else found.to_teach).append(rule)
    return found


def _traces(tx: Tx, course: Course, node_id: UUID) -> Traces | None:
    each = course_draft.node_of(tx, course.id, node_id)
    return Unpublished(tx, course).traces_of(each)


def _top_up(
    run: Run,
    model: Model | None,
    topic: Topic,
    manual: Sequence[Section],
    traces: Traces,
    left_out: Sequence[Rule],
) -> None:
    written, writer = writers.material_for_change(model, topic, manual, traces.new_passages)
    written = accounted(written, topic, left_out)
    with run.transaction() as tx:
        if draft := _awaiting(tx, run):
            ready = topped_up(draft, written, topic.sections, traces)
            ready = ready.but(pack=with_rules(ready.pack, topic_facts(topic), topic.sections))
            if not draft.questions:
                ready = ready.but(origin=writer)
            elif (draft.origin, writer) == ("model", "source"):
                ready = ready.but(warnings=(*ready.warnings, _TOPPED_UP_FROM_SOURCE))
            topics.save_draft(tx, ready)
        run.complete(tx, node_id=run.job.payload["node_id"])


def _awaiting(tx: Tx, run: Run) -> Revision | None:
    """The draft that waits for this job; none once the topic is gone or a newer job is wanted."""
    task = PreparationTask.model_validate(run.job.payload)
    courses.require(tx, task.course_id, lock=True)
    drafts = (each.revision for each in topics.working(tx, task.course_id, task.node_id))
    return next((draft for draft in drafts if draft.preparation_id == run.job.subject_id), None)
