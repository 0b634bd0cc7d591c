"""Asking for an audit pack, and fetching it. A pack is its job's row and one file in the bucket."""

from datetime import date, datetime, timedelta
from typing import Literal
from uuid import UUID, uuid4

from pydantic import Field

from skillnet.base import aws
from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page
from skillnet.base.errors import Conflict, Invalid, NotFound, TooLarge, TooMany
from skillnet.base.jobs.job import Kind, Status
from skillnet.base.platform import Platform
from skillnet.base.values import Day, Language, Title, Value
from skillnet.courses import courses
from skillnet.documents import files
from skillnet.people import audit_log, days
from skillnet.people.actor import Actor
from skillnet.records.audit_packs import contents_sql
from skillnet.records.compliance import matrix
from skillnet.records.compliance.matrix_sql import MatrixFilter

MAKE = Kind("make_audit_pack", "reports")
KEPT_FOR = timedelta(days=7)
# People times courses: what one worker gets through in its time.
MOST_STANDINGS = 100_000
# What its disk holds, and S3 takes in one request, beside the rest.
MOST_ATTACHED_MEGABYTES = 3000
_MOST_OPEN = 2
_LINK_SECONDS = 300


class PackOrder(Value):
    # Today, when left out.
    as_of: Day | None = None
    # Those at which people worked on that day. None means every site, and likewise every course.
    sites: tuple[Title, ...] = Field(default=(), max_length=1000)
    course_ids: tuple[UUID, ...] = Field(default=(), max_length=1000)
    language: Language = "en"


class DatedOrder(PackOrder):
    as_of: date


class PackProgress(Value):
    # People.
    done: int = 0
    total: int = 0


class AuditPack(Value):
    id: UUID
    order: DatedOrder
    status: Status
    progress: PackProgress
    error_code: str | None
    error_message: str | None
    created_at: datetime


class PackLink(Value):
    # It works for five minutes, with no cookie.
    url: str


class PackTooLarge(TooLarge):
    def __init__(self, over: Literal["people", "attachments", "time"]) -> None:
        message = (
            f"A pack holds at most {MOST_STANDINGS:,} standings and "
            f"{MOST_ATTACHED_MEGABYTES:,} MB of attachments. Choose fewer sites or courses."
        )
        super().__init__("pack_too_large", message, over=over)


def order(platform: Platform, boss: Actor, form: PackOrder) -> AuditPack:
    with platform.db.tenant(boss.org_id) as tx:
        today = days.today(tx, platform.now())
        dated = DatedOrder(**dict(form) | {"as_of": form.as_of or today})
        if dated.as_of > today:
            raise Invalid("pack_day_ahead", "A pack is for today or an earlier day.")
        for course_id in form.course_ids:
            courses.require(tx, course_id)
        if sum(it.status in ("pending", "running") for it in _own(tx, boss)) >= _MOST_OPEN:
            raise TooMany("packs_under_way", "Wait for the packs that you have asked for.")
        scope = matrix.scope_of(platform, boss, MatrixFilter()).but(as_of=dated.as_of)
        size = contents_sql.size(tx, scope, form.sites, form.course_ids)
        if size.people == 0:
            raise Conflict("pack_empty", "Nobody worked at those sites on that day.")
        if size.standings > MOST_STANDINGS:
            raise PackTooLarge("people")
        if size.attached_bytes > MOST_ATTACHED_MEGABYTES * 2**20:
            raise PackTooLarge("attachments")
        job = platform.outbox.start(tx, MAKE, uuid4(), dated, boss.id)
        audit_log.record(tx, boss.id, "audit_pack_ordered", dated.model_dump(mode="json"))
        return next(it for it in _own(tx, boss) if it.id == job.id)


def listed(platform: Platform, boss: Actor) -> Page[AuditPack]:
    with platform.db.tenant(boss.org_id) as tx:
        own = _own(tx, boss)
        platform.outbox.resend_overdue(tx, tx.values(_SUBJECTS, ids=[it.id for it in own]))
    return Page(items=own)


def download(platform: Platform, boss: Actor, pack_id: UUID) -> PackLink:
    """For whoever asked for it, since it holds what they may see."""
    with platform.db.tenant(boss.org_id) as tx:
        pack = next((it for it in _own(tx, boss) if it.id == pack_id), None)
    if pack is None:
        raise NotFound("audit pack")
    if pack.status != "completed":
        raise Conflict("pack_not_ready", "This pack has not been made.")
    where = {
        "Bucket": platform.settings.upload_bucket,
        "Key": key_of(boss.org_id, pack.id),
        "ResponseContentDisposition": f'attachment; filename="audit-pack-{pack.order.as_of}.zip"',
    }
    return PackLink(url=aws.s3().generate_presigned_url("get_object", where, _LINK_SECONDS))


def delete_files(platform: Platform, tx: Tx) -> None:
    """Those whose job is gone."""
    ids = "SELECT id FROM jobs WHERE kind = %(kind)s"
    files.delete_all(
        platform.settings.upload_bucket,
        key_of(tx.org_id, ""),
        but=lambda: [key_of(tx.org_id, it) for it in tx.values(ids, kind=MAKE.name)],
    )


def key_of(org_id: UUID, pack_id: UUID | Literal[""]) -> str:
    return f"packs/{org_id}/{pack_id}"


_SUBJECTS = "SELECT subject_id FROM jobs WHERE id = ANY (%(ids)s)"


def _own(tx: Tx, boss: Actor) -> list[AuditPack]:
    return tx.all(
        AuditPack,
        """
        SELECT *, payload AS "order" FROM jobs WHERE kind = %(kind)s AND created_by = %(id)s
        ORDER BY created_at DESC LIMIT 100
        """,
        kind=MAKE.name,
        id=boss.id,
    )
