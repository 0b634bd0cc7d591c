"""An uploaded manual, and how its reading went."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.values import Language, Notice, Value


class Document(Value):
    id: UUID
    filename: str
    # From 1, and raised when it replaces another manual in a course.
    version: int
    size_bytes: int
    status: Literal["pending", "processing", "ready", "error"]
    language: Language | None
    page_count: int | None
    sha256: str | None
    # False for one that was read before pictures were kept.
    pictures_read: bool
    # A copy of another manual, with an author's corrections to the reading.
    corrected: bool
    warnings: tuple[Notice, ...]
    error_code: str | None
    error_message: str | None
    created_at: datetime
