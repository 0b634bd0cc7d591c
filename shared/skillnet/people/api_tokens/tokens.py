"""Making, listing and ending API tokens, and finding whom one acts for."""

from collections.abc import Collection
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, Window
from skillnet.base.errors import Conflict, Forbidden, NotFound, SignedOut
from skillnet.base.platform import Platform
from skillnet.people import audit_log
from skillnet.people.actor import Actor
from skillnet.people.api_tokens import tokens_sql
from skillnet.people.api_tokens.token import (
    PREFIX,
    ApiToken,
    IssuedToken,
    NewToken,
    Scope,
    Status,
    TokenDeed,
)
from skillnet.people.changes import lock_staff
from skillnet.people.secrets import hash_token, new_token

MOST_ACTIVE = 50
_MOST_LISTED = 100

_WHY_ENDED: dict[Status, str] = {
    "expired": "This token has expired.",
    "revoked": "This token was revoked.",
    "maker_left": "This token ended when the admin who made it left, or stopped being an admin.",
}


def issue(platform: Platform, admin: Actor, form: NewToken) -> IssuedToken:
    secret, now = PREFIX + new_token(), platform.now()
    with platform.db.tenant(admin.org_id) as tx:
        lock_staff(tx)
        held = tokens_sql.active_first(tx, MOST_ACTIVE, now)
        if sum(each.status == "active" for each in held) == MOST_ACTIVE:
            message = f"There are {MOST_ACTIVE} active tokens already. Revoke one first."
            raise Conflict("too_many_tokens", message, most=MOST_ACTIVE)
        tokens_sql.insert(tx, form, hash_token(secret), admin.id, now)
        token = tokens_sql.with_hash(tx, hash_token(secret), now)
        _log(tx, admin, "token_created", token)
    return IssuedToken(**dict(token), token=secret)


def listed(platform: Platform, admin: Actor) -> Page[ApiToken]:
    with platform.db.tenant(admin.org_id) as tx:
        return Page(items=tokens_sql.active_first(tx, _MOST_LISTED, platform.now()))


def revoke(platform: Platform, admin: Actor, token_id: UUID) -> None:
    with platform.db.tenant(admin.org_id) as tx:
        token = _require(tx, token_id, platform.now())
        if tokens_sql.revoke(tx, token_id):
            _log(tx, admin, "token_revoked", token)


def deeds(platform: Platform, admin: Actor, token_id: UUID, window: Window) -> Page[TokenDeed]:
    with platform.db.tenant(admin.org_id) as tx:
        _require(tx, token_id, platform.now())
        return window.page(tokens_sql.deeds(tx, token_id, window))


def holder_of(platform: Platform, secret: str, any_of: Collection[Scope]) -> Actor:
    """A token acts for the admin who made it, and only where it has one of these scopes."""
    token_hash, now = hash_token(secret), platform.now()
    org_id = platform.db.look_up(lambda tx: tokens_sql.organization_of(tx, token_hash))
    if org_id is None:
        raise SignedOut("token_unknown", "This is no token of ours. Check that it is whole.")
    with platform.db.tenant(org_id) as tx:
        token = tokens_sql.with_hash(tx, token_hash, now)
        if token.status != "active":
            raise SignedOut("token_ended", _WHY_ENDED[token.status], cause=token.status)
        tokens_sql.note_use(tx, token.id, now)
    if not set(token.scopes) & set(any_of):
        needed = f"This needs the scope {' or '.join(any_of)}."
        raise Forbidden("outside_scopes", needed if any_of else "No token may do this.")
    assert token.created_by is not None, "a token without a maker has ended"
    return Actor(
        id=token.created_by, org_id=org_id, role="admin", session_id=token.id, token_id=token.id
    )


def _require(tx: Tx, token_id: UUID, now: datetime) -> ApiToken:
    if found := tokens_sql.find(tx, token_id, now):
        return found
    raise NotFound("token")


def _log(tx: Tx, admin: Actor, action: str, token: ApiToken) -> None:
    detail = token.model_dump(include={"name", "scopes", "expires_at"})
    audit_log.record(tx, admin.id, action, detail, subject="organization", token_id=token.id)
