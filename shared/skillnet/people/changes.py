"""Hiring, editing and losing people. The caller applies the assignment rules to each change."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.errors import Conflict, Invalid
from skillnet.people import audit_log, days, passwords_sql, people, people_sql
from skillnet.people.actor import Actor
from skillnet.people.api_tokens import tokens_sql
from skillnet.people.api_tokens.limits import NeedsAnAdmin, needs_an_admin
from skillnet.people.people import Details, Label, NewPerson
from skillnet.people.person import Person
from skillnet.people.sso import providers_sql


class PersonUpdate(Details):
    full_name: Label | None = None
    active: bool = True


class Change(NamedTuple):
    before: Person | None
    after: Person

    @property
    def is_leaving(self) -> bool:
        """Whether it makes them a leaver, now or after a new last day."""
        was, now = self
        if not now.active:
            return bool(was and was.active)
        return now.leaving_date not in (None, was and was.leaving_date)


def lock_staff(tx: Tx) -> None:
    """Puts changes to people and to assignment rules in order, so that neither misses the other."""
    tx.run("SELECT FROM organizations FOR NO KEY UPDATE")


def hire(tx: Tx, admin: Actor, form: NewPerson, now: datetime) -> Change:
    if admin.token_id and form.password:
        raise NeedsAnAdmin(form.full_name)
    lock_staff(tx)
    added = people.add(tx, form)
    require_within_reach(admin, [Change(None, added)])
    audit_log.record(tx, admin.id, "person_added", {"user_id": added.id}, token_id=admin.token_id)
    person = _by_last_day(added, days.today(tx, now, added.id))
    if person != added:
        save(tx, [Change(None, person)])
    return Change(None, person)


def edit(tx: Tx, admin: Actor, user_id: UUID, form: PersonUpdate, now: datetime) -> Change:
    lock_staff(tx)
    (before,) = people.require_in_charge_of(tx, admin, [user_id])
    sent = form.model_dump(exclude_unset=True)
    after = before.but(**sent | {"full_name": form.full_name or before.full_name})
    people.refuse_mistyped(after.email, before.email)
    if after.active and not before.active and "leaving_date" not in sent:
        after = after.but(leaving_date=None)
    if sent.keys() & {"leaving_date", "hire_date"}:
        after = _by_last_day(after, days.today(tx, now, user_id))
    # Or a member of staff would drop out of the training record, past days included.
    if (before.role == "auditor") != (after.role == "auditor"):
        raise Conflict("auditor_apart", "An auditor has an account of their own. Add a new person.")
    if after.role != "manager" and "managed_sites" not in sent:
        after = after.but(managed_sites=())
    if after.manager_id and after.manager_id != before.manager_id:
        people.check_manager(tx, user_id, after.manager_id)
    if after.role == "employee" and people_sql.has_reports(tx, user_id):
        raise Conflict("has_reports", "People report to them. Give those another manager first.")
    require_within_reach(admin, [Change(before, after)])
    save(tx, [Change(before, after)])
    require_an_admin(tx)
    if fields := changed_fields(before, after):
        detail = {"user_id": user_id, "fields": fields}
        audit_log.record(tx, admin.id, "person_edited", detail, token_id=admin.token_id)
    return Change(before, after)


def _by_last_day(person: Person, today: date) -> Person:
    hired, last_day = person.hire_date, person.leaving_date
    if person.active and hired and last_day and last_day < hired:
        raise Invalid("leaves_before_hire", "The leaving date is before the hire date.")
    return person.but(active=False) if last_day and last_day < today else person


def require_within_reach(admin: Actor, changes: Sequence[Change]) -> None:
    for was, now in changes:
        if admin.token_id and needs_an_admin(was, now):
            raise NeedsAnAdmin(now.full_name)


def require_an_admin(tx: Tx) -> None:
    """Under the staff lock, after a change that could have left none."""
    if not people_sql.staying_admins(tx):
        raise Conflict("last_admin", "This is the last admin who can sign in. Add another first.")


def save(tx: Tx, changes: Sequence[Change]) -> None:
    """Under the staff lock. Leavers are signed out, and a former admin's tokens end."""
    people.save(tx, [after for _, after in changes])
    passwords_sql.shut_out(tx, [after.id for _, after in changes if not after.active])
    tokens_sql.end_those_of_former_admins(tx)
    # A session that began with a password must not carry on into a role that needs the provider.
    moved = [
        after.id
        for before, after in changes
        if before and (before.role != after.role or (after.email and not before.email))
    ]
    passwords_sql.shut_out(tx, list(providers_sql.bound_among(tx, moved)))


def changed_fields(before: Person, after: Person) -> list[str]:
    return [name for name in Person.model_fields if getattr(before, name) != getattr(after, name)]
