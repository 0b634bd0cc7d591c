"""An admin who writes to a course's draft, with what they had seen of it."""

from typing import Annotated
from uuid import UUID

from fastapi import Depends, Query

from skillnet.authoring.conflicts import checks
from skillnet_functions.http.access import Admin

_SEEN = "The `draft_version` that this request rests on. Left out: the one that you last read."
_TAB = "Any id that the client keeps to, so that its own changes since `seen` are no conflict."


async def _author(
    admin: Admin,
    seen: Annotated[int | None, Query(ge=0, lt=2**31, description=_SEEN)] = None,
    tab: Annotated[UUID | None, Query(description=_TAB)] = None,
) -> checks.Author:
    return checks.Author(**dict(admin), seen=seen, tab=tab)


Author = Annotated[checks.Author, Depends(_author)]
