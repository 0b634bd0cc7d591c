"""A browser's trip to a provider and back. What it began with travels in an encrypted cookie."""

import hmac
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Annotated
from uuid import UUID

from pydantic import StringConstraints

from skillnet.base.errors import Conflict, Forbidden
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.people.sso.provider import SECRET_PURPOSE, Challenge, Identity, Provider

if TYPE_CHECKING:
    from skillnet.people.sso.protocol import Client

LIFETIME = timedelta(minutes=15)
_PURPOSE = "sso trip"


class Trip(Value):
    provider: Provider
    challenge: Challenge
    expires_at: datetime
    # The admin who is trying out settings that are not saved yet.
    tried_by: UUID | None = None


class Departure(Value):
    url: str
    cookie: str


class Return(Value):
    """What the provider sent the browser back with, and to whose address."""

    org_id: UUID
    code: Annotated[str, StringConstraints(min_length=1, max_length=8192)]
    state: Annotated[str, StringConstraints(max_length=512)]


def redirect_uri(origin: str, org_id: UUID) -> str:
    """Each organisation has its own, or one's provider could collect the codes of another's."""
    return f"{origin}/sso/{org_id}"


def begin(
    platform: Platform,
    org_id: UUID,
    provider: Provider,
    origin: str,
    *,
    tried_by: UUID | None = None,
    afresh: bool = False,
) -> Departure:
    client = _client(platform, provider)
    url, challenge = client.begin(redirect_uri(origin, org_id), afresh)
    trip = Trip(
        provider=provider.but(issuer=client.issuer) if tried_by else provider,
        challenge=challenge,
        expires_at=platform.now() + LIFETIME,
        tried_by=tried_by,
    )
    return Departure(
        url=url, cookie=platform.vault.encrypt(trip.model_dump_json(), org_id, _PURPOSE)
    )


def finish(platform: Platform, cookie: str | None, form: Return) -> tuple[Trip, Identity]:
    trip = _opened(platform, cookie or "", form)
    client = client_with_secret(platform, form.org_id, trip.provider)
    return trip, client.finish(form.code, trip.challenge, trip.provider.claim)


def client_with_secret(platform: Platform, org_id: UUID, provider: Provider) -> "Client":
    secret = platform.vault.decrypt(provider.encrypted_secret, org_id, SECRET_PURPOSE)
    return _client(platform, provider, secret)


def expired() -> Forbidden:
    return Forbidden(
        "sso_expired", "This sign-in took too long, or was begun somewhere else. Start again."
    )


def _opened(platform: Platform, cookie: str, form: Return) -> Trip:
    """A cookie opens only for the organisation that it was made for."""
    try:
        trip = Trip.model_validate_json(platform.vault.decrypt(cookie, form.org_id, _PURPOSE))
    except (ValueError, Conflict):
        raise expired() from None
    same_state = hmac.compare_digest(trip.challenge.state.encode(), form.state.encode())
    if not same_state or trip.expires_at <= platform.now():
        raise expired()
    return trip


def _client(platform: Platform, provider: Provider, secret: str = "") -> "Client":
    # Functions without Authlib's layer import this module too.
    from skillnet.people.sso.protocol import Client

    return Client(platform.settings, provider.issuer, provider.client_id, secret)
