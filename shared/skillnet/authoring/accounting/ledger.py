"""The account of one course's draft, beside that of what its learners have."""

from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from uuid import UUID

from skillnet.authoring import course_draft
from skillnet.authoring.accounting import account
from skillnet.authoring.accounting.account import Entry, ManualRules
from skillnet.authoring.rules import Rule, find_rules
from skillnet.authoring.rules.matter import matter_of
from skillnet.base.db.database import Tx
from skillnet.base.values import Language
from skillnet.courses import courses, manual_updates, rule_accounts, topics
from skillnet.courses.content import Fact
from skillnet.courses.course import Course
from skillnet.courses.manual_updates import Update
from skillnet.courses.revisions import Revision, WorkingNode
from skillnet.courses.rule_accounts import LeftOut, Omission, RuleAccount, TopicCounts
from skillnet.documents import library

# A manual never changes once it is read, and every look at a draft asks for its rules.
_found: OrderedDict[tuple[UUID, UUID, Language], ManualRules] = OrderedDict()
_MOST_KEPT = 8


def manual_rules(tx: Tx, course: Course, document_id: UUID) -> ManualRules:
    key = (course.id, document_id, course.language)
    if not (found := _found.pop(key, None)):
        sections = library.sections(tx, document_id)
        rules = find_rules(sections, course.language)
        by_id = {account.id_of(rule): rule for rule in rules}
        found = ManualRules(document_id, sections, by_id, matter_of(sections, rules))
    # One that is still being read has no sections yet.
    if found.sections:
        _found[key] = found
    if len(_found) > _MOST_KEPT:
        _found.popitem(last=False)
    return found


