"""The base of every typed value that crosses a module border."""

import hashlib
from datetime import date
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    StringConstraints,
    WithJsonSchema,
)

Language = Literal["en", "es"]
LANGUAGE_NAMES: dict[Language, str] = {"en": "English", "es": "Spanish"}

Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Reason = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]
# Payroll systems write 9999-12-31 for "never", and no deadline can be counted from that.
Day = Annotated[date, Field(ge=date(1900, 1, 1), le=date(2100, 12, 31))]

# Exact in rules and in the database, where a float 0.9 would miss a threshold of 0.9.
Score = Annotated[
    Decimal, PlainSerializer(float, when_used="json"), WithJsonSchema({"type": "number"})
]


class Value(BaseModel):
    """Frozen, comparable, and stored or served as JSON without further mapping."""

    model_config = ConfigDict(
        frozen=True,
        # A function that never meets a value does not pay for its schema at a cold start.
        defer_build=True,
        json_schema_serialization_defaults_required=True,
    )

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed."""
        return self.model_copy(update=changes)

    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()


def is_absent(value: object) -> bool:
    """For `exclude_if`: what lacks a rare field is stored, and hashed, as if there were none."""
    return value is None or value == ()


class Notice(Value):
    """Something to tell a person: an English sentence, and what it takes to translate it."""

    code: str
    message: str
    params: dict[str, str | int] = {}
