"""SQL on the links that set up an organisation's first admin, and on its own choices."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from skillnet.base.db.database import Tx


def replace_setup_link(tx: Tx, token_hash: bytes, lifetime: timedelta) -> None:
    tx.run("DELETE FROM setup_links")
    tx.run(
        "INSERT INTO setup_links (token_hash, expires_at) VALUES (%(hash)s, now() + %(lifetime)s)",
        hash=token_hash,
        lifetime=lifetime,
    )


def setup_link_organization(tx: Tx, token_hash: bytes) -> UUID | None:
    found: UUID | None = tx.value("SELECT setup_link_organization(%(hash)s)", hash=token_hash)
    return found


def use_up_setup_link(tx: Tx) -> bool:
    return bool(tx.run("DELETE FROM setup_links"))


def list_columns(tx: Tx) -> dict[str, Any]:
    return dict(tx.value("SELECT list_columns FROM organizations"))
