"""OpenID Connect's code flow, by Authlib. It needs the `outbound` layer."""

import logging
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from authlib.common.errors import AuthlibBaseError
from authlib.integrations.base_client import (
    BaseApp,
    FrameworkIntegration,
    OAuth2Mixin,
    OAuthError,
    OpenIDMixin,
)
from authlib.integrations.httpx_client import OAuth2Client
from httpx2 import HTTPError
from joserfc.errors import JoseError

from skillnet.base.errors import Forbidden, Invalid, Refusal
from skillnet.base.outbound import addresses
from skillnet.base.outbound.transport import Guarded
from skillnet.base.settings import Settings
from skillnet.people.sso.provider import EMAIL, Challenge, Identity

log = logging.getLogger(__name__)

_DISCOVERY = "/.well-known/openid-configuration"
_SCOPE = "openid email profile"
_GOOGLE = "https://accounts.google.com"
_NOT_ABOUT_THE_PERSON = ("invalid_client", "server_error", "temporarily_unavailable")
_SUBJECT = re.compile("[ -~]{1,255}")
# Finishing takes up to five calls, and a request has 29 seconds.
_SECONDS_A_CALL = 5
# Authlib trusts the shape of a provider's JSON, so an odd one raises any of the built-in ones.
_FAULTS = (
    *(AuthlibBaseError, JoseError, HTTPError),
    *(ValueError, TypeError, LookupError, AttributeError, RuntimeError),
)


class _App(OAuth2Mixin, OpenIDMixin, BaseApp):
    client_cls = OAuth2Client


class Client:
    """Making one reads the provider's discovery document, which must name the same issuer."""

    def __init__(self, settings: Settings, issuer: str, client_id: str, secret: str = "") -> None:
        loopback = settings.allow_loopback_addresses
        base = issuer.removesuffix(_DISCOVERY).rstrip("/")
        self._app = _App(
            FrameworkIntegration("skillnet"),
            client_id=client_id,
            client_secret=secret,
            server_metadata_url=str(addresses.checked(base + _DISCOVERY, allow_loopback=loopback)),
            client_kwargs={
                "transport": Guarded(settings, _SECONDS_A_CALL),
                "scope": _SCOPE,
                "code_challenge_method": "S256",
            },
        )
        with _or_else(_not_a_provider()):
            found = self._app.load_server_metadata()
            self.issuer: str = found["issuer"]
            if self.issuer.rstrip("/") != base:
                raise _not_a_provider()
            # The browser is sent there, so it must be no script.
            addresses.checked(found["authorization_endpoint"], allow_loopback=loopback)
            methods = found.get("token_endpoint_auth_methods_supported", [])
            if "client_secret_post" in methods and "client_secret_basic" not in methods:
                self._app.client_kwargs["token_endpoint_auth_method"] = "client_secret_post"

    def begin(self, redirect_uri: str, afresh: bool) -> tuple[str, Challenge]:
        """Where to send the browser. With `afresh`, the provider disregards its own session."""
        with _or_else(_not_a_provider()):
            asking = parameters_for(self._app.server_metadata, afresh)
            made = self._app.create_authorization_url(redirect_uri, **asking)
        return made["url"], Challenge.model_validate(made | {"redirect_uri": redirect_uri})

    def finish(self, code: str, challenge: Challenge, claim: str) -> Identity:
        refused = Forbidden(
            "sso_code_refused",
            "The provider did not confirm this sign-in. Try again. If it keeps failing, "
            "an admin should check the client ID and secret.",
        )
        with _or_else(refused):
            token = self._app.fetch_access_token(
                challenge.redirect_uri, code=code, code_verifier=challenge.code_verifier
            )
        untrusted = Forbidden(
            "sso_token_invalid", "The provider's answer failed its checks, so it was not trusted."
        )
        with _or_else(untrusted):
            claims = self._app.parse_id_token(token, nonce=challenge.nonce)
            subject = claims and claims["sub"]
            if not claims or not isinstance(subject, str) or not _SUBJECT.fullmatch(subject):
                raise untrusted
            username = _username(claims, claim)
            # Some providers keep the ID token thin, and say the rest only here.
            if username is None and "userinfo_endpoint" in self._app.server_metadata:
                username = _username(self._app.userinfo(token=token | {"userinfo": claims}), claim)
            return Identity(
                issuer=self.issuer,
                subject=subject,
                username=username,
                refresh_token=token.get("refresh_token") or None,
            )

    def renew(self, refresh_token: str) -> str | None:
        """The token to show next time, or None if the provider no longer vouches for its owner."""
        with _or_else(_not_a_provider()):
            try:
                token = self._app.fetch_access_token(
                    grant_type="refresh_token", refresh_token=refresh_token, scope=None
                )
            except OAuthError as refusal:
                if refusal.error in _NOT_ABOUT_THE_PERSON:
                    raise
                return None
            return str(token.get("refresh_token") or refresh_token)


def parameters_for(discovered: Mapping[str, Any], afresh: bool) -> dict[str, str]:
    """What a sign-in adds to get a refresh token, and to be asked who is there."""
    asking, prompts = {}, ["login"] if afresh else []
    if "offline_access" in discovered.get("scopes_supported", ()):
        asking["scope"] = f"{_SCOPE} offline_access"
    elif discovered["issuer"] == _GOOGLE:
        # It lacks the standard scope, and gives a token only when it has asked for consent.
        asking["access_type"] = "offline"
        prompts.append("consent")
    return asking | ({"prompt": " ".join(prompts)} if prompts else {})


def _username(claims: Mapping[str, Any], claim: str) -> str | None:
    value = claims.get(claim)
    if type(value) not in (str, int):
        return None
    text = str(value).strip()
    if claim == EMAIL and (claims.get("email_verified") is not True or "@" not in text):
        return None
    return text if 0 < len(text) <= 320 and text.isprintable() else None


def _not_a_provider() -> Invalid:
    message = "No OpenID Connect provider answers under this issuer. Check it letter by letter."
    return Invalid("sso_not_a_provider", message)


@contextmanager
def _or_else(refusal: Refusal) -> Iterator[None]:
    try:
        yield
    except _FAULTS as error:
        # Only the kind: a provider's own words may name the person.
        kind = str(getattr(error, "error", None) or type(error).__name__)[:60]
        log.warning("Single sign-on failed: %s, %s", refusal.code, kind)
        raise refusal from error
