"""What a certificate covers: its topics, and what became of the manual's rules for its holder."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import rule_accounts
from skillnet.courses.rule_accounts import Matter, RuleAccount
from skillnet.people.actor import Actor
from skillnet.records import requirements_sql
from skillnet.records.certificates import certificates, certificates_sql
from skillnet.records.certificates.certificates import CertificateRead, StoredCertificate
from skillnet.records.requirements import confirmation, topic
from skillnet.records.requirements.kind import Cited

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
        covered = covered_by(tx, found, requirements_sql.cited_by(tx, found.id))
    return certificates.as_read(found, actor), covered


def covered_by(tx: Tx, found: StoredCertificate, cited: Sequence[Cited]) -> Covered:
    cited = [it for it in cited if it.kind in (topic.KIND.name, confirmation.KIND.name)]
    if not cited:
        return Covered()
    proofs = {it.subject_id: topic.TopicEvidence.model_validate(it.evidence) for it in cited}
    recall = certificates_sql.written_from_source(tx, [it.revision_id for it in proofs.values()])
    topics = [
        CoveredTopic(title=it.title, shown=_shown(proofs[it.subject_id], recall)) for it in cited
    ]
    account = rule_accounts.frozen(tx, found.course_id, found.issued_at)
    if account is None:
        return Covered(topics=topics)
    return Covered(topics=topics, rules=_tally(account, proofs), omitted=_omitted(tx, account))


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
        right = (each for each in proof.questions if each.passed)
        asked = {rule for each in right for rule in each.fact_ids or (each.fact_id,)}
        answered = min(len(asked), counts.tested)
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
    people = {it.decision.left_out_by for it in listed if it.decision}
    names = {
        person: certificates_sql.name_on(tx, person, account.published_at) for person in people
    }
    return [
        OmittedRule(
            **dict(each),
            reason=each.decision and each.decision.reason,
            at=each.decision and each.decision.left_out_at,
            by_name=each.decision and names[each.decision.left_out_by],
        )
        for each in listed
    ]
