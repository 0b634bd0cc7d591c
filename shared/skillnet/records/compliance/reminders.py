"""Reminders in the app, and a manager's nudge."""

from uuid import UUID

from skillnet.base.db.pages import Page
from skillnet.base.errors import NotFound
from skillnet.base.platform import Platform
from skillnet.people import people
from skillnet.people.actor import Actor
from skillnet.records.compliance import matrix, reminders_sql
from skillnet.records.compliance.matrix_sql import MatrixFilter
from skillnet.records.compliance.reminders_sql import Nudged, Reminder

__all__ = ["Reminder"]


class NudgeResult(Nudged):
    # Whether e-mail follows, besides the reminder in the app.
    by_mail: bool


def own(platform: Platform, person: Actor) -> Page[Reminder]:
    with platform.db.tenant(person.org_id) as tx:
        found = reminders_sql.shown_to(tx, person.id, platform.now())
    return Page(items=sorted(found, key=Reminder.urgency))


def dismiss(platform: Platform, person: Actor, enrollment_id: UUID) -> None:
    with platform.db.tenant(person.org_id) as tx:
        if not reminders_sql.is_enrolled(tx, person.id, enrollment_id):
            raise NotFound("reminder")
        reminders_sql.dismiss(tx, person.id, enrollment_id, platform.now())


def nudge(platform: Platform, boss: Actor, only: MatrixFilter) -> NudgeResult:
    with platform.db.tenant(boss.org_id) as tx:
        if only.user_id:
            people.require_in_charge_of(tx, boss, [only.user_id])
        nudged = reminders_sql.nudge(tx, matrix.scope_of(platform, boss, only), platform.now())
    return NudgeResult(by_mail=bool(platform.settings.mail_from), **dict(nudged))
