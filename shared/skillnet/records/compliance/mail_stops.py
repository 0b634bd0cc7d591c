"""Who gets no e-mail although they have an address, for an admin to see and to mend."""

from uuid import UUID

from skillnet.base.db.pages import Page, Window
from skillnet.base.platform import Platform
from skillnet.people import audit_log, people
from skillnet.people.actor import Actor
from skillnet.records.compliance import mail_stops_sql
from skillnet.records.compliance.mail_stops_sql import MailStop

__all__ = ["MailStop"]


def listed(platform: Platform, admin: Actor, window: Window) -> Page[MailStop]:
    with platform.db.tenant(admin.org_id) as tx:
        return window.page(mail_stops_sql.in_force(tx, platform.now(), window))


def lift(platform: Platform, admin: Actor, user_id: UUID) -> None:
    with platform.db.tenant(admin.org_id) as tx:
        people.require_in_charge_of(tx, admin, [user_id])
        if reason := mail_stops_sql.lift(tx, user_id):
            audit_log.record(tx, admin.id, "mail_resumed", {"user_id": user_id, "after": reason})
