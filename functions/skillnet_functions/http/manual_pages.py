"""A manual as a page, its corrections, and the pictures of manuals and courses."""

from typing import Annotated
from uuid import UUID

from fastapi import Path, Query, Response

from skillnet.authoring import pictures
from skillnet.base.db.pages import Page
from skillnet.documents import corrections
from skillnet.documents.document import Document
from skillnet.documents.original_page import OriginalPage, Quoted
from skillnet.documents.sections import Picture, PictureHash
from skillnet.learning.manuals import reading
from skillnet_functions.http.access import Anyone, Reader
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.file_body import TAKES_A_FILE, FileBody
from skillnet_functions.http.grantees import (
    CourseAuthor,
    CourseReviewer,
    ManualAuthor,
    PictureAuthor,
)
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("manual_pages")

MANUAL = "/documents/{document_id}"
PICTURE = "/pictures/{picture_hash}"
OF_COURSE = "/courses/{course_id}/pictures"

_FARTHEST = 10_000_000
# A picture never changes. The cookie keeps it from the next person to sign in on a shared phone.
_KEPT_BY_THE_BROWSER = {"cache-control": "private, max-age=3600", "vary": "cookie"}


@router.get(MANUAL + "/contents")
def read_manual_contents(actor: Anyone, document_id: UUID) -> reading.ManualContents:
    return reading.contents(platform(), actor, document_id)


@router.get(MANUAL + "/text")
def read_manual_text(
    actor: Anyone,
    document_id: UUID,
    section: Annotated[int, Query(ge=1, le=_FARTHEST)] = 1,
    block: Annotated[int, Query(ge=0, le=_FARTHEST)] = 0,
) -> reading.ManualText:
    """A run of sections from this place on. `next` is the place to ask for after it."""
    return reading.text(platform(), actor, document_id, reading.Place(section=section, block=block))


@router.post(MANUAL + "/pages/{page}")
def view_original_page(
    actor: Reader, document_id: UUID, page: Annotated[int, Path(ge=1, le=_FARTHEST)], form: Quoted
) -> OriginalPage:
    """It changes nothing. It is a POST so that the manual's words stay out of addresses."""
    return reading.page(platform(), actor, document_id, page, form.quote)


@router.post(MANUAL + "/corrections", status_code=201)
def correct_manual(author: ManualAuthor, document_id: UUID, form: corrections.Changes) -> Document:
    """A corrected copy. The manual itself, and all that rests on it, stay as they are."""
    return corrections.correct(platform(), author, document_id, form)


@router.get(PICTURE)
def read_picture(actor: Anyone, picture_hash: PictureHash) -> Picture:
    return reading.picture(platform(), actor, picture_hash)


@router.get(
    PICTURE + "/file", response_class=Response, responses={200: {"content": {"image/webp": {}}}}
)
def read_picture_file(actor: Anyone, picture_hash: PictureHash) -> Response:
    file = reading.picture_file(platform(), actor, picture_hash)
    return Response(file, media_type="image/webp", headers=_KEPT_BY_THE_BROWSER)


@router.patch(PICTURE)
def describe_picture(
    author: PictureAuthor, picture_hash: PictureHash, form: pictures.Description
) -> Picture:
    """Sets its alternative text, wherever it is shown."""
    return pictures.describe(platform(), author, picture_hash, form)


@router.get(OF_COURSE)
def list_course_pictures(reviewer: CourseReviewer, course_id: UUID) -> Page[pictures.CoursePicture]:
    """Those uploaded to the course, then those of its manual."""
    return pictures.listed(platform(), reviewer, course_id)


@router.post(
    OF_COURSE,
    status_code=201,
    openapi_extra=TAKES_A_FILE,
)
def upload_picture(author: CourseAuthor, course_id: UUID, data: FileBody) -> pictures.CoursePicture:
    """The body is the picture's file, of at most 4 MB."""
    return pictures.upload(platform(), author, course_id, data)


@router.delete(OF_COURSE + "/{picture_hash}", status_code=204)
def delete_course_picture(author: CourseAuthor, course_id: UUID, picture_hash: PictureHash) -> None:
    pictures.delete(platform(), author, course_id, picture_hash)


handler = ApiHandler(router)
