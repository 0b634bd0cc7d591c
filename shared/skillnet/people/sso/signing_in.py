"""Signing in through the provider, and linking a person to it the first time."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Forbidden, Invalid
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.people import audit_log, sessions
from skillnet.people.sessions import Name, Session, Source
from skillnet.people.sso import confirming, providers_sql, setting_up, trips
from skillnet.people.sso.provider import Identity, Provider
from skillnet.people.sso.trips import Departure, Return


class SsoOffer(Value):
    offered: bool
    needs_organization: bool


class SsoStart(Value):
    organization: Name | None = None


def offer(platform: Platform) -> SsoOffer:
    with platform.db.no_tenant() as tx:
        return SsoOffer(
            offered=providers_sql.any_exists(tx),
            needs_organization=providers_sql.organization_named(tx, None) is None,
        )


def start(platform: Platform, form: SsoStart, origin: str, afresh: bool) -> Departure:
    """`afresh` is for when the provider's open session may be someone else's, or the wrong one."""
    slug = sessions.slug_of(form.organization or "") or None
    if org_id := platform.db.look_up(lambda tx: providers_sql.organization_named(tx, slug)):
        with platform.db.tenant(org_id) as tx:
            provider = providers_sql.find(tx)
        if provider:
            return trips.begin(platform, org_id, provider, origin, afresh=afresh)
    raise Invalid("sso_not_offered", "No organisation of that name has single sign-on.")


def finish(
    platform: Platform, cookie: str | None, form: Return, source: Source, token: str | None
) -> Session:
    """`token` is the session that this browser has already."""
    trip, identity = trips.finish(platform, cookie, form)
    present = None
    if trip.tried_by:
        # It may have fallen due while the admin was at the provider.
        confirming.confirm(platform, token)
        present = sessions.holder_of(platform, token)
    with platform.db.tenant(form.org_id) as tx:
        if trip.tried_by:
            if present is None or present.id != trip.tried_by:
                raise trips.expired()
            setting_up.adopt(tx, present, trip.provider, identity)
            user_id = present.id
        elif providers_sql.find(tx) == trip.provider:
            user_id = _person_with(tx, trip.provider, identity)
        else:
            raise trips.expired()
        return confirming.open_session(
            platform, tx, user_id, source, trip.provider, identity.refresh_token
        )


def _person_with(tx: Tx, provider: Provider, identity: Identity) -> UUID:
    """A leaver stays linked, so their account opens nobody who inherits their address or number."""
    user_id = providers_sql.linked_to(tx, identity) or _link(tx, provider, identity)
    if not providers_sql.has_access(tx, user_id):
        raise _nobody()
    return user_id


def _link(tx: Tx, provider: Provider, identity: Identity) -> UUID:
    user_id = providers_sql.with_username(tx, identity.username_by(provider.claim))
    if user_id is None:
        raise _nobody()
    if providers_sql.link(tx, user_id, identity):
        audit_log.record(tx, user_id, "sso_linked", {"user_id": user_id})
    elif providers_sql.linked_to(tx, identity) != user_id:
        raise Forbidden(
            "sso_other_account",
            "You first signed in with another company account. An admin can unlink that one.",
        )
    return user_id


def _nobody() -> Forbidden:
    return Forbidden(
        "sso_nobody", "This company account belongs to nobody on the staff list. Ask an admin."
    )
