"""Renewing or revoking a certificate, after which its topics are learned again."""

from uuid import UUID

from skillnet.base.platform import Platform
from skillnet.base.values import Reason, Value
from skillnet.learning.adaptive import progress_sql
from skillnet.people.actor import Actor
from skillnet.records.certificates import certificates, renewal
from skillnet.records.certificates.certificates import CertificateRead


class Revocation(Value):
    reason: Reason


def renew(platform: Platform, actor: Actor, certificate_id: UUID) -> CertificateRead:
    now = platform.now()
    with platform.db.tenant(actor.org_id) as tx:
        found = renewal.locked(tx, actor, certificate_id, now)
        progress_sql.set_aside(tx, renewal.renew(tx, actor, found, now))
    return certificates.read(platform, actor, certificate_id)


def revoke(
    platform: Platform, boss: Actor, certificate_id: UUID, form: Revocation
) -> CertificateRead:
    now = platform.now()
    with platform.db.tenant(boss.org_id) as tx:
        found = renewal.locked(tx, boss, certificate_id, now)
        if refusal := certificates.why_not_revoke(found, boss):
            raise refusal
        progress_sql.set_aside(tx, renewal.revoke(tx, boss, found, form.reason, now))
    return certificates.read(platform, boss, certificate_id)
