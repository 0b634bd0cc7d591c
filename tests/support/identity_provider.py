"""`oidc-provider-mock` on loopback, made to check PKCE and able to misbehave."""

import logging
import re
import threading
from contextlib import contextmanager
from operator import attrgetter
from urllib.parse import parse_qsl, urlsplit

import flask
import oidc_provider_mock
from authlib.oauth2 import OAuth2Request
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from joserfc import jws, jwt
from joserfc.jwk import KeySet, RSAKey
from pydantic_core import from_json
from werkzeug.serving import make_server

from tests.support import loopback

OWN_KEY = RSAKey.generate_key(2048, {"kid": "sample"})


def _bridge_to_authlib():
    """The mock uses names that Authlib's server side has dropped."""
    for name in ("redirect_uri", "scope", "data"):
        if not hasattr(OAuth2Request, name):
            setattr(OAuth2Request, name, property(attrgetter(f"payload.{name}")))
    grant = oidc_provider_mock._app.OpenIDCode
    # Authlib can no longer add an ID token to a refresh, and a provider need not send one.
    attach, refresh = grant.__call__, oidc_provider_mock._app.RefreshTokenGrant
    grant.__call__ = lambda self, to: isinstance(to, refresh) or attach(self, to)
    # Only its last release for Python 3.11 lacks these.
    if "get_client_claims" not in vars(grant):
        grant.get_client_claims = lambda self, client: {"iss": self.get_jwt_config(None)["iss"]}
        grant.resolve_client_private_key = lambda self, client: self.get_jwt_config(None)["key"]


_bridge_to_authlib()


@contextmanager
def identity_provider():
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    app = oidc_provider_mock.app(require_client_registration=True, require_nonce=True)
    server = make_server("127.0.0.1", 0, app, threaded=True)
    provider = IdentityProvider(app, f"http://127.0.0.1:{server.server_port}")
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield provider
    finally:
        server.shutdown()
        server.server_close()


class IdentityProvider:
    def __init__(self, app, issuer):
        self.issuer = issuer
        self._challenges = {}
        self.behave()
        app.before_request(self._check_verifier)
        app.after_request(self._altered)

    def behave(self):
        # Takes an ID token's claims, and gives the token to send instead.
        self.forge = None
        # Laid over its JSON replies, by path.
        self.replies = {}
        self.paths_asked = []
        self.refresh_tokens_shown = []

    def signed(self, claims, key=OWN_KEY):
        """While it forges, it publishes OWN_KEY."""
        return jwt.encode({"alg": "RS256", "kid": "sample"}, claims, key)

    def register(self, *redirect_uris, **options):
        """The settings that an admin would type."""
        form = {"redirect_uris": redirect_uris, **options}
        made = loopback.request("POST", f"{self.issuer}/oauth2/clients", json=form).json()
        return {"issuer": self.issuer, **{it: made[it] for it in ("client_id", "client_secret")}}

    def account(self, subject, email=None, **claims):
        verified = {"email": email, "email_verified": True} if email else {}
        url = f"{self.issuer}/users/{subject}"
        loopback.request("PUT", url, json=verified | claims).raise_for_status()
        return subject

    def close_account(self, subject):
        loopback.request("POST", f"{self.issuer}/users/{subject}/revoke-tokens").raise_for_status()

    def authorize(self, url, subject):
        """What the app's page would post on the browser's return."""
        assert url.startswith(self.issuer)
        back = urlsplit(loopback.request("POST", url, data={"sub": subject}).headers["location"])
        return {"org_id": back.path.rpartition("/")[2], **dict(parse_qsl(back.query))}

    def _check_verifier(self):
        request = flask.request
        self.paths_asked.append(request.path)
        if request.form.get("grant_type") == "refresh_token":
            self.refresh_tokens_shown.append(request.form["refresh_token"])
        elif request.path == "/oauth2/token":
            proof = ("S256", create_s256_code_challenge(request.form["code_verifier"]))
            if self._challenges.get(request.form["code"]) != proof:
                return {"error": "invalid_grant"}, 400
        return None

    def _altered(self, reply):
        path, query = flask.request.path, flask.request.args
        if code := dict(parse_qsl(urlsplit(reply.location or "").query)).get("code"):
            self._challenges[code] = (query["code_challenge_method"], query["code_challenge"])
        if reply.mimetype == "text/html":
            # Its pages take a style sheet from the internet.
            page = re.sub(
                r"<link[^>]*>", '<link rel="icon" href="data:,">', reply.get_data(as_text=True)
            )
            reply.set_data(page)
        if not reply.is_json:
            return reply
        body = reply.json
        if self.forge and path == "/jwks":
            body = KeySet([OWN_KEY]).as_dict(private=False)
        if self.forge and "id_token" in body:
            claims = from_json(jws.extract_compact(body["id_token"].encode()).payload)
            body["id_token"] = self.forge(claims)
        reply.set_data(flask.json.dumps(body | self.replies.get(path, {})))
        return reply


def set_up_sso(admin, provider, subject=None, **settings):
    """As the admin does in Settings. Gives what they typed."""
    typed = provider.register(admin.get("/settings/sso")["redirect_uri"]) | settings
    subject = subject or provider.account(f"admin-{admin.id}", admin.me["email"])
    url = admin.post("/settings/sso/trial", **typed)["url"]
    admin.post("/auth/sso/finish", **provider.authorize(url, subject))
    return typed


def age_sessions(stage, person, minutes):
    """Sessions go by the database's clock."""
    stage.sql(
        """
        UPDATE sessions SET confirm_by = confirm_by - %s * interval '1 minute',
                            expires_at = expires_at - %s * interval '1 minute'
        WHERE user_id = %s
        """,
        minutes,
        minutes,
        person.id,
    )
