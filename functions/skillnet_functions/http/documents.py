"""Uploading manuals."""

from uuid import UUID

from skillnet.base.db.pages import Page
from skillnet.base.jobs.job import JobStarted
from skillnet.documents import library
from skillnet.privacy import manual_uses
from skillnet.privacy.manual_uses import ManualWithUses
from skillnet_functions.http.access import Admin, Paged
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("documents")


@router.post("/documents", status_code=201)
def create_document(admin: Admin, form: library.NewDocument) -> library.DocumentCreated:
    """Post the file, as the last field `file`, with the form in the reply; then process it."""
    return library.create(platform(), admin, form)


@router.get("/documents")
def list_documents(admin: Admin, window: Paged) -> Page[ManualWithUses]:
    return manual_uses.listed(platform(), admin, window)


@router.get("/documents/{document_id}")
def read_document(admin: Admin, document_id: UUID) -> ManualWithUses:
    return manual_uses.read(platform(), admin, document_id)


@router.post("/documents/{document_id}/process", status_code=202)
def process_document(admin: Admin, document_id: UUID) -> JobStarted:
    return library.process(platform(), admin, document_id)


@router.get("/documents/{document_id}/sections")
def list_sections(admin: Admin, document_id: UUID) -> Page[library.SectionSummary]:
    return library.contents(platform(), admin, document_id)


handler = ApiHandler(router)
