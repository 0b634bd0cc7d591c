"""Someone who writes to a course's draft, with what they had seen of it."""

from typing import Annotated
from uuid import UUID

from fastapi import Depends, Query

from skillnet.authoring.conflicts import checks
from skillnet_functions.http.grantees import CourseAuthor, CourseReviewer

_SEEN = "The `draft_version` that this request rests on. Left out: the one that you last read."
_TAB = "Any id that the client keeps to, so that its own changes since `seen` are no conflict."
_Seen = Annotated[int | None, Query(ge=0, lt=2**31, description=_SEEN)]
_Tab = Annotated[UUID | None, Query(description=_TAB)]


async def _author(actor: CourseAuthor, seen: _Seen = None, tab: _Tab = None) -> checks.Author:
    return checks.Author(**dict(actor), seen=seen, tab=tab)


async def _reviewer(actor: CourseReviewer, seen: _Seen = None, tab: _Tab = None) -> checks.Author:
    return checks.Author(**dict(actor), seen=seen, tab=tab)


Author = Annotated[checks.Author, Depends(_author)]
Reviewer = Annotated[checks.Author, Depends(_reviewer)]
