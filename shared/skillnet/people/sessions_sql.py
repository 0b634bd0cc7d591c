"""SQL for signing in, with the few lookups that must cross tenants."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.people.actor import Actor


class Candidate(Value):
    org_id: UUID
    user_id: UUID
    password_hash: str | None
    code_hash: bytes | None
    knows_device: bool


class StoredSession(Value):
    org_id: UUID
    id: UUID
    # It opens nothing while the provider's confirmation is overdue.
    by_provider: bool


class Tries(Value):
    tries: int
    first_try_at: datetime


def candidates(tx: Tx, username: str, organization: str | None, device: bytes) -> list[Candidate]:
    return tx.all(
        Candidate,
        "SELECT * FROM sign_in_accounts(%(username)s, %(organization)s, %(device)s)",
        username=username,
        organization=organization,
        device=device,
    )


def count_try(tx: Tx, key: bytes, now: datetime) -> Tries:
    return tx.one(
        Tries,
        """
        INSERT INTO sign_in_tries AS t VALUES (%(key)s, 1, %(now)s)
        ON CONFLICT (account_hash) DO UPDATE SET tries = t.tries + 1,
            first_try_at = CASE t.tries WHEN 0 THEN %(now)s ELSE t.first_try_at END
        RETURNING tries, first_try_at
        """,
        key=key,
        now=now,
    )


def take_back_try(tx: Tx, key: bytes) -> None:
    sql = "UPDATE sign_in_tries SET tries = tries - 1 WHERE account_hash = %(key)s AND tries > 0"
    tx.run(sql, key=key)


def forget_tries(tx: Tx, keys: Sequence[bytes]) -> None:
    tx.run("DELETE FROM sign_in_tries WHERE account_hash = ANY (%(keys)s)", keys=keys)


def forget_tries_before(tx: Tx, moment: datetime) -> None:
    """It waits for no row, so it cannot deadlock with a count."""
    tx.run(
        """
        DELETE FROM sign_in_tries WHERE account_hash IN (
            SELECT account_hash FROM sign_in_tries WHERE first_try_at <= %(moment)s
            FOR UPDATE SKIP LOCKED)
        """,
        moment=moment,
    )


def remember_device(tx: Tx, user_id: UUID, token_hash: bytes, most: int) -> None:
    tx.run(
        """
        INSERT INTO known_devices (user_id, token_hash) VALUES (%(id)s, %(hash)s)
        ON CONFLICT (org_id, user_id, token_hash) DO UPDATE SET signed_in_at = excluded.signed_in_at
        """,
        id=user_id,
        hash=token_hash,
    )
    tx.run(
        """
        DELETE FROM known_devices WHERE user_id = %(id)s AND token_hash IN (
            SELECT token_hash FROM known_devices WHERE user_id = %(id)s
            ORDER BY signed_in_at DESC OFFSET %(most)s)
        """,
        id=user_id,
        most=most,
    )


def insert(tx: Tx, user_id: UUID, token_hash: bytes, lifetime: timedelta) -> None:
    tx.run("DELETE FROM sessions WHERE user_id = %(id)s AND expires_at < now()", id=user_id)
    tx.run(
        """
        INSERT INTO sessions (user_id, token_hash, expires_at)
        VALUES (%(user_id)s, %(token_hash)s, now() + %(lifetime)s)
        """,
        user_id=user_id,
        token_hash=token_hash,
        lifetime=lifetime,
    )


def delete(tx: Tx, session_id: UUID) -> None:
    tx.run("DELETE FROM sessions WHERE id = %(id)s", id=session_id)


def find(tx: Tx, token_hash: bytes) -> StoredSession | None:
    return tx.first(StoredSession, "SELECT * FROM find_session(%(hash)s)", hash=token_hash)


def confirm(tx: Tx, token_hash: bytes, encrypted_refresh_token: str, span: timedelta) -> None:
    tx.run(
        """
        UPDATE sessions SET confirm_by = now() + %(span)s, encrypted_refresh_token = %(encrypted)s
        WHERE token_hash = %(hash)s
        """,
        hash=token_hash,
        encrypted=encrypted_refresh_token,
        span=span,
    )


def lock_refresh_token_if_due(tx: Tx, session_id: UUID) -> str | None:
    found: str | None = tx.value(
        """
        SELECT encrypted_refresh_token FROM sessions WHERE id = %(id)s AND confirm_by <= now()
        FOR NO KEY UPDATE
        """,
        id=session_id,
    )
    return found


def session_holder(tx: Tx, token_hash: bytes) -> Actor | None:
    return tx.first(Actor, "SELECT * FROM session_holder(%(hash)s)", hash=token_hash)


def socket_holder(tx: Tx, socket_id: str) -> Actor | None:
    return tx.first(Actor, "SELECT * FROM socket_holder(%(id)s)", id=socket_id)
