"""The course as publishing an update would leave it, and what still stands in the way. Pure."""

from collections.abc import Collection, Mapping, Sequence
from uuid import UUID

from skillnet.authoring import gate
from skillnet.authoring.gate import GateError
from skillnet.authoring.updates.carrying.traces import Traces
from skillnet.courses.revisions import WorkingNode


def remaining(nodes: Sequence[WorkingNode], retired: Collection[UUID]) -> list[WorkingNode]:
    """Numbered afresh, and waiting for no node that has gone."""
    staying = [each for each in nodes if each.node.id not in retired]
    return [
        each.but(
            node=each.node.but(
                position=place,
                prerequisite_ids=tuple(n for n in each.node.prerequisite_ids if n not in retired),
            )
        )
        for place, each in enumerate(staying, 1)
    ]


def errors_in(nodes: Sequence[WorkingNode], traces: Mapping[UUID, Traces]) -> list[GateError]:
    """Those of any validation, and one more: a lesson opens with its node's summary."""
    outdated = tuple(
        draft.node_id
        for draft in (each.revision for each in nodes)
        if draft.node_id in traces
        and draft.source_hash
        and traces[draft.node_id].lost_figures_in(f"{draft.title} {draft.summary} {draft.outcome}")
    )
    message = "The title or summary of these nodes has a figure that the manual no longer gives."
    own = GateError(code="summary_outdated", message=message, node_ids=outdated)
    return [*gate.errors_in(nodes), *([own] if outdated else [])]
