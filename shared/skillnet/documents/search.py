"""Finding passages: full-text search and exact vector search, joined by their ranks."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.llm.interface import Embeddings
from skillnet.base.values import Value
from skillnet.documents.chunks_sql import TEXT_SEARCH


class Passage(Value):
    document_id: UUID
    filename: str
    section: str
    page: int | None
    text: str
    # The share of the query's word stems that it holds, stop words aside.
    overlap: float


def passages(
    tx: Tx,
    query: str,
    embedded: Embeddings | None,
    document_ids: Sequence[UUID],
    favoured_sections: Sequence[str] = (),
    most: int = 6,
) -> list[Passage]:
    """Vectors of another model are not comparable, so those chunks rank by their words alone."""
    return tx.all(
        Passage,
        """
        WITH asked AS (
            SELECT id, filename,
                   tsvector_to_array(to_tsvector(
                       coalesce(%(configs)s ->> split_part(language, '-', 1), 'simple')::regconfig,
                       %(query)s)) AS stems
            FROM documents WHERE id = ANY (%(document_ids)s)
        ), measured AS (
            SELECT c.document_id, c.position, a.filename, c.section, c.page, c.text,
                   (length(c.lexemes) - length(ts_delete(c.lexemes, a.stems)))::real
                       / greatest(cardinality(a.stems), 1) AS overlap,
                   CASE WHEN c.embedding_model = %(model)s
                        THEN c.embedding <=> %(vector)s::text::vector END AS distance
            FROM chunks c JOIN asked a ON a.id = c.document_id
        )
        SELECT * FROM measured
        ORDER BY CASE WHEN overlap > 0 THEN 1.0 / (10 + rank() OVER (ORDER BY overlap DESC))
                      ELSE 0 END
               + CASE WHEN distance <> 'NaN' THEN 1.0 / (20 + rank() OVER (ORDER BY distance))
                      ELSE 0 END
               + CASE WHEN section = ANY (%(favoured)s) THEN 0.01 ELSE 0 END DESC,
                 document_id, position
        LIMIT %(most)s
        """,
        configs=dict(TEXT_SEARCH),
        query=query,
        document_ids=document_ids,
        model=embedded.model if embedded else None,
        vector=str(embedded.vectors[0]) if embedded else None,
        favoured=favoured_sections,
        most=most,
    )
