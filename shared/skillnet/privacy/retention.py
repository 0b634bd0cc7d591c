"""What is deleted, and after how long."""

from collections import Counter
from collections.abc import Callable
from datetime import UTC, datetime, time, timedelta
from functools import partial
from uuid import UUID

from skillnet.base import tenants
from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.documents import files
from skillnet.learning.fixed.submissions import recordings
from skillnet.people.sessions import DEVICE_MEMORY
from skillnet.privacy import deletion_sql, job_lessons, retention_sql
from skillnet.records.audit_packs import packs
from skillnet.records.recorded import attachments
from skillnet.records.webhooks.webhook import LOG_KEPT_FOR

# Runs for one tenant in a transaction of its own, and says how many it deleted.
Purge = Callable[[Platform, Tx], int]


def _lapsed(table: str, days: int, since: str = "created_at") -> Purge:
    def delete(platform: Platform, tx: Tx) -> int:
        return retention_sql.delete_older(tx, table, since, platform.now() - timedelta(days=days))

    return delete


def _stream_events(platform: Platform, tx: Tx) -> int:
    return retention_sql.delete_stream_events(tx, platform.now() - timedelta(days=7))


def _jobs(platform: Platform, tx: Tx) -> int:
    return retention_sql.delete_jobs(tx, platform.now() - timedelta(days=30))


def _usage_links(platform: Platform, tx: Tx) -> int:
    """Whose call it was matters only to the budget of that day, which is a day of UTC."""
    midnight = datetime.combine(platform.now().astimezone(UTC).date(), time.min, UTC)
    return retention_sql.unlink_usage(tx, midnight)


def _unprocessed_uploads(platform: Platform, tx: Tx) -> int:
    """Their files go with every other that has no row."""
    deleted = retention_sql.delete_pending_documents(tx, platform.now() - timedelta(days=7))
    bucket = platform.settings.upload_bucket
    files.delete_strays(bucket, tx.org_id, partial(retention_sql.document_ids, tx))
    return deleted


def delete_audit_packs(platform: Platform, tx: Tx, before: datetime | None = None) -> int:
    """Those asked for before then, or all of them."""
    deleted = retention_sql.delete_jobs_of_kind(tx, packs.MAKE.name, before)
    packs.delete_files(platform, tx)
    return deleted


def _audit_packs(platform: Platform, tx: Tx) -> int:
    return delete_audit_packs(platform, tx, platform.now() - packs.KEPT_FOR)


PURGES: dict[str, Purge] = {
    "stream_events": _stream_events,
    "jobs": _jobs,
    "sessions": _lapsed("sessions", 0, since="expires_at"),
    "known_devices": _lapsed("known_devices", DEVICE_MEMORY.days, since="signed_in_at"),
    "rate_counts": _lapsed("rate_counts", 1, since="started_at"),
    "usage_links": _usage_links,
    "unprocessed_uploads": _unprocessed_uploads,
    "recordings": recordings.purge,
    "audit_packs": _audit_packs,
    "unused_attachments": attachments.purge,
    "webhook_deliveries": _lapsed("webhook_deliveries", LOG_KEPT_FOR.days),
    "learning_events": _lapsed("learning_events", 90),
    "chat_turns": _lapsed("chat_turns", 90),
    "dialogue_turns": _lapsed("dialogue_turns", 90),
    "refreshers": _lapsed("refreshers", 180, since="dealt_at"),
    "rule_memories": _lapsed("rule_memories", 365, since="answered_on"),
    "refresher_counts": _lapsed("refresher_counts", 2, since="day_ends_at"),
    "term_explanations": _lapsed("term_explanations", 180, since="last_used_at"),
    # Erasure does both at once, but two people who share a job may be erased at the same moment.
    "lessons_for_vacant_jobs": lambda _, tx: job_lessons.forget_vacant(tx),
    "uncited_texts": lambda _, tx: deletion_sql.delete_uncited_texts(tx),
}


def purge(platform: Platform) -> dict[str, int]:
    deleted = Counter(dict.fromkeys(PURGES, 0))

    def run(org_id: UUID, name: str) -> None:
        with platform.db.tenant(org_id) as tx:
            deleted[name] += PURGES[name](platform, tx)

    org_ids = tenants.ids(platform.db)
    tenants.run_all(partial(run, org_id, name) for org_id in org_ids for name in PURGES)
    return dict(deleted)
