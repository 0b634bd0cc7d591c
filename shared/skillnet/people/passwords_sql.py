"""SQL on passwords, and on the codes that let a person choose one."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx


def stored_hash(tx: Tx, user_id: UUID) -> str | None:
    found: str | None = tx.value("SELECT password_hash FROM users WHERE id = %(id)s", id=user_id)
    return found


def set_hash(tx: Tx, user_id: UUID, password_hash: str) -> None:
    sql = "UPDATE users SET password_hash = %(hash)s WHERE id = %(id)s"
    tx.run(sql, id=user_id, hash=password_hash)


def shut_out(tx: Tx, user_ids: Sequence[UUID], but_session: UUID | None = None) -> None:
    """Ends their sessions, with the sockets, and voids their codes."""
    tx.run("DELETE FROM sign_in_codes WHERE user_id = ANY (%(ids)s)", ids=user_ids)
    tx.run(
        "DELETE FROM sessions WHERE user_id = ANY (%(ids)s) AND id IS DISTINCT FROM %(kept)s",
        ids=user_ids,
        kept=but_session,
    )


def replace_codes(
    tx: Tx, hashes: Mapping[UUID, bytes], issued_by: UUID, expires_at: datetime
) -> None:
    tx.run(
        """
        INSERT INTO sign_in_codes (user_id, code_hash, issued_by, expires_at)
        SELECT unnest(%(ids)s::uuid[]), unnest(%(hashes)s::bytea[]), %(issued_by)s, %(expires_at)s
        ON CONFLICT (org_id, user_id) DO UPDATE
        SET code_hash = excluded.code_hash, issued_by = excluded.issued_by,
            expires_at = excluded.expires_at
        """,
        ids=list(hashes),
        hashes=list(hashes.values()),
        issued_by=issued_by,
        expires_at=expires_at,
    )


def use_up_code(tx: Tx, user_id: UUID, code_hash: bytes, now: datetime) -> UUID | None:
    """Who issued it, if it was good."""
    issued_by: UUID | None = tx.value(
        """
        DELETE FROM sign_in_codes
        WHERE user_id = %(id)s AND code_hash = %(hash)s AND expires_at > %(now)s
        RETURNING issued_by
        """,
        id=user_id,
        hash=code_hash,
        now=now,
    )
    return issued_by
