"""A person, as the other rooms know them."""

from datetime import date
from typing import Literal
from uuid import UUID

from skillnet.base.values import Language, Value
from skillnet.people.actor import Role

Status = Literal["all", "active", "left", "no_password"]


class Person(Value):
    id: UUID
    email: str | None
    employee_number: str | None
    full_name: str
    role: Role
    manager_id: UUID | None
    # A manager oversees everyone at these, besides those below them.
    managed_sites: tuple[str, ...]
    language: Language | None
    active: bool
    job_title: str | None
    site: str | None
    department: str | None
    hire_date: date | None
    # Their last day. Access ends after it.
    leaving_date: date | None

    @property
    def username(self) -> str:
        return self.employee_number or self.email or ""


class Me(Person):
    org_id: UUID
    organization: str


class StaffMember(Person):
    has_password: bool
    # Whether they have signed in through the organisation's provider.
    uses_sso: bool = False
    manager_name: str | None = None
    manager_left: bool = False
    # The current staff who report to them directly.
    reports: int = 0
    # A leaver only because a staff list lacked them, whom the next list can bring back.
    left_unlisted: bool = False


class PeopleFilter(Value):
    search: str = ""
    # Leaves out employees.
    in_charge: bool = False
    status: Status = "all"
    job_title: str | None = None
    site: str | None = None


class Facet(Value):
    name: str
    people: int
