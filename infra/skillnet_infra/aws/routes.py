"""The HTTP API's routes, from the functions' own routers."""

from skillnet.base.errors import Conflict
from skillnet_functions.catalog import API_FUNCTIONS, ApiFunction, Route


def route_key(route: Route) -> str:
    """Parameters are named by their place: the gateway refuses two names at one level."""
    parts = route.path.split("/")
    path = "/".join(f"{{p{place}}}" if "{" in part else part for place, part in enumerate(parts))
    return f"{route.method} {path}"


def gateway_routes() -> dict[str, ApiFunction]:
    routes: dict[str, ApiFunction] = {}
    for function in API_FUNCTIONS:
        for route in function.routes():
            key = route_key(route)
            if routes.setdefault(key, function) is not function:
                message = f"{key} leads to both {routes[key].name} and {function.name}."
                raise Conflict("route_clash", message)
    return routes
