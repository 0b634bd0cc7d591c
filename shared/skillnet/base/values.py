"""The base of every typed value that crosses a module border."""

import hashlib
import re
from datetime import date
from decimal import Decimal
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    StringConstraints,
    WithJsonSchema,
)

_TAG = re.compile(
    r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?((?:-[a-z0-9]{5,8}|-[0-9][a-z0-9]{3})?)"
)


def language_tag(text: str) -> str:
    """A BCP 47 tag in its usual spelling: `pt_br` gives `pt-BR`."""
    parts = _TAG.fullmatch(text.lower().replace("_", "-"))
    if not parts:
        raise ValueError("Give a language by its code, such as fr or pt-BR.")
    language, script, region, variants = parts.groups("")
    return language + script.title() + region.upper() + variants


# Any language. `languages` says what is known of one, and `catalogs` what the app can say in it.
Language = Annotated[str, AfterValidator(language_tag)]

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
