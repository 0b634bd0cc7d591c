"""An admin, or whoever was granted the course, topic, manual or picture that the path names."""

from collections.abc import Callable
from typing import Annotated
from uuid import UUID

from fastapi import Depends

from skillnet.base.db.database import Tx
from skillnet.courses import grants, topics
from skillnet.courses.grants import NotGranted, Power
from skillnet.documents.sections import PictureHash
from skillnet.people.actor import Actor
from skillnet_functions.http.access import Anyone
from skillnet_functions.runtime import platform


def _admitted(actor: Actor, power: Power, holds: Callable[[Tx], bool]) -> Actor:
    if actor.role != "admin":
        with platform().db.tenant(actor.org_id) as tx:
            if not holds(tx):
                raise NotGranted(power)
    return actor


async def _reviewer(actor: Anyone, course_id: UUID) -> Actor:
    return _admitted(actor, "reviewer", lambda tx: grants.holds(tx, actor, course_id))


async def _author(actor: Anyone, course_id: UUID) -> Actor:
    return _admitted(actor, "author", lambda tx: grants.holds(tx, actor, course_id, "author"))


async def _topic_reviewer(actor: Anyone, node_id: UUID) -> Actor:
    return _admitted(
        actor, "reviewer", lambda tx: grants.holds(tx, actor, topics.course_of(tx, node_id))
    )


async def _any_reviewer(actor: Anyone) -> Actor:
    return _admitted(actor, "reviewer", lambda tx: grants.holds_any(tx, actor))


async def _any_author(actor: Anyone) -> Actor:
    return _admitted(actor, "author", lambda tx: grants.holds_any(tx, actor, "author"))


async def _manual_reviewer(actor: Anyone, document_id: UUID) -> Actor:
    return _admitted(actor, "reviewer", lambda tx: grants.holds_manual(tx, actor, document_id))


async def _manual_author(actor: Anyone, document_id: UUID) -> Actor:
    return _admitted(
        actor, "author", lambda tx: grants.holds_manual(tx, actor, document_id, "author")
    )


async def _picture_author(actor: Anyone, picture_hash: PictureHash) -> Actor:
    return _admitted(
        actor, "author", lambda tx: grants.holds_picture(tx, actor, picture_hash, "author")
    )


# An author can do whatever a reviewer can.
CourseReviewer = Annotated[Actor, Depends(_reviewer)]
CourseAuthor = Annotated[Actor, Depends(_author)]
TopicReviewer = Annotated[Actor, Depends(_topic_reviewer)]
AnyReviewer = Annotated[Actor, Depends(_any_reviewer)]
AnyAuthor = Annotated[Actor, Depends(_any_author)]
ManualReviewer = Annotated[Actor, Depends(_manual_reviewer)]
ManualAuthor = Annotated[Actor, Depends(_manual_author)]
PictureAuthor = Annotated[Actor, Depends(_picture_author)]
