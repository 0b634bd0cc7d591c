"""SQL on API tokens."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Window
from skillnet.people.api_tokens.token import ApiToken, NewToken, TokenDeed
from skillnet.people.days import TODAY

# A last day can be over before anyone has marked the leaver.
_TOKENS = f"""
    SELECT t.*, u.full_name AS created_by_name, coalesce(t.ended, CASE
               WHEN u.id IS NULL OR NOT u.active OR u.role <> 'admin' OR u.leaving_date < {TODAY}
                   THEN 'maker_left'
               WHEN t.expires_at <= %(now)s THEN 'expired' ELSE 'active' END) AS status
    FROM api_tokens t LEFT JOIN users u ON u.id = t.created_by
"""


def insert(tx: Tx, form: NewToken, token_hash: bytes, by: UUID, now: datetime) -> None:
    tx.run(
        """
        INSERT INTO api_tokens (name, scopes, token_hash, created_by, created_at, expires_at)
        VALUES (%(name)s, %(scopes)s, %(hash)s, %(by)s, %(now)s,
                %(now)s + make_interval(days => %(days)s))
        """,
        name=form.name,
        scopes=sorted(set(form.scopes)),
        days=form.expires_in_days,
        hash=token_hash,
        by=by,
        now=now,
    )


def organization_of(tx: Tx, token_hash: bytes) -> UUID | None:
    org_id: UUID | None = tx.value("SELECT token_organization(%(hash)s)", hash=token_hash)
    return org_id


def with_hash(tx: Tx, token_hash: bytes, now: datetime) -> ApiToken:
    return tx.one(ApiToken, f"{_TOKENS} WHERE t.token_hash = %(hash)s", hash=token_hash, now=now)


def find(tx: Tx, token_id: UUID, now: datetime) -> ApiToken | None:
    return tx.first(ApiToken, f"{_TOKENS} WHERE t.id = %(id)s", id=token_id, now=now)


def active_first(tx: Tx, most: int, now: datetime) -> list[ApiToken]:
    sql = f"SELECT * FROM ({_TOKENS}) t ORDER BY status <> 'active', created_at DESC LIMIT %(most)s"
    return tx.all(ApiToken, sql, most=most, now=now)


def note_use(tx: Tx, token_id: UUID, now: datetime) -> None:
    """At most one write a minute, so that a busy script's requests do not queue on the row."""
    tx.run(
        """
        UPDATE api_tokens SET last_used_at = %(now)s
        WHERE id = %(id)s AND (last_used_at IS NULL OR last_used_at < %(now)s - interval '1 minute')
        """,
        id=token_id,
        now=now,
    )


def revoke(tx: Tx, token_id: UUID) -> bool:
    sql = "UPDATE api_tokens SET ended = 'revoked' WHERE id = %(id)s AND ended IS NULL"
    return bool(tx.run(sql, id=token_id))


def end_those_of_former_admins(tx: Tx) -> None:
    """For good: making the person an admin again brings no token back."""
    tx.run(
        """
        UPDATE api_tokens t SET ended = 'maker_left' FROM users u
        WHERE u.id = t.created_by AND t.ended IS NULL AND NOT (u.active AND u.role = 'admin')
        """
    )


def deeds(tx: Tx, token_id: UUID, window: Window) -> list[TokenDeed]:
    return tx.all(
        TokenDeed,
        """
        SELECT a.*, p.full_name AS person_name,
               CASE WHEN a.action = 'people_imported' THEN a.detail END AS counts
        FROM audit_log a LEFT JOIN users p ON p.id = (a.detail ->> 'user_id')::uuid
        WHERE a.token_id = %(id)s
          AND (%(cursor)s::uuid IS NULL OR (a.created_at, a.id) <
               (SELECT created_at, id FROM audit_log WHERE id = %(cursor)s))
        ORDER BY a.created_at DESC, a.id DESC LIMIT %(fetch)s
        """,
        id=token_id,
        cursor=window.cursor,
        fetch=window.fetch,
    )
