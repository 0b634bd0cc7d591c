"""Writing the next few lessons while the learner is busy with something else.

The level is a guess until the pre-test closes, so a prefetch pins nothing and names no stream.
"""

from collections.abc import Mapping, Sequence
from uuid import UUID

from skillnet.base.errors import NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.learning.adaptive import lesson_requests, progress_sql
from skillnet.learning.adaptive.admission import admit, locks_on
from skillnet.learning.adaptive.progress_sql import LiveNode, StoredProgress
from skillnet.people.actor import Actor
from skillnet.records import admission, rounds

ON_OPENING = 2
AFTER_A_LESSON = 3


class PrefetchRequest(Value):
    # The node whose lesson was just served. Left out when the course is opened.
    after_node_id: UUID | None = None


class PrefetchWindow(Value):
    node_ids: list[UUID]


def warm(
    platform: Platform, learner: Actor, course_id: UUID, form: PrefetchRequest
) -> PrefetchWindow:
    with platform.db.tenant(learner.org_id) as tx:
        _, current = admission.enrolled_in(tx, course_id, learner.id, "dynamic")
        round_ = rounds.of_enrollment(tx, course_id, current.enrollment_id, platform.now())
        spared = round_.other_jobs_ids
        live = progress_sql.live_nodes(tx, course_id)
        nodes = [
            node.sparing(spared)
            for node in live
            if node.id not in spared or node.id == form.after_node_id
        ]
        node_ids = _window(
            nodes, progress_sql.by_node(tx, current.enrollment_id), form.after_node_id
        )
        for node_id in node_ids:
            visit = admit(tx, learner.id, node_id, even_if_locked=True)
            lesson_requests.prefetch(platform, tx, visit)
    return PrefetchWindow(node_ids=node_ids)


def _window(
    nodes: Sequence[LiveNode], by_node: Mapping[UUID, StoredProgress], after: UUID | None
) -> list[UUID]:
    to_do = [n for n in nodes if n.id not in by_node or by_node[n.id].state != "mastered"]
    if after is None:
        return [n.id for n in to_do if not locks_on(n.id, n.prerequisite_ids, by_node)][:ON_OPENING]
    current = next((node for node in nodes if node.id == after), None)
    if current is None:
        raise NotFound("node")
    # Locked ones too: it is usually the current node that locks them.
    return [node.id for node in to_do if node.position > current.position][:AFTER_A_LESSON]
