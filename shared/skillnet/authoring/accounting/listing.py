"""The account as an author reads it: the counts, and the sentences behind them."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from skillnet.authoring import course_draft
from skillnet.authoring.accounting import account
from skillnet.authoring.accounting.account import Entry, State
from skillnet.authoring.accounting.ledger import Ledger
from skillnet.base.db.pages import Page, Window
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import rule_accounts
from skillnet.courses.content import FactKind
from skillnet.courses.rule_accounts import Matter, RuleCounts
from skillnet.people.actor import Actor


class TopicRules(RuleCounts):
    node_id: UUID


class AccountRead(RuleCounts):
    """Of the draft."""

    # Of the uncovered rules, those that stop publishing.
    unaccounted: int
    # Some topics are still being written, so their rules are not counted as theirs yet.
    preparing: bool
    topics: list[TopicRules]


class RuleRead(Value):
    id: UUID
    state: State
    stops_publishing: bool
    text: str
    kind: FactKind
    document_id: UUID
    section: str
    page: int | None
    # The topic that tests or teaches it, with its fact there.
    node_id: UUID | None = None
    fact_id: str | None = None
    # Of one that is left out: by default, as part of this; or else why, by whom and when.
    matter: Matter | None = None
    reason: str | None = None
    left_out_by: UUID | None = None
    left_out_by_name: str | None = None
    left_out_at: datetime | None = None


def summary(platform: Platform, admin: Actor, course_id: UUID) -> AccountRead:
    with platform.db.tenant(admin.org_id) as tx:
        return summary_of(Ledger.of(tx, course_id))


def summary_of(ledger: Ledger) -> AccountRead:
    return AccountRead(
        **dict(account.counts(ledger.entries)),
        unaccounted=len(ledger.unaccounted),
        preparing=any(each.being_prepared for each in ledger.drafts),
        topics=[
            TopicRules(node_id=it.node_id, **dict(account.counts(ledger.entries_of(it))))
            for it in ledger.drafts
        ],
    )


def listed(
    platform: Platform,
    admin: Actor,
    course_id: UUID,
    state: State | None,
    node_id: UUID | None,
    window: Window,
) -> Page[RuleRead]:
    """In the manual's order. A cursor holds although its rule has since changed its state."""
    with platform.db.tenant(admin.org_id) as tx:
        ledger = Ledger.of(tx, course_id)
        entries: Sequence[Entry] = ledger.entries
        if node_id:
            entries = ledger.entries_of(course_draft.node_of(tx, course_id, node_id).revision)
        after = next((at for at, it in enumerate(entries, 1) if it.id == window.cursor), 0)
        shown = [it for it in entries[after:] if state in (None, it.state)][: window.fetch]
        stopping = {entry.id for entry in ledger.unaccounted}
        people = rule_accounts.deciders(tx, course_id)
        return window.page([_read(entry, entry.id in stopping, people) for entry in shown])


def _read(entry: Entry, stops_publishing: bool, people: dict[UUID, str]) -> RuleRead:
    read = RuleRead(
        **dict(entry.rule),
        id=entry.id,
        document_id=entry.document_id,
        state=entry.state,
        stops_publishing=stops_publishing,
    )
    if entry.held_by:
        holding = max(entry.held_by, key=lambda each: each.tested)
        return read.but(node_id=holding.node_id, fact_id=holding.fact_id)
    if not (decision := entry.decision):
        return read.but(matter=entry.matter)
    return read.but(
        reason=decision.reason,
        left_out_by=decision.left_out_by,
        left_out_by_name=decision.left_out_by and people.get(decision.left_out_by),
        left_out_at=decision.left_out_at,
    )
