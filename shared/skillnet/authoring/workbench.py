"""Opening a course or a node for change, which every authoring step does first."""

from uuid import UUID

from skillnet.authoring import drafts_sql
from skillnet.authoring.kinds import PROPOSE
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, Invalid, NotFound
from skillnet.base.jobs import jobs
from skillnet.courses import courses, topics
from skillnet.courses.course import Course
from skillnet.courses.revisions import NodeText, Revision, WorkingNode
from skillnet.documents import library
from skillnet.documents.sections import Section


class ManualUpdateOpen(Conflict):
    def __init__(self) -> None:
        message = "Publish or discard the update of this course's manual first."
        super().__init__("manual_update_open", message)


def unlocked_course(tx: Tx, course_id: UUID) -> Course:
    course = courses.require(tx, course_id, lock=True)
    courses.refuse_if_archived(course)
    if course.schema_status == "validated":
        raise Invalid("schema_locked", "This course is validated. Unvalidate it to change it.")
    if is_changing_manual(tx, course_id):
        raise ManualUpdateOpen
    return course


def editable_course(tx: Tx, course_id: UUID) -> Course:
    course = unlocked_course(tx, course_id)
    proposal = jobs.latest(tx, PROPOSE, course_id)
    if proposal and not proposal.ended:
        raise Conflict(
            "proposal_running", "A new outline is being proposed, and would replace this change."
        )
    return course


def editable_node(tx: Tx, course_id: UUID, node_id: UUID) -> WorkingNode:
    """An update of the manual opens the nodes that it touches, while the course stays live."""
    courses.refuse_if_archived(courses.require(tx, course_id, lock=True))
    each = node_of(tx, course_id, node_id)
    if not (has_draft(each) and is_changing_manual(tx, course_id)):
        editable_course(tx, course_id)
    return each


def has_draft(each: WorkingNode) -> bool:
    return each.revision.published_at is None and not each.node.archived


def is_changing_manual(tx: Tx, course_id: UUID) -> bool:
    return drafts_sql.update_is_open(tx, course_id)


def node_of(tx: Tx, course_id: UUID, node_id: UUID) -> WorkingNode:
    found = topics.working(tx, course_id, node_id)
    if not found:
        raise NotFound("node")
    return found[0]


def active_nodes(tx: Tx, course_id: UUID) -> list[WorkingNode]:
    return [each for each in topics.working(tx, course_id) if not each.node.archived]


def source_of(tx: Tx, text: NodeText) -> list[Section]:
    return library.sections(tx, text.source_document_id, text.source_headings)


def published(tx: Tx, each: WorkingNode) -> Revision | None:
    """What learners have of the node."""
    live_id = each.node.live_revision_id
    if live_id == each.revision.id:
        return each.revision
    return topics.revision(tx, live_id) if live_id else None
