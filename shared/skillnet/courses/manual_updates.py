"""What other rooms may do with the updates of a course's manual."""

from skillnet.courses.manual_updates_sql import (
    ManualVersion,
    Update,
    end,
    find,
    insert,
    number_for,
    open_for,
    replaced_manuals,
    set_earlier_changes,
    versions,
)

__all__ = [
    "ManualVersion",
    "Update",
    "end",
    "find",
    "insert",
    "number_for",
    "open_for",
    "replaced_manuals",
    "set_earlier_changes",
    "versions",
]
