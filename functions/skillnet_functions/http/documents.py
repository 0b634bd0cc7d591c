"""Uploading manuals."""

from uuid import UUID

from skillnet.base.db.pages import Page
from skillnet.base.jobs.job import JobStarted
from skillnet.documents import library
from skillnet.privacy import manual_uses
from skillnet.privacy.manual_uses import ManualWithUses
from skillnet_functions.http.access import Paged
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.grantees import AnyAuthor, AnyReviewer, ManualAuthor, ManualReviewer
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("documents")


@router.post("/documents", status_code=201)
def create_document(author: AnyAuthor, form: library.NewDocument) -> library.DocumentCreated:
    """Post the file, as the last field `file`, with the form in the reply; then process it."""
    return library.create(platform(), author, form)


@router.get("/documents")
def list_documents(reviewer: AnyReviewer, window: Paged) -> Page[ManualWithUses]:
    return manual_uses.listed(platform(), reviewer, window)


@router.get("/documents/{document_id}")
def read_document(reviewer: ManualReviewer, document_id: UUID) -> ManualWithUses:
    return manual_uses.read(platform(), reviewer, document_id)


@router.post("/documents/{document_id}/process", status_code=202)
def process_document(author: ManualAuthor, document_id: UUID) -> JobStarted:
    return library.process(platform(), author, document_id)


@router.get("/documents/{document_id}/sections")
def list_sections(reviewer: ManualReviewer, document_id: UUID) -> Page[library.SectionSummary]:
    return library.contents(platform(), reviewer, document_id)


handler = ApiHandler(router)