@dataclass(frozen=True)
class Ledger:
    """Read once, in one transaction."""

    tx: Tx
    # With its live settings.
    course: Course
    # Removed ones included.
    nodes: Sequence[WorkingNode]
    update: Update | None

    @classmethod
    def of(cls, tx: Tx, course_id: UUID) -> "Ledger":
        course, update = courses.require(tx, course_id), manual_updates.open_for(tx, course_id)
        return cls(tx, course, topics.working(tx, course_id), update)

    @cached_property
    def drafts(self) -> list[Revision]:
        return [each.revision for each in self.nodes if not each.node.archived]

    @cached_property
    def document_id(self) -> UUID | None:
        """The manual that the course will have once the draft is published."""
        own = courses.as_drafted(self.tx, self.course).source_document_id
        return self.update.new_document_id if self.update else own

    @cached_property
    def decisions(self) -> list[LeftOut]:
        return rule_accounts.left_out(self.tx, self.course.id)

    @cached_property
    def live_decisions(self) -> list[LeftOut]:
        frozen = rule_accounts.frozen(self.tx, self.course.id)
        return [it.decision for it in frozen.omissions if it.decision] if frozen else []

    @property
    def decisions_changed(self) -> bool:
        now, live = self.decisions, self.live_decisions
        return {(it.rule_id, it.reason) for it in now} != {(it.rule_id, it.reason) for it in live}

    @cached_property
    def entries(self) -> list[Entry]:
        return self._entries(self.document_id, self.drafts, self.decisions, self.update)

    @cached_property
    def unaccounted(self) -> list[Entry]:
        """What stops publishing: the uncovered rules, less those that learners already go without.

        So a course from before the account can still be corrected, and can only get no worse.
        """
        uncovered = [entry for entry in self.entries if entry.state == "uncovered"]
        shown = [each for each in self.nodes if each.node.live_position is not None]
        if not (uncovered and shown):
            return uncovered
        lives = [live for each in shown if (live := course_draft.published(self.tx, each))]
        before = self._entries(self.course.source_document_id, lives, self.live_decisions, None)
        missing = {entry.rule.key for entry in before if entry.state == "uncovered"}
        return [entry for entry in uncovered if entry.rule.key not in missing]

    def sections_of(self, topic: Revision) -> tuple[UUID | None, set[str]]:
        """Its manual and its sections, as they will be once an open update is published."""
        if self.update and self.update.leaves_behind(topic):
            return self.update.new_document_id, self.update.keys_of(topic)
        return topic.source_document_id, set(topic.source_headings)

    def entries_of(self, topic: Revision) -> list[Entry]:
        """What it holds, as it holds it, and what stands in its text while no topic does."""
        document_id, keys = self.sections_of(topic)
        is_in_part = self._part_of(topic)
        found = []
        for entry in self.entries:
            if entry.rule.section not in keys or entry.document_id != document_id:
                continue
            if own := tuple(each for each in entry.held_by if each.node_id == topic.node_id):
                found.append(replace(entry, held_by=own))
            elif not entry.held_by and is_in_part(entry.rule):
                found.append(entry)
        return found

    def decisions_but(self, some: Sequence[Entry]) -> list[LeftOut]:
        """Each under its rule's present id, without those on these rules."""
        ids = {entry.id for entry in some}
        keys = {entry.rule.key for entry in self.entries}
        present = {it.id: it.decision for it in self.entries if it.decision and it.id not in ids}
        # These may hold again, if an update of the manual is given up.
        idle = [it for it in self.decisions if account.key_in(it) not in keys]
        return [*present.values(), *idle]

    def _part_of(self, topic: Revision) -> Callable[[Rule], bool]:
        """Whether a rule of its sections is in its part of them."""
        if not (topic.source_parts and self.update and self.update.leaves_behind(topic)):
            return lambda rule: rule.stands_in(topic.source_parts)
        # Its parts count places in the old manual, where its text was the same.
        old = manual_rules(self.tx, self.course, self.update.old_document_id).rules.values()
        own = (it for it in old if it.section in topic.source_headings)
        keys = {rule.key for rule in own if rule.stands_in(topic.source_parts)}
        return lambda rule: rule.key in keys

    def freeze(self, now: datetime) -> RuleAccount:
        """Decisions that no longer leave anything out are forgotten."""
        frozen = RuleAccount(
            document_id=self.document_id,
            published_at=now,
            counts=account.counts(self.entries),
            topics=tuple(
                TopicCounts(node_id=it.node_id, **dict(account.counts(self.entries_of(it))))
                for it in self.drafts
            ),
            omissions=tuple(
                Omission(**dict(it.rule), decision=it.decision, matter=it.matter)
                for it in self.entries
                if it.state == "left_out"
            ),
        )
        rule_accounts.freeze(self.tx, self.course.id, frozen)
        standing = {it.decision.rule_id: it.decision for it in frozen.omissions if it.decision}
        rule_accounts.set_left_out(self.tx, self.course.id, list(standing.values()))
        return frozen

    def _entries(
        self,
        main: UUID | None,
        drafts: Sequence[Revision],
        decisions: Sequence[LeftOut],
        update: Update | None,
    ) -> list[Entry]:
        """All of the course's own manual; of any other, only the sections that a topic borrows."""
        by_manual: dict[UUID | None, list[Revision]] = {main: []}
        for topic in drafts:
            behind = update and update.leaves_behind(topic)
            by_manual.setdefault(main if behind else topic.source_document_id, []).append(topic)
        found: list[Entry] = []
        for document_id, its_topics in by_manual.items():
            if document_id:
                manual = manual_rules(self.tx, self.course, document_id)
                borrowed = {key for topic in its_topics for key in topic.source_headings}
                listed = account.entries(manual, _facts(its_topics, update), decisions)
                found += (it for it in listed if document_id == main or it.rule.section in borrowed)
        return found


def _facts(
    drafts: Sequence[Revision], update: Update | None
) -> Iterator[tuple[str, Revision, Fact]]:
    for topic in drafts:
        follow = update.comparison.follow if update and update.leaves_behind(topic) else set
        for fact in topic.pack.facts:
            yield from ((key, topic, fact) for key in follow([fact.section]))
