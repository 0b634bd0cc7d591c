"""Importing a staff list, and applying the assignment rules to what it changed."""

from skillnet.base.platform import Platform
from skillnet.people import days
from skillnet.people.actor import Actor
from skillnet.people.staff_lists import importing
from skillnet.people.staff_lists.dates import DateOrder
from skillnet.people.staff_lists.importing import ListReport
from skillnet.records.assignment import moves, roster
from skillnet.records.assignment.moves import Followed


class ImportReport(ListReport, Followed):
    pass


def import_list(
    platform: Platform, admin: Actor, data: bytes, dry_run: bool | None, order: DateOrder | None
) -> ImportReport:
    with platform.db.tenant(admin.org_id) as tx:
        today = days.today(tx, platform.now())
    listed = importing.read_list(data, order, today)
    with platform.db.tenant(admin.org_id) as tx:
        report, changes = importing.import_list(tx, admin, listed, dry_run)
        followed = moves.follow_or_queue(platform, tx, admin, roster.moves_in(changes))
    return ImportReport(**dict(report), **dict(followed))
