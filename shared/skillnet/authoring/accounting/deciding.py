"""What a person decides about a rule: to leave it out, to put it back, or to have it taught."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from pydantic import Field

from skillnet.authoring import course_draft, revising
from skillnet.authoring.accounting import listing, new_topics
from skillnet.authoring.accounting.account import Entry, in_history
from skillnet.authoring.accounting.ledger import Ledger
from skillnet.authoring.accounting.listing import AccountRead
from skillnet.authoring.accounting.packs import with_rules
from skillnet.authoring.conflicts import checks, parts
from skillnet.authoring.conflicts.checks import Author
from skillnet.authoring.rules import facts_of
from skillnet.authoring.updates.carrying.keeping import located
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Reason, Value
from skillnet.courses import audit, rule_accounts, topics
from skillnet.courses.revisions import Revision
from skillnet.courses.rule_accounts import LeftOut


class Selection(Value):
    # Left out: every rule that is uncovered.
    rule_ids: tuple[UUID, ...] | None = Field(default=None, min_length=1, max_length=500)


class Omitting(Selection):
    reason: Reason


def leave_out(platform: Platform, admin: Author, course_id: UUID, form: Omitting) -> AccountRead:
    """A topic loses the rule with its questions, and must be approved again."""
    with platform.db.tenant(admin.org_id) as tx:
        with _deciding(tx, admin, course_id, form) as (ledger, chosen):
            chosen = [it for it in chosen if it.held_by or not it.decision]
            for draft in ledger.drafts:
                held = (each for entry in chosen for each in entry.held_by)
                if fact_ids := {it.fact_id for it in held if it.node_id == draft.node_id}:
                    topics.save_draft(tx, _without(draft, fact_ids))
            now = platform.now()
            made = [
                LeftOut(rule_id=str(it), reason=form.reason, left_out_by=admin.id, left_out_at=now)
                for it in dict.fromkeys(entry.id for entry in chosen)
            ]
            rule_accounts.set_left_out(tx, course_id, [*ledger.decisions_but(chosen), *made])
        if chosen:
            audit.record(
                tx, admin, "rules_left_out", course_id, reason=form.reason, **in_history(chosen)
            )
        return listing.summary_of(Ledger.of(tx, course_id))


def teach(platform: Platform, admin: Author, course_id: UUID, form: Selection) -> AccountRead:
    """Each, be it uncovered or left out, goes to the topic that has its text, or to a new one."""
    with platform.db.tenant(admin.org_id) as tx:
        with _deciding(tx, admin, course_id, form) as (ledger, chosen):
            chosen = [entry for entry in chosen if not entry.held_by]
            rule_accounts.set_left_out(tx, course_id, ledger.decisions_but(chosen))
            waiting = chosen
            for draft in ledger.drafts:
                waiting = _taught_in(draft, waiting, ledger)
            if waiting:
                new_topics.add(platform, Ledger.of(tx, course_id), waiting, admin.id)
        if chosen:
            audit.record(tx, admin, "rules_taught", course_id, **in_history(chosen))
        return listing.summary_of(Ledger.of(tx, course_id))


@contextmanager
def _deciding(
    tx: Tx, admin: Author, course_id: UUID, form: Selection
) -> Iterator[tuple[Ledger, list[Entry]]]:
    course_draft.open_topics(tx, course_id)
    ledger = Ledger.of(tx, course_id)
    if any(draft.being_prepared for draft in ledger.drafts):
        raise Conflict("preparation_running", "Wait until the topics' questions are written.")
    if form.rule_ids is None:
        # Which rules these are rests on the whole outline, as the admin last saw it.
        checks.before_replacing_topics(tx, course_id, admin)
        chosen = [entry for entry in ledger.entries if entry.state == "uncovered"]
    else:
        wanted = set(form.rule_ids)
        chosen = [entry for entry in ledger.entries if entry.id in wanted]
        if wanted - {entry.id for entry in chosen}:
            raise NotFound("rule")
    with checks.recording(tx, course_id, admin, parts.of_topics):
        yield ledger, chosen


def _without(draft: Revision, fact_ids: Collection[str]) -> Revision:
    pack = draft.pack.but(facts=tuple(it for it in draft.pack.facts if it.id not in fact_ids))
    questions = [question for question in draft.questions if question.fact_id not in fact_ids]
    return revising.with_material(draft, pack, questions)


def _taught_in(draft: Revision, waiting: Sequence[Entry], ledger: Ledger) -> list[Entry]:
    """Those that are not in this topic's text, and still wait."""
    own = {entry.id for entry in ledger.entries_of(draft)}
    if not (mine := [entry for entry in waiting if entry.id in own]):
        return list(waiting)
    sections = course_draft.source_of(ledger.tx, draft)
    facts = facts_of([entry.rule for entry in mine])
    rules = [it if any(map(it.stands_in, sections)) else located(it, sections) for it in facts]
    pack = with_rules(draft.pack, list(filter(None, rules)), sections)
    topics.save_draft(ledger.tx, revising.with_material(draft, pack, draft.questions))
    return [entry for entry in waiting if entry.id not in own]
