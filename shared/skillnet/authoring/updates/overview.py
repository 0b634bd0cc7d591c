"""A course's manual as its author reads it: the versions, and what an open update touches."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeVar
from uuid import UUID

from skillnet.authoring import revising, workbench
from skillnet.authoring.gate import GateError
from skillnet.authoring.updates import lessons, outcome, staging, updates_sql
from skillnet.authoring.updates.carrying.traces import Traces
from skillnet.authoring.updates.lessons import LessonsImpact
from skillnet.authoring.updates.updates_sql import Cohort, ManualVersion, Update
from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import courses
from skillnet.courses.course import Course
from skillnet.courses.revisions import Revision, WorkingNode
from skillnet.documents import library
from skillnet.documents.comparison import SectionChange
from skillnet.documents.document import Document
from skillnet.documents.edits import Edit
from skillnet.learning.adaptive.retraining import excerpt_of
from skillnet.people.actor import Actor

# Of edits in one reply, for the sections and again for the nodes: a Lambda's holds 6 MB.
_MOST_BYTES = 1_500_000


class NodeImpact(Value):
    id: UUID
    title: str
    # "gone": the new manual has none of its sections, so it must be given others or be retired.
    fate: Literal["untouched", "changed", "new", "gone", "retired"]
    # In the new manual.
    source_headings: tuple[str, ...]
    edits: tuple[Edit, ...] = ()
    facts_dropped: tuple[str, ...] = ()
    questions_dropped: tuple[str, ...] = ()
    questions_kept: int = 0
    questions_new: int = 0
    # Unless the author chooses otherwise.
    retrain: bool = False


class SectionImpact(SectionChange):
    node_ids: list[UUID]


Edited = TypeVar("Edited", NodeImpact, SectionImpact)


class UpdateRead(Value):
    id: UUID
    document: Document
    # The number that the manual has once this is published.
    version: int
    sections: list[SectionImpact]
    nodes: list[NodeImpact]
    cohorts: list[Cohort]
    # For a course that has static lessons and no nodes.
    lessons: LessonsImpact | None
    # What publishing now would answer.
    errors: list[GateError]


class ManualRead(Value):
    versions: list[ManualVersion]
    update: UpdateRead | None


def read(platform: Platform, admin: Actor, course_id: UUID) -> ManualRead:
    with platform.db.tenant(admin.org_id) as tx:
        # Locked, or a publication could fall between the reads.
        return of_course(tx, courses.require(tx, course_id, lock=True))


def of_course(tx: Tx, course: Course) -> ManualRead:
    update = updates_sql.open_for(tx, course.id)
    return ManualRead(
        versions=updates_sql.versions(tx, course.id),
        update=update and of_update(tx, course, update),
    )


def of_update(tx: Tx, course: Course, update: Update) -> UpdateRead:
    nodes = staging.concerned(tx, update)
    lives = {each.node.id: live for each in nodes if (live := workbench.published(tx, each))}
    traces = {
        each.node.id: Traces(excerpt_of(tx, was), excerpt_of(tx, each.revision), course.language)
        for each in nodes
        if workbench.has_draft(each) and (was := lives.get(each.node.id))
    }
    impacts = [_impact(update, n, lives.get(n.node.id), traces.get(n.node.id)) for n in nodes]
    after = outcome.remaining(workbench.active_nodes(tx, course.id), update.retired_node_ids)
    static = lessons.impact(tx, course, update) if lessons.apply_to(tx, course) else None
    return UpdateRead(
        id=update.id,
        document=library.require(tx, update.new_document_id),
        version=updates_sql.number_for(tx, update),
        sections=list(
            _within_limit([_placed(c, impacts, lives) for c in update.comparison.changes])
        ),
        nodes=list(_within_limit(impacts)),
        cohorts=updates_sql.cohorts(
            tx,
            course.id,
            [impact.id for impact in impacts if impact.fate == "changed"],
            [each.node.id for each in after if each.revision.critical],
        ),
        lessons=static,
        errors=lessons.errors_in(tx, course, static)
        if static
        else outcome.errors_in(after, traces),
    )


def _impact(
    update: Update, each: WorkingNode, live: Revision | None, traces: Traces | None
) -> NodeImpact:
    draft = each.revision
    impact = NodeImpact(
        id=each.node.id, title=draft.title, fate="new", source_headings=draft.source_headings
    )
    if live is None:
        return impact.but(questions_new=len(draft.questions))
    if traces is None:
        keys = update.comparison.follow(live.source_headings)
        return impact.but(fate="untouched", source_headings=tuple(sorted(keys)))
    facts, questions = revising.kept(draft, live)
    fate = "changed" if draft.source_hash else "gone"
    if impact.id in update.retired_node_ids:
        fate = "retired"
    return impact.but(
        fate=fate,
        edits=tuple(traces.edits),
        facts_dropped=tuple(fact.text for fact in live.pack.facts if fact not in facts),
        questions_dropped=tuple(q.item.question for q in live.questions if q not in questions),
        questions_kept=len(questions),
        questions_new=len(draft.questions) - len(questions),
        retrain=fate == "changed" and bool(traces.edits),
    )


def _placed(
    change: SectionChange, impacts: Sequence[NodeImpact], lives: dict[UUID, Revision]
) -> SectionImpact:
    def draws_on_it(impact: NodeImpact) -> bool:
        if change.new_key:
            return change.new_key in impact.source_headings
        return impact.id in lives and change.old_key in lives[impact.id].source_headings

    return SectionImpact(**dict(change), node_ids=[it.id for it in impacts if draws_on_it(it)])


def _within_limit(entries: Sequence[Edited]) -> Iterator[Edited]:
    """Past the limit an entry is still listed, without its edits."""
    spent = 0
    for entry in entries:
        size = sum(len(edit.model_dump_json()) for edit in entry.edits)
        fits = spent + size <= _MOST_BYTES
        spent += size * fits
        yield entry if fits else entry.but(edits=())
