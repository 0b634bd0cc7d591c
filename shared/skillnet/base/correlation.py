"""The id that ties a request to the jobs that it starts, in every line of the log."""

from contextvars import ContextVar

correlation_id: ContextVar[str | None] = ContextVar("correlation_id", default=None)
