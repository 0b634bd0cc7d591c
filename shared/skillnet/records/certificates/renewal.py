"""Earning a certificate again: because it runs out, or because it was revoked."""

from datetime import date, datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.courses import audit
from skillnet.people.actor import Actor
from skillnet.records import completion, enrollments_sql, rounds, skills_sql
from skillnet.records.certificates import certificates, certificates_sql, validity
from skillnet.records.certificates.certificates import StoredCertificate
from skillnet.records.rounds import AskedAgain
from skillnet.records.webhooks import events


def locked(tx: Tx, actor: Actor, certificate_id: UUID, now: datetime) -> StoredCertificate:
    certificates_sql.lock_enrollment(tx, certificate_id)
    return certificates.require(tx, actor, certificate_id, now)


def renew(tx: Tx, actor: Actor, found: StoredCertificate, now: datetime) -> AskedAgain:
    """The certificate stays as it is meanwhile. Asking twice opens one round."""
    if found.renewal_begun and not found.superseded:
        return {}
    if refusal := certificates.why_not_renew(found, actor):
        raise refusal
    if actor.id != found.user_id:
        audit.record(tx, actor, "renewal_required", found.course_id, user_id=found.user_id)
    return _open_round(tx, found, now, validity.renew_by(found.expires_on, found.today))


def revoke(tx: Tx, boss: Actor, found: StoredCertificate, reason: str, now: datetime) -> AskedAgain:
    """Under the enrollment's lock. The certificate is the holder's latest, and not revoked yet."""
    certificates_sql.revoke(tx, found, boss.id, reason, now)
    about = {"user_id": found.user_id, "reason": reason}
    audit.record(tx, boss, "certificate_revoked", found.course_id, **about)
    due = validity.catch_up_by(found.today)
    again = {} if found.renewal_begun else _open_round(tx, found, now, due)
    enrollments_sql.bring_forward(tx, found.enrollment_id, due)
    _take_away_skills(tx, found, now)
    events.revoked(tx, found.id, now)
    return again


def _open_round(tx: Tx, found: StoredCertificate, now: datetime, due: date) -> AskedAgain:
    """A retraining begun since is kept, so that renewing resets no pre-test and no cycle."""
    held = rounds.of_enrollment(tx, found.course_id, found.enrollment_id, now).held
    certified = {key for key, each in held.items() if each.round_number <= found.round_number}
    return ask_again(tx, found.course_id, found.enrollment_id, certified, now, due)


def ask_again(
    tx: Tx, course_id: UUID, enrollment_id: UUID, proved: set[UUID], now: datetime, due: date
) -> AskedAgain:
    """Opens a renewal, in which those of these subjects that are required count no more."""
    required = {it.subject_id for it in rounds.asked(tx, course_id, None) if it.required}
    again = {enrollment_id: list(proved & required)}
    rounds.open_next(tx, again, "renewal", now, due)
    return again


def _take_away_skills(tx: Tx, found: StoredCertificate, now: datetime) -> None:
    """A skill that another completed course gives too is held at that course's level."""
    skills_sql.take_away(tx, found.user_id, found.course_id)
    for course_id in enrollments_sql.course_ids(tx, found.user_id):
        other = enrollments_sql.current_round(tx, course_id, found.user_id)
        if other and other.completed:
            held = rounds.of_enrollment(tx, course_id, other.enrollment_id, now)
            shown = completion.skills_shown(rounds.asked(tx, course_id, None), held)
            skills_sql.grant(tx, {found.user_id: shown})
