"""SQL on chunks and their vectors."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.base.languages import (
    primary,
)
from skillnet.base.llm.interface import Embeddings
from skillnet.base.values import Language
from skillnet.documents.chunks import Chunk

TEXT_SEARCH: dict[Language, str] = {"en": "english", "es": "spanish"}


def insert(tx: Tx, document_id: UUID, chunks: Sequence[Chunk], language: Language) -> None:
    tx.run(
        """
        INSERT INTO chunks (document_id, position, section, page, text, lexemes)
        SELECT %(id)s, position, section, page, text,
               to_tsvector(%(config)s::regconfig, section || ' ' || text)
        FROM jsonb_to_recordset(%(chunks)s)
             AS given (position int, section text, page int, text text)
        """,
        id=document_id,
        config=TEXT_SEARCH.get(primary(language), "simple"),
        chunks=as_json(chunks),
    )


def without_vector(tx: Tx, document_id: UUID, most: int) -> list[Chunk]:
    return tx.all(
        Chunk,
        """
        SELECT position, section, page, text FROM chunks
        WHERE document_id = %(id)s AND embedding IS NULL ORDER BY position LIMIT %(most)s
        """,
        id=document_id,
        most=most,
    )


def unfinished(tx: Tx, document_ids: Sequence[UUID]) -> list[UUID]:
    return tx.values(
        """
        SELECT DISTINCT document_id FROM chunks
        WHERE document_id = ANY (%(ids)s) AND embedding IS NULL
        """,
        ids=list(document_ids),
    )


def store_vectors(tx: Tx, document_id: UUID, chunks: Sequence[Chunk], made: Embeddings) -> None:
    tx.run(
        """
        UPDATE chunks SET embedding = given.vector::vector, embedding_model = %(model)s
        FROM jsonb_to_recordset(%(vectors)s) AS given (position int, vector text)
        WHERE document_id = %(id)s AND chunks.position = given.position
        """,
        id=document_id,
        model=made.model,
        vectors=as_json(
            [
                {"position": chunk.position, "vector": vector}
                for chunk, vector in zip(chunks, made.vectors, strict=True)
            ]
        ),
    )
