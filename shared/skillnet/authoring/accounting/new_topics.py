"""Giving topics to rules that stand in no topic's text."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.authoring import course_draft, editing
from skillnet.authoring.accounting.account import Entry
from skillnet.authoring.accounting.ledger import Ledger
from skillnet.authoring.editing import NodeUpdate
from skillnet.authoring.outlining.grouping import SIZES
from skillnet.authoring.outlining.plan import Plan
from skillnet.authoring.outlining.stretches import Stretch
from skillnet.base.platform import Platform
from skillnet.courses import courses
from skillnet.courses.revisions import Revision, WorkingNode
from skillnet.documents import library


def add(platform: Platform, ledger: Ledger, waiting: Sequence[Entry], by: UUID) -> None:
    """Outlined by code, from all that no topic has of their sections, and put last."""
    course = courses.as_drafted(ledger.tx, ledger.course)
    updates = [_as_it_is(each) for each in course_draft.remaining(ledger.nodes)]
    for document_id in dict.fromkeys(entry.document_id for entry in waiting):
        manual = library.sections(ledger.tx, document_id)
        plan = Plan(manual, course.language, SIZES[course.intent_density])
        keys = {it.rule.section for it in waiting if it.document_id == document_id}
        wanted = {(it.rule.section, it.rule.key) for it in waiting}
        free = [
            each
            for each in plan.holding(keys)
            if any((rule.section, rule.key) in wanted for rule in each.rules)
            or not any(_has(draft, each, document_id, ledger) for draft in ledger.drafts)
        ]
        updates += (
            NodeUpdate.proposed(node.with_rules_required()).but(source_document_id=document_id)
            for node in plan.nodes(plan.runs(free))
        )
    editing.replace_nodes(platform, ledger.tx, course, updates, by)


def _has(topic: Revision, stretch: Stretch, document_id: UUID, ledger: Ledger) -> bool:
    its_manual, keys = ledger.sections_of(topic)
    parts = [part for part in topic.source_parts if part.section == stretch.section.key]
    within = all(part.start <= stretch.start < part.end for part in parts)
    return its_manual == document_id and stretch.section.key in keys and within


def _as_it_is(each: WorkingNode) -> NodeUpdate:
    node, text = each.node, dict(each.revision.text())
    return NodeUpdate(**text, id=node.id, prerequisite_node_ids=node.prerequisite_ids)
