"""A page of the uploaded PDF as it looks, with a quote marked on it."""

import base64
from uuid import UUID

from pydantic import Field

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict
from skillnet.base.values import Value
from skillnet.documents import documents_sql, files, library
from skillnet.documents.confined import run_confined
from skillnet.documents.formats import format_of

# A request has 29.
_MOST_SECONDS = 20


class Quoted(Value):
    quote: str = Field("", max_length=8000)


class QuoteMark(Value):
    """A line of the quote, in shares of the picture's width and height, from its top left."""

    left: float
    top: float
    width: float
    height: float


class OriginalPage(Value):
    # A later one than was asked for, if that is where the quote stands.
    page: int
    page_count: int
    # A `data:` address.
    image: str
    width: int
    height: int
    # Empty when the quote was not found.
    marks: list[QuoteMark]


class OriginalFile(Value):
    org_id: UUID
    document_id: UUID
    # The upload that was read, and not one that replaced it since.
    version: str | None

    def page(self, bucket: str, page: int, quote: str) -> OriginalPage:
        data = files.download_version(bucket, self.org_id, self.document_id, self.version)
        drawn = run_confined(_drawn, data, _MOST_SECONDS, page=page, quote=quote)
        return OriginalPage.model_validate_json(drawn)


def of(tx: Tx, document_id: UUID) -> OriginalFile:
    if format_of(library.require_ready(tx, document_id).filename) != "pdf":
        raise Conflict("no_original_page", "Only the pages of a PDF can be shown.")
    version = documents_sql.file_version(tx, document_id)
    return OriginalFile(org_id=tx.org_id, document_id=document_id, version=version)


def _drawn(data: bytes, page: int, quote: str) -> OriginalPage:
    from skillnet.documents.reading.pdf.page_view import view_page

    view = view_page(data, page, quote)
    return OriginalPage(
        page=view.page,
        page_count=view.page_count,
        image=f"data:image/webp;base64,{base64.b64encode(view.webp).decode()}",
        width=view.width,
        height=view.height,
        marks=[QuoteMark(**mark._asdict()) for mark in view.marks],
    )
