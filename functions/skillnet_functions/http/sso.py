"""Single sign-on: an admin's settings, and the two ends of a trip to the provider."""

from typing import Annotated
from uuid import UUID

from fastapi import Depends, Request, Response

from skillnet.base.values import Value
from skillnet.people.person import Me
from skillnet.people.sso import confirming, setting_up, signing_in, trips
from skillnet_functions.http.access import Admin, Token
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.cookies import (
    SIGNED_OUT_COOKIE,
    SIGNING_IN_PATH,
    Source,
    set_cookie,
    signed_in,
)
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("sso")

TRIP_COOKIE = "skillnet_sso"


class ProviderPage(Value):
    url: str


async def _origin(request: Request) -> str:
    """The browser must come back to the address that holds its cookie."""
    origins, given = platform().settings.origins, request.headers.get("origin", "")
    return given if given in origins else origins[0]


Origin = Annotated[str, Depends(_origin)]


@router.post("/auth/sso/start")
def start_sso(
    form: signing_in.SsoStart, origin: Origin, request: Request, response: Response
) -> ProviderPage:
    """Where to send the browser. The organisation may be left out on a stage that has only one."""
    # A trip's cookie is still there if the account was refused.
    afresh = SIGNED_OUT_COOKIE in request.cookies or TRIP_COOKIE in request.cookies
    return _sent_off(response, signing_in.start(platform(), form, origin, afresh))


@router.post("/auth/sso/finish")
def finish_sso(
    form: trips.Return, source: Source, token: Token, request: Request, response: Response
) -> Me:
    """Signs in with what the provider sent back. After a trial, it also saves the settings."""
    session = signing_in.finish(platform(), request.cookies.get(TRIP_COOKIE), form, source, token)
    response.delete_cookie(TRIP_COOKIE, SIGNING_IN_PATH)
    response.delete_cookie(SIGNED_OUT_COOKIE, SIGNING_IN_PATH)
    return signed_in(response, session, source)


@router.post("/auth/sso/confirm", status_code=204)
def confirm_sso(token: Token) -> None:
    """Asks the provider whether this session may go on. Call it on 401 `session_unconfirmed`."""
    confirming.confirm(platform(), token)


@router.get("/settings/sso")
def read_sso(admin: Admin, origin: Origin) -> setting_up.SsoSettings:
    return setting_up.read(platform(), admin, origin)


@router.post("/settings/sso/trial")
def try_sso(
    admin: Admin, form: setting_up.ProviderForm, origin: Origin, response: Response
) -> ProviderPage:
    """Where to send the browser. Nothing is saved until the provider has signed this admin in."""
    return _sent_off(response, setting_up.try_out(platform(), admin, form, origin))


@router.patch("/settings/sso", status_code=204)
def require_sso(admin: Admin, form: setting_up.RequiredRoles) -> None:
    """These roles can no longer use a password or a code, except employees with no address."""
    setting_up.require(platform(), admin, form)


@router.delete("/settings/sso", status_code=204)
def remove_sso(admin: Admin) -> None:
    setting_up.remove(platform(), admin)


@router.delete("/users/{user_id}/sso", status_code=204)
def unlink_sso(admin: Admin, user_id: UUID) -> None:
    """For someone whose account at the provider was made anew. It signs them out."""
    setting_up.unlink(platform(), admin, user_id)


def _sent_off(response: Response, departure: trips.Departure) -> ProviderPage:
    set_cookie(response, TRIP_COOKIE, departure.cookie, trips.LIFETIME, SIGNING_IN_PATH)
    return ProviderPage(url=departure.url)


handler = ApiHandler(router)
