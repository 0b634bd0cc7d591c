"""SQL for signing in, with the few lookups that must cross tenants."""

from datetime import datetime, timedelta
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.people.actor import Actor


class Candidate(Value):
    org_id: UUID
    user_id: UUID
    password_hash: str | None


class Tries(Value):
    tries: int
    first_try_at: datetime


def candidates(tx: Tx, username: str, organization: str | None) -> list[Candidate]:
    return tx.all(
        Candidate,
        "SELECT * FROM sign_in_candidates(%(username)s, %(organization)s)",
        username=username,
        organization=organization,
    )


def count_try(tx: Tx, account_hash: bytes, now: datetime, window: timedelta) -> Tries:
    tx.run("DELETE FROM sign_in_tries WHERE first_try_at <= %(since)s", since=now - window)
    return tx.one(
        Tries,
        """
        INSERT INTO sign_in_tries VALUES (%(account)s, 1, %(now)s)
        ON CONFLICT (account_hash) DO UPDATE SET tries = sign_in_tries.tries + 1
        RETURNING tries, first_try_at
        """,
        account=account_hash,
        now=now,
    )


def forget_tries(tx: Tx, account_hash: bytes) -> None:
    tx.run("DELETE FROM sign_in_tries WHERE account_hash = %(account)s", account=account_hash)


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


def session_holder(tx: Tx, token_hash: bytes) -> Actor | None:
    return tx.first(Actor, "SELECT * FROM session_holder(%(hash)s)", hash=token_hash)


def socket_holder(tx: Tx, socket_id: str) -> Actor | None:
    return tx.first(Actor, "SELECT * FROM socket_holder(%(id)s)", id=socket_id)
