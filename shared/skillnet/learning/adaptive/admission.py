"""The one guard that every learner route passes, and what it finds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.values import Language
from skillnet.courses import topics
from skillnet.courses.audiences import for_other_jobs
from skillnet.courses.revisions import Revision
from skillnet.learning.adaptive import progress_sql
from skillnet.learning.adaptive.mastery import PassCriteria
from skillnet.learning.adaptive.progress_sql import StoredProgress, TopicContext
from skillnet.records import admission


@dataclass(frozen=True)
class TopicVisit:
    """One learner at one node."""

    user_id: UUID
    enrollment_id: UUID
    context: TopicContext
    revision: Revision
    stored: StoredProgress | None

    @property
    def node_id(self) -> UUID:
        return self.revision.node_id

    @property
    def language(self) -> Language:
        assert self.context.language is not None, "validation fixes a course's language"
        return self.context.language

    @property
    def criteria(self) -> PassCriteria:
        revision = self.revision
        return PassCriteria(
            critical=revision.critical,
            threshold=revision.mastery_threshold,
            skippable=revision.skippable,
        )

    def past_pre_test(self) -> StoredProgress:
        """The lesson would answer the pre-test, so everything else waits for it."""
        if self.stored is None or self.stored.state == "probing":
            raise Conflict("probe_open", "Answer the pre-test of this node first.")
        return self.stored


def admit(
    tx: Tx, user_id: UUID, node_id: UUID, *, lock: bool = True, even_if_locked: bool = False
) -> TopicVisit:
    context = progress_sql.context(tx, node_id, user_id, lock)
    if context is None:
        raise NotFound("node")
    admission.admit_to("dynamic", context.course, context.enrollment_id is not None)
    if context.node_archived or context.enrollment_id is None:
        raise NotFound("node")
    if context.revision_id is None:
        raise Conflict("node_not_reviewed", "Nobody has reviewed this node yet.")
    by_node = progress_sql.by_node(tx, context.enrollment_id, (node_id, *context.prerequisite_ids))
    locks = [] if even_if_locked else locks_on(node_id, context.prerequisite_ids, by_node)
    if locks:
        spared = for_other_jobs(topics.audiences(tx, context.course_id), context.job_title)
        locks = [each for each in locks if each not in spared]
    if locks:
        raise Conflict("node_locked", "Master the nodes before this one first.", locked_by=locks)
    revision = topics.revision(tx, context.revision_id)
    return TopicVisit(user_id, context.enrollment_id, context, revision, by_node.get(node_id))


def locks_on(
    node_id: UUID, prerequisite_ids: Iterable[UUID], by_node: Mapping[UUID, StoredProgress]
) -> list[UUID]:
    """A mastered node stays open, whatever is put before it later."""

    def mastered(node: UUID) -> bool:
        return node in by_node and by_node[node].state == "mastered"

    return [] if mastered(node_id) else [node for node in prerequisite_ids if not mastered(node)]
