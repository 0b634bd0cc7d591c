"""What the manual now says differently from what a learner was taught."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import topics
from skillnet.courses.revisions import Revision
from skillnet.documents import library
from skillnet.documents.comparison import edits_between
from skillnet.documents.edits import Edit
from skillnet.documents.sections import Excerpt
from skillnet.documents.wording import overlap
from skillnet.learning.adaptive import asking_a_change, retraining_sql
from skillnet.learning.adaptive.admission import TopicVisit
from skillnet.people.actor import Actor
from skillnet.records import admission


class NodeChange(Value):
    node_id: UUID
    edits: list[Edit]


def of_course(platform: Platform, learner: Actor, course_id: UUID) -> Page[NodeChange]:
    with platform.db.tenant(learner.org_id) as tx:
        _, current = admission.enrolled_in(tx, course_id, learner.id)
        return Page(items=_changes(tx, current.enrollment_id))


def is_shown_a_change(tx: Tx, visit: TopicVisit) -> bool:
    return bool(_changes(tx, visit.enrollment_id, visit.node_id))


def questions_on_changes(tx: Tx, visit: TopicVisit) -> list[frozenset[UUID]]:
    return [
        asking_a_change.questions_on(edit, fact, visit.revision.questions, visit.language)
        for change in _changes(tx, visit.enrollment_id, visit.node_id)
        for edit in change.edits
        for fact in visit.revision.pack.required
        if overlap(fact.quote, edit.after)
    ]


def _changes(tx: Tx, enrollment_id: UUID, node_id: UUID | None = None) -> list[NodeChange]:
    changes = []
    for learned in retraining_sql.on_an_older_manual(tx, enrollment_id, node_id):
        was = topics.revision(tx, learned.revision_id)
        now = topics.revision(tx, learned.live_revision_id)
        if found := edits_between(excerpt_of(tx, was), excerpt_of(tx, now)):
            changes.append(NodeChange(node_id=now.node_id, edits=found))
    return changes


def excerpt_of(tx: Tx, revision: Revision) -> Excerpt:
    assert revision.source_document_id is not None
    whole = library.excerpt(tx, revision.source_document_id, revision.source_headings)
    return revision.excerpt(whole)
