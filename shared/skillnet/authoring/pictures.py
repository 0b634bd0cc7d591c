"""The pictures that an author can put in a course's lessons and questions."""

from typing import Annotated
from uuid import UUID

from pydantic import StringConstraints

from skillnet.base.db.pages import Page, fitting
from skillnet.base.errors import Conflict, TooLarge
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.courses import courses, pictures
from skillnet.documents import library
from skillnet.documents.pictures import stored
from skillnet.documents.sections import MOST_ALT_CHARACTERS, Picture
from skillnet.people import audit_log
from skillnet.people.actor import Actor

MOST_UPLOADS = 500


class CoursePicture(Picture):
    caption: str = ""
    # The key of its section in the manual. None for one that was uploaded.
    section: str | None = None


class Description(Value):
    alt: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MOST_ALT_CHARACTERS)]
    # The one that was read. Left out, it is replaced whatever it says.
    was: str | None = None


def listed(platform: Platform, admin: Actor, course_id: UUID) -> Page[CoursePicture]:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id)
        found = {it.hash: CoursePicture(**dict(it)) for it in pictures.own(tx, course_id)}
        manual = library.sections(tx, pictures.newest_manual(tx, course_id))
    for section in manual:
        for block in section.blocks:
            if picture := block.picture:
                entry = CoursePicture(**dict(picture), caption=block.text, section=section.key)
                found.setdefault(picture.hash, entry)
    return Page(items=fitting(list(found.values())))


def upload(platform: Platform, admin: Actor, course_id: UUID, data: bytes) -> CoursePicture:
    # Showing a picture should not wait for Pillow at a cold start.
    from skillnet.documents.pictures.storing import store_upload

    stored.refuse_large_upload(data)
    with platform.db.tenant(admin.org_id) as tx:
        courses.refuse_if_archived(courses.require(tx, course_id, lock=True))
        if len(pictures.own(tx, course_id)) >= MOST_UPLOADS:
            message = f"A course holds at most {MOST_UPLOADS} uploaded pictures."
            raise TooLarge("too_many_pictures", message, limit=MOST_UPLOADS)
        picture = store_upload(tx, data)
        pictures.add(tx, course_id, picture.hash)
    return CoursePicture(**dict(picture))


def delete(platform: Platform, admin: Actor, course_id: UUID, name: str) -> None:
    with platform.db.tenant(admin.org_id) as tx:
        courses.require(tx, course_id, lock=True)
        if not pictures.remove_unused(tx, course_id, name):
            message = "A lesson or a question shows this picture, or did when it was published."
            raise Conflict("picture_in_use", message)


def describe(platform: Platform, admin: Actor, name: str, form: Description) -> Picture:
    with platform.db.tenant(admin.org_id) as tx:
        stored.require(tx, name)
        if not stored.replace_alt(tx, name, form.alt, form.was):
            alt = stored.require(tx, name).alt
            message = f"Someone has just described this picture as “{alt}”."
            raise Conflict("description_changed", message, alt=alt)
        audit_log.record(tx, admin.id, "picture_described", {}, subject=f"picture:{name}")
        return stored.require(tx, name)
