"""Refusing a bad request: once, naming the field and never echoing its value."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from skillnet.base.errors import Invalid, TooLarge

_MOST_REPORTED = 20
_PLACES = ("body", "query", "path")
# Well above the largest course. Each bad value costs a kilobyte to report, and 4 MB hold millions.
_MOST_VALUES = 250_000
# Well below the depth at which pydantic can no longer write a value.
_MOST_DEPTH = 50
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def check_body(parsed: object) -> None:
    """Refuses what Python reads as JSON, but could not afford to validate or could not write."""
    values = 0
    waiting: list[tuple[tuple[object, ...], object]] = [(("body",), parsed)]
    while waiting:
        place, value = waiting.pop()
        if isinstance(value, dict | list):
            values += len(value)
            if values > _MOST_VALUES:
                message = f"A request holds at most {_MOST_VALUES:,} values. Send less at a time."
                raise TooLarge("request_too_large", message, limit=_MOST_VALUES)
            if len(place) > _MOST_DEPTH:
                raise _refusal(place[:2], "too_deep", f"It nests deeper than {_MOST_DEPTH} levels")
            parts = value.items() if isinstance(value, dict) else enumerate(value)
            waiting += [((*place, key), part) for key, part in parts]
        # An object's keys are text too.
        texts = value if isinstance(value, dict) else [value] if isinstance(value, str) else []
        if any(map(_HALF_A_CHARACTER.search, texts)):
            raise _refusal(
                place, "string_unicode", "It holds half of a character, such as an emoji"
            )


def _refusal(place: Sequence[object], code: str, message: str) -> Invalid:
    return refusal_for([{"loc": place, "type": code, "msg": message}])


def refusal_for(findings: Sequence[Mapping[str, Any]]) -> Invalid:
    errors = [
        {"field": _field(finding), "code": finding["type"], "message": finding["msg"]}
        for finding in findings[:_MOST_REPORTED]
    ]
    first = errors[0]
    if first["code"] == "json_invalid":
        return Invalid("invalid_json", "The request's body is not valid JSON.")
    return Invalid("invalid_request", f"{first['field']}: {first['message']}.", errors=errors)


def _field(finding: Mapping[str, Any]) -> str:
    path = [str(part) for part in finding["loc"]]
    return ".".join(path[1:] if path[1:] and path[0] in _PLACES else path)
