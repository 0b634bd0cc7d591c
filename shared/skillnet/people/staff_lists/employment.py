"""Whether a row makes someone a leaver, gives them a last day, or takes them on again."""

from collections.abc import Mapping
from datetime import date

from skillnet.people.person import Person, StaffMember


def settled(was: StaffMember, cells: Mapping[str, object], today: date) -> Person:
    """The person with what a row says of them. `cells` has only the fields that it gives."""
    listed, status, dated = was.but(**cells), cells.get("active"), "leaving_date" in cells
    hired, last_day = listed.hire_date, listed.leaving_date
    if last_day and hired and hired > last_day:
        # That date ended an earlier spell.
        last_day = None
    if was.left_unlisted and was.role != "admin" and not _starts_again(was, hired, today):
        # The list that lacked them was wrong, so this row is read as if they had never left.
        was = was.but(active=True)
    if last_day and last_day >= today:
        # Payroll says "Resigned" from the day on which notice is given.
        if was.active or (status and last_day != was.leaving_date):
            return listed.but(active=True)
    elif status:
        # An old file still calls them active, beside the very date that has since come.
        stale = dated and last_day is not None and last_day == was.leaving_date
        return listed.but(active=not stale, leaving_date=last_day if stale else None)
    elif was.active:
        return listed.but(active=status is None and last_day is None, leaving_date=last_day)
    if status is None and (not last_day or last_day >= today) and _starts_again(was, hired, today):
        # A date alone gives nobody their old powers back.
        return listed.but(active=True, leaving_date=last_day, role="employee", managed_sites=())
    return listed.but(active=False, leaving_date=last_day or was.leaving_date)


def _starts_again(was: Person, hired: date | None, today: date) -> bool:
    if hired is None or hired == was.hire_date:
        return False
    known = was.leaving_date or was.hire_date
    return hired > known if known else hired >= today
