"""Who may follow which stream, by socket or by replay alike."""

from collections.abc import Callable
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import NotFound
from skillnet.base.jobs import jobs, streams
from skillnet.base.jobs.job import Job, JobRead
from skillnet.base.jobs.streams import Replay
from skillnet.base.platform import Platform
from skillnet.courses import grants
from skillnet.learning.adaptive import lesson_requests
from skillnet.people.actor import Actor


def _only_who_asked(tx: Tx, actor: Actor, job: Job) -> None:
    if job.created_by != actor.id:
        raise NotFound("stream")


def _only_its_authors(tx: Tx, actor: Actor, job: Job) -> None:
    if not (job.created_by == actor.id and grants.holds_any(tx, actor)):
        grants.require(tx, actor, job.subject_id)


_GUARDS: dict[str, Callable[[Tx, Actor, Job], None]] = {
    "generation": _only_its_authors,
    "node": lesson_requests.admit_to_stream,
    "explain": _only_who_asked,
    "chat": _only_who_asked,
}


def job_behind(tx: Tx, actor: Actor, channel: str) -> Job:
    kind, _, job_id = channel.partition(":")
    try:
        job = jobs.find(tx, UUID(job_id))
    except ValueError:
        job = None
    if job is None or job.channel != kind:
        raise NotFound("job or stream")
    _GUARDS[kind](tx, actor, job)
    return job


def replay(platform: Platform, actor: Actor, channel: str, after: int) -> Replay:
    with platform.db.tenant(actor.org_id) as tx:
        job = _polled(platform, tx, actor, channel)
        return Replay(items=streams.events_after(tx, job, after), done=job.ended)


def generation_job(platform: Platform, admin: Actor, job_id: UUID) -> JobRead:
    with platform.db.tenant(admin.org_id) as tx:
        return JobRead(**dict(_polled(platform, tx, admin, f"generation:{job_id}")))


def _polled(platform: Platform, tx: Tx, actor: Actor, channel: str) -> Job:
    job = job_behind(tx, actor, channel)
    if not job.ended:
        platform.outbox.resend_overdue(tx, [job.subject_id, job.id])
    return job
