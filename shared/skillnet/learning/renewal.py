"""Earning a certificate again: because it runs out, or because it was revoked."""

from datetime import date, datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.values import Reason, Value
from skillnet.courses import audit
from skillnet.learning import rounds_sql
from skillnet.people.actor import Actor
from skillnet.records.certificates import certificates, certificates_sql, validity
from skillnet.records.certificates.certificates import CertificateRead
from skillnet.records.certificates.certificates_sql import StoredCertificate


class Revocation(Value):
    reason: Reason


def renew(platform: Platform, actor: Actor, certificate_id: UUID) -> CertificateRead:
    """The certificate stays as it is meanwhile. Asking twice opens one round."""
    now = platform.now()
    with platform.db.tenant(actor.org_id) as tx:
        found = _locked(tx, actor, certificate_id)
        if found.superseded or not found.renewal_begun:
            if refusal := certificates.why_not_renew(found, actor, now.date()):
                raise refusal
            _open_round(tx, found, now, validity.renew_by(found.expires_on, now.date()))
            if actor.id != found.user_id:
                audit.record(tx, actor, "renewal_required", found.course_id, user_id=found.user_id)
        return certificates.as_read(certificates.require(tx, actor, found.id), actor, now.date())


def revoke(
    platform: Platform, boss: Actor, certificate_id: UUID, form: Revocation
) -> CertificateRead:
    now = platform.now()
    with platform.db.tenant(boss.org_id) as tx:
        found = _locked(tx, boss, certificate_id)
        if refusal := certificates.why_not_revoke(found, boss):
            raise refusal
        withdraw(tx, boss, found, form.reason, now)
        return certificates.as_read(certificates.require(tx, boss, found.id), boss, now.date())


def withdraw(tx: Tx, boss: Actor, found: StoredCertificate, reason: str, now: datetime) -> None:
    """Under the enrollment's lock. The certificate is the holder's latest, and not revoked yet."""
    certificates_sql.revoke(tx, found.id, boss.id, reason, now)
    about = {"user_id": found.user_id, "reason": reason}
    audit.record(tx, boss, "certificate_revoked", found.course_id, **about)
    if not found.renewal_begun:
        _open_round(tx, found, now, validity.catch_up_by(now.date()))


def _locked(tx: Tx, actor: Actor, certificate_id: UUID) -> StoredCertificate:
    certificates_sql.lock_enrollment(tx, certificate_id)
    return certificates.require(tx, actor, certificate_id)


def _open_round(tx: Tx, found: StoredCertificate, now: datetime, due: date) -> None:
    rounds_sql.open_for_renewal(tx, found.enrollment_id, found.round_number, now, due)
