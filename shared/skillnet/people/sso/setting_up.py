"""An admin's choice of provider. Settings are saved only once they have signed that admin in."""

from typing import Annotated
from urllib.parse import urlencode
from uuid import UUID

from pydantic import Field, StringConstraints

from skillnet.base import tenants
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, Forbidden, Invalid
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.people import audit_log, passwords_sql, people, people_sql
from skillnet.people.actor import Actor, Role
from skillnet.people.changes import lock_staff, require_an_admin
from skillnet.people.names import first_few
from skillnet.people.sso import providers_sql, trips
from skillnet.people.sso.provider import EMAIL, SECRET_PURPOSE, Identity, Provider
from skillnet.people.sso.trips import Departure

# Short enough, and plain enough, to travel in one cookie.
_PLAIN = StringConstraints(strip_whitespace=True, pattern=r"^\s*[!-~]+\s*$")


class ProviderForm(Value):
    issuer: Annotated[str, _PLAIN, Field(max_length=300)]
    client_id: Annotated[str, _PLAIN, Field(max_length=200)]
    # Without one, the saved secret stays.
    client_secret: Annotated[str, _PLAIN, Field(max_length=500)] | None = None
    claim: Annotated[str, _PLAIN, Field(max_length=100)] = EMAIL


class SavedProvider(Value):
    issuer: str
    client_id: str
    claim: str
    required_roles: list[Role]
    linked_people: int


class SsoSettings(Value):
    # For the provider's list of allowed addresses.
    redirect_uri: str
    # Where people begin, with no need to type the organisation's name.
    sign_in_url: str
    provider: SavedProvider | None


class RequiredRoles(Value):
    required_roles: tuple[Role, ...] = Field(max_length=20)


def read(platform: Platform, admin: Actor, origin: str) -> SsoSettings:
    with platform.db.tenant(admin.org_id) as tx:
        saved = None
        if provider := providers_sql.find(tx):
            saved = SavedProvider(
                **provider.model_dump(exclude={"encrypted_secret"}),
                required_roles=providers_sql.required_roles(tx),
                linked_people=providers_sql.count_linked(tx),
            )
        return SsoSettings(
            redirect_uri=trips.redirect_uri(origin, admin.org_id),
            sign_in_url=f"{origin}/sso?{urlencode({'organization': tenants.slug(tx)})}",
            provider=saved,
        )


def try_out(platform: Platform, admin: Actor, form: ProviderForm, origin: str) -> Departure:
    with platform.db.tenant(admin.org_id) as tx:
        saved = providers_sql.find(tx)
    if form.client_secret:
        secret = platform.vault.encrypt(form.client_secret, admin.org_id, SECRET_PURPOSE)
    # The saved secret goes to no other address, where it could be read.
    elif saved and (saved.issuer, saved.client_id) == (form.issuer, form.client_id):
        secret = saved.encrypted_secret
    else:
        raise Invalid("sso_secret_needed", "Enter the client secret for this issuer and client ID.")
    provider = Provider(**form.model_dump(exclude={"client_secret"}), encrypted_secret=secret)
    return trips.begin(platform, admin.org_id, provider, origin, tried_by=admin.id)


def adopt(tx: Tx, admin: Actor, provider: Provider, identity: Identity) -> None:
    """The claim must name the admin even if they are linked, as others will depend on it."""
    admin.must_be("admin")
    lock_staff(tx)
    username = identity.username_by(provider.claim)
    if providers_sql.with_username(tx, username) != admin.id:
        raise Forbidden(
            "sso_not_you",
            f"The provider signed in {username}, which is not your address or number in SkillNet. "
            "Nothing was saved.",
            username=username,
        )
    before = providers_sql.find(tx)
    providers_sql.save(tx, provider)
    # Some providers give each client subjects of its own.
    if before and (before.issuer, before.client_id) != (provider.issuer, provider.client_id):
        providers_sql.unlink_everyone(tx)
    for user_id in filter(None, (admin.id, providers_sql.linked_to(tx, identity))):
        providers_sql.unlink(tx, user_id)
    providers_sql.link(tx, admin.id, identity)
    require_an_admin(tx)
    _log(tx, admin, "sso_saved", provider.model_dump(exclude={"encrypted_secret"}))


def require(platform: Platform, admin: Actor, form: RequiredRoles) -> None:
    """Whoever must now use the provider is signed out, and their code is void."""
    roles = sorted(set(form.required_roles))
    with platform.db.tenant(admin.org_id) as tx:
        lock_staff(tx)
        before = providers_sql.required_roles(tx)
        added = [role for role in roles if role not in before]
        if added and not providers_sql.is_linked(tx, admin.id):
            raise Conflict("sso_untried", "Sign in through the provider yourself first.")
        providers_sql.set_required_roles(tx, roles)
        if found := providers_sql.shut_out_with_role(tx, added):
            names = first_few(found)
            message = f"These people would have no way in. Add their email address first: {names}"
            raise Conflict("sso_without_address", message, names=names)
        passwords_sql.shut_out(tx, providers_sql.bound_with_role(tx, added), admin.session_id)
        require_an_admin(tx)
        if roles != before:
            _log(tx, admin, "sso_required", {"roles": roles})


def remove(platform: Platform, admin: Actor) -> None:
    with platform.db.tenant(admin.org_id) as tx:
        lock_staff(tx)
        if providers_sql.delete(tx):
            if not people_sql.staying_admins(tx):
                raise Conflict(
                    "sso_only_way_in",
                    "No admin has a password. Give one a sign-in code, and let them use it first.",
                )
            _log(tx, admin, "sso_removed", {})


def unlink(platform: Platform, admin: Actor, user_id: UUID) -> None:
    """Their next sign-in through the provider links them afresh."""
    with platform.db.tenant(admin.org_id) as tx:
        lock_staff(tx)
        people.require_in_charge_of(tx, admin, [user_id])
        if providers_sql.unlink(tx, user_id):
            require_an_admin(tx)
            passwords_sql.shut_out(tx, [user_id], admin.session_id)
            audit_log.record(tx, admin.id, "sso_unlinked", {"user_id": user_id})


def _log(tx: Tx, admin: Actor, action: str, detail: dict[str, object]) -> None:
    audit_log.record(tx, admin.id, action, detail, subject="organization")
