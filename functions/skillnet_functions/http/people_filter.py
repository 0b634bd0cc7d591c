"""The query that narrows a list of people, on screen or in an export."""

from typing import Annotated

from fastapi import Depends

from skillnet.people.person import PeopleFilter, Status


async def _filter(
    search: str = "",
    in_charge: bool = False,
    status: Status = "all",
    job_title: str | None = None,
    site: str | None = None,
) -> PeopleFilter:
    return PeopleFilter(
        search=search, in_charge=in_charge, status=status, job_title=job_title, site=site
    )


Filtered = Annotated[PeopleFilter, Depends(_filter)]
