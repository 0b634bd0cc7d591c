"""SQL on documents and their sections."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.db.pages import Window
from skillnet.base.values import Language, Notice, Value
from skillnet.documents.document import Document
from skillnet.documents.sections import Reading, Section


def insert(tx: Tx, filename: str, size_bytes: int, by: UUID) -> Document:
    return tx.one(
        Document,
        """
        INSERT INTO documents (filename, size_bytes, created_by)
        VALUES (%(filename)s, %(size_bytes)s, %(by)s) RETURNING *
        """,
        filename=filename,
        size_bytes=size_bytes,
        by=by,
    )


def find(tx: Tx, document_id: UUID) -> Document | None:
    return tx.first(Document, "SELECT * FROM documents WHERE id = %(id)s", id=document_id)


def newest(tx: Tx, only: Sequence[UUID] | None, window: Window) -> list[Document]:
    return tx.all(
        Document,
        """
        SELECT * FROM documents
        WHERE (%(only)s::uuid[] IS NULL OR id = ANY (%(only)s))
          AND (%(cursor)s::uuid IS NULL
               OR (created_at, id) < (SELECT created_at, id FROM documents WHERE id = %(cursor)s))
        ORDER BY created_at DESC, id DESC LIMIT %(fetch)s
        """,
        only=only,
        cursor=window.cursor,
        fetch=window.fetch,
    )


def mark_processing(tx: Tx, document_id: UUID) -> bool:
    """False for one that has been read: its sections never change."""
    return bool(
        tx.run(
            """
            UPDATE documents SET status = 'processing', error_code = NULL, error_message = NULL
            WHERE id = %(id)s AND status <> 'ready'
            """,
            id=document_id,
        )
    )


def mark_failed(tx: Tx, document_id: UUID, cause: Notice) -> None:
    tx.run(
        """
        UPDATE documents SET status = 'error', error_code = %(code)s, error_message = %(message)s
        WHERE id = %(id)s
        """,
        id=document_id,
        code=cause.code,
        message=cause.message,
    )


def store_reading(
    tx: Tx, document_id: UUID, reading: Reading, size_bytes: int, sha256: str, version: str | None
) -> bool:
    """False when another attempt stored it first."""
    stored = tx.run(
        """
        UPDATE documents
        SET status = 'ready', language = %(language)s, page_count = %(page_count)s,
            warnings = %(warnings)s, size_bytes = %(size_bytes)s, sha256 = %(sha256)s,
            file_version = %(version)s, pictures_read = true
        WHERE id = %(id)s AND status <> 'ready'
        """,
        id=document_id,
        language=reading.language,
        page_count=reading.page_count,
        warnings=as_json(reading.warnings),
        size_bytes=size_bytes,
        sha256=sha256,
        version=version,
    )
    if stored:
        insert_sections(tx, document_id, reading.sections)
    return bool(stored)


def insert_corrected(
    tx: Tx, original_id: UUID, filename: str, language: Language | None, by: UUID
) -> Document:
    """Without its sections or its file. The hash stays that of the file."""
    return tx.one(
        Document,
        """
        INSERT INTO documents (filename, created_by, corrected, size_bytes, status, sha256,
                               language, page_count, warnings, pictures_read)
        SELECT %(filename)s, %(by)s, true, size_bytes, status, sha256,
               %(language)s, page_count, warnings, pictures_read
        FROM documents WHERE id = %(id)s RETURNING *
        """,
        id=original_id,
        language=language,
        filename=filename,
        by=by,
    )


def file_version(tx: Tx, document_id: UUID) -> str | None:
    version: str | None = tx.value(
        "SELECT file_version FROM documents WHERE id = %(id)s", id=document_id
    )
    return version


def set_file_version(tx: Tx, document_id: UUID, version: str | None) -> None:
    sql = "UPDATE documents SET file_version = %(version)s WHERE id = %(id)s"
    tx.run(sql, id=document_id, version=version)


def insert_sections(tx: Tx, document_id: UUID, manual: Sequence[Section]) -> None:
    tx.run(
        """
        INSERT INTO sections (document_id, position, key, content)
        SELECT %(id)s, position, key, content
        FROM ROWS FROM (unnest(%(keys)s::text[]), jsonb_array_elements(%(sections)s))
             WITH ORDINALITY AS given (key, content, position)
        """,
        id=document_id,
        keys=[section.key for section in manual],
        sections=as_json(manual),
    )


def headings(tx: Tx, document_id: UUID) -> list[Section]:
    """Every section, without its blocks."""
    sql = "SELECT content - 'blocks' FROM sections WHERE document_id = %(id)s ORDER BY position"
    return [Section.model_validate(content) for content in tx.values(sql, id=document_id)]


def sections_from(tx: Tx, document_id: UUID, position: int, most: int) -> list[Section]:
    contents = tx.values(
        """
        SELECT content FROM sections WHERE document_id = %(id)s AND position >= %(position)s
        ORDER BY position LIMIT %(most)s
        """,
        id=document_id,
        position=position,
        most=most,
    )
    return [Section.model_validate(content) for content in contents]


class _SectionRow(Value):
    content: Section


@now_or_later
def sections(
    tx: Tx, document_id: UUID | None, keys: Sequence[str] | None = None
) -> Later[list[Section]]:
    """In the manual's order: all of them, or those named."""
    return tx.ask(
        _SectionRow,
        """
        SELECT content FROM sections
        WHERE document_id = %(id)s AND (%(keys)s::text[] IS NULL OR key = ANY (%(keys)s))
        ORDER BY position
        """,
        id=document_id,
        keys=keys,
    ).then(lambda rows: [row.content for row in rows])


def languages(tx: Tx, document_ids: Sequence[UUID]) -> dict[UUID, Language]:
    sql = "SELECT * FROM documents WHERE id = ANY (%(ids)s) ORDER BY created_at DESC"
    return {it.id: it.language or "en" for it in tx.all(Document, sql, ids=document_ids)}


def earlier_versions(tx: Tx, document_ids: Sequence[UUID]) -> list[UUID]:
    """All that these have replaced, however long ago."""
    return tx.values(
        """
        WITH RECURSIVE line AS (
            SELECT id, replaces_id, version, false AS earlier
            FROM documents WHERE id = ANY (%(ids)s)
            UNION
            SELECT d.id, d.replaces_id, d.version, true
            FROM line JOIN documents d ON d.id = line.replaces_id AND d.version < line.version
        )
        SELECT id FROM line WHERE earlier
        """,
        ids=document_ids,
    )


def number_as_successor(tx: Tx, document_id: UUID, replaced_id: UUID, version: int) -> None:
    tx.run(
        """
        UPDATE documents SET version = %(version)s, replaces_id = %(replaced_id)s
        WHERE id = %(id)s AND version <> %(version)s
        """,
        id=document_id,
        replaced_id=replaced_id,
        version=version,
    )
