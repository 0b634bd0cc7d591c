"""Finding a certificate: for those who may see it, and for anyone who has its code."""

from datetime import date, datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, Window
from skillnet.base.errors import Conflict, Forbidden, NotFound, Refusal
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.people.actor import Actor, ReadOnly
from skillnet.people.people import PersonLeft
from skillnet.records.certificates import certificates_sql, codes, validity
from skillnet.records.certificates.certificates_sql import (
    Certificate,
    CertificateFilter,
    StoredCertificate,
)

__all__ = ["CertificateFilter", "StoredCertificate"]

Status = Literal["valid", "retraining_owed", "expired", "superseded", "revoked"]


class CertificateRead(Certificate):
    status: Status
    # Its last day has passed, whether or not a later certificate has replaced it.
    ran_out: bool
    renewable_from: date | None
    # A round is open in which the holder earns it again.
    renewing: bool
    revoked_on: date | None
    revocation_reason: str | None
    revoked_by_name: str | None
    # For this reader.
    can_renew: bool
    can_revoke: bool


class Verification(Value):
    """Enough to tell whether a paper is genuine and still counts, and no more."""

    code: str
    status: Status
    holder_name: str
    course_title: str
    organization_name: str
    issued_on: date
    expires_on: date | None
    revoked_on: date | None
    has_waiver: bool


def listed(
    platform: Platform, actor: Actor, only: CertificateFilter, window: Window
) -> Page[CertificateRead]:
    with platform.db.tenant(actor.org_id) as tx:
        found = certificates_sql.newest(tx, actor, only, window, platform.now())
    return window.page([as_read(each, actor) for each in found])


def read(platform: Platform, actor: Actor, certificate_id: UUID) -> CertificateRead:
    with platform.db.tenant(actor.org_id) as tx:
        return as_read(require(tx, actor, certificate_id, platform.now()), actor)


def verify(platform: Platform, typed: str) -> Verification:
    code, found = codes.as_printed(typed), None
    with platform.db.no_tenant() as tx:
        org_id = certificates_sql.organization_of(tx, code)
    if org_id:
        with platform.db.tenant(org_id) as tx:
            found = certificates_sql.with_code(tx, code, platform.now())
    if found is None:
        raise NotFound("certificate", "unknown_certificate")
    return Verification(**dict(found), status=status_of(found), has_waiver=bool(found.waived))


def require(tx: Tx, actor: Actor, certificate_id: UUID, now: datetime) -> StoredCertificate:
    found = certificates_sql.find(tx, actor, certificate_id, now)
    if found is None:
        raise NotFound("certificate")
    return found


def status_of(found: StoredCertificate) -> Status:
    """The holder's latest certificate is worth what their standing says."""
    if found.revoked_on:
        return "revoked"
    if found.superseded:
        return "superseded"
    if found.standing.status == "expired":
        return "expired"
    return "retraining_owed" if found.standing.owed == "retraining" else "valid"


def as_read(found: StoredCertificate, actor: Actor) -> CertificateRead:
    return CertificateRead(
        **dict(found),
        status=status_of(found),
        ran_out=found.expires_on is not None and found.expires_on < found.today,
        renewable_from=validity.renewable_from(found.expires_on),
        renewing=found.renewal_begun and not found.superseded,
        can_renew=not found.renewal_begun and not why_not_renew(found, actor),
        can_revoke=not why_not_revoke(found, actor),
    )


def why_not_renew(found: StoredCertificate, actor: Actor) -> Refusal | None:
    """Whoever is in charge of the holder need not wait for the window."""
    if actor.role == "auditor":
        return ReadOnly()
    if found.superseded:
        return _superseded()
    if found.course_archived:
        return Conflict("course_archived", "This course has been archived.")
    if found.holder_left:
        return PersonLeft(found.holder_name)
    return why_too_early(found.expires_on, found.today) if actor.id == found.user_id else None


def why_too_early(expires_on: date | None, today: date) -> Refusal | None:
    if validity.renewal_is_open(expires_on, today):
        return None
    if opens := validity.renewable_from(expires_on):
        return Conflict("renewal_not_open", f"It can be renewed from {opens}.", opens_on=opens)
    return Conflict("never_expires", "This certificate does not expire, so it needs no renewal.")


def why_not_revoke(found: StoredCertificate, actor: Actor) -> Refusal | None:
    if actor.role == "auditor":
        return ReadOnly()
    if actor.id == found.user_id:
        return Forbidden("not_for_yourself", "Someone else has to do this for you.")
    if found.revoked_on:
        return Conflict("already_revoked", "This certificate has already been revoked.")
    return _superseded() if found.superseded else None


def _superseded() -> Refusal:
    return Conflict("certificate_superseded", "A newer certificate has replaced this one.")
