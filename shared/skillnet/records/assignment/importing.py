"""Importing a staff list, and applying the assignment rules to what it changed."""

from skillnet.base.platform import Platform
from skillnet.people import days
from skillnet.people.actor import Actor
from skillnet.people.staff_lists import importing
from skillnet.people.staff_lists.importing import Choices
from skillnet.people.staff_lists.report import ListReport
from skillnet.records.assignment import moves, roster, rules_sql
from skillnet.records.assignment.moves import Followed
from skillnet.records.assignment.rule import Forecast


class ImportReport(ListReport, Followed):
    # In a preview: what the rules would then do, by course.
    enrollments: tuple[Forecast, ...] = ()


def import_list(platform: Platform, admin: Actor, data: bytes, choices: Choices) -> ImportReport:
    with platform.db.tenant(admin.org_id) as tx:
        today = days.earliest_today(tx, platform.now())
        remembered = importing.remembered_columns(tx)
    listed = importing.read_list(data, remembered, choices, today)
    with platform.db.tenant(admin.org_id) as tx:
        report, changes = importing.import_list(tx, admin, listed, choices)
        moved = roster.moves_in(changes)
        if report.applied:
            followed = moves.follow_or_queue(platform, tx, admin, moved)
            return ImportReport(**dict(report), **dict(followed))
        ids = {move.user_id for move in moved}
        people = [now for was, now in changes if now.id in ids or (was and was.active > now.active)]
        return ImportReport(**dict(report), enrollments=tuple(rules_sql.forecast(tx, people)))
