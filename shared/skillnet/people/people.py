"""The people of an organisation, and who may act for whom."""

import re
from collections.abc import Sequence
from typing import Annotated
from uuid import UUID, uuid4

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints
from pydantic_core import PydanticCustomError

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, Window
from skillnet.base.errors import Conflict, Forbidden, Invalid, NotFound
from skillnet.base.platform import Platform
from skillnet.base.values import Day, Language, Title, Value
from skillnet.people import oversight, passwords_sql, people_sql
from skillnet.people.actor import Actor, Role
from skillnet.people.common_passwords import refuse_common
from skillnet.people.people_sql import SEARCHED, account, everyone, name_on
from skillnet.people.person import Facet, Me, PeopleFilter, Person, StaffMember
from skillnet.people.secrets import Password, hash_password

__all__ = ["SEARCHED", "account", "everyone", "name_on"]

# Parts joined by single dots. The domain may be a lone name, as an address is also a username.
_PART, _HOST = r'[^\s.@,;:<>()\[\]\\"]+', r"\w+(?:-+\w+)*"
_WELL_FORMED = re.compile(rf"{_PART}(?:\.{_PART})*@{_HOST}(?:\.{_HOST})*")


def is_address(text: str) -> bool:
    name, _, domain = text.partition("@")
    return bool(name and domain) and "@" not in domain and len(text.split()) == 1


def is_mistyped(address: str | None, stored: str | None = None) -> bool:
    """One that is stored already is someone's username, and stays until it is corrected."""
    is_new = address and address.lower() != (stored or "").lower()
    return bool(is_new and not _WELL_FORMED.fullmatch(address or ""))


def refuse_mistyped(address: str | None, stored: str | None = None) -> None:
    if is_mistyped(address, stored):
        message = f"No mail could reach {address}. Check its dots, commas and brackets."
        raise Invalid("email_mistyped", message, address=address)


def _address(text: str) -> str:
    if not is_address(text):
        raise PydanticCustomError("not_an_email", "This is not an e-mail address")
    return text


def _number(text: str) -> str:
    """Both are usernames, so one person's number must never be another's address."""
    if "@" in text:
        raise PydanticCustomError("number_with_at", "An employee number cannot contain @")
    return text


def _single_spaced(text: object) -> object:
    return " ".join(text.split()) if isinstance(text, str) else text


Email = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=320), AfterValidator(_address)
]
Label = Annotated[Title, BeforeValidator(_single_spaced)]
EmployeeNumber = Annotated[Label, AfterValidator(_number)]


class Account(Value):
    email: Email
    full_name: Title
    password: Password


class Details(Value):
    email: Email | None = None
    employee_number: EmployeeNumber | None = None
    role: Role = "employee"
    manager_id: UUID | None = None
    managed_sites: tuple[Label, ...] = Field(default=(), max_length=500)
    language: Language | None = None
    job_title: Label | None = None
    site: Label | None = None
    department: Label | None = None
    hire_date: Day | None = None
    leaving_date: Day | None = None


class NewPerson(Details):
    full_name: Label
    # Without one, the person chooses their own with a code.
    password: Password | None = None


class MeUpdate(Value):
    language: Language


class Facets(Value):
    job_titles: list[Facet]
    sites: list[Facet]
    departments: list[Facet]


class PersonLeft(Conflict):
    def __init__(self, name: str) -> None:
        super().__init__("person_left", f"{name} has left. Reactivate them first.", name=name)


def add(tx: Tx, form: NewPerson) -> Person:
    refuse_mistyped(form.email)
    person = Person(id=uuid4(), active=True, **form.model_dump(exclude={"password"}))
    if form.manager_id:
        check_manager(tx, person.id, form.manager_id)
    save(tx, [person])
    if form.password:
        set_password(tx, person.id, form.password)
    return person


def set_password(tx: Tx, user_id: UUID, password: str) -> None:
    refuse_common(password, people_sql.account(tx, user_id))
    passwords_sql.set_hash(tx, user_id, hash_password(password))


def save(tx: Tx, changed: Sequence[Person]) -> None:
    if not all(person.username for person in changed):
        raise Invalid("username_needed", "A person needs an e-mail address or an employee number.")
    if any(person.managed_sites and person.role != "manager" for person in changed):
        raise Invalid("sites_need_manager", "Only a manager can be given sites.")
    if any(person.role == "auditor" and not person.leaving_date for person in changed):
        raise Invalid("auditor_needs_date", "Give the last day of the auditor's access.")
    if not people_sql.save(tx, changed):
        raise Conflict("user_exists", "Someone already has this e-mail address or employee number.")


def check_manager(tx: Tx, user_id: UUID, manager_id: UUID) -> None:
    (manager,) = _require(tx, [manager_id])
    if manager.role not in ("admin", "manager"):
        raise Invalid("not_a_manager", "Only a manager or an admin can be someone's manager.")
    if not manager.active:
        raise PersonLeft(manager.full_name)
    if people_sql.answers_to(tx, manager_id, user_id):
        raise Invalid("manager_cycle", "This would make someone their own manager.")


def listed(
    platform: Platform, boss: Actor, only: PeopleFilter, window: Window
) -> Page[StaffMember]:
    with platform.db.tenant(boss.org_id) as tx:
        return window.page(people_sql.by_name(tx, boss, only, window.cursor, window.fetch))


def facets(platform: Platform, boss: Actor) -> Facets:
    with platform.db.tenant(boss.org_id) as tx:
        return Facets(
            job_titles=people_sql.facet(tx, boss, "job_title"),
            sites=people_sql.facet(tx, boss, "site"),
            departments=people_sql.facet(tx, boss, "department"),
        )


def update_me(platform: Platform, actor: Actor, form: MeUpdate) -> Me:
    with platform.db.tenant(actor.org_id) as tx:
        people_sql.set_language(tx, actor.id, form.language)
        return people_sql.account(tx, actor.id)


def require_in_charge_of(tx: Tx, boss: Actor, user_ids: Sequence[UUID]) -> list[Person]:
    """An admin acts for anyone, and a manager for the people whom they oversee."""
    found = _require(tx, user_ids)
    if not oversight.oversees_all(tx, boss.id, boss.role, user_ids):
        raise Forbidden("not_your_report", "A manager can do this only for their own people.")
    return found


def require_over(tx: Tx, boss: Actor, user_id: UUID) -> None:
    """For deciding on someone's training: never one's own, and never a leaver's."""
    if user_id == boss.id:
        raise Forbidden("not_for_yourself", "Someone else has to do this for you.")
    (person,) = require_in_charge_of(tx, boss, [user_id])
    if not person.active:
        raise PersonLeft(person.full_name)


def _require(tx: Tx, user_ids: Sequence[UUID]) -> list[Person]:
    found = people_sql.with_ids(tx, user_ids)
    if len(found) < len(set(user_ids)):
        raise NotFound("person")
    return found
