"""Marking as leavers those whose last day is over."""

from functools import partial
from uuid import UUID

from skillnet.base import tenants
from skillnet.base.platform import Platform
from skillnet.people import audit_log, people_sql
from skillnet.people.changes import Change, lock_staff, save


def mark_due(platform: Platform, only: UUID | None = None) -> None:
    """For every organisation, or `only` one."""
    org_ids = [org_id for org_id in tenants.ids(platform.db) if only in (None, org_id)]
    tenants.run_all(partial(_mark, platform, org_id) for org_id in org_ids)


def _mark(platform: Platform, org_id: UUID) -> None:
    with platform.db.tenant(org_id) as tx:
        # On most runs there is nobody, and no import need wait for the lock.
        if not people_sql.past_last_day(tx, platform.now()):
            return
        lock_staff(tx)
        gone = people_sql.past_last_day(tx, platform.now())
        save(tx, [Change(person, person.but(active=False)) for person in gone])
        details = ({"user_id": person.id, "fields": ["active"]} for person in gone)
        audit_log.record(tx, None, "person_edited", *details)
