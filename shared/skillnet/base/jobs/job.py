"""A job: its kind, and its row."""

from dataclasses import dataclass
from typing import Any, Literal
from uuid import UUID

from skillnet.base.jobs.queues import Queue
from skillnet.base.values import Value

Status = Literal["pending", "running", "completed", "failed"]


@dataclass(frozen=True)
class Kind:
    name: str
    queue: Queue
    # Its events go out on `{channel}:{job id}`.
    channel: str = "generation"


class Job(Value):
    id: UUID
    org_id: UUID
    kind: str
    queue: Queue
    channel: str
    subject_id: UUID
    payload: dict[str, Any]
    status: Status
    attempt: int
    resends: int
    progress: dict[str, Any]
    error_code: str | None
    error_message: str | None
    created_by: UUID | None
    # The job that fanned out into this one and its siblings.
    part_of: UUID | None = None

    @property
    def stream(self) -> str:
        return f"{self.channel}:{self.id}"

    @property
    def ended(self) -> bool:
        return self.status in ("completed", "failed")


class JobRead(Value):
    id: UUID
    kind: str
    status: Status
    progress: dict[str, Any]
    error_code: str | None
    error_message: str | None


class JobStarted(Value):
    job_id: UUID


class Message(Value):
    """All that travels through a queue. The row is the truth."""

    org_id: UUID
    job_id: UUID
    correlation_id: str | None = None
