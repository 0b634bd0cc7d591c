"""One course in many languages."""

from typing import Annotated
from uuid import UUID

from fastapi import Query

from skillnet.authoring.translating import languages, review, sheet
from skillnet.authoring.translating.desk import State
from skillnet.authoring.translating.review import Approving, SegmentRead, Typed
from skillnet.base.db.pages import Page
from skillnet.base.jobs.job import JobStarted
from skillnet.base.values import Language
from skillnet.records import languages as learners
from skillnet.records.languages import LanguageChoice, Languages, Speaker
from skillnet_functions.http.access import Admin, Anyone, Paged
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.downloads import CsvFile
from skillnet_functions.http.file_body import TAKES_A_FILE, FileBody
from skillnet_functions.http.grantees import CourseAuthor, CourseReviewer
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("translations")

_COURSE = "/courses/{course_id}"
_LANGUAGE = _COURSE + "/languages/{language}"


@router.put(_COURSE + "/my-language")
def choose_course_language(learner: Anyone, course_id: UUID, form: LanguageChoice) -> Languages:
    """At any time. It changes no progress, and gives no new attempt."""
    return learners.choose(platform(), learner, course_id, form)


@router.get(_COURSE + "/languages")
def list_course_languages(reviewer: CourseReviewer, course_id: UUID) -> languages.CourseLanguages:
    return languages.overview(platform(), reviewer, course_id)


@router.get(_COURSE + "/unserved")
def list_unserved_people(admin: Admin, course_id: UUID, window: Paged) -> Page[Speaker]:
    """Those enrolled whose language the course lacks, or has with gaps."""
    return languages.unserved_people(platform(), admin, course_id, window)


@router.put(_LANGUAGE, status_code=204)
def add_course_language(author: CourseAuthor, course_id: UUID, language: Language) -> None:
    languages.add(platform(), author, course_id, language)


@router.delete(_LANGUAGE, status_code=204)
def remove_course_language(author: CourseAuthor, course_id: UUID, language: Language) -> None:
    """With all its translations."""
    languages.remove(platform(), author, course_id, language)


@router.post(_LANGUAGE + "/translate", status_code=202)
def translate_course(author: CourseAuthor, course_id: UUID, language: Language) -> JobStarted:
    """A model translates what is missing, and the second reader reads what is unread."""
    return languages.translate(platform(), author, course_id, language)


@router.get(_LANGUAGE + "/segments")
def list_segments(
    reviewer: CourseReviewer,
    course_id: UUID,
    language: Language,
    window: Paged,
    state: Annotated[list[State] | None, Query()] = None,
) -> Page[SegmentRead]:
    return review.listed(platform(), reviewer, course_id, language, state, window)


@router.put(_LANGUAGE + "/segments/{segment_id}")
def type_translation(
    reviewer: CourseReviewer, course_id: UUID, language: Language, segment_id: UUID, form: Typed
) -> SegmentRead:
    """New words are not served until they are approved."""
    return review.type_in(platform(), reviewer, course_id, language, segment_id, form)


@router.post(_LANGUAGE + "/approve", status_code=204)
def approve_translations(
    reviewer: CourseReviewer, course_id: UUID, language: Language, form: Approving
) -> None:
    review.approve(platform(), reviewer, course_id, language, form)


@router.delete(_LANGUAGE + "/segments/{segment_id}/approval", status_code=204)
def take_back_translation(
    reviewer: CourseReviewer, course_id: UUID, language: Language, segment_id: UUID
) -> None:
    review.take_back(platform(), reviewer, course_id, language, segment_id)


@router.get(_LANGUAGE + "/sheet", response_class=CsvFile)
def export_translations(
    reviewer: CourseReviewer, course_id: UUID, language: Language, unapproved: bool = False
) -> CsvFile:
    file = sheet.exported(platform(), reviewer, course_id, language, unapproved=unapproved)
    return CsvFile(file, "translations.csv")


@router.post(_LANGUAGE + "/sheet", openapi_extra=TAKES_A_FILE)
def import_translations(
    reviewer: CourseReviewer, course_id: UUID, language: Language, file: FileBody
) -> sheet.Imported:
    """An exported spreadsheet, as CSV or XLSX."""
    return sheet.imported(platform(), reviewer, course_id, language, file)


handler = ApiHandler(router)
