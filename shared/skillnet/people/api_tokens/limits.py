"""The changes to people that no token may make, or a leaked one could become an admin. Pure."""

from datetime import date

from skillnet.base.errors import Forbidden
from skillnet.people.person import Person


class NeedsAnAdmin(Forbidden):
    def __init__(self, name: str) -> None:
        message = f"A token cannot change how {name} signs in. An admin can, in the app."
        super().__init__("needs_an_admin", message, name=name)


def needs_an_admin(was: Person | None, now: Person) -> bool:
    """Whether it gives, prolongs or redirects the access of someone who sees everyone."""
    if now.role not in ("admin", "auditor"):
        return False
    if was is None or was.role != now.role:
        return True
    stays_longer = (now.leaving_date or date.max) > (was.leaving_date or date.max)
    renamed = (now.email, now.employee_number) != (was.email, was.employee_number)
    return now.active and (not was.active or stays_longer or renamed)
