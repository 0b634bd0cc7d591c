"""An organisation's manuals, as the API handles them. No parser is imported here."""

from collections.abc import Sequence
from typing import Annotated
from uuid import UUID

from pydantic import Field, StringConstraints

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, Window
from skillnet.base.errors import Conflict, NotFound
from skillnet.base.jobs import jobs
from skillnet.base.jobs.job import JobStarted, Kind
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.documents import documents_sql, files
from skillnet.documents.document import Document
from skillnet.documents.documents_sql import (
    earlier_versions,
    headings,
    languages,
    sections,
    sections_from,
)
from skillnet.documents.files import UploadForm
from skillnet.documents.formats import check_upload
from skillnet.documents.sections import Excerpt, Section
from skillnet.people.actor import Actor

__all__ = ["earlier_versions", "headings", "languages", "sections", "sections_from"]

READ = Kind("read_document", "ingest")
# On the queue whose workers carry litellm: it and the parsers do not fit one function.
EMBED = Kind("embed_document", "authoring")


class NewDocument(Value):
    filename: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=255)]
    size_bytes: int = Field(ge=0)


class DocumentCreated(Value):
    id: UUID
    upload: UploadForm


class SectionSummary(Value):
    key: str
    heading: str
    level: int
    page: int | None
    words: int

    @classmethod
    def of(cls, section: Section) -> "SectionSummary":
        return cls(key=section.key, words=len(section.text.split()), **dict(section))


def create(platform: Platform, admin: Actor, form: NewDocument) -> DocumentCreated:
    check_upload(form.filename, form.size_bytes)
    with platform.db.tenant(admin.org_id) as tx:
        document = documents_sql.insert(tx, form.filename, form.size_bytes, admin.id)
        bucket = platform.settings.upload_bucket
        upload = files.upload_form(bucket, admin.org_id, document.id, form.size_bytes)
    return DocumentCreated(id=document.id, upload=upload)


def process(platform: Platform, admin: Actor, document_id: UUID) -> JobStarted:
    with platform.db.tenant(admin.org_id) as tx:
        require(tx, document_id)
        if documents_sql.mark_processing(tx, document_id):
            return JobStarted(job_id=platform.outbox.start(tx, READ, document_id, by=admin.id).id)
        done = jobs.latest(tx, READ, document_id)
        assert done is not None
        return JobStarted(job_id=done.id)


def read(platform: Platform, admin: Actor, document_id: UUID) -> Document:
    with platform.db.tenant(admin.org_id) as tx:
        document = require(tx, document_id)
        if document.status == "processing":
            platform.outbox.resend_overdue(tx, [document_id])
        return document


def listed(tx: Tx, only: Sequence[UUID] | None, window: Window) -> Page[Document]:
    return window.page(documents_sql.newest(tx, only, window))


def contents(platform: Platform, admin: Actor, document_id: UUID) -> Page[SectionSummary]:
    with platform.db.tenant(admin.org_id) as tx:
        require_ready(tx, document_id)
        return Page(items=[SectionSummary.of(s) for s in documents_sql.sections(tx, document_id)])


def excerpt(tx: Tx, document_id: UUID, keys: Sequence[str] | None = None) -> Excerpt:
    sections = documents_sql.sections(tx, document_id, keys)
    return Excerpt(
        **dict(require(tx, document_id)), document_id=document_id, sections=tuple(sections)
    )


def is_same_reading(tx: Tx, old_id: UUID, new_id: UUID) -> bool:
    """The same file has something new to give once it is corrected, or read with its pictures."""
    old, new = require(tx, old_id), require(tx, new_id)
    if old.sha256 != new.sha256:
        return False
    if old.corrected or new.corrected:
        return sections(tx, old_id) == sections(tx, new_id)
    return old.pictures_read or not any(section.pictures for section in sections(tx, new_id))


def number_as_successor(tx: Tx, document_id: UUID, replaced_id: UUID, version: int) -> None:
    """A manual that already has this number keeps the predecessor that it has."""
    documents_sql.number_as_successor(tx, document_id, replaced_id, version)


def require(tx: Tx, document_id: UUID) -> Document:
    document = documents_sql.find(tx, document_id)
    if document is None:
        raise NotFound("document")
    return document


def require_ready(tx: Tx, document_id: UUID) -> Document:
    document = require(tx, document_id)
    if document.status != "ready":
        why = document.error_message or "Wait until it has been read."
        raise Conflict("document_not_ready", f"{document.filename} is not ready. {why}")
    return document
