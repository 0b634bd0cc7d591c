"""What stops a draft from being published. Pure, and it reports every fault at once."""

from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from uuid import UUID

from skillnet.authoring.updates.carrying.traces import Traces
from skillnet.base.values import Value
from skillnet.courses.modules import Module, exercises_in, lessons_in
from skillnet.courses.revisions import WorkingNode

_MESSAGES = {
    "empty_schema": "The course has no topics.",
    "cycle": "These topics are prerequisites of each other, so none could ever open.",
    "orphan_prerequisite": "A prerequisite of these topics is not in the course.",
    "position_not_contiguous": "Positions must run from 1, with no gap or repeat.",
    "no_critical_node": "At least one topic must be critical or required.",
    "missing_summary": "These topics have no summary.",
    "missing_source": "These topics draw on no text of a manual.",
    "items_not_ready": "The questions of these topics are not ready.",
    "node_not_reviewed": "Nobody has reviewed these topics.",
    "summary_outdated": "These topics' titles or summaries have a figure that the manual lost.",
    "rules_unaccounted": "Some rules of the manual are in no topic. Teach or leave out each one.",
    "no_lessons": "The course has no lessons.",
    "empty_module": "These modules have no lessons.",
    "empty_lesson": "These lessons have neither text nor exercises.",
    "no_required_exercise": "At least one exercise must be required, or finishing proves nothing.",
    "lesson_outdated": "A lesson or an exercise has a figure that the manual no longer gives.",
}


class GateError(Value):
    code: str
    message: str
    # The topics at fault.
    node_ids: tuple[UUID, ...] = ()
    # The modules or lessons at fault.
    ids: tuple[UUID, ...] = ()


def topic_errors(nodes: Sequence[WorkingNode], traces: Mapping[UUID, Traces]) -> list[GateError]:
    """`nodes` are those not removed, by position. `traces` are of those on a newer manual."""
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
        # A lesson opens with its topic's summary.
        "summary_outdated": [
            it.node_id
            for it in drafts
            if it.source_hash
            and it.node_id in traces
            and traces[it.node_id].lost_figures_in(f"{it.title} {it.summary} {it.outcome}")
        ],
    }
    errors = [_error(code, node_ids=node_ids) for code, node_ids in culprits.items() if node_ids]
    if not any(draft.audience.needed for draft in drafts):
        errors.append(_error("no_critical_node"))
    return errors


def rule_errors(unaccounted: int) -> list[GateError]:
    return [_error("rules_unaccounted")] if unaccounted else []


def lesson_errors(modules: Sequence[Module], outdated: Sequence[UUID]) -> list[GateError]:
    lessons = lessons_in(modules)
    if not lessons:
        return [_error("no_lessons")]
    culprits = {
        "empty_module": [module.id for module in modules if not module.lessons],
        "empty_lesson": [it.id for it in lessons if not (it.markdown.strip() or it.exercises)],
        "lesson_outdated": outdated,
    }
    errors = [_error(code, ids=ids) for code, ids in culprits.items() if ids]
    if not any(exercise.required for exercise in exercises_in(modules)):
        errors.append(_error("no_required_exercise"))
    return errors


def _cycle(graph: Mapping[UUID, Sequence[UUID]]) -> list[UUID]:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        # The path ends where it began.
        return list(error.args[1][1:])
    return []


def _error(code: str, node_ids: Sequence[UUID] = (), ids: Sequence[UUID] = ()) -> GateError:
    return GateError(code=code, message=_MESSAGES[code], node_ids=tuple(node_ids), ids=tuple(ids))
