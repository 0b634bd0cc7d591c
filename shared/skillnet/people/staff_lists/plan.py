"""What a staff list would change, worked out without the database."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from uuid import UUID, uuid4

from skillnet.people.person import Person, StaffMember
from skillnet.people.staff_lists.directory import Directory, figure_of, name_key
from skillnet.people.staff_lists.entries import Entry
from skillnet.people.staff_lists.faults import Fault, RowError

_NEWCOMER = StaffMember.model_validate(
    dict.fromkeys(StaffMember.model_fields)
    | {"id": UUID(int=0), "full_name": "", "role": "employee"}
    | {"active": True, "has_password": False}
)


class Plan(NamedTuple):
    # The person of each good row, by its number.
    ids: dict[int, UUID]
    # Everyone in the organisation, as they would be.
    after: dict[UUID, Person]
    errors: list[RowError]
    # Good rows whose manager stays as it is, because that manager's own row is bad.
    waiting: list[int]


def make_plan(entries: Sequence[Entry], staff: Sequence[StaffMember], admin_id: UUID) -> Plan:
    before = {person.id: person for person in staff}
    faults = {entry.row: entry.fault for entry in entries if entry.fault}
    people = _identified(entries, before, admin_id, faults)
    listed = {person.id for person in people.values()}
    # People in bad rows are named too, or one fault would repeat for all who report to them.
    unborn = [_updated(_newcomer(), entry) for entry in entries if entry.row in faults]
    everyone = Directory([*people.values(), *(it for it in staff if it.id not in listed)])
    references = {entry.row: entry.manager for entry in entries if entry.manager is not None}
    managers = _managers(people, references, everyone, Directory(unborn), faults)
    while True:
        good = {row: person for row, person in people.items() if row not in faults}
        after: dict[UUID, Person] = {**before, **{person.id: person for person in good.values()}}
        waiting = [row for row in good if managers.get(row) and managers[row] not in after]
        linked = good.keys() & managers.keys() - set(waiting)
        after |= {good[row].id: good[row].but(manager_id=managers[row]) for row in linked}
        circling = _in_cycles(after)
        # Refusing a row brings back its old manager, which may close another circle.
        if not (refused := [row for row in linked if good[row].id in circling]):
            break
        faults |= {row: Fault("row_manager_cycle", value=references[row]) for row in refused}
    bosses = {after[person.id].manager_id for person in good.values() if person.active}
    after |= {
        boss: after[boss].but(role="manager")
        for boss in bosses
        if boss and after[boss].role == "employee"
    }
    errors = [faults[row].at(row) for row in sorted(faults)]
    return Plan({row: person.id for row, person in good.items()}, after, errors, waiting)


def _identified(
    entries: Sequence[Entry],
    before: Mapping[UUID, StaffMember],
    admin_id: UUID,
    faults: dict[int, Fault],
) -> dict[int, Person]:
    """Each row's person, with all but their manager. Adds to `faults`."""
    existing = Directory(list(before.values()))
    numbers = {entry.employee_number for entry in entries}
    people: dict[int, Person] = {}
    claimed: dict[object, int] = {}
    for entry in (each for each in entries if not each.fault):
        try:
            known = _known(entry, existing, numbers)
            person = _updated(before[known.id] if known else _newcomer(), entry)
            keys = [person.id, *(it.lower() for it in (entry.employee_number, entry.email) if it)]
            if other := next((claimed[key] for key in keys if key in claimed), None):
                raise Fault("row_repeated", other=other)
            if not person.full_name:
                raise Fault("row_without_name")
            if person.id == admin_id and not person.active:
                raise Fault("row_own_account")
        except Fault as fault:
            faults[entry.row] = fault
        else:
            claimed |= dict.fromkeys(keys, entry.row)
            people[entry.row] = person
    return people


def _known(entry: Entry, existing: Directory, numbers: set[str]) -> Person | None:
    number = entry.employee_number
    by_number, by_email = existing.with_username(number), existing.with_username(entry.email)
    by_number = by_number or next(
        (
            person
            for person in existing.with_digits(number)
            if person.employee_number not in numbers and (person is by_email or _is(person, entry))
        ),
        None,
    )
    if by_email is None or by_email is by_number:
        return by_number
    # Under another number and another name, this is a second person with a shared mailbox.
    if by_number or (number and by_email.employee_number and not _is(by_email, entry)):
        raise Fault("row_email_taken", value=entry.email, name=by_email.full_name)
    return by_email


def _is(person: Person, entry: Entry) -> bool:
    return not entry.full_name or name_key(person.full_name) == name_key(entry.full_name)


def _newcomer() -> StaffMember:
    return _NEWCOMER.but(id=uuid4())


def _updated(person: StaffMember, entry: Entry) -> Person:
    changes = dict(entry.details)
    # Someone who has signed in chooses their own language.
    if person.has_password and person.language:
        changes.pop("language", None)
    if entry.full_name:
        changes["full_name"] = entry.full_name
    if entry.email and entry.email.lower() != (person.email or "").lower():
        changes["email"] = entry.email
    # A username never changes for its letter case or for a spreadsheet's formatting.
    number, held = entry.employee_number.lower(), (person.employee_number or "").lower()
    if number and (figure_of(number) or number) != (figure_of(held) or held):
        changes["employee_number"] = entry.employee_number
    return person.but(**changes)


def _managers(
    people: Mapping[int, Person],
    references: Mapping[int, str],
    everyone: Directory,
    unborn: Directory,
    faults: dict[int, Fault],
) -> dict[int, UUID | None]:
    """The manager that each row gives, where it gives one or none. Adds to `faults`."""
    meant = {
        text: everyone.meant_by(text) or unborn.meant_by(text)[:1]
        for text in set(references.values()) - {""}
    }
    managers: dict[int, UUID | None] = {}
    for row in people.keys() & references.keys():
        person, text = people[row], references[row]
        if not text:
            managers[row] = None
        elif len(found := meant[text]) != 1:
            code = "row_manager_ambiguous" if found else "row_manager_unknown"
            faults[row] = Fault(code, value=text)
        elif found[0].id == person.id:
            # HR systems write this for whoever is at the top.
            managers[row] = None
        elif person.active and not found[0].active and found[0].id != person.manager_id:
            faults[row] = Fault("row_manager_left", value=text)
        else:
            managers[row] = found[0].id
    return managers


def _in_cycles(people: Mapping[UUID, Person]) -> set[UUID]:
    seen: set[UUID] = set()
    circling: set[UUID] = set()
    for start in people:
        line: list[UUID] = []
        at: UUID | None = start
        while at and at not in seen:
            seen.add(at)
            line.append(at)
            at = people[at].manager_id
        if at and at in line:
            circling.update(line[line.index(at) :])
    return circling
