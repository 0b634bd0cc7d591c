"""SQL on an organisation's provider, and on the people who are linked to it."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.people.actor import Role
from skillnet.people.sso.provider import EMAIL, Identity, Provider

# Conditions on `users u`. An employee with no address is on the shop floor, and keeps their code.
IS_LINKED = "u.id IN (SELECT user_id FROM identities)"
MUST_USE_PROVIDER = """(
    u.role IN (SELECT unnest(required_roles) FROM identity_providers)
    AND (u.role <> 'employee' OR u.email IS NOT NULL))"""
_HAS_ACCESS = """
    u.active AND (u.leaving_date IS NULL OR NOT last_day_is_over(u.org_id, u.site, u.leaving_date))
"""


def any_exists(tx: Tx) -> bool:
    return bool(tx.value("SELECT any_identity_provider()"))


def organization_named(tx: Tx, slug: str | None) -> UUID | None:
    found: UUID | None = tx.value("SELECT provider_organization(%(slug)s)", slug=slug)
    return found


def find(tx: Tx) -> Provider | None:
    """It cannot be replaced until the transaction ends."""
    return tx.first(Provider, "SELECT * FROM identity_providers FOR SHARE")


def save(tx: Tx, provider: Provider) -> None:
    tx.run(
        """
        INSERT INTO identity_providers (issuer, client_id, encrypted_secret, claim)
        VALUES (%(issuer)s, %(client_id)s, %(encrypted_secret)s, %(claim)s)
        ON CONFLICT (org_id) DO UPDATE SET issuer = excluded.issuer, claim = excluded.claim,
            client_id = excluded.client_id, encrypted_secret = excluded.encrypted_secret
        """,
        **dict(provider),
    )


def delete(tx: Tx) -> bool:
    return bool(tx.run("DELETE FROM identity_providers"))


def required_roles(tx: Tx) -> list[Role]:
    return tx.values("SELECT unnest(required_roles) FROM identity_providers")


def set_required_roles(tx: Tx, roles: Sequence[Role]) -> None:
    tx.run("UPDATE identity_providers SET required_roles = %(roles)s", roles=roles)


def bound_among(tx: Tx, user_ids: Sequence[UUID]) -> set[UUID]:
    """Those who must sign in through the provider."""
    sql = f"SELECT id FROM users u WHERE id = ANY (%(ids)s) AND {MUST_USE_PROVIDER}"
    return set(tx.values(sql, ids=user_ids))


def bound_with_role(tx: Tx, roles: Sequence[Role]) -> list[UUID]:
    sql = f"SELECT id FROM users u WHERE role = ANY (%(roles)s) AND {MUST_USE_PROVIDER}"
    return tx.values(sql, roles=roles)


def shut_out_with_role(tx: Tx, roles: Sequence[Role]) -> list[str]:
    """The names of those who must use the provider, and have no address for it to know them by."""
    return tx.values(
        f"""
        SELECT full_name FROM users u
        WHERE role = ANY (%(roles)s) AND {MUST_USE_PROVIDER} AND {_HAS_ACCESS}
          AND email IS NULL AND NOT {IS_LINKED}
          AND EXISTS (SELECT FROM identity_providers WHERE claim = %(email)s)
        ORDER BY name_key
        """,
        roles=roles,
        email=EMAIL,
    )


def linked_to(tx: Tx, identity: Identity) -> UUID | None:
    found: UUID | None = tx.value(
        "SELECT user_id FROM identities WHERE (issuer, subject) = (%(issuer)s, %(subject)s)",
        issuer=identity.issuer,
        subject=identity.subject,
    )
    return found


def is_linked(tx: Tx, user_id: UUID) -> bool:
    return bool(tx.value(f"SELECT {IS_LINKED} FROM users u WHERE id = %(id)s", id=user_id))


def count_linked(tx: Tx) -> int:
    return int(tx.value(f"SELECT count(*) FROM users u WHERE active AND {IS_LINKED}"))


def has_access(tx: Tx, user_id: UUID) -> bool:
    return bool(tx.value(f"SELECT {_HAS_ACCESS} FROM users u WHERE id = %(id)s", id=user_id))


def with_username(tx: Tx, username: str) -> UUID | None:
    """Only ASCII letters lose their case, or the Kelvin sign would pass for someone's K."""
    found: UUID | None = tx.value(
        f"""
        SELECT id FROM users u WHERE {_HAS_ACCESS} AND lower(%(name)s COLLATE "C")
            IN (lower(email COLLATE "C"), lower(employee_number COLLATE "C"))
        """,
        name=username,
    )
    return found


def link(tx: Tx, user_id: UUID, identity: Identity) -> bool:
    """False if either is linked already."""
    sql = """
        INSERT INTO identities (user_id, issuer, subject) VALUES (%(id)s, %(issuer)s, %(subject)s)
        ON CONFLICT DO NOTHING
    """
    return bool(tx.run(sql, id=user_id, issuer=identity.issuer, subject=identity.subject))


def unlink(tx: Tx, user_id: UUID) -> bool:
    return bool(tx.run("DELETE FROM identities WHERE user_id = %(id)s", id=user_id))


def unlink_everyone(tx: Tx) -> None:
    tx.run("DELETE FROM identities")
