"""What stops a schema from being validated. Pure, and it reports every fault at once."""

from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from uuid import UUID

from skillnet.base.values import Value
from skillnet.courses.revisions import WorkingNode

_MESSAGES = {
    "empty_schema": "The course has no nodes.",
    "cycle": "These nodes are prerequisites of each other, so none could ever open.",
    "orphan_prerequisite": "A prerequisite of these nodes is not in the course.",
    "position_not_contiguous": "Positions must run from 1, with no gap or repeat.",
    "no_critical_node": "At least one node must be critical, or nothing would complete the course.",
    "missing_summary": "These nodes have no summary.",
    "missing_source": "These nodes draw on no text of a manual.",
    "items_not_ready": "The questions of these nodes are not ready.",
    "node_not_reviewed": "Nobody has reviewed these nodes.",
}


class GateError(Value):
    code: str
    message: str
    node_ids: tuple[UUID, ...] = ()


def errors_in(nodes: Sequence[WorkingNode]) -> list[GateError]:
    """`nodes` are those not archived, by position."""
    if not nodes:
        return [_error("empty_schema"), _error("no_critical_node")]
    graph = {each.node.id: each.node.prerequisite_ids for each in nodes}
    drafts = [each.revision for each in nodes]
    culprits = {
        "cycle": _cycle(graph),
        "orphan_prerequisite": [node for node, needs in graph.items() if set(needs) - set(graph)],
        "position_not_contiguous": [
            each.node.id for place, each in enumerate(nodes, 1) if each.node.position != place
        ],
        "missing_summary": [draft.node_id for draft in drafts if not draft.summary],
        "missing_source": [draft.node_id for draft in drafts if not draft.source_hash],
        "items_not_ready": [draft.node_id for draft in drafts if draft.preparation != "ready"],
        "node_not_reviewed": [draft.node_id for draft in drafts if not draft.reviewed_at],
    }
    errors = [_error(code, node_ids) for code, node_ids in culprits.items() if node_ids]
    if not any(draft.critical for draft in drafts):
        errors.append(_error("no_critical_node"))
    return errors


def _cycle(graph: Mapping[UUID, Sequence[UUID]]) -> list[UUID]:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        # The path ends where it began.
        return list(error.args[1][1:])
    return []


def _error(code: str, node_ids: Sequence[UUID] = ()) -> GateError:
    return GateError(code=code, message=_MESSAGES[code], node_ids=tuple(node_ids))
