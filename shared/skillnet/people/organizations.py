"""Creating an organisation and its first admin."""

from datetime import timedelta
from uuid import UUID, uuid4

from skillnet.base import tenants
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, Forbidden, Invalid
from skillnet.base.platform import Platform
from skillnet.base.values import Title, Value
from skillnet.people import organizations_sql, people, people_sql, time_zones
from skillnet.people.people import Account, NewPerson
from skillnet.people.secrets import hash_token, new_token
from skillnet.people.sessions import Name, Session, Source, open_session, slug_of
from skillnet.people.time_zones import OrganizationUpdate, ZoneName

SETUP_LINK_LIFETIME = timedelta(days=3)


class NewOrganization(Value):
    name: Title
    # Without one, a one-time link lets a person choose their own password.
    admin: Account | None = None
    # For a stage's first start: act only while nobody could sign in.
    only_if_none: bool = False


class Founded(Value):
    org_id: UUID
    slug: str
    setup_link: str | None


class FirstAdmin(Account):
    token: Name
    organization_name: Title | None = None
    time_zone: ZoneName | None = None


def create(platform: Platform, form: NewOrganization) -> Founded | None:
    """Asking again for one that has no admin yet gives a fresh link, as links get lost."""
    slug = _required_slug(form.name)
    for org_id in tenants.ids(platform.db):
        with platform.db.tenant(org_id) as tx:
            meant = form.only_if_none or tenants.slug(tx) == slug
            if meant and not people_sql.staying_admins(tx):
                return _provide_admin(platform, tx, form.admin)
        if form.only_if_none:
            return None
    with platform.db.tenant(uuid4()) as tx:
        if not tenants.insert(tx, form.name, slug):
            raise _taken(form.name)
        return _provide_admin(platform, tx, form.admin)


def set_up(platform: Platform, form: FirstAdmin, source: Source) -> Session:
    spent = Forbidden("setup_link_invalid", "This set-up link has been used or has expired.")
    with platform.db.no_tenant() as tx:
        org_id = organizations_sql.setup_link_organization(tx, hash_token(form.token))
    if org_id is None:
        raise spent
    with platform.db.tenant(org_id) as tx:
        if not organizations_sql.use_up_setup_link(tx):
            raise spent
        name = form.organization_name
        if name and not tenants.change(tx, name=name, slug=_required_slug(name)):
            raise _taken(name)
        admin_id = _add_admin(tx, form)
        if form.time_zone:
            time_zones.choose(tx, admin_id, OrganizationUpdate(time_zone=form.time_zone))
        return open_session(tx, admin_id, source)


def _required_slug(name: str) -> str:
    if slug := slug_of(name):
        return slug
    raise Invalid("name_needed", "An organisation's name needs a letter or a digit.")


def _taken(name: str) -> Conflict:
    return Conflict("organization_exists", f"An organisation called {name} exists.")


def _provide_admin(platform: Platform, tx: Tx, admin: Account | None) -> Founded:
    link = None
    if admin:
        organizations_sql.use_up_setup_link(tx)
        _add_admin(tx, admin)
    else:
        token = new_token()
        organizations_sql.replace_setup_link(tx, hash_token(token), SETUP_LINK_LIFETIME)
        # In the fragment, which no server or proxy logs.
        link = f"{platform.settings.origins[0]}/setup#{token}"
    return Founded(org_id=tx.org_id, slug=tenants.slug(tx), setup_link=link)


def _add_admin(tx: Tx, account: Account) -> UUID:
    form = NewPerson(
        email=account.email, full_name=account.full_name, password=account.password, role="admin"
    )
    return people.add(tx, form).id
