"""A course's one draft, which every authoring step works on while learners keep the live course."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.authoring.job_kinds import GENERATE, PROPOSE
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.jobs import jobs
from skillnet.courses import courses, topics
from skillnet.courses.course import Course
from skillnet.courses.revisions import NodeText, Revision, WorkingNode
from skillnet.documents import library
from skillnet.documents.sections import Excerpt, Section
from skillnet.records import skills


class ManualUpdateOpen(Conflict):
    def __init__(self) -> None:
        message = "Publish or discard the update of this course's manual first."
        super().__init__("manual_update_open", message)


def locked(tx: Tx, course_id: UUID) -> Course:
    course = courses.require(tx, course_id, lock=True)
    courses.refuse_if_archived(course)
    return course


def open_topics(tx: Tx, course_id: UUID) -> Course:
    """The course with the draft's settings, once nothing else is writing its topics."""
    course = locked(tx, course_id)
    proposal = jobs.latest(tx, PROPOSE, course_id)
    if proposal and not proposal.ended:
        raise Conflict(
            "proposal_running", "A new outline is being proposed, and would replace this change."
        )
    return courses.as_drafted(tx, course)


def open_lessons(tx: Tx, course_id: UUID) -> Course:
    course = locked(tx, course_id)
    generation = jobs.latest(tx, GENERATE, course_id)
    if generation and not generation.ended:
        raise Conflict("generation_running", "The lessons are being written. Wait until they are.")
    return course


def node_of(tx: Tx, course_id: UUID, node_id: UUID) -> WorkingNode:
    found = topics.working(tx, course_id, node_id)
    if not found:
        raise NotFound("node")
    return found[0]


def active_nodes(tx: Tx, course_id: UUID) -> list[WorkingNode]:
    return remaining(topics.working(tx, course_id))


def remaining(nodes: Sequence[WorkingNode]) -> list[WorkingNode]:
    """Without the removed topics, for which none of the others waits any longer."""
    removed = {each.node.id for each in nodes if each.node.archived}

    def freed(each: WorkingNode) -> WorkingNode:
        needs = tuple(need for need in each.node.prerequisite_ids if need not in removed)
        return each.but(node=each.node.but(prerequisite_ids=needs))

    return [freed(each) for each in nodes if each.node.id not in removed]


def remove(tx: Tx, nodes: Sequence[WorkingNode]) -> None:
    """A topic that was ever published stays, archived, and learners keep it until publication."""
    for each in nodes:
        if each.node.live_revision_id:
            topics.save_node(tx, each.node.but(archived=True))
    unpublished = [each.node.id for each in nodes if not each.node.live_revision_id]
    topics.delete(tx, unpublished)
    skills.delete_unused(tx, unpublished)


def renumber(tx: Tx, course_id: UUID) -> None:
    """A topic that comes back goes before the one that took its place."""
    nodes = [each.node for each in topics.working(tx, course_id) if not each.node.archived]
    nodes.sort(key=lambda node: (node.position, node.live_position or len(nodes)))
    for place, node in enumerate(nodes, 1):
        if node.position != place:
            topics.save_node(tx, node.but(position=place))


def source_of(tx: Tx, text: NodeText) -> list[Section]:
    return text.own(library.sections(tx, text.source_document_id, text.source_headings))


def excerpt_of(tx: Tx, text: NodeText) -> Excerpt:
    assert text.source_document_id is not None
    return text.excerpt(library.excerpt(tx, text.source_document_id, text.source_headings))


def published(tx: Tx, each: WorkingNode) -> Revision | None:
    """What learners have of the topic."""
    live_id = each.node.live_revision_id
    if live_id == each.revision.id:
        return each.revision
    return topics.revision(tx, live_id) if live_id else None
