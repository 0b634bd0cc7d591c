"""SQL that measures passages against a question, and lists them."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.llm.interface import Embeddings
from skillnet.base.values import Language
from skillnet.documents.chunks_sql import STEMMER, stemmer_of
from skillnet.documents.ranking import Measured, Passage

# Only so many have their sentences compared, which are most of the stored vectors.
_SHORTLIST = 100
_PASSAGE = """
    c.document_id, d.filename, d.language, c.position, c.section, c.block, c.page, c.text
"""


def measured(
    tx: Tx,
    document_ids: Sequence[UUID],
    language: Language,
    question: str,
    embedded: Embeddings | None,
    weight_of_words: float,
) -> list[Measured]:
    """Vectors of another model are not comparable, so those chunks have only their words."""
    return tx.all(
        Measured,
        f"""
        WITH asked AS MATERIALIZED (
            SELECT tsvector_to_array(to_tsvector({STEMMER}, %(question)s)) AS stems
        ), scanned AS MATERIALIZED (
            SELECT document_id, position,
                   CASE WHEN embedding_model = %(model)s
                        THEN nullif(1 - (embedding <=> %(vector)s), 'NaN') END AS whole,
                   tsvector_to_array(ts_delete(lexemes, tsvector_to_array(
                       ts_delete(lexemes, (TABLE asked))))) AS held
            FROM chunks WHERE document_id = ANY (%(ids)s)
        ), totals AS MATERIALIZED (
            -- In a manual of a few passages the mean would be the answer itself, so it is damped.
            SELECT count(*) AS passages, coalesce(sum(whole) / (count(whole) + 3), 0) AS usual
            FROM scanned
        ), rarities AS (
            -- BM25's inverse document frequency.
            SELECT stem, ln((passages + 1) / (coalesce(uses, 0) + 0.5))::float AS rarity
            FROM totals, asked, unnest(stems) AS stem
            LEFT JOIN (SELECT stem, count(*) AS uses FROM scanned, unnest(held) AS stem GROUP BY 1)
                AS used USING (stem)
        ), shares AS MATERIALIZED (
            SELECT array_agg(stem) AS stems, array_agg(rarity) AS rarities, sum(rarity) AS total
            FROM rarities
        ), shortlist AS (
            SELECT document_id, position, whole, words
            FROM scanned, shares, LATERAL (
                SELECT coalesce(sum(rarities[array_position(stems, stem)]) / total, 0) AS words
                FROM unnest(held) AS stem
            ) AS shared
            WHERE whole IS NOT NULL OR words > 0
            ORDER BY coalesce(whole, 0) + %(weight)s * words DESC, document_id, position
            LIMIT {_SHORTLIST}
        )
        SELECT {_PASSAGE}, whole, words, usual,
               CASE WHEN whole IS NOT NULL THEN (
                   SELECT max(nullif(1 - (it <=> %(vector)s), 'NaN'))
                   FROM unnest(c.sentence_embeddings) AS it
               ) END AS best_sentence
        FROM totals, shortlist JOIN chunks c USING (document_id, position)
        JOIN documents d ON d.id = c.document_id
        """,
        ids=document_ids,
        stemmer=stemmer_of(language),
        question=question,
        model=embedded.model if embedded else None,
        vector=tx.vector(embedded.vectors[0] if embedded else [1.0]),
        weight=weight_of_words,
    )


def of_sections(
    tx: Tx, document_id: UUID, sections: Sequence[str], most_characters: int
) -> list[Passage]:
    """In the manual's order, for as long as they fit."""
    return tx.all(
        Passage,
        f"""
        SELECT * FROM (
            SELECT {_PASSAGE}, sum(length(c.text)) OVER (ORDER BY c.position) AS so_far
            FROM chunks c JOIN documents d ON d.id = c.document_id
            WHERE d.id = %(id)s AND c.section = ANY (%(sections)s)
        ) AS passages WHERE so_far <= %(most)s ORDER BY position
        """,
        id=document_id,
        sections=sections,
        most=most_characters,
    )


def of_small_manuals(
    tx: Tx, document_ids: Sequence[UUID], most_each: int, most_in_all: int
) -> list[Passage]:
    """Whole manuals of at most so many characters, in the order given, for as long as they fit."""
    return tx.all(
        Passage,
        f"""
        WITH small AS (
            SELECT id, place, sum(size) OVER (ORDER BY place) AS so_far
            FROM unnest(%(ids)s::uuid[]) WITH ORDINALITY AS given (id, place),
                 LATERAL (SELECT sum(length(text)) AS size FROM chunks WHERE document_id = id) AS s
            WHERE size <= %(each)s
        )
        SELECT {_PASSAGE} FROM small JOIN documents d USING (id)
        JOIN chunks c ON c.document_id = d.id
        WHERE so_far <= %(all)s ORDER BY place, c.position
        """,
        ids=document_ids,
        each=most_each,
        all=most_in_all,
    )
