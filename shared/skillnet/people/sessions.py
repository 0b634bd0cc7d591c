"""Signing in and out."""

import re
from datetime import timedelta
from typing import Annotated, Self
from uuid import UUID

from pydantic import StringConstraints

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, Forbidden, SignedOut
from skillnet.base.platform import Platform
from skillnet.base.text import words
from skillnet.base.values import Value
from skillnet.people import people_sql, sessions_sql, tries
from skillnet.people.actor import Actor
from skillnet.people.common_passwords import is_common
from skillnet.people.person import Me
from skillnet.people.secrets import hash_token, new_token, password_matches
from skillnet.people.sessions_sql import Candidate, StoredSession
from skillnet.people.sso import providers_sql

LIFETIME = timedelta(days=14)
DEVICE_MEMORY = timedelta(days=365)
MOST_DEVICES = 20
# Among the organisations that share a username. People of the others must name theirs.
_MOST_COMPARED = 2

Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=320)]


class SignIn(Value):
    username: Name
    password: Annotated[str, StringConstraints(max_length=1024)]
    organization: Name | None = None


class Source(Value):
    # A browser's own random token, which everyone who shares that browser has in common.
    device: str
    address: str

    @classmethod
    def of(cls, device: str | None, address: str) -> Self:
        if not device or not re.fullmatch(r"[\w-]{43}", device, re.ASCII):
            device = new_token()
        return cls(device=device, address=address)


class Session(Value):
    token: str
    lifetime: timedelta
    me: Me


class OrganizationNeeded(Conflict):
    def __init__(self) -> None:
        super().__init__("organization_needed", "Enter the name of your organisation too.")


def slug_of(organization: str) -> str:
    """The same however the name is typed, and no two organisations share it."""
    return "-".join(words(organization))


def sign_in(platform: Platform, form: SignIn, source: Source) -> Session:
    slug = slug_of(form.organization or "") or None
    found = owners_of(platform, form.username, slug, source.device)
    if known := [each for each in found if each.knows_device]:
        found = known
        device = source.device
        limits = [tries.for_device(device), tries.for_username(form.username, slug, device)]
    else:
        limits = [tries.for_network(source.address), tries.for_username(form.username, slug)]
    tries.count(platform, limits)
    user, *others = _opened_by(platform, form.password, found[:_MOST_COMPARED])
    tries.take_back(platform, limits)
    if others:
        raise OrganizationNeeded
    with platform.db.tenant(user.org_id) as tx:
        refuse_if_bound_to_provider(tx, user.user_id)
        return open_session(tx, user.user_id, source)


def refuse_if_bound_to_provider(tx: Tx, user_id: UUID) -> None:
    if providers_sql.bound_among(tx, [user_id]):
        raise Forbidden("sso_required", "Your organisation requires your company account.")


def owners_of(
    platform: Platform, username: str, organization: str | None, device: str = ""
) -> list[Candidate]:
    slug = slug_of(organization or "") or None
    return platform.db.look_up(
        lambda tx: sessions_sql.candidates(tx, username, slug, hash_token(device))
    )


def _opened_by(platform: Platform, password: str, candidates: list[Candidate]) -> list[Candidate]:
    """A refusal takes the same hashing, however many have the username."""
    if opened := [each for each in candidates if _opens(platform, password, each)]:
        return opened
    for _ in range(_MOST_COMPARED - len(candidates)):
        password_matches(password, None)
    raise SignedOut(
        "wrong_credentials",
        "The username or the password is wrong. If you cannot get in, ask your manager for a "
        "sign-in code.",
    )


def _opens(platform: Platform, password: str, account: Candidate) -> bool:
    """A stored password may be a common one. Whoever guesses it is not told that they have."""
    if not password_matches(password, account.password_hash):
        return False
    with platform.db.tenant(account.org_id) as tx:
        owner = people_sql.account(tx, account.user_id)
    return not is_common(password, owner)


def open_session(tx: Tx, user_id: UUID, source: Source, lifetime: timedelta = LIFETIME) -> Session:
    token = new_token()
    sessions_sql.insert(tx, user_id, hash_token(token), lifetime)
    sessions_sql.remember_device(tx, user_id, hash_token(source.device), MOST_DEVICES)
    return Session(token=token, lifetime=lifetime, me=people_sql.account(tx, user_id))


def sign_out(platform: Platform, token: str | None) -> None:
    if session := find(platform, token):
        with platform.db.tenant(session.org_id) as tx:
            sessions_sql.delete(tx, session.id)


def find(platform: Platform, token: str | None) -> StoredSession | None:
    """Whether or not it opens its account at present."""
    if not token:
        return None
    return platform.db.look_up(lambda tx: sessions_sql.find(tx, hash_token(token)))


def require_holder(platform: Platform, token: str | None) -> Actor:
    if actor := holder_of(platform, token):
        return actor
    if (session := find(platform, token)) and session.by_provider:
        raise SignedOut("session_unconfirmed", "Sign in to continue.")
    raise SignedOut("signed_out", "Sign in to continue.")


def holder_of(platform: Platform, token: str | None) -> Actor | None:
    if not token:
        return None
    return platform.db.look_up(lambda tx: sessions_sql.session_holder(tx, hash_token(token)))


def holder_of_socket(platform: Platform, socket_id: str) -> Actor | None:
    return platform.db.look_up(lambda tx: sessions_sql.socket_holder(tx, socket_id))
