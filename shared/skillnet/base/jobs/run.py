"""One worker's hold on one job."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from threading import Event, Thread

from skillnet.base.db.database import Database, Tx
from skillnet.base.errors import Unavailable
from skillnet.base.jobs import jobs_sql, streams_sql
from skillnet.base.jobs.job import Job, Status
from skillnet.base.jobs.streams import Streams
from skillnet.base.values import Notice

# Longer than its parts can stay open: each of them ends within about a day.
_UNTIL_THE_PARTS_END = 3 * 24 * 3600


class LeaseLost(Exception):
    """Another worker has taken the job over. Whatever this one was writing is rolled back."""


class Run:
    """Every write goes through the job row, and only while this attempt still holds it."""

    def __init__(
        self,
        job: Job,
        db: Database,
        streams: Streams,
        lease_seconds: float,
        seconds_left: Callable[[], float],
    ) -> None:
        self.job = job
        self.seconds_left = seconds_left
        self._db = db
        self._streams = streams
        self._lease_seconds = lease_seconds
        self._renewed_at = time.monotonic()

    @contextmanager
    def transaction(self) -> Iterator[Tx]:
        with self._db.tenant(self.job.org_id) as tx:
            yield tx

    def keep_alive(self) -> None:
        """Cheap to call often. It is how work learns that its job was taken away."""
        if time.monotonic() - self._renewed_at > self._lease_seconds / 10:
            with self.transaction() as tx:
                _still_held(jobs_sql.renew(tx, self.job, self._lease_seconds))
            self._renewed_at = time.monotonic()

    @contextmanager
    def kept_alive(self) -> Iterator[None]:
        """Through any long step. The thread ends with the block, before Lambda can freeze it."""
        over = Event()

        def renew() -> None:
            with suppress(LeaseLost):
                while not over.wait(self._lease_seconds / 3):
                    with suppress(Unavailable):
                        self.keep_alive()

        renewing = Thread(target=renew, daemon=True)
        renewing.start()
        try:
            yield
        finally:
            over.set()
            renewing.join()

    def hold_until_timeout(self) -> None:
        """For a step in native code, such as a parser's, which may let no other thread run."""
        self._lease_seconds = max(self._lease_seconds, self.seconds_left())
        with self.transaction() as tx:
            _still_held(jobs_sql.renew(tx, self.job, self._lease_seconds))

    def emit(self, event: str, **data: object) -> None:
        self.keep_alive()
        with self.transaction() as tx:
            self.store(tx, event, data)

    def report(self, event: str, **progress: object) -> None:
        """An event that also becomes the job's `progress`, for clients that poll."""
        self.keep_alive()
        with self.transaction() as tx:
            self.note(tx, **progress)
            self.store(tx, event, progress)

    def note(self, tx: Tx, **progress: object) -> None:
        _still_held(jobs_sql.note_progress(tx, self.job, progress))

    def hand_over(self, tx: Tx) -> None:
        """Leave the job open with no worker. Its parts report for it, and one of them ends it."""
        _still_held(jobs_sql.renew(tx, self.job, _UNTIL_THE_PARTS_END))

    def whole(self, tx: Tx) -> "Run | None":
        """A hold on the job that this one is a part of; none once that has ended."""
        job = jobs_sql.find(tx, self.job.part_of) if self.job.part_of else None
        if job is None or job.ended:
            return None
        return Run(job, self._db, self._streams, _UNTIL_THE_PARTS_END, self.seconds_left)

    def restart_stream(self) -> None:
        """From here on, events replace what the earlier ones showed."""
        with self.transaction() as tx:
            _still_held(jobs_sql.raise_stream_attempt(tx, self.job))

    def store(self, tx: Tx, event: str, data: Mapping[str, object]) -> None:
        stored = streams_sql.append(tx, self.job, event, data)
        if stored is None:
            raise LeaseLost
        self._streams.announce(tx, self.job, stored)

    def complete(self, tx: Tx, event: str = "completed", **data: object) -> None:
        """Call it last in the transaction that stores the result.

        Requests lock their subject and then touch its job; the same order here avoids deadlocks.
        """
        self._end(tx, "completed", None, event, data)

    def fail(self, tx: Tx, cause: Notice) -> None:
        data = {"code": cause.code, "message": cause.message, "fallback": False}
        self._end(tx, "failed", cause, "error", data)

    def _end(
        self, tx: Tx, status: Status, cause: Notice | None, event: str, data: Mapping[str, object]
    ) -> None:
        self.store(tx, event, data)
        _still_held(jobs_sql.end(tx, self.job, status, cause))


def _still_held(held: bool) -> None:
    if not held:
        raise LeaseLost
