"""Who may call an endpoint, stated in its signature."""

from typing import Annotated
from uuid import UUID

from fastapi import Depends, Query, Request
from fastapi.security import APIKeyCookie
from fastapi.security.base import SecurityBase

from skillnet.base.db.pages import Window
from skillnet.base.errors import Conflict
from skillnet.people import sessions
from skillnet.people.actor import Actor
from skillnet.people.api_tokens import tokens
from skillnet_functions.catalog import API_PREFIX, SESSION_COOKIE
from skillnet_functions.http.scopes import bearer_in, scopes_for
from skillnet_functions.runtime import platform

_COOKIE = APIKeyCookie(name=SESSION_COOKIE, auto_error=False)
Token = Annotated[str | None, Depends(_COOKIE)]
# A browser's tabs share one cookie, so each names the person whose screens it shows.
_MEANT_FOR = "x-skillnet-user"
_OWN_ACCOUNT = (f"{API_PREFIX}/auth/", f"{API_PREFIX}/users/me")


def _signed_in(request: Request) -> Actor:
    if bearer := bearer_in(request.headers):
        wanted = scopes_for(request.method, request.scope["route"].path)
        return tokens.holder_of(platform(), bearer, wanted)
    actor = sessions.require_holder(platform(), request.cookies.get(SESSION_COOKIE))
    meant_for = request.headers.get(_MEANT_FOR)
    if meant_for is not None and meant_for.lower() != str(actor.id):
        raise Conflict("other_person", "Someone else has signed in on this browser.")
    return actor


class _SignedIn(SecurityBase):
    """One dependency and not a chain of them, as each costs a request about as much as a query."""

    model, scheme_name = _COOKIE.model, _COOKIE.scheme_name

    def __init__(self, *, only_reads: bool) -> None:
        self._only_reads = only_reads

    async def __call__(self, request: Request) -> Actor:
        actor = _signed_in(request)
        writes = request.method != "GET" and not self._only_reads
        if writes and not request.scope["route"].path.startswith(_OWN_ACCOUNT):
            actor.must_write()
        return actor


Anyone = Annotated[Actor, Depends(_SignedIn(only_reads=False))]
# For a POST that changes no record. Any other request but a GET is refused to an auditor.
Reader = Annotated[Actor, Depends(_SignedIn(only_reads=True))]


async def _inspector(actor: Reader) -> Actor:
    actor.must_be("admin", "manager", "auditor")
    return actor


async def _admin(actor: Anyone) -> Actor:
    actor.must_be("admin")
    return actor


async def _boss(actor: Anyone) -> Actor:
    actor.must_be("admin", "manager")
    return actor


async def _window(
    cursor: UUID | None = None, limit: Annotated[int, Query(ge=1, le=500)] = 100
) -> Window:
    return Window(cursor=cursor, limit=limit)


Admin = Annotated[Actor, Depends(_admin)]
Boss = Annotated[Actor, Depends(_boss)]
# For reading the training record of others.
Inspector = Annotated[Actor, Depends(_inspector)]
Paged = Annotated[Window, Depends(_window)]
