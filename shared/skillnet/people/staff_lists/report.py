"""What an import would do, or did, as the admin is shown it."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Literal, TypeVar
from uuid import UUID

from skillnet.base.values import Language, Notice, Value
from skillnet.people.actor import Role
from skillnet.people.changes import Change, changed_fields
from skillnet.people.person import Person
from skillnet.people.staff_lists import sheets
from skillnet.people.staff_lists.columns import LONGEST_HEADING, Column
from skillnet.people.staff_lists.entries import columns_read
from skillnet.people.staff_lists.faults import RowError
from skillnet.people.staff_lists.notes import naming
from skillnet.people.staff_lists.plan import Plan
from skillnet.people.staff_lists.sheets import Table

# Together under the 6 MB of a Lambda's reply.
_PEOPLE_BYTES = 1_500_000
_ERRORS_BYTES = 3_500_000
_ABSENT_BYTES = 300_000

Outcome = Literal["created", "updated", "unchanged"]
Listed = TypeVar("Listed", bound=Value)


class ImportedPerson(Value):
    row: int
    outcome: Outcome
    # For someone who is updated: the fields that differ.
    changed: list[str]
    # What each of those fields holds now. A manager is given by name.
    was: dict[str, str | bool | None]
    employee_number: str | None
    email: str | None
    full_name: str
    job_title: str | None
    site: str | None
    department: str | None
    manager_name: str | None
    language: Language | None
    hire_date: date | None
    leaving_date: date | None
    role: Role
    active: bool


class Absentee(Value):
    full_name: str
    username: str
    site: str | None
    # Whether this import makes them a leaver.
    marked: bool


class ListReport(Value):
    # False for a preview, whose counts say what would happen.
    applied: bool
    created: int
    updated: int
    unchanged: int
    bad_rows: int
    # Those of `created` who have already left.
    already_left: int
    # Current staff whom the list lacks, and how many of them it makes leavers.
    absent: int
    absent_marked: int
    # The three lists stop where the reply would be too large. The counts are always whole.
    people: list[ImportedPerson]
    errors: list[RowError]
    absentees: list[Absentee]
    headings: list[str]
    # The heading that each column was read from.
    columns: dict[Column, str]
    notes: list[Notice]


def report_on(
    table: Table[Column], plan: Plan, before: Mapping[UUID, Person], changes: list[Change]
) -> ListReport:
    changed = {after.id: "updated" if was else "created" for was, after in changes}
    outcomes = {row: changed.get(user_id, "unchanged") for row, user_id in plan.ids.items()}
    counts = Counter(outcomes.values())

    def shown(row: int) -> ImportedPerson:
        person = plan.after[plan.ids[row]]
        was = before.get(person.id)
        fields = changed_fields(was, person) if was else []
        held = was.model_dump(mode="json", include=set(fields)) if was and fields else {}
        if "managed_sites" in held:
            held["managed_sites"] = ", ".join(held["managed_sites"])
        if was and was.manager_id and "manager_id" in held:
            held["manager_id"] = before[was.manager_id].full_name
        return ImportedPerson.model_validate(
            dict(person)
            | {
                "row": row,
                "outcome": outcomes[row],
                "changed": fields,
                "was": held,
                "manager_name": person.manager_id and plan.after[person.manager_id].full_name,
            }
        )

    # If the list must be cut, what overwrites something matters most, and then what is new.
    rows = sorted(
        outcomes, key=lambda row: ("updated", "created", "unchanged").index(outcomes[row])
    )
    read = columns_read(table)
    absentees = (
        Absentee(
            full_name=it.full_name,
            username=it.username,
            site=it.site,
            marked=not plan.after[it.id].active,
        )
        for it in plan.absent
    )
    return ListReport(
        applied=False,
        created=counts["created"],
        updated=counts["updated"],
        unchanged=counts["unchanged"],
        bad_rows=len(plan.errors),
        already_left=sum(not was and not now.active for was, now in changes),
        absent=len(plan.absent),
        absent_marked=len(plan.unlisted_leavers),
        absentees=_fitting(absentees, _ABSENT_BYTES),
        headings=sheets.offered(table.headings),
        people=sorted(_fitting(map(shown, rows), _PEOPLE_BYTES), key=lambda person: person.row),
        errors=_fitting(plan.errors, _ERRORS_BYTES),
        columns={column: table.headings[place][:LONGEST_HEADING] for column, place in read.items()},
        notes=sheets.notes(table, read.values()) + _notes(plan, changes),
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


def _notes(plan: Plan, changes: list[Change]) -> list[Notice]:
    edited = [(was, now) for was, now in changes if was]
    leading = {person.manager_id for person in plan.after.values() if person.active}
    people = {
        "managers_made": [
            now
            for was, now in changes
            if now.role == "manager" and (not was or was.role == "employee")
        ],
        "leavers_marked": [now for was, now in edited if was.active and not now.active],
        "leavers_to_come": [it.after for it in changes if it.after.active and it.is_leaving],
        "leavers_added": [now for was, now in changes if not was and not now.active],
        "leavers_back": [now for was, now in edited if now.active and not was.active],
        "leavers_listed": [plan.after[plan.ids[row]] for row in plan.still_left],
        "managers_leaving": [
            it.after for it in changes if it.is_leaving and it.after.id in leading
        ],
        "managers_waiting": [plan.after[plan.ids[row]] for row in plan.waiting],
        "people_absent": [it for it in plan.absent if plan.after[it.id].active],
    }
    return naming(**{code: [it.full_name for it in found] for code, found in people.items()})
