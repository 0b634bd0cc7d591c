"""A provider does not say when it closes an account, so a session in use keeps asking it."""

from datetime import timedelta
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, Refusal
from skillnet.base.platform import Platform
from skillnet.people import sessions, sessions_sql
from skillnet.people.secrets import hash_token
from skillnet.people.sessions import Session, Source
from skillnet.people.sso import providers_sql, trips
from skillnet.people.sso.provider import Provider

SESSION_LIFETIME = timedelta(hours=12)
CONFIRMED_FOR = timedelta(minutes=5)
# With no refresh token the provider cannot be asked, except by signing in again.
UNCONFIRMED_LIFETIME = timedelta(hours=1)


def open_session(
    platform: Platform,
    tx: Tx,
    user_id: UUID,
    source: Source,
    provider: Provider,
    refresh_token: str | None,
) -> Session:
    if refresh_token is None:
        return sessions.open_session(tx, user_id, source, UNCONFIRMED_LIFETIME)
    session = sessions.open_session(tx, user_id, source, SESSION_LIFETIME)
    _extend(platform, tx, session.token, provider, refresh_token)
    return session


def confirm(platform: Platform, token: str | None) -> None:
    """The session ends if the provider refuses its refresh token, or is no longer the one set."""
    session = sessions.find(platform, token)
    if not token or session is None:
        return
    with platform.db.tenant(session.org_id) as tx:
        provider = providers_sql.find(tx)
        # A provider may take each refresh token only once, so other tabs wait for this answer.
        encrypted = sessions_sql.lock_refresh_token_if_due(tx, session.id)
        if encrypted is None:
            return
        if provider and (renewed := _renewed(platform, session.org_id, provider, encrypted)):
            _extend(platform, tx, token, provider, renewed)
        else:
            sessions_sql.delete(tx, session.id)


def _renewed(platform: Platform, org_id: UUID, provider: Provider, encrypted: str) -> str | None:
    try:
        refresh_token = platform.vault.decrypt(encrypted, org_id, _purpose(provider))
    except Conflict:
        return None
    try:
        return trips.client_with_secret(platform, org_id, provider).renew(refresh_token)
    except Refusal:
        # An outage or a stale client secret says nothing of this person, who may have to mend it.
        return refresh_token


def _extend(platform: Platform, tx: Tx, token: str, provider: Provider, refresh_token: str) -> None:
    encrypted = platform.vault.encrypt(refresh_token, tx.org_id, _purpose(provider))
    sessions_sql.confirm(tx, hash_token(token), encrypted, CONFIRMED_FOR)


def _purpose(provider: Provider) -> str:
    """So that a token cannot be opened for, and sent to, another provider than its own."""
    return f"sso refresh token {provider.issuer} {provider.client_id}"
