"""What makes a router into a Lambda handler, the same for every area."""

import time
from collections.abc import Iterable, Mapping
from typing import Any

from fastapi import APIRouter, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from mangum import Mangum
from mangum.types import ASGI
from psycopg.errors import ForeignKeyViolation
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.routing import BaseRoute
from starlette.types import Receive, Scope, Send

from skillnet.base.errors import Conflict, NotFound, OutOfOrder, Refusal, Unavailable
from skillnet_functions.bad_input import refusal_for
from skillnet_functions.http import finish_loading
from skillnet_functions.logs import invocation, logger

_WAKING_SECONDS = 5
_HEADERS = {"cache-control": "no-store", "x-content-type-options": "nosniff"}


def application(routes: Iterable[BaseRoute]) -> FastAPI:
    app = FastAPI(
        title="SkillNet",
        version="1",
        openapi_url=None,
        # A redirect would name the gateway's host instead of the app's.
        redirect_slashes=False,
        exception_handlers=dict.fromkeys(
            (Refusal, RequestValidationError, HTTPException, Exception), _error_reply
        ),
    )
    app.router.routes += routes
    return app


class ApiHandler:
    def __init__(self, router: APIRouter) -> None:
        # A lifespan would run again on every invocation.
        self._adapter = Mangum(_naming_its_route(application(router.routes)), lifespan="off")
        finish_loading()

    def __call__(self, event: dict[str, Any], context: object) -> Mapping[str, object]:
        request_id, start = event["requestContext"]["requestId"], time.monotonic()
        with invocation(context, request_id):
            reply = self._adapter(event, context)  # type: ignore[arg-type]
            # The route and not the path, in which a person may have typed anything.
            route, ms = event["routeKey"], round(1000 * (time.monotonic() - start))
            logger.info("Request served", route=route, status=reply["statusCode"], ms=ms)
        reply["headers"] = _HEADERS | {"x-correlation-id": request_id} | reply.get("headers", {})
        return reply


def _naming_its_route(app: FastAPI) -> ASGI:
    """One route of the gateway's leads to many of ours, and the log is to say which."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await app(scope, receive, send)
        finally:
            if route := scope.get("route"):
                scope["aws.event"]["routeKey"] = f"{scope['method']} {route.path}"

    return serve


async def _error_reply(request: Request, error: Exception) -> Response:
    refusal = _as_refusal(error)
    passing = isinstance(error, Unavailable) and not isinstance(error, OutOfOrder)
    wait = _WAKING_SECONDS if passing else refusal.details.get("retry_after")
    return Response(
        to_json({"detail": {"code": refusal.code, "message": refusal.message, **refusal.details}}),
        status_code=refusal.status,
        media_type="application/json",
        headers={"retry-after": str(wait)} if wait else None,
    )


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Unavailable):
        logger.warning("A request must wait", exc_info=error)
    if isinstance(error, Refusal):
        return error
    if isinstance(error, RequestValidationError):
        return refusal_for(error.errors())
    # A function knows only its own methods of a path, so it cannot say which are allowed.
    if isinstance(error, HTTPException) and error.status_code in (404, 405):
        return NotFound("route")
    if isinstance(error, HTTPException):
        refusal = Refusal("bad_request", error.detail)
        refusal.status = error.status_code
        return refusal
    if isinstance(error, ForeignKeyViolation) and _lost_its_parent(error):
        logger.warning("A request met a deletion", exc_info=error)
        return Conflict("deleted_meanwhile", "Something that this needs has just been deleted.")
    logger.error("A request failed", exc_info=error)
    refusal = Refusal("internal_error", "Something went wrong on our side. Try again.")
    refusal.status = 500
    return refusal


def _lost_its_parent(error: ForeignKeyViolation) -> bool:
    """As when a person, a course or a manual is deleted between a request's check and its write."""
    return (error.diag.message_primary or "").startswith("insert or update")
