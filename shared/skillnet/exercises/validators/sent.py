"""Reading the fields of an answer as it was sent."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

from skillnet.base.errors import Invalid

Part = TypeVar("Part")
Sent = Mapping[str, object]


def mapping_in(answer: Sent, name: str) -> Mapping[str, object]:
    return field_in(answer, name, dict, "an object") or {}


def list_in(answer: Sent, name: str) -> list[object]:
    return field_in(answer, name, list, "a list") or []


def text_in(answer: Sent, name: str) -> str:
    return field_in(answer, name, str, "text") or ""


def amount_in(answer: Sent, name: str) -> Fraction:
    amount = answer.get(name)
    if amount is None:
        return Fraction(0)
    if type(amount) not in (int, float) or str(amount).lstrip("-") in ("nan", "inf"):
        raise Invalid("invalid_answer", f"`{name}` must be a number.")
    return Fraction(str(amount))


def field_in(answer: Sent, name: str, kind: type[Part], called: str) -> Part | None:
    """A missing field is unanswered; one of the wrong type is the client's fault, not a zero."""
    value = answer.get(name)
    if value is not None and type(value) is not kind:
        raise Invalid("invalid_answer", f"`{name}` must be {called}.")
    return value if isinstance(value, kind) else None
