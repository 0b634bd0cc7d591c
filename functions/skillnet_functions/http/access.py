"""Who may call an endpoint, stated in its signature."""

from typing import Annotated
from uuid import UUID

from fastapi import Depends, Header, Query, Request
from fastapi.security import APIKeyCookie

from skillnet.base.db.pages import Window
from skillnet.base.errors import Conflict, SignedOut
from skillnet.people import sessions
from skillnet.people.actor import Actor
from skillnet.people.api_tokens import tokens
from skillnet_functions.catalog import API_PREFIX, SESSION_COOKIE
from skillnet_functions.http.scopes import bearer_in, scopes_for
from skillnet_functions.runtime import platform

Token = Annotated[str | None, Depends(APIKeyCookie(name=SESSION_COOKIE, auto_error=False))]
# A browser's tabs share one cookie, so each names the person whose screens it shows.
_MeantFor = Annotated[str | None, Header(alias="X-SkillNet-User", include_in_schema=False)]


async def _signed_in(request: Request, token: Token, meant_for: _MeantFor = None) -> Actor:
    if bearer := bearer_in(request.headers):
        wanted = scopes_for(request.method, request.scope["route"].path)
        return tokens.holder_of(platform(), bearer, wanted)
    actor = sessions.holder_of(platform(), token)
    if actor is None:
        raise SignedOut("signed_out", "Sign in to continue.")
    if meant_for is not None and meant_for.lower() != str(actor.id):
        raise Conflict("other_person", "Someone else has signed in on this browser.")
    return actor


# For a POST that changes no record. Any other request but a GET is refused to an auditor.
Reader = Annotated[Actor, Depends(_signed_in)]
_OWN_ACCOUNT = (f"{API_PREFIX}/auth/", f"{API_PREFIX}/users/me")


async def _anyone(actor: Reader, request: Request) -> Actor:
    if request.method != "GET" and not request.scope["route"].path.startswith(_OWN_ACCOUNT):
        actor.must_write()
    return actor


Anyone = Annotated[Actor, Depends(_anyone)]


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
