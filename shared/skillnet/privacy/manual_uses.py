"""Manuals with the courses that use them, and what deleting one would do to each course."""

from uuid import UUID

from skillnet.base.db.pages import Page, Window
from skillnet.base.platform import Platform
from skillnet.courses import grants
from skillnet.documents import library
from skillnet.documents.document import Document
from skillnet.people.actor import Actor
from skillnet.privacy import manual_uses_sql
from skillnet.privacy.manual_uses_sql import ManualUse


class ManualWithUses(Document):
    courses: list[ManualUse]


def read(platform: Platform, admin: Actor, document_id: UUID) -> ManualWithUses:
    (manual,) = _with_uses(platform, admin, [library.read(platform, admin, document_id)])
    return manual


def listed(platform: Platform, admin: Actor, window: Window) -> Page[ManualWithUses]:
    with platform.db.tenant(admin.org_id) as tx:
        page = library.listed(tx, grants.manual_ids(tx, admin), window)
    return Page(items=_with_uses(platform, admin, page.items), next_cursor=page.next_cursor)


def _with_uses(platform: Platform, admin: Actor, documents: list[Document]) -> list[ManualWithUses]:
    with platform.db.tenant(admin.org_id) as tx:
        uses = manual_uses_sql.of(tx, [document.id for document in documents])
        if admin.role != "admin":
            theirs = grants.course_ids(tx, admin)
            uses = [use for use in uses if use.course_id in theirs]
    return [
        ManualWithUses(
            **dict(document), courses=[use for use in uses if use.document_id == document.id]
        )
        for document in documents
    ]
