"""Pushing stored events to sockets. A push is a shortcut: whatever it misses can be replayed."""

import logging
from collections.abc import Sequence
from typing import Literal
from uuid import UUID

from skillnet.base import aws
from skillnet.base.db.database import Database, Tx
from skillnet.base.jobs import streams_sql
from skillnet.base.jobs.job import Job
from skillnet.base.jobs.streams_sql import Event, add_socket, events_after, remove_socket
from skillnet.base.values import Value

__all__ = ["add_socket", "events_after", "remove_socket"]

log = logging.getLogger(__name__)


class Refused(Value):
    channel: str
    event: Literal["refused"] = "refused"


class Replay(Value):
    items: list[Event]
    next_cursor: str | None = None
    # No event will follow.
    done: bool


class Streams:
    def __init__(self, db: Database, endpoint: str) -> None:
        self._db = db
        self._endpoint = endpoint

    def announce(self, tx: Tx, job: Job, event: Event) -> None:
        for socket_id in streams_sql.subscribers(tx, job.id):
            self.push_after_commit(tx, socket_id, [event])

    def subscribe(self, tx: Tx, socket_id: str, job: Job, after: int) -> None:
        if not job.ended:
            streams_sql.subscribe(tx, socket_id, job.id)
        self.push_after_commit(tx, socket_id, streams_sql.events_after(tx, job, after))

    def push_after_commit(self, tx: Tx, socket_id: str, frames: Sequence[Value]) -> None:
        tx.once_committed.append(lambda: self._push(tx.org_id, socket_id, frames))

    def _push(self, org_id: UUID, socket_id: str, frames: Sequence[Value]) -> None:
        from botocore.exceptions import BotoCoreError, ClientError

        gateway = aws.sockets(self._endpoint)
        try:
            for frame in frames:
                data = frame.model_dump_json().encode()
                gateway.post_to_connection(ConnectionId=socket_id, Data=data)
        except gateway.exceptions.GoneException:
            with self._db.tenant(org_id) as tx:
                streams_sql.remove_socket(tx, socket_id)
        except (BotoCoreError, ClientError):
            log.warning("A push failed; the client will replay it", exc_info=True)
