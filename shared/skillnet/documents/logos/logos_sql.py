"""SQL on the organisation's logo."""

from collections.abc import Mapping

from skillnet.base.db.database import Tx
from skillnet.documents.logos.shapes import Shape


def save(tx: Tx, version: str, shapes: Mapping[Shape, bytes]) -> None:
    """In one statement, so that two admins at once never leave a mix of their logos."""
    tx.run(
        """
        INSERT INTO logos (version, shape, png)
        SELECT %(version)s, * FROM unnest(%(shapes)s::text[], %(files)s::bytea[])
        ON CONFLICT (org_id, shape) DO UPDATE SET version = excluded.version, png = excluded.png
        """,
        version=version,
        shapes=list(shapes),
        files=list(shapes.values()),
    )


def delete(tx: Tx) -> bool:
    return bool(tx.run("DELETE FROM logos"))


def version(tx: Tx) -> str | None:
    found: str | None = tx.value("SELECT version FROM logos WHERE shape = 'logo'")
    return found


def png(tx: Tx, shape: Shape = "logo") -> bytes | None:
    found: bytes | None = tx.value("SELECT png FROM logos WHERE shape = %(shape)s", shape=shape)
    return found
