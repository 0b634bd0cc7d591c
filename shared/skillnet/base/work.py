"""Taking a job from its message to an end: done, or failed with a cause."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from skillnet.base import tenants
from skillnet.base.errors import Refusal, Unavailable
from skillnet.base.jobs import jobs_sql
from skillnet.base.jobs.job import Job, Kind, Message
from skillnet.base.jobs.run import LeaseLost, Run
from skillnet.base.llm.interface import ModelFailed
from skillnet.base.platform import Platform
from skillnet.base.values import Notice

log = logging.getLogger(__name__)

MOST_ATTEMPTS = 3
# With the outbox's back-off, about a day.
MOST_RESENDS = 30

KEPT_FAILING = Notice(
    code="job_kept_failing", message="The work was interrupted several times. Try it again."
)
NEVER_STARTED = Notice(code="job_never_started", message="No worker took this up. Try it again.")


def fail_job(platform: Platform, run: Run, cause: Notice) -> None:
    with run.transaction() as tx:
        run.fail(tx, cause)


@dataclass(frozen=True)
class Work:
    kind: Kind
    # Each of the two ends the job, in the transaction that stores its outcome.
    perform: Callable[[Platform, Run], None]
    give_up: Callable[[Platform, Run, Notice], None] = fail_job


def take(
    platform: Platform, works: Iterable[Work], message: Message, seconds_left: Callable[[], float]
) -> None:
    """Do the job that a message names. Raises when the message should come again."""
    run = _claim(platform, message, seconds_left)
    if run is None:
        return
    work = _work_for(run, works)
    with _unless_taken_away(run):
        if cause := _attempt(platform, work, run):
            work.give_up(platform, run, cause)


def sweep(platform: Platform, works: Iterable[Work], all_workers_stopped: bool) -> int:
    """Send again what was lost, and end what no worker will take. The number sent."""
    with platform.db.no_tenant() as tx:
        org_ids = jobs_sql.organizations_with_open_jobs(tx)
    resent: list[Job] = []

    def visit(org_id: UUID) -> None:
        with platform.db.tenant(org_id) as tx:
            if all_workers_stopped:
                jobs_sql.make_all_overdue(tx)
            overdue = platform.outbox.resend_overdue(tx)
        resent.extend(overdue)
        for job in overdue:
            message = Message(org_id=org_id, job_id=job.id)
            if job.resends > MOST_RESENDS and (run := _claim(platform, message, lambda: 0)):
                with _unless_taken_away(run):
                    _work_for(run, works).give_up(platform, run, NEVER_STARTED)

    tenants.run_all(partial(visit, org_id) for org_id in org_ids)
    return len(resent)


@contextmanager
def _unless_taken_away(run: Run) -> Iterator[None]:
    """Another worker may take the job over, or it may be deleted with what it was working on."""
    try:
        yield
    except LeaseLost:
        pass
    except Exception:
        with run.transaction() as tx:
            if jobs_sql.find(tx, run.job.id):
                raise


def _claim(platform: Platform, message: Message, seconds_left: Callable[[], float]) -> Run | None:
    lease = platform.settings.job_lease_seconds
    with platform.db.tenant(message.org_id) as tx:
        job = jobs_sql.claim(tx, message.job_id, lease)
    return Run(job, platform.db, platform.streams, lease, seconds_left) if job else None


def _work_for(run: Run, works: Iterable[Work]) -> Work:
    """A kind that this code does not know was started by a newer release, since rolled back."""
    unknown = Work(Kind(run.job.kind, run.job.queue), _refuse_unknown_kind)
    return next((work for work in works if work.kind.name == run.job.kind), unknown)


def _refuse_unknown_kind(platform: Platform, run: Run) -> None:
    raise Refusal("job_unknown", "This version of SkillNet cannot do this work.")


def _attempt(platform: Platform, work: Work, run: Run) -> Notice | None:
    """The reason to give up, if there is one."""
    if run.job.attempt > MOST_ATTEMPTS:
        return KEPT_FAILING
    try:
        with run.kept_alive():
            work.perform(platform, run)
    except LeaseLost:
        raise
    except Exception as error:
        if isinstance(error, Refusal | ModelFailed) and not isinstance(error, Unavailable):
            return Notice(code=error.code, message=error.message)
        if run.job.attempt == MOST_ATTEMPTS:
            log.exception("Job %s failed for the last time", run.job.id)
            return KEPT_FAILING
        with run.transaction() as tx:
            jobs_sql.release(tx, run.job)
        raise
    return None
