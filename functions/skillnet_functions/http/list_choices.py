"""The query that says how to read a staff list, and answers the questions of its preview."""

from typing import Annotated, Literal, get_args

from fastapi import Depends, Query
from pydantic import StringConstraints

from skillnet.people.staff_lists.columns import Column
from skillnet.people.staff_lists.dates import DateOrder
from skillnet.people.staff_lists.importing import Choices

_Meaning = Annotated[str, StringConstraints(pattern=f"^({'|'.join(get_args(Column))}|ignore):.+$")]
_Rows = Annotated[list[int], Query(default_factory=list)]


async def _choices(
    column: Annotated[
        list[_Meaning],
        Query(default_factory=list, description="Such as `site:Hotel`, or `ignore:Title`."),
    ],
    same_person: _Rows,
    new_person: _Rows,
    dry_run: bool | None = None,
    date_order: DateOrder | None = None,
    all_same: bool = False,
    absent: Literal["keep", "sites", "all"] = "keep",
    absent_seen: int | None = None,
) -> Choices:
    meanings = (each.split(":", 1) for each in column)
    return Choices(
        dry_run=dry_run,
        date_order=date_order,
        columns={heading: None if name == "ignore" else name for name, heading in meanings},
        same_person=frozenset(same_person),
        new_person=frozenset(new_person),
        all_same=all_same,
        absent=absent,
        absent_seen=absent_seen,
    )


Chosen = Annotated[Choices, Depends(_choices)]
