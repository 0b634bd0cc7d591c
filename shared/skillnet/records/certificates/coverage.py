"""What a certificate covers: its topics, and what became of the manual's rules for its holder."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import rule_accounts
from skillnet.courses.rule_accounts import Matter, RuleAccount
from skillnet.people import people
from skillnet.people.actor import Actor
from skillnet.records import requirements_sql
from skillnet.records.certificates import certificates, certificates_sql
from skillnet.records.certificates.certificates import CertificateRead, StoredCertificate
from skillnet.records.requirements import confirmation, topic
from skillnet.records.requirements_sql import TopicsCited

# "recall" is tested by the manual's own sentences, which shows memory more than understanding.
Shown = Literal["tested", "recall", "confirmed", "waived"]
_MOST_OMISSIONS_LISTED = 1000


class CoveredTopic(Value):
    title: str
    shown: Shown


class RuleTally(Value):
    # The holder answered a question on each of these.
    tested: int
    # Shown to them in a topic that they mastered or confirmed, and not asked.
    taught: int
    # In topics that were optional, waived or for other jobs, or in none.
    not_covered: int
    left_out: int


class OmittedRule(Value):
    section: str
    page: int | None
    text: str
    # Set where it was left out by default. Otherwise a person did, for a reason.
    matter: Matter | None
    reason: str | None
    at: datetime | None
    # None too once that person has been erased.
    by_name: str | None


class Covered(Value):
    topics: Sequence[CoveredTopic] = ()
    # None for a fixed course, and for one that was published before rules were counted.
    rules: RuleTally | None = None
    # The first thousand, with people's decisions before the defaults.
    omitted: Sequence[OmittedRule] = ()


def read(platform: Platform, actor: Actor, certificate_id: UUID) -> tuple[CertificateRead, Covered]:
    with platform.db.tenant(actor.org_id) as tx:
        found = certificates.require(tx, actor, certificate_id, platform.now())
        covered = covered_by(tx, found)
    return certificates.as_read(found, actor), covered


def covered_by(tx: Tx, found: StoredCertificate) -> Covered:
    return covered_by_each(tx, [found])[0]


def covered_by_each(tx: Tx, found: Sequence[StoredCertificate]) -> list[Covered]:
    """Those that were issued under one publication share its account, which is read once."""
    kinds = (topic.KIND.name, confirmation.KIND.name)
    cited = requirements_sql.topics_cited_by(tx, [each.id for each in found], kinds)
    revision_ids = {it.evidence.revision_id for each in cited for it in each.topics}
    recall = certificates_sql.written_from_source(tx, list(revision_ids))

    @cache
    def accounted(course_id: UUID, at: datetime) -> tuple[RuleAccount, list[OmittedRule]]:
        account = rule_accounts.frozen(tx, course_id, at)
        assert account is not None
        return account, _omitted(tx, account)

    def covered(course_id: UUID, own: TopicsCited) -> Covered:
        topics = [
            CoveredTopic(title=it.title, shown=_shown(it.evidence, recall)) for it in own.topics
        ]
        if not topics or own.accounted_at is None:
            return Covered(topics=topics)
        account, omitted = accounted(course_id, own.accounted_at)
        proofs = {it.subject_id: it.evidence for it in own.topics}
        return Covered(topics=topics, rules=_tally(account, proofs), omitted=omitted)

    return [covered(each.course_id, own) for each, own in zip(found, cited, strict=True)]


def _shown(proof: topic.TopicEvidence, recall: Sequence[UUID]) -> Shown:
    if proof.route == "waiver":
        return "waived"
    if proof.route == "confirmation":
        return "confirmed"
    return "recall" if proof.revision_id in recall else "tested"


def _tally(account: RuleAccount, proofs: dict[UUID, topic.TopicEvidence]) -> RuleTally:
    tested = taught = 0
    for counts in account.topics:
        proof = proofs.get(counts.node_id)
        if proof is None or proof.route == "waiver":
            continue
        answered = min(len(proof.rules_tested), counts.tested)
        tested += answered
        taught += counts.tested + counts.taught - answered
    whole = account.counts
    # Topics can share a rule, which the course counts once.
    tested = min(tested, whole.tested)
    taught = min(taught, whole.tested + whole.taught - tested)
    others = whole.tested + whole.taught + whole.uncovered - tested - taught
    return RuleTally(tested=tested, taught=taught, not_covered=others, left_out=whole.left_out)


def _omitted(tx: Tx, account: RuleAccount) -> list[OmittedRule]:
    listed = sorted(account.omissions, key=lambda it: it.decision is None)[:_MOST_OMISSIONS_LISTED]
    deciders = {it.decision.left_out_by for it in listed if it.decision}
    names = {person: people.name_on(tx, person, account.published_at) for person in deciders}
    return [
        OmittedRule(
            **dict(each),
            reason=each.decision and each.decision.reason,
            at=each.decision and each.decision.left_out_at,
            by_name=each.decision and names[each.decision.left_out_by],
        )
        for each in listed
    ]
