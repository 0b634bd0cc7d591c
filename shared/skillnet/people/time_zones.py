"""Choosing the time zone of the organisation, and of each site that lies in another."""

from typing import Annotated
from uuid import UUID

from pydantic import Field, StringConstraints

from skillnet.base import tenants
from skillnet.base.db.database import Tx
from skillnet.base.errors import Invalid
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.people import audit_log, time_zones_sql
from skillnet.people.actor import Actor
from skillnet.people.changes import lock_staff
from skillnet.people.people import Label
from skillnet.people.time_zones_sql import SiteZone

ZoneName = Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)]


class OrganizationSettings(Value):
    # Until one is chosen, days are those of UTC.
    time_zone: str | None
    # Only those with a zone of their own.
    sites: list[SiteZone]


class SiteZoneChange(Value):
    site: Label
    # Null returns the site to the organisation's zone.
    time_zone: ZoneName | None


class OrganizationUpdate(Value):
    # May be left out when `sites` are sent.
    time_zone: ZoneName | None = None
    # A site that is not named keeps its zone.
    sites: tuple[SiteZoneChange, ...] = Field((), max_length=2000)


def read(platform: Platform, admin: Actor) -> OrganizationSettings:
    with platform.db.tenant(admin.org_id) as tx:
        return _settings(tx)


def update(platform: Platform, admin: Actor, form: OrganizationUpdate) -> OrganizationSettings:
    with platform.db.tenant(admin.org_id) as tx:
        return choose(tx, admin.id, form)


def choose(tx: Tx, admin_id: UUID, form: OrganizationUpdate) -> OrganizationSettings:
    known = {name.lower(): name for name in time_zones_sql.region_names(tx)}

    def spelled(name: str) -> str:
        if found := known.get(name.lower()):
            return found
        message = f"“{name}” is not a region's time zone. Give a name such as Europe/Madrid."
        raise Invalid("unknown_time_zone", message, name=name)

    # Deadlines are worked out under this lock, from the zones.
    lock_staff(tx)
    before = _settings(tx)
    if form.time_zone is not None or not form.sites:
        tenants.change(tx, time_zone=spelled(form.time_zone or ""))
    for change in form.sites:
        if change.time_zone is None:
            time_zones_sql.clear_site(tx, change.site)
        else:
            time_zones_sql.set_site(tx, change.site, spelled(change.time_zone))
    after = _settings(tx)
    if after != before:
        detail = {"before": before, "after": after}
        audit_log.record(tx, admin_id, "time_zones_changed", detail, subject="organization")
    return after


def _settings(tx: Tx) -> OrganizationSettings:
    return OrganizationSettings(
        time_zone=time_zones_sql.of_organization(tx), sites=time_zones_sql.of_sites(tx)
    )
