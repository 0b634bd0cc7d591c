"""A course's manual as its author reads it: the versions, and what an open update touches."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeVar
from uuid import UUID

from skillnet.authoring import course_draft, learners_sql, revising
from skillnet.authoring.conflicts import checks
from skillnet.authoring.gate import GateError
from skillnet.authoring.learners_sql import Cohort
from skillnet.authoring.unpublished import Unpublished
from skillnet.authoring.updates.carrying.traces import Traces
from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import courses, manual_updates
from skillnet.courses.manual_updates import ManualVersion, Update
from skillnet.courses.revisions import Revision, WorkingNode
from skillnet.documents import library
from skillnet.documents.comparison import SectionChange
from skillnet.documents.document import Document
from skillnet.documents.edits import Edit
from skillnet.learning.fixed import course_changes
from skillnet.people.actor import Actor

# Of edits in one reply, for the sections and again for the topics: a Lambda's holds 6 MB.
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


class LessonImpact(Value):
    id: UUID
    title: str
    # The draft differs from what is published.
    edited: bool
    # Titles of the lesson or its exercises, where one still has a figure that the manual lost.
    outdated: list[str]


class LessonsImpact(Value):
    touched: list[LessonImpact]
    # How many a retraining would concern.
    people: int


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
    # For a course that has published fixed lessons, with or without topics.
    lessons: LessonsImpact | None
    # What publishing now would answer.
    errors: list[GateError]
    # To send as `seen` with a request that rests on this reply.
    draft_version: int


class ManualRead(Value):
    versions: list[ManualVersion]
    update: UpdateRead | None


def read(platform: Platform, admin: Actor, course_id: UUID) -> ManualRead:
    with platform.db.tenant(admin.org_id) as tx:
        # Locked, or a publication could fall between the reads.
        courses.require(tx, course_id, lock=True)
        checks.note_reading(tx, course_id, admin, checks.OUTLINE)
        return of_course(tx, course_id)


def of_course(tx: Tx, course_id: UUID) -> ManualRead:
    update = manual_updates.open_for(tx, course_id)
    return ManualRead(
        versions=manual_updates.versions(tx, course_id), update=update and of_update(tx, course_id)
    )


def of_update(tx: Tx, course_id: UUID) -> UpdateRead:
    """The open one."""
    draft = Unpublished(tx, courses.require(tx, course_id))
    update = draft.update
    assert update is not None
    nodes = concerned(draft.nodes, update)
    lives = {each.node.id: live for each in nodes if (live := course_draft.published(tx, each))}
    impacts = [_impact(update, n, lives.get(n.node.id), draft.traces.get(n.node.id)) for n in nodes]
    changed = [impact.id for impact in impacts if impact.fate == "changed"]
    active = [each.revision for each in draft.active]
    return UpdateRead(
        id=update.id,
        document=library.require(tx, update.new_document_id),
        version=manual_updates.number_for(tx, update),
        sections=list(
            _within_limit([_placed(c, impacts, lives) for c in update.comparison.changes])
        ),
        nodes=list(_within_limit(impacts)),
        cohorts=learners_sql.cohorts(tx, course_id, changed, active) if draft.takes_topics else [],
        lessons=_lessons(draft) if draft.takes_lessons else None,
        errors=draft.errors,
        draft_version=checks.version(tx, course_id),
    )


def concerned(nodes: Sequence[WorkingNode], update: Update) -> list[WorkingNode]:
    """A course's topics may draw on other manuals too, which the update leaves alone."""
    found = [
        each
        for each in nodes
        if (each.differs_from_live or not each.node.archived)
        and (update.leaves_behind(each.revision) or update.has_moved(each.revision))
    ]
    # A retired topic stays before the one that took its place.
    return sorted(found, key=lambda each: (each.node.position, not each.node.archived))


def _lessons(draft: Unpublished) -> LessonsImpact:
    touched = [
        LessonImpact(id=move.lesson.id, title=move.lesson.title, **dict(move))
        for move in draft.lesson_moves
        if move.touched
    ]
    # Beside topics the lessons are only a fallback, so nobody takes them again.
    ids = [] if draft.takes_topics else [each.id for each in touched]
    people = course_changes.people_for(draft.tx, draft.course.id, ids) if ids else 0
    return LessonsImpact(touched=touched, people=people)


def _impact(
    update: Update, each: WorkingNode, live: Revision | None, traces: Traces | None
) -> NodeImpact:
    draft = each.revision
    impact = NodeImpact(
        id=each.node.id, title=draft.title, fate="new", source_headings=draft.source_headings
    )
    if update.leaves_behind(draft):
        impact = impact.but(fate="untouched", source_headings=tuple(sorted(update.keys_of(draft))))
    if each.node.archived:
        return impact.but(fate="retired")
    if impact.fate == "untouched":
        return impact
    if live is None or traces is None:
        return impact.but(questions_new=len(draft.questions))
    facts, questions = revising.kept(draft, live)
    fate = "changed" if draft.source_hash else "gone"
    return impact.but(
        fate=fate,
        edits=tuple(traces.edits),
        facts_dropped=tuple(fact.text for fact in live.pack.facts if fact not in facts),
        questions_dropped=tuple(q.item.question for q in live.questions if q not in questions),
        questions_kept=len(questions),
        questions_new=len(draft.questions) - len(questions),
        retrain=fate == "changed" and traces.retrains(live.pack),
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
