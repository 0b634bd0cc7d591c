"""What a staff list would change, worked out without the database."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import Literal, NamedTuple
from uuid import UUID, uuid4

from skillnet.base.text import fold
from skillnet.base.values import Value
from skillnet.people.actor import Actor
from skillnet.people.api_tokens.limits import needs_an_admin
from skillnet.people.people import is_mistyped
from skillnet.people.person import Person, StaffMember
from skillnet.people.staff_lists.directory import Directory, figure_of, name_key
from skillnet.people.staff_lists.employment import settled
from skillnet.people.staff_lists.entries import Entry
from skillnet.people.staff_lists.faults import Fault, RowError

_NEWCOMER = StaffMember.model_validate(
    dict.fromkeys(StaffMember.model_fields)
    | {"id": UUID(int=0), "full_name": "", "role": "employee", "managed_sites": ()}
    | {"active": True, "has_password": False, "uses_sso": False}
    | {"reports": 0, "manager_left": False, "left_unlisted": False}
)


class Answers(Value):
    """What the admin has said to the questions of a preview."""

    # Rows that give a known number or address another name.
    same_person: frozenset[int] = frozenset()
    new_person: frozenset[int] = frozenset()
    # For every such row that is in neither set.
    all_same: bool = False
    # Who becomes a leaver, of those whom the list lacks. `sites` means the sites that it names.
    absent: Literal["keep", "sites", "all"] = "keep"


class Plan(NamedTuple):
    # The person of each good row, by its number.
    ids: dict[int, UUID]
    # Everyone in the organisation, as they would be.
    after: dict[UUID, Person]
    errors: list[RowError]
    # Good rows whose manager stays as it is, because that manager's own row is bad.
    waiting: list[int]
    # Current staff whom no row names, good or bad.
    absent: list[Person]
    # Good rows that name a leaver, and say neither that they left nor that they are back.
    still_left: list[int]

    @property
    def unlisted_leavers(self) -> list[UUID]:
        return [person.id for person in self.absent if not self.after[person.id].active]


def make_plan(
    entries: Sequence[Entry],
    staff: Sequence[StaffMember],
    admin: Actor,
    today: date,
    answers: Answers,
    staying_admins: Collection[UUID] = (),
) -> Plan:
    before = {person.id: person for person in staff}
    faults = {entry.row: entry.fault for entry in entries if entry.fault}
    people, holders = _identified(entries, before, admin, today, answers, faults)
    faults |= _last_admin(people, staying_admins)
    listed = {person.id for person in (*people.values(), *holders.values())}
    listed |= {person.id for person in staff if person.role == "auditor"}
    # People in bad rows are named too, or one fault would repeat for all who report to them.
    unborn = [_updated(_newcomer(), entry, today) for entry in entries if entry.row in faults]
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
    present = {person.id for person in good.values()}
    for row in holders.keys() & good.keys():
        holder = after[holders[row].id]
        after[holder.id] = _displaced(holder, good[row]).but(
            active=holder.active and holder.id in present
        )
    named = listed if admin.token_id else {admin.id, *listed}
    absent = _absent(staff, named, [it for it in entries if it.row in faults])
    sites = {fold(person.site) for person in good.values() if person.site}
    # Payroll often lacks an admin's account, and nobody previews what a token sends.
    for person in (it for it in absent if not (admin.token_id and it.role == "admin")):
        at_listed_site = fold(person.site or "") in sites
        if answers.absent == "all" or (answers.absent == "sites" and at_listed_site):
            after[person.id] = person.but(active=False)
    bosses = {after[person.id].manager_id for person in good.values() if person.active}
    after |= {
        boss: after[boss].but(role="manager")
        for boss in bosses
        if boss and after[boss].role == "employee"
    }
    errors = [faults[row].at(row) for row in sorted(faults)]
    silent = {
        it.row
        for it in entries
        if "active" not in it.details and not it.details.get("leaving_date")
    }
    still_left = [row for row, person in good.items() if row in silent and not person.active]
    ids = {row: person.id for row, person in good.items()}
    return Plan(ids, after, errors, waiting, absent, still_left)


def _last_admin(people: Mapping[int, Person], staying: Collection[UUID]) -> dict[int, Fault]:
    """The row that would leave the organisation without one."""
    rows = [
        row for row, it in people.items() if it.id in staying and (it.leaving_date or not it.active)
    ]
    last = rows[-1:] if len(rows) == len(staying) else []
    return {row: Fault("row_last_admin", name=people[row].full_name) for row in last}


def _absent(staff: Sequence[Person], named: set[UUID], bad: Sequence[Entry]) -> list[Person]:
    existing = Directory(list(staff))
    texts = {text for it in bad for text in (it.employee_number, it.email, it.full_name) if text}
    named = named | {person.id for text in texts for person in existing.meant_by(text)}
    absent = [person for person in staff if person.active and person.id not in named]
    return sorted(absent, key=lambda person: fold(person.full_name))


def _displaced(holder: Person, newcomer: Person) -> Person:
    """Without the usernames that pass to the newcomer. Their records stay their own."""
    taken = {it.lower() for it in (newcomer.employee_number, newcomer.email) if it}
    number, email = holder.employee_number, holder.email
    if email and email.lower() in taken:
        email = None
    if (number and number.lower() in taken) or not (number or email):
        number = f"{(number or '')[:180]} (former {holder.id.hex[:6]})".strip()
    return holder.but(employee_number=number, email=email)


def _identified(
    entries: Sequence[Entry],
    before: Mapping[UUID, StaffMember],
    admin: Actor,
    today: date,
    answers: Answers,
    faults: dict[int, Fault],
) -> tuple[dict[int, Person], dict[int, Person]]:
    """Each row's person, with all but their manager. Adds to `faults`.

    Also, by row, those whose number or address passes to someone else, or may.
    """
    existing = Directory(list(before.values()))
    numbers = {entry.employee_number for entry in entries}
    people: dict[int, Person] = {}
    holders: dict[int, Person] = {}
    claimed: dict[object, int] = {}
    for entry in (each for each in entries if not each.fault):
        try:
            known = _known(entry, existing, numbers)
            if known and known.role == "auditor":
                raise Fault("row_auditor", name=known.full_name)
            if known and _may_be_another(known, entry) and entry.row not in answers.same_person:
                if entry.row in answers.new_person:
                    if known.id == admin.id:
                        raise Fault("row_own_account")
                    holders[entry.row], known = known, None
                elif not answers.all_same:
                    holders[entry.row] = known
                    key = entry.employee_number if known.employee_number else ""
                    was, now = known.full_name, entry.full_name
                    raise Fault("row_other_name", value=key or entry.email, was=was, now=now)
            person = _updated(before[known.id] if known else _newcomer(), entry, today)
            keys = [person.id, *(it.lower() for it in (entry.employee_number, entry.email) if it)]
            if other := next((claimed[key] for key in keys if key in claimed), None):
                raise Fault("row_repeated", other=other)
            if not person.full_name:
                raise Fault("row_without_name")
            if is_mistyped(person.email, known.email if known else None):
                raise Fault("row_bad_email", value=entry.email)
            _check_reach(admin, known, person)
        except Fault as fault:
            faults[entry.row] = fault
        else:
            claimed |= dict.fromkeys(keys, entry.row)
            people[entry.row] = person
    return people, holders


def _check_reach(admin: Actor, was: Person | None, now: Person) -> None:
    """A token's list may say that its maker has left, or they would keep their access."""
    if admin.token_id is None:
        if now.id == admin.id and not now.active:
            raise Fault("row_own_account")
    elif needs_an_admin(was, now):
        raise Fault("row_needs_an_admin", name=now.full_name)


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


def _may_be_another(person: Person, entry: Entry) -> bool:
    """Not for a middle name or a second surname, nor for a new surname at the same address."""
    was, now = (set(name_key(name).split()) for name in (person.full_name, entry.full_name))
    same_address = entry.email and entry.email.lower() == (person.email or "").lower()
    return not (was <= now or now <= was or (same_address and was & now))


def _newcomer() -> StaffMember:
    return _NEWCOMER.but(id=uuid4())


def _updated(person: StaffMember, entry: Entry, today: date) -> Person:
    changes = dict(entry.details)
    # Someone who has signed in chooses their own language.
    if (person.has_password or person.uses_sso) and person.language:
        changes.pop("language", None)
    if entry.full_name:
        changes["full_name"] = entry.full_name
    if entry.email and entry.email.lower() != (person.email or "").lower():
        changes["email"] = entry.email
    # A username never changes for its letter case or for a spreadsheet's formatting.
    number, held = entry.employee_number.lower(), (person.employee_number or "").lower()
    if number and (figure_of(number) or number) != (figure_of(held) or held):
        changes["employee_number"] = entry.employee_number
    return settled(person, changes, today)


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
