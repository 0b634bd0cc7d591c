"""The HTTP API's routes, from the functions' own routers, for AWS and the local stage alike.

An HTTP API holds 300 routes. So where all that lies under a path belongs to one function, one
route for each depth leads there, and the function's own router does the rest.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from skillnet.base.errors import Conflict
from skillnet_functions.catalog import API_PREFIX, Route

ANY = "ANY"
# The prefix and the segment after it are always spelled out.
_LEAST_KEPT = len(API_PREFIX.split("/")) + 1


@dataclass(frozen=True)
class _Endpoint:
    method: str
    segments: tuple[str, ...]
    function: str


def gateway_routes(declared: Mapping[str, Sequence[Route]]) -> dict[Route, str]:
    """Both the argument and the result give a function by its name."""
    endpoints = [
        _Endpoint(route.method, _segments(route.path), function)
        for function, routes in declared.items()
        for route in routes
    ]
    leads_to: dict[Route, str] = {}
    for endpoint in endpoints:
        rivals = [other.segments for other in endpoints if other.function != endpoint.function]
        route = _widest_route(endpoint, rivals)
        if leads_to.setdefault(route, endpoint.function) != endpoint.function:
            message = f"{route_key(route)} leads to both {leads_to[route]} and {endpoint.function}."
            raise Conflict("route_clash", message)
    return leads_to


def route_key(route: Route) -> str:
    return f"{route.method} {route.path}"


def _widest_route(endpoint: _Endpoint, rivals: Sequence[tuple[str, ...]]) -> Route:
    """It matches no request for another function, so it rests on no order of precedence.

    None ends in a greedy parameter, which the gateway may refuse beside an earlier release's
    plain one.
    """
    segments = endpoint.segments
    for kept in range(_LEAST_KEPT, len(segments)):
        if not any(len(rival) > kept and _meet(segments[:kept], rival) for rival in rivals):
            rest = map(_parameter, range(kept, len(segments)))
            return Route(ANY, "/".join((*segments[:kept], *rest)))
    shared = any(len(rival) == len(segments) and _meet(segments, rival) for rival in rivals)
    return Route(endpoint.method if shared else ANY, "/".join(segments))


def _meet(start: Sequence[str], path: Sequence[str]) -> bool:
    """Whether one request could begin in both ways."""
    return all(one == other or "{" in one + other for one, other in zip(start, path, strict=False))


def _segments(path: str) -> tuple[str, ...]:
    parts = enumerate(path.split("/"))
    return tuple(_parameter(place) if "{" in part else part for place, part in parts)


def _parameter(place: int) -> str:
    """Named by its place: the gateway refuses two names at one level."""
    return f"{{p{place}}}"
