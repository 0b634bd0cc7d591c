"""Signing in and out."""

import math
from datetime import timedelta
from typing import Annotated
from uuid import UUID

from pydantic import StringConstraints

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, SignedOut, TooMany
from skillnet.base.platform import Platform
from skillnet.base.text import words
from skillnet.base.values import Value
from skillnet.people import people_sql, sessions_sql
from skillnet.people.actor import Actor
from skillnet.people.person import Me
from skillnet.people.secrets import hash_token, new_token, password_matches
from skillnet.people.sessions_sql import Candidate

LIFETIME = timedelta(days=14)
MOST_TRIES = 10
TRIES_WINDOW = timedelta(minutes=15)

Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=320)]


class SignIn(Value):
    username: Name
    password: Annotated[str, StringConstraints(max_length=1024)]
    organization: Name | None = None


class Session(Value):
    token: str
    me: Me


def slug_of(organization: str) -> str:
    """The same however the name is typed, and no two organisations share it."""
    return "-".join(words(organization))


def sign_in(platform: Platform, form: SignIn) -> Session:
    user, account = try_for(platform, form.username, form.organization)
    matches = password_matches(form.password, user.password_hash if user else None)
    if user is None or not matches:
        raise SignedOut("wrong_credentials", "The username or the password is wrong.")
    with platform.db.tenant(user.org_id) as tx:
        sessions_sql.forget_tries(tx, account)
        return open_session(tx, user.user_id)


def try_for(
    platform: Platform, username: str, organization: str | None
) -> tuple[Candidate | None, bytes]:
    """Whose username this is, if anyone's, and the key under which the try was counted."""
    user = owner_of(platform, username, organization)
    return user, count_try(platform, str(user.user_id) if user else username.lower())


def owner_of(platform: Platform, username: str, organization: str | None) -> Candidate | None:
    with platform.db.no_tenant() as tx:
        found = sessions_sql.candidates(tx, username, slug_of(organization or "") or None)
    if len(found) > 1:
        raise Conflict("organization_needed", "Enter the name of your organisation too.")
    return found[0] if found else None


def count_try(platform: Platform, who: str) -> bytes:
    """Committed before a secret is looked at, so that parallel guesses cannot outrun the count."""
    now, account = platform.now(), hash_token(who)
    with platform.db.no_tenant() as tx:
        tries = sessions_sql.count_try(tx, account, now, TRIES_WINDOW)
    if tries.tries > MOST_TRIES:
        raise TooMany(
            "too_many_sign_ins",
            f"There were {MOST_TRIES} failed sign-ins in 15 minutes. Wait, then try again.",
            retry_after=math.ceil((tries.first_try_at + TRIES_WINDOW - now).total_seconds()),
        )
    return account


def open_session(tx: Tx, user_id: UUID) -> Session:
    token = new_token()
    sessions_sql.insert(tx, user_id, hash_token(token), LIFETIME)
    return Session(token=token, me=people_sql.account(tx, user_id))


def sign_out(platform: Platform, token: str | None) -> None:
    if actor := holder_of(platform, token):
        with platform.db.tenant(actor.org_id) as tx:
            sessions_sql.delete(tx, actor.session_id)


def holder_of(platform: Platform, token: str | None) -> Actor | None:
    if not token:
        return None
    return platform.db.look_up(lambda tx: sessions_sql.session_holder(tx, hash_token(token)))


def holder_of_socket(platform: Platform, socket_id: str) -> Actor | None:
    return platform.db.look_up(lambda tx: sessions_sql.socket_holder(tx, socket_id))
