"""Starting jobs: the row is committed first, and only then is its id sent."""

import logging
from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID, uuid4

from skillnet.base import aws
from skillnet.base.correlation import correlation_id
from skillnet.base.db.database import Tx
from skillnet.base.jobs import jobs_sql
from skillnet.base.jobs.job import Job, Kind, Message
from skillnet.base.jobs.queues import Queue
from skillnet.base.values import Value

log = logging.getLogger(__name__)


class Outbox:
    def __init__(self, queue_url_prefix: str) -> None:
        self._queue_url_prefix = queue_url_prefix

    def start(
        self,
        tx: Tx,
        kind: Kind,
        subject_id: UUID,
        payload: Value | None = None,
        by: UUID | None = None,
    ) -> Job:
        """A new job, or the one of this kind that is already open for the subject."""
        job = jobs_sql.insert(tx, kind, subject_id, payload, by)
        if job is None:
            running = jobs_sql.latest(tx, kind, subject_id)
            assert running is not None
            return running
        self._send_after_commit(tx, job)
        return job

    def start_part(self, tx: Tx, kind: Kind, whole: Job, payload: Value) -> None:
        job = jobs_sql.insert(tx, kind, uuid4(), payload, whole.created_by, part_of=whole.id)
        assert job is not None, "its subject is new"
        self._send_after_commit(tx, job)

    def start_later(self, tx: Tx, kind: Kind, payload: Value, wait: timedelta) -> None:
        """No message is sent now. The sweeper sends one once the job is overdue."""
        jobs_sql.insert(tx, kind, uuid4(), payload, None, wait=wait)

    def promote(self, tx: Tx, job_id: UUID, queue: Queue) -> None:
        """Send a waiting job down a faster queue too; whichever message comes first claims it."""
        if job := jobs_sql.move_if_waiting(tx, job_id, queue):
            self._send_after_commit(tx, job)

    def resend_overdue(self, tx: Tx, subject_ids: Sequence[UUID] | None = None) -> list[Job]:
        """Polls call this for what they wait on, so that nobody waits for the sweeper.

        A job's own id stands for its parts.
        """
        jobs = jobs_sql.take_overdue(tx, subject_ids)
        for job in jobs:
            self._send_after_commit(tx, job)
        return jobs

    def url_of(self, queue: Queue) -> str:
        return self._queue_url_prefix + queue

    def send(self, queue: Queue, message: Message) -> None:
        aws.sqs().send_message(
            QueueUrl=self.url_of(queue),
            MessageBody=message.model_dump_json(),
            # On a standard queue a group turns on fair sharing between tenants.
            MessageGroupId=str(message.org_id),
        )
        log.info("Job sent", extra={"job_id": message.job_id, "queue": queue})

    def _send_after_commit(self, tx: Tx, job: Job) -> None:
        tx.once_committed.append(lambda: self._send(job))

    def _send(self, job: Job) -> None:
        from botocore.exceptions import BotoCoreError, ClientError

        message = Message(org_id=job.org_id, job_id=job.id, correlation_id=correlation_id.get())
        try:
            self.send(job.queue, message)
        except (BotoCoreError, ClientError):
            log.exception("Job %s was not sent; it will be sent again when overdue", job.id)
