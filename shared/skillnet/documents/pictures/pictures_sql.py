"""SQL on pictures, and on the manuals that hold them."""

from collections.abc import Collection, Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.documents.sections import Picture


class StoredPicture(Picture):
    webp: bytes


def find(tx: Tx, name: str) -> Picture | None:
    sql = "SELECT hash, look, width, height, alt FROM pictures WHERE hash = %(hash)s"
    return tx.first(Picture, sql, hash=name)


def webp(tx: Tx, name: str) -> bytes:
    return bytes(tx.value("SELECT webp FROM pictures WHERE hash = %(hash)s", hash=name))


def looks(tx: Tx, hashes: Collection[str]) -> set[str]:
    sql = "SELECT look FROM pictures WHERE hash = ANY (%(hashes)s)"
    return set(tx.values(sql, hashes=list(hashes)))


def nearest(
    tx: Tx, sketch: Sequence[int], within: float, most: int, outside: UUID
) -> list[StoredPicture]:
    """Among the pictures that the manual `outside` does not hold."""
    return tx.all(
        StoredPicture,
        """
        SELECT hash, look, width, height, alt, webp FROM pictures p
        WHERE NOT EXISTS (SELECT FROM document_pictures
                          WHERE document_id = %(outside)s AND hash = p.hash)
          AND sketch <-> %(sketch)s::real[]::vector <= %(within)s
        ORDER BY sketch <-> %(sketch)s::real[]::vector LIMIT %(most)s
        """,
        sketch=sketch,
        within=within,
        most=most,
        outside=outside,
    )


def insert(tx: Tx, picture: Picture, sketch: Sequence[int], file: bytes) -> None:
    tx.run(
        """
        INSERT INTO pictures (hash, look, sketch, width, height, alt, webp)
        VALUES (%(hash)s, %(look)s, %(sketch)s::real[]::vector, %(width)s, %(height)s, %(alt)s,
                %(webp)s)
        ON CONFLICT DO NOTHING
        """,
        **dict(picture) | {"look": picture.identity},
        sketch=sketch,
        webp=file,
    )


def replace_alt(tx: Tx, name: str, alt: str, was: str | None) -> bool:
    """False if it no longer is `was`."""
    return bool(
        tx.run(
            """
            UPDATE pictures SET alt = %(alt)s
            WHERE hash = %(hash)s AND (%(was)s::text IS NULL OR alt IN (%(was)s, %(alt)s))
            """,
            hash=name,
            alt=alt,
            was=was,
        )
    )


def add_to_document(tx: Tx, document_id: UUID, hashes: Collection[str]) -> None:
    tx.run(
        """
        INSERT INTO document_pictures (document_id, hash)
        SELECT %(id)s, unnest(%(hashes)s::text[]) ON CONFLICT DO NOTHING
        """,
        id=document_id,
        hashes=list(hashes),
    )
