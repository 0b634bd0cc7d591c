"""The paper behind a record: a licence, another body's certificate, or a sign-in sheet."""

from datetime import timedelta
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Forbidden, Invalid, NotFound, TooLarge
from skillnet.base.platform import Platform
from skillnet.people.actor import Actor
from skillnet.records.recorded import attachments_sql, records
from skillnet.records.recorded.attachments_sql import AttachedFile, Attachment, Format

__all__ = ["Attachment"]

# What fits in a Lambda's request, or its reply, once it is in base64.
MOST_MEGABYTES = 4
MEDIA_TYPES: dict[Format, str] = {"pdf": "application/pdf", "jpg": "image/jpeg", "png": "image/png"}
_SIGNATURES: dict[Format, bytes] = {"pdf": b"%PDF-", "jpg": b"\xff\xd8\xff", "png": b"\x89PNG"}


def upload(platform: Platform, boss: Actor, filename: str, content: bytes) -> Attachment:
    if len(content) > MOST_MEGABYTES * 2**20:
        message = f"An attachment may have at most {MOST_MEGABYTES} MB."
        raise TooLarge("attachment_too_large", message, limit=MOST_MEGABYTES)
    format_ = next((name for name, first in _SIGNATURES.items() if content.startswith(first)), None)
    if format_ is None:
        raise Invalid("attachment_format", "An attachment must be a PDF, JPEG or PNG file.")
    with platform.db.tenant(boss.org_id) as tx:
        return attachments_sql.insert(tx, filename, format_, content, boss.id, platform.now())


def of_record(platform: Platform, actor: Actor, record_id: UUID) -> AttachedFile:
    with platform.db.tenant(actor.org_id) as tx:
        record = records.require(tx, actor, record_id, platform.now())
        found = attachments_sql.find(tx, record.attachment_id)
    as_holder = actor.id == record.user_id and actor.role != "admin"
    # A record that was voided as someone else's carries that person's paper.
    if found is None or (as_holder and record.voided):
        raise NotFound("attachment")
    if as_holder and found.holders > 1:
        raise Forbidden("attachment_shared", "This file names other people too. Ask your manager.")
    return found


def purge(platform: Platform, tx: Tx) -> int:
    """Those of a form that was never sent."""
    return attachments_sql.delete_unused(tx, platform.now() - timedelta(days=1))
