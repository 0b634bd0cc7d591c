"""Where a sign-in comes from, and the cookies that it leaves."""

from datetime import timedelta
from typing import Annotated

from fastapi import Depends, Request, Response

from skillnet.people import sessions
from skillnet.people.person import Me
from skillnet_functions.catalog import API_PREFIX, SESSION_COOKIE, VIEWER_HEADER
from skillnet_functions.runtime import platform

DEVICE_COOKIE = "skillnet_device"
# From a sign-out until the next single sign-on, for which the provider must ask who is there.
SIGNED_OUT_COOKIE = "skillnet_signed_out"
SIGNING_IN_PATH = f"{API_PREFIX}/auth"


async def _source(request: Request) -> sessions.Source:
    # The front door writes the last value. Any before it are the caller's own.
    address = request.headers.get(VIEWER_HEADER, "").rpartition(",")[2].strip()
    return sessions.Source.of(request.cookies.get(DEVICE_COOKIE), address)


Source = Annotated[sessions.Source, Depends(_source)]


def signed_in(response: Response, session: sessions.Session, source: sessions.Source) -> Me:
    set_cookie(response, SESSION_COOKIE, session.token, session.lifetime, "/")
    set_cookie(response, DEVICE_COOKIE, source.device, sessions.DEVICE_MEMORY, SIGNING_IN_PATH)
    return session.me


def signed_out(response: Response) -> None:
    response.delete_cookie(SESSION_COOKIE)
    set_cookie(response, SIGNED_OUT_COOKIE, "1", sessions.DEVICE_MEMORY, SIGNING_IN_PATH)


def set_cookie(response: Response, name: str, value: str, lifetime: timedelta, path: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=int(lifetime.total_seconds()),
        path=path,
        httponly=True,
        samesite="lax",
        secure=not any(origin.startswith("http:") for origin in platform().settings.origins),
    )
