"""What an API token may call. A route that is not listed here is closed to every token."""

from collections.abc import Mapping

from fastapi.security.utils import get_authorization_scheme_param

from skillnet.people.api_tokens.token import PREFIX, Scope
from skillnet_functions.catalog import API_PREFIX

_ROUTES: dict[Scope, tuple[str, ...]] = {
    "people:read": ("GET /users", "GET /people/export", "GET /people/facets"),
    "people:write": ("POST /people/import", "POST /users", "PATCH /users/{user_id}"),
    "records:read": (
        "GET /courses",
        "GET /enrollments",
        "GET /skills",
        "GET /compliance/matrix",
        "GET /compliance/totals",
        "GET /compliance/choices",
        "GET /compliance/export",
        "GET /compliance/people/{user_id}",
        "GET /certificates",
        "GET /certificates/{certificate_id}",
        "GET /certificates/{certificate_id}/pdf",
        "GET /records",
        "GET /records/{record_id}/attachment",
    ),
    "records:write": (
        "POST /enrollments",
        "POST /enrollments/{enrollment_id}/withdraw",
        "POST /records",
        "POST /records/roster",
        "POST /records/import",
    ),
}


def scopes_for(method: str, path: str) -> list[Scope]:
    """`path` is the route's, with its prefix and its parameters in braces."""
    route = f"{method} {path.removeprefix(API_PREFIX)}"
    return [scope for scope, routes in _ROUTES.items() if route in routes]


def bearer_in(headers: Mapping[str, str]) -> str | None:
    """A proxy in front of the app may add a token of its own, which is none of our business."""
    scheme, token = get_authorization_scheme_param(headers.get("authorization"))
    return token if scheme.lower() == "bearer" and token.startswith(PREFIX) else None
