"""Previewing and importing a staff list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from skillnet.base import tenants
from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict
from skillnet.base.text import fold
from skillnet.people import audit_log, organizations_sql, people_sql
from skillnet.people.actor import Actor
from skillnet.people.api_tokens.token import ImportCounts
from skillnet.people.changes import Change, lock_staff, require_an_admin, require_within_reach, save
from skillnet.people.staff_lists.columns import (
    HEADINGS,
    NAMES,
    Column,
    Vocabulary,
    with_own_headings,
)
from skillnet.people.staff_lists.dates import DateOrder
from skillnet.people.staff_lists.entries import Entry, read_entries
from skillnet.people.staff_lists.plan import Answers, make_plan
from skillnet.people.staff_lists.report import ListReport, report_on
from skillnet.people.staff_lists.sheets import Table, read_table

_FEW_LEAVERS = 5
_USUAL_TURNOVER = 0.1

# The column that each heading stands for, or None for one that is not to be read.
Meanings = Mapping[str, Column | None]


class Choices(Answers):
    # Unless it is given, a clean file is imported and one with bad rows is previewed.
    dry_run: bool | None = None
    date_order: DateOrder | None = None
    columns: dict[str, Column | None]
    # How many the preview would mark as absent, so that nobody hired since is marked unseen.
    absent_seen: int | None = None


@dataclass(frozen=True)
class StaffList:
    """A file, read before any lock is taken."""

    table: Table[Column]
    entries: Sequence[Entry]
    today: date


def remembered_columns(tx: Tx) -> Meanings:
    return organizations_sql.list_columns(tx)


def read_list(data: bytes, remembered: Meanings, choices: Choices, today: date) -> StaffList:
    names = with_own_headings(NAMES, HEADINGS)
    table = read_table(data, Vocabulary(names, _with_chosen(remembered, choices.columns)))
    return StaffList(table, read_entries(table, choices.date_order, today), today)


def import_list(
    tx: Tx, admin: Actor, listed: StaffList, choices: Choices
) -> tuple[ListReport, list[Change]]:
    """The changes are saved only if the report says `applied`."""
    if not choices.dry_run:
        lock_staff(tx)
    staff = people_sql.everyone(tx)
    before = {person.id: person for person in staff}
    admins = people_sql.staying_admins(tx)
    plan = make_plan(listed.entries, staff, admin, listed.today, choices, admins)
    changes = [
        Change(before.get(user_id), after)
        for user_id, after in plan.after.items()
        if before.get(user_id) != after
    ]
    require_within_reach(admin, changes)
    report = report_on(listed.table, plan, before, changes)
    if choices.dry_run or (choices.dry_run is None and plan.errors):
        return report, changes
    _check_absent(report.absent_marked, choices.absent_seen, sum(it.active for it in staff))
    tx.plan_afresh()
    save(tx, changes)
    people_sql.note_unlisted(tx, plan.unlisted_leavers)
    require_an_admin(tx)
    if chosen := {it: choices.columns[it] for it in report.headings if it in choices.columns}:
        tenants.change(tx, list_columns=_with_chosen(remembered_columns(tx), chosen))
    counts = report.model_dump(include=set(ImportCounts.model_fields))
    audit_log.record(tx, admin.id, "people_imported", counts, token_id=admin.token_id)
    return report.but(applied=True), changes


def _check_absent(marked: int, seen: int | None, current: int) -> None:
    """An export that broke off looks like a list from which most of the staff have left."""
    if seen is None and marked > max(_FEW_LEAVERS, current * _USUAL_TURNOVER):
        raise Conflict(
            "too_many_absent",
            f"The list lacks {marked} of {current} staff, so it may be incomplete. Nothing was "
            f"changed. If they have all left, send it again with absent_seen={marked}.",
            absent=marked,
        )
    if seen not in (None, marked):
        raise Conflict("preview_outdated", "The staff changed since the preview. Look at it again.")


def _with_chosen(remembered: Meanings, chosen: Meanings) -> Meanings:
    return {**remembered, **{fold(heading): column for heading, column in chosen.items()}}
