"""What the routes of every area have in common."""

import warnings
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import cached_property, wraps
from typing import Any, cast

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import ConfigDict
from pydantic.warnings import UnsupportedFieldAttributeWarning
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from skillnet.base.errors import Forbidden
from skillnet.base.values import Value
from skillnet_functions.bad_input import check_body
from skillnet_functions.catalog import API_PREFIX
from skillnet_functions.front_door import came_through_front_door
from skillnet_functions.http.scopes import bearer_in
from skillnet_functions.runtime import platform

# FastAPI silences this about its own fields, but our schemas are built later, on first use.
warnings.filterwarnings("ignore", category=UnsupportedFieldAttributeWarning)


class Problem(Value):
    model_config = ConfigDict(extra="allow")

    code: str
    message: str


class ErrorReply(Value):
    detail: Problem


def area(name: str) -> APIRouter:
    """Its routes are complete as declared: including a router would build each a second time.

    `name` needs a title in reference.py.
    """
    return APIRouter(
        prefix=API_PREFIX,
        tags=[name],
        responses={"4XX": {"model": ErrorReply}, "5XX": {"model": ErrorReply}},
        generate_unique_id_function=lambda route: route.name,
        route_class=cast(type[APIRoute], DeferredRoute),
    )


class DeferredRoute(Route):
    """Knows its path, and becomes FastAPI's route when a request first comes for it.

    Building all of an area's routes would be a tenth of a cold start.
    """

    def __init__(self, path: str, endpoint: Callable[..., object], **options: Any) -> None:
        super().__init__(path, endpoint, methods=options["methods"])
        # Starlette adds HEAD to GET, and FastAPI does not.
        self.methods = set(options["methods"])
        self._options = options

    @cached_property
    def built(self) -> APIRoute:
        # Lambda serves one request at a time, so an endpoint may block and needs no thread.
        @wraps(self.endpoint)
        async def in_place(**arguments: object) -> object:
            return self.endpoint(**arguments)

        return _GuardedRoute(self.path, in_place, **self._options)

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["route"] = self.built
        await self.built.handle(scope, receive, send)


class _GuardedRoute(APIRoute):
    """A dependency could do the same, but costs a request about as much as a query."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        serve = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            await _refuse_unfit_request(request)
            return await serve(request)

        return guarded


async def _refuse_unfit_request(request: Request) -> None:
    if not came_through_front_door(request.headers):
        raise Forbidden("wrong_address", "Use the app's own address, not its gateway's.")
    # Browsers name the origin of every write, and scripts carry no one else's cookie. No other
    # website can make a browser send a token, since the API allows none of them by CORS.
    origin = None if bearer_in(request.headers) else request.headers.get("origin")
    if request.method != "GET" and origin is not None and origin not in platform().settings.origins:
        raise Forbidden("foreign_origin", "This request came from another website.")
    if request.scope["route"].body_field:
        # A body that is not JSON is for validation to refuse.
        with suppress(ValueError, RecursionError):
            check_body(await request.json())
