"""An API token, and the form that makes one."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import Field

from skillnet.base.values import Title, Value

Scope = Literal["people:read", "people:write", "records:read", "records:write"]
Status = Literal["active", "expired", "revoked", "maker_left"]

# So that people and secret scanners can tell what they have found.
PREFIX = "skillnet_"


class NewToken(Value):
    name: Title
    scopes: tuple[Scope, ...] = Field(min_length=1, max_length=20)
    expires_in_days: int = Field(default=365, ge=1, le=730)


class ApiToken(Value):
    id: UUID
    name: str
    scopes: tuple[Scope, ...]
    status: Status
    # Both are None once that admin has been erased.
    created_by: UUID | None
    created_by_name: str | None
    created_at: datetime
    expires_at: datetime
    # To the minute.
    last_used_at: datetime | None


class IssuedToken(ApiToken):
    # In this reply and nowhere else.
    token: str


class ImportCounts(Value):
    created: int
    updated: int
    unchanged: int
    bad_rows: int
    absent_marked: int


class TokenDeed(Value):
    """An entry of the audit log that names the token."""

    id: UUID
    action: str
    person_name: str | None
    # Of a staff list.
    counts: ImportCounts | None
    created_at: datetime
