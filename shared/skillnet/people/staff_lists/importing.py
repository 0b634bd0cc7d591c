"""Previewing and importing a staff list."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, TypeVar
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Language, Notice, Value
from skillnet.people import audit_log, people_sql
from skillnet.people.actor import Actor
from skillnet.people.changes import Change, changed_fields, lock_staff, save
from skillnet.people.person import Person
from skillnet.people.staff_lists.columns import Column
from skillnet.people.staff_lists.dates import DateOrder
from skillnet.people.staff_lists.entries import Entry, columns_read, read_entries
from skillnet.people.staff_lists.faults import RowError
from skillnet.people.staff_lists.plan import Plan, make_plan
from skillnet.people.staff_lists.sheets import Table, read_table

# Together under the 6 MB of a Lambda's reply.
_PEOPLE_BYTES = 1_500_000
_ERRORS_BYTES = 4_000_000

Outcome = Literal["created", "updated", "unchanged"]
Listed = TypeVar("Listed", bound=Value)


class ImportedPerson(Value):
    row: int
    outcome: Outcome
    # For someone who is updated: the fields that differ.
    changed: list[str]
    employee_number: str | None
    email: str | None
    full_name: str
    job_title: str | None
    site: str | None
    manager_name: str | None
    language: Language | None
    hire_date: date | None
    active: bool


class ListReport(Value):
    # False for a preview, whose counts say what would happen.
    applied: bool
    created: int
    updated: int
    unchanged: int
    bad_rows: int
    # Both lists stop where the reply would be too large. The counts are always whole.
    people: list[ImportedPerson]
    errors: list[RowError]
    # The heading that each column was read from.
    columns: dict[Column, str]
    notes: list[Notice]


@dataclass(frozen=True)
class StaffList:
    """A file, read before any lock is taken."""

    table: Table
    entries: Sequence[Entry]


def read_list(data: bytes, order: DateOrder | None, today: date) -> StaffList:
    table = read_table(data)
    return StaffList(table, read_entries(table, order, today))


def import_list(
    tx: Tx, admin: Actor, listed: StaffList, dry_run: bool | None
) -> tuple[ListReport, list[Change]]:
    """Unless `dry_run` is given, a clean file is imported and one with bad rows is previewed."""
    if not dry_run:
        lock_staff(tx)
    staff = people_sql.everyone(tx)
    before = {person.id: person for person in staff}
    plan = make_plan(listed.entries, staff, admin.id)
    changes = [
        Change(before.get(user_id), after)
        for user_id, after in plan.after.items()
        if before.get(user_id) != after
    ]
    report = _report(listed.table, plan, before, changes)
    if dry_run or (dry_run is None and plan.errors):
        return report, []
    tx.plan_afresh()
    save(tx, changes)
    counts = report.model_dump(include={"created", "updated", "unchanged", "bad_rows"})
    audit_log.record(tx, admin.id, "people_imported", counts)
    return report.but(applied=True), changes


def _report(
    table: Table, plan: Plan, before: Mapping[UUID, Person], changes: list[Change]
) -> ListReport:
    changed = {after.id: "updated" if was else "created" for was, after in changes}
    outcomes = {row: changed.get(user_id, "unchanged") for row, user_id in plan.ids.items()}
    counts = Counter(outcomes.values())

    def shown(row: int) -> ImportedPerson:
        person = plan.after[plan.ids[row]]
        was = before.get(person.id)
        return ImportedPerson.model_validate(
            dict(person)
            | {
                "row": row,
                "outcome": outcomes[row],
                "changed": changed_fields(was, person) if was else [],
                "manager_name": person.manager_id and plan.after[person.manager_id].full_name,
            }
        )

    # If the list must be cut, what overwrites something matters most, and then what is new.
    rows = sorted(
        outcomes, key=lambda row: ("updated", "created", "unchanged").index(outcomes[row])
    )
    return ListReport(
        applied=False,
        created=counts["created"],
        updated=counts["updated"],
        unchanged=counts["unchanged"],
        bad_rows=len(plan.errors),
        people=sorted(_fitting(map(shown, rows), _PEOPLE_BYTES), key=lambda person: person.row),
        errors=_fitting(plan.errors, _ERRORS_BYTES),
        columns={column: table.headings[place] for column, place in columns_read(table).items()},
        notes=_notes(table, plan, changes),
    )


def _fitting(items: Iterable[Listed], room: int) -> list[Listed]:
    kept = []
    for item in items:
        # As it travels: JSON inside the JSON of the function's result.
        room -= len(json.dumps(item.model_dump_json()))
        if room < 0:
            break
        kept.append(item)
    return kept


def _notes(table: Table, plan: Plan, changes: list[Change]) -> list[Notice]:
    read = columns_read(table).values()
    named = {
        ("columns_ignored", "Columns that are not read"): [
            heading for place, heading in enumerate(table.headings) if heading and place not in read
        ],
        ("sheets_ignored", "Only one sheet is read. Import these separately"): table.other_sheets,
        ("managers_made", "Given the manager role, since people report to them"): [
            after.full_name
            for was, after in changes
            if after.role != (was.role if was else "employee")
        ],
        ("leavers_marked", "Marked as having left"): [
            after.full_name for was, after in changes if was and was.active and not after.active
        ],
        ("managers_waiting", "Their manager's row is bad, so their manager is not set"): [
            plan.after[plan.ids[row]].full_name for row in plan.waiting
        ],
    }
    notes = []
    for (code, sentence), found in named.items():
        names = ", ".join(name[:80] for name in found[:10]) + (", …" if found[10:] else "")
        if found:
            params = {"names": names, "total": len(found)}
            notes.append(Notice(code=code, message=f"{sentence}: {names}", params=params))
    return notes
