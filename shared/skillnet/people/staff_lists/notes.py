"""What a preview says about a list as a whole."""

from collections.abc import Sequence

from skillnet.base.values import Notice
from skillnet.people.names import first_few

_SENTENCES = {
    "columns_ignored": "Columns that are not read",
    "sheets_ignored": "Only one sheet is read. Import these separately",
    "rows_hidden": "Rows that are hidden in the file, and are read all the same",
    "columns_hidden": "Columns that are hidden in the file, and are read all the same",
    "managers_made": "Given the manager role, since people report to them",
    "managers_waiting": "Their manager's row is bad, so their manager is not set",
    "managers_leaving": "They leave while people still report to them. Give those a new manager",
    "leavers_marked": "Marked as having left",
    "leavers_to_come": "Their access ends after their leaving date",
    "leavers_added": "New here but have already left, so they get no access and no courses",
    "leavers_back": "Taken on again",
    "leavers_listed": "They stay leavers, as the list gives no new hire date or status for them",
    "people_absent": "On the staff, but not in this list",
}


def naming(**found: Sequence[str]) -> list[Notice]:
    """A note for each code that has something to name."""
    return [_note(code, names) for code, names in found.items() if names]


def _note(code: str, found: Sequence[str]) -> Notice:
    names = first_few([name[:80] for name in found])
    params: dict[str, str | int] = {"names": names, "total": len(found)}
    return Notice(code=code, message=f"{_SENTENCES[code]}: {names}", params=params)
