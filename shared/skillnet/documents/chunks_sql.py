"""SQL on chunks and their vectors."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.base.languages import language_name, primary
from skillnet.base.text import fold
from skillnet.base.values import Language
from skillnet.documents.chunks import Chunk
from skillnet.documents.sections import PATH_SEPARATOR

# Postgres names its stemmers after their languages. Without one, words match as they are written.
STEMMER = """
    coalesce((SELECT oid FROM pg_ts_config WHERE cfgname = %(stemmer)s), 'simple'::regconfig)
    ::regconfig
"""
_LACKS_VECTORS = "(embedding_model IS DISTINCT FROM %(model)s OR sentence_embeddings IS NULL)"


def stemmer_of(language: Language) -> str:
    return language_name(primary(language)).lower()


def insert(tx: Tx, document_id: UUID, chunks: Sequence[Chunk], language: Language) -> None:
    """Words are kept without their accents too, as people type them."""
    headed = [f"{each.section.rpartition(PATH_SEPARATOR)[2]} {each.text}" for each in chunks]
    tx.run(
        f"""
        INSERT INTO chunks (document_id, position, section, block, page, text, lexemes)
        SELECT %(id)s, position, section, block, page, text, strip(to_tsvector({STEMMER}, words))
        FROM jsonb_to_recordset(%(chunks)s)
             AS given (position int, section text, block int, page int, text text, words text)
        """,
        id=document_id,
        stemmer=stemmer_of(language),
        chunks=as_json(
            [
                dict(chunk, words=text if text.isascii() else f"{text} {fold(text)}")
                for chunk, text in zip(chunks, headed, strict=True)
            ]
        ),
    )


def delete_if_cut_by_size(tx: Tx, document_id: UUID) -> bool:
    """Whether an earlier release had stored them."""
    sql = "DELETE FROM chunks WHERE document_id = %(id)s AND block IS NULL"
    return bool(tx.run(sql, id=document_id))


def without_vectors(tx: Tx, document_id: UUID, model: str, most: int) -> list[Chunk]:
    return tx.all(
        Chunk,
        f"""
        SELECT position, section, block, page, text FROM chunks
        WHERE document_id = %(id)s AND {_LACKS_VECTORS} ORDER BY position LIMIT %(most)s
        """,
        id=document_id,
        model=model,
        most=most,
    )


def unfinished(tx: Tx, document_ids: Sequence[UUID] | None, model: str | None) -> list[UUID]:
    """Among these, or else among all that no later version has replaced."""
    return tx.values(
        f"""
        SELECT id FROM documents d
        WHERE coalesce(id = ANY (%(ids)s::uuid[]), NOT EXISTS (
                  SELECT FROM documents WHERE replaces_id = d.id AND version > d.version))
          AND EXISTS (
              SELECT FROM chunks WHERE document_id = d.id
              AND (block IS NULL OR (%(model)s::text IS NOT NULL AND {_LACKS_VECTORS})))
        """,
        ids=document_ids,
        model=model,
    )


def store_vectors(
    tx: Tx, document_id: UUID, chunk: Chunk, model: str, vectors: Sequence[list[float]]
) -> None:
    """`vectors` are those of `Chunk.to_embed`, in its order."""
    whole, *of_sentences = map(tx.vector, vectors)
    tx.run(
        """
        UPDATE chunks
        SET embedding = %(whole)s, sentence_embeddings = %(sentences)s, embedding_model = %(model)s
        WHERE document_id = %(id)s AND position = %(position)s
        """,
        id=document_id,
        position=chunk.position,
        model=model,
        whole=whole,
        sentences=of_sentences,
    )
