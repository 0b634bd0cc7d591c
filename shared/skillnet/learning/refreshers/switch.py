"""Whether an organisation has refreshers. Turning them off keeps each person's schedule."""

from skillnet.base import tenants
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.learning.refreshers import schedule_sql
from skillnet.people.actor import Actor


class RefresherSettings(Value):
    enabled: bool


def read(platform: Platform, admin: Actor) -> RefresherSettings:
    with platform.db.tenant(admin.org_id) as tx:
        return RefresherSettings(enabled=schedule_sql.enabled(tx))


def change(platform: Platform, admin: Actor, form: RefresherSettings) -> RefresherSettings:
    with platform.db.tenant(admin.org_id) as tx:
        tenants.change(tx, refreshers_enabled=form.enabled)
    return form
