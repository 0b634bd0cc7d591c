"""The HTTP API: routes to functions, with AWS's limits."""

import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from http import HTTPMethod

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from skillnet_functions import catalog
from skillnet_infra.gateway_routes import ANY, gateway_routes, route_key
from skillnet_infra.local.events import HttpRequest, http_event, http_reply
from skillnet_infra.local.lambdas import FunctionFailed, FunctionTimedOut, Lambda

# Of an event or a result as JSON, in which a body is base64.
MOST_PAYLOAD_BYTES = 6 * 1024 * 1024


def api_routes(
    declared: Mapping[str, Sequence[catalog.Route]],
    lambdas: Mapping[str, Lambda],
    added_headers: Mapping[str, str],
) -> list[Route]:
    """As on AWS, a literal segment wins over a parameter."""
    routes = [
        Route(
            route.path,
            _forwarder(route_key(route), lambdas[name], added_headers),
            methods=list(HTTPMethod) if route.method == ANY else [route.method],
        )
        for route, name in gateway_routes(declared).items()
    ]
    return sorted(routes, key=lambda route: ["{" in part for part in route.path.split("/")])


def default_route(lambdas: Mapping[str, Lambda], added_headers: Mapping[str, str]) -> Route:
    """For a request that no other route matches."""
    forward = _forwarder("$default", lambdas[catalog.SYSTEM.name], added_headers)
    return Route("/api/{rest:path}", forward, methods=list(HTTPMethod))


def gateway_error(status: int, message: str) -> Response:
    return JSONResponse({"message": message}, status)


def _forwarder(
    key: str, target: Lambda, added_headers: Mapping[str, str]
) -> Callable[[Request], Awaitable[Response]]:
    async def forward(request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) * 4 / 3 > MOST_PAYLOAD_BYTES:
                return gateway_error(413, "Request Entity Too Large")
        viewer = (catalog.VIEWER_HEADER, request.client.host if request.client else "")
        sent = HttpRequest(
            method=request.method,
            path=request.scope["raw_path"].decode("latin-1"),
            query=request.scope["query_string"].decode("latin-1"),
            headers=[*request.headers.items(), *added_headers.items(), viewer],
            body=body,
        )
        event = http_event(sent, key, request.path_params)
        return await run_in_threadpool(_invoke, target, event)

    return forward


def _invoke(target: Lambda, event: object) -> Response:
    try:
        result = target.invoke(event)
    except FunctionTimedOut:
        return gateway_error(503, "Service Unavailable")
    except FunctionFailed:
        return gateway_error(500, "Internal Server Error")
    if len(json.dumps(result)) > MOST_PAYLOAD_BYTES:
        return gateway_error(500, "Internal Server Error")
    reply = http_reply(result)
    response = Response(reply.body, reply.status)
    for name, value in reply.headers:
        if name.lower() != "content-length":
            response.headers.append(name, value)
    return response
