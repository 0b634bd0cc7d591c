"""What becomes of each rule, given a course's topics and what people have left out. Pure."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple
from uuid import UUID

from skillnet.authoring.rules import Rule
from skillnet.authoring.rules.rule import spelled
from skillnet.courses.content import Fact
from skillnet.courses.revisions import Revision
from skillnet.courses.rule_accounts import LeftOut, Matter, RuleCounts
from skillnet.documents.sections import Section

State = Literal["tested", "taught", "left_out", "uncovered"]


class Holding(NamedTuple):
    """A topic's fact that has all of a rule's words."""

    node_id: UUID
    fact_id: str
    tested: bool


@dataclass(frozen=True)
class Entry:
    id: UUID
    document_id: UUID
    rule: Rule
    held_by: tuple[Holding, ...]
    decision: LeftOut | None
    matter: Matter | None

    @property
    def state(self) -> State:
        """A rule that a topic holds is taught, whatever was decided of it before."""
        if self.held_by:
            return "tested" if any(each.tested for each in self.held_by) else "taught"
        return "left_out" if self.decision or self.matter else "uncovered"


@dataclass(frozen=True)
class ManualRules:
    document_id: UUID
    sections: Sequence[Section]
    # By id, in the manual's order.
    rules: Mapping[UUID, Rule]
    matter: Mapping[str, Matter]


def id_of(rule: Rule) -> UUID:
    """Its key, and then its section, since the same words may be a rule of several."""
    return UUID(rule.key + hashlib.sha256(rule.section.encode()).hexdigest()[:16])


def key_in(decision: LeftOut) -> str:
    return UUID(decision.rule_id).hex[:16]


def decisions_on(manual: ManualRules, decisions: Sequence[LeftOut]) -> dict[UUID, LeftOut]:
    """A decision follows its rule's words when a new version renames the section or moves them."""
    found = {UUID(each.rule_id): each for each in decisions}
    moved = {key_in(each): each for was, each in found.items() if was not in manual.rules}
    return {
        rule_id: decision.but(rule_id=str(rule_id))
        for rule_id, rule in manual.rules.items()
        if (decision := found.get(rule_id) or moved.get(rule.key))
    }


def entries(
    manual: ManualRules,
    facts: Iterable[tuple[str, Revision, Fact]],
    decisions: Sequence[LeftOut],
) -> list[Entry]:
    """`facts` has each one with the key of its section in this manual, and with its topic."""
    by_section: dict[str, dict[str, list[Holding]]] = defaultdict(dict)
    for section, topic, fact in facts:
        holding = Holding(topic.node_id, fact.id, fact.required and topic.proof == "check")
        by_section[section].setdefault(spelled(fact.quote), []).append(holding)
    decided = decisions_on(manual, decisions)
    return [
        Entry(
            id=rule_id,
            document_id=manual.document_id,
            rule=rule,
            held_by=_holders(rule, by_section[rule.section]),
            decision=decided.get(rule_id),
            matter=manual.matter.get(rule.section),
        )
        for rule_id, rule in manual.rules.items()
    ]


def _holders(rule: Rule, by_words: Mapping[str, list[Holding]]) -> tuple[Holding, ...]:
    """The facts with its very words, or else those that have them among others."""
    wanted = spelled(rule.quote) if by_words else ""
    wider = (it for said, held in by_words.items() if f" {wanted} " in f" {said} " for it in held)
    return tuple(by_words.get(wanted, wider))


def counts(account: Iterable[Entry]) -> RuleCounts:
    return RuleCounts.model_validate(Counter(entry.state for entry in account))


def in_history(chosen: Sequence[Entry]) -> dict[str, object]:
    """By id, since the history outlives a manual that is deleted and must not quote it."""
    return {"count": len(chosen), "rule_ids": [entry.id for entry in chosen]}
