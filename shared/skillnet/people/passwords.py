"""Changing a password, and choosing one with a printed code: the first time, or to reset it."""

from datetime import datetime, timedelta
from typing import Annotated
from uuid import UUID

from pydantic import Field, StringConstraints

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page
from skillnet.base.errors import Conflict, Forbidden, Invalid
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.people import (
    audit_log,
    oversight,
    passwords_sql,
    people,
    people_sql,
    sessions,
    tries,
)
from skillnet.people.actor import Actor
from skillnet.people.person import Me, Person
from skillnet.people.secrets import (
    Password,
    hash_code,
    new_code,
    password_matches,
)
from skillnet.people.sessions import Name, Session, Source
from skillnet.people.sso import providers_sql

CODE_LIFETIME = timedelta(days=14)


class PasswordChange(Value):
    current_password: Annotated[str, StringConstraints(max_length=1024)]
    new_password: Password


class CodesWanted(Value):
    user_ids: tuple[UUID, ...] = Field(min_length=1, max_length=500)


class Slip(Value):
    user_id: UUID
    full_name: str
    username: str
    site: str | None
    language: Language | None
    code: str
    expires_at: datetime


class LockedOut(Value):
    username: Name
    organization: Name | None = None


class Rescue(Value):
    slip: Slip
    # Where the code is typed.
    address: str


class CodeUse(Value):
    username: Name
    code: Name
    password: Password
    organization: Name | None = None


def change(platform: Platform, actor: Actor, form: PasswordChange) -> None:
    limits = [tries.for_password_change(str(actor.id))]
    tries.count(platform, limits)
    with platform.db.tenant(actor.org_id) as tx:
        if not password_matches(form.current_password, passwords_sql.stored_hash(tx, actor.id)):
            raise Forbidden("wrong_password", "That is not your current password.")
        tries.forget(tx, limits)
    with platform.db.tenant(actor.org_id) as tx:
        people.set_password(tx, actor.id, form.new_password)
        passwords_sql.shut_out(tx, [actor.id], actor.session_id)


def issue_codes(platform: Platform, boss: Actor, form: CodesWanted) -> Page[Slip]:
    """A code replaces the person's last. Their password works until the code is used."""
    expires_at = platform.now() + CODE_LIFETIME
    with platform.db.tenant(boss.org_id) as tx:
        issuer = people_sql.account(tx, boss.id)
        slips = [
            _slip(issuer, person, expires_at)
            for person in people.require_in_charge_of(tx, boss, form.user_ids)
        ]
        bound = providers_sql.bound_among(tx, form.user_ids)
        if name := next((slip.full_name for slip in slips if slip.user_id in bound), None):
            message = f"{name} must sign in with their company account, so a code would not work."
            raise Conflict("code_needs_sso", message, name=name)
        hashes = {slip.user_id: hash_code(slip.user_id, slip.code) for slip in slips}
        passwords_sql.replace_codes(tx, hashes, boss.id, expires_at)
        audit_log.record(tx, boss.id, "code_issued", *({"user_id": each} for each in hashes))
        return Page(items=slips)


def rescue_admin(platform: Platform, form: LockedOut) -> Rescue:
    """For the operator, when no other admin can give a code."""
    unknown = Invalid("not_an_admin", f"No active admin signs in as {form.username}.")
    found = sessions.owners_of(platform, form.username, form.organization)
    if not found:
        raise unknown
    user, *others = found
    if others:
        raise sessions.OrganizationNeeded
    with platform.db.tenant(user.org_id) as tx:
        admin = people_sql.account(tx, user.user_id)
        if admin.role != "admin":
            raise unknown
        slip = _new_slip(admin, platform.now() + CODE_LIFETIME)
        hashes = {admin.id: hash_code(admin.id, slip.code)}
        passwords_sql.replace_codes(tx, hashes, admin.id, slip.expires_at)
        audit_log.record(tx, None, "code_issued", {"user_id": admin.id})
    return Rescue(slip=slip, address=f"{platform.settings.origins[0]}/start")


def use_code(platform: Platform, form: CodeUse, source: Source) -> Session:
    """Tries are not counted: a code is too long to guess, and a count would let anyone spoil it."""
    wrong = Forbidden(
        "wrong_code",
        "The username or the code is wrong, or the code is used or expired. "
        "Your manager can give you a new one.",
    )
    found = sessions.owners_of(platform, form.username, form.organization)
    user = next((it for it in found if it.code_hash == hash_code(it.user_id, form.code)), None)
    if user is None:
        raise wrong
    with platform.db.tenant(user.org_id) as tx:
        code_hash = hash_code(user.user_id, form.code)
        issued_by = passwords_sql.use_up_code(tx, user.user_id, code_hash, platform.now())
        # Asked again, since the person may have been promoted or moved after the slip was printed.
        if not issued_by:
            raise wrong
        issuer, person = (people_sql.account(tx, each) for each in (issued_by, user.user_id))
        if not _may_issue(issuer, person) or not oversight.oversees_all(
            tx, issuer.id, issuer.role, [person.id]
        ):
            raise wrong
        # Only the operator's rescue is issued in its owner's name. It outlasts a broken provider.
        if issuer.id != person.id:
            sessions.refuse_if_bound_to_provider(tx, person.id)
        people.set_password(tx, person.id, form.password)
        passwords_sql.shut_out(tx, [person.id])
        _lift_waits(tx, person, source)
        audit_log.record(tx, user.user_id, "code_used", {"user_id": user.user_id})
        return sessions.open_session(tx, user.user_id, source)


def _may_issue(issuer: Person, person: Person) -> bool:
    """A code opens the account, so it must give its issuer no power that they lack."""
    return issuer.active and (issuer.role == "admin" or person.role == "employee")


def _slip(issuer: Person, person: Person, expires_at: datetime) -> Slip:
    name = person.full_name
    if person.id == issuer.id:
        raise Forbidden("not_for_yourself", "Change your own password from your account menu.")
    if not _may_issue(issuer, person):
        raise Forbidden("code_needs_admin", f"Only an admin can give {name} a code.", name=name)
    if not person.active:
        raise people.PersonLeft(name)
    return _new_slip(person, expires_at)


def _new_slip(person: Person, expires_at: datetime) -> Slip:
    return Slip(
        user_id=person.id,
        full_name=person.full_name,
        username=person.username,
        site=person.site,
        language=person.language,
        code=new_code(),
        expires_at=expires_at,
    )


def _lift_waits(tx: Tx, person: Me, source: Source) -> None:
    """The wrong tries were at a password that is gone."""
    limits = [
        tries.for_username(username, organization, device)
        for username in filter(None, (person.email, person.employee_number))
        for organization in (None, sessions.slug_of(person.organization))
        for device in (None, source.device)
    ]
    tries.forget(tx, [*limits, tries.for_password_change(str(person.id))])
