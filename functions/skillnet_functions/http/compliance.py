"""Who is trained, who is due, and how a course is doing."""

import gzip
from typing import Annotated
from uuid import UUID

from fastapi import Depends, Header

from skillnet.authoring import insight, unanswered
from skillnet.base.db.pages import Page
from skillnet.base.errors import TooLarge
from skillnet.base.values import Day, Language
from skillnet.records.audit_packs import packs
from skillnet.records.compliance import export, mail_stops, matrix, reminders, totals
from skillnet.records.compliance.matrix import MatrixFilter
from skillnet.records.compliance.reminders import Reminder
from skillnet.records.standing import Status
from skillnet_functions.http.access import Admin, Anyone, Boss, Inspector, Paged
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.downloads import CsvFile
from skillnet_functions.http.grantees import CourseAuthor, CourseReviewer
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("compliance")


async def _filter(
    site: str | None = None,
    job_title: str | None = None,
    manager_id: UUID | None = None,
    user_id: UUID | None = None,
    search: str | None = None,
    course_id: UUID | None = None,
    status: Status | None = None,
) -> MatrixFilter:
    return MatrixFilter(
        site=site,
        job_title=job_title,
        manager_id=manager_id,
        user_id=user_id,
        search=search,
        course_id=course_id,
        status=status,
    )


Only = Annotated[MatrixFilter, Depends(_filter)]

# Lambda's 6 MB hold the reply as JSON: a third more for base64, or for text's escaped quotes.
_MOST_FILE_BYTES = 4_000_000


@router.get("/compliance/matrix")
def read_matrix(
    boss: Inspector, only: Only, window: Paged, as_of: Day | None = None
) -> matrix.Matrix:
    """Everyone for an admin, and their own people for a manager.

    `status` picks the people who have such a cell, and their rows stay whole. `as_of` answers for
    the end of that day, with today's names and titles. A record counts from the day that it bears.
    For a day before `history_since`, people and what they owed may be missing.
    """
    return matrix.page(platform(), boss, only, as_of, window)


@router.get("/compliance/totals")
def count_standings(boss: Inspector, only: Only, as_of: Day | None = None) -> totals.Totals:
    return totals.count(platform(), boss, only, as_of)


@router.get("/compliance/choices")
def list_matrix_choices(boss: Inspector) -> matrix.MatrixChoices:
    """The courses and managers to filter by."""
    return matrix.choices(platform(), boss)


@router.get("/compliance/people/{user_id}")
def read_person_file(boss: Inspector, user_id: UUID) -> matrix.PersonFile:
    """One person, who may have left, with their earlier jobs and sites."""
    return matrix.person_file(platform(), boss, user_id)


@router.get("/compliance/export", response_class=CsvFile)
def export_matrix(
    boss: Inspector,
    only: Only,
    as_of: Day | None = None,
    language: Language = "en",
    accept_encoding: Annotated[str, Header(include_in_schema=False)] = "",
) -> CsvFile:
    """Compressed for a client that accepts gzip, which a large company's file needs.

    It is UTF-8 CSV with a byte-order mark. Past 4 MB as sent, it is 413 `export_too_large`.
    """
    content = export.spreadsheet(platform(), boss, only, as_of, language)
    if compressed := "gzip" in accept_encoding:
        content = gzip.compress(content, compresslevel=6)
    if len(content) > _MOST_FILE_BYTES:
        raise TooLarge(
            "export_too_large",
            "The file is over 4 MB. Filter by site or course, or accept gzip encoding.",
        )
    file = CsvFile(content, f"compliance-{as_of or platform().now().date()}.csv")
    if compressed:
        file.headers["content-encoding"] = "gzip"
    return file


@router.post("/audit-packs", status_code=202)
def order_audit_pack(boss: Inspector, form: packs.PackOrder) -> packs.AuditPack:
    """A job makes it, of the people whom the caller oversees."""
    return packs.order(platform(), boss, form)


@router.get("/audit-packs")
def list_audit_packs(boss: Inspector) -> Page[packs.AuditPack]:
    """One's own of the last week, newest first."""
    return packs.listed(platform(), boss)


@router.get("/audit-packs/{pack_id}/download")
def link_to_audit_pack(boss: Inspector, pack_id: UUID) -> packs.PackLink:
    """A link that works for five minutes."""
    return packs.download(platform(), boss, pack_id)


@router.post("/compliance/nudges")
def nudge(boss: Boss, only: MatrixFilter) -> reminders.NudgeResult:
    """Reminds whoever passes the filters and owes something, at most once a day for a course."""
    return reminders.nudge(platform(), boss, only)


@router.get("/compliance/mail-stops")
def list_mail_stops(admin: Admin, window: Paged) -> Page[mail_stops.MailStop]:
    """The people whose address gets no letters, and why."""
    return mail_stops.listed(platform(), admin, window)


@router.delete("/compliance/mail-stops/{user_id}", status_code=204)
def lift_mail_stop(admin: Admin, user_id: UUID) -> None:
    """Writes to the same address again. A corrected address needs no lifting."""
    mail_stops.lift(platform(), admin, user_id)


@router.get("/users/me/reminders")
def list_reminders(person: Anyone) -> Page[Reminder]:
    return reminders.own(platform(), person)


@router.delete("/users/me/reminders/{enrollment_id}", status_code=204)
def dismiss_reminder(person: Anyone, enrollment_id: UUID) -> None:
    """Until the standing changes, or a manager nudges."""
    reminders.dismiss(platform(), person, enrollment_id)


@router.get("/courses/{course_id}/insight")
def read_insight(reviewer: CourseReviewer, course_id: UUID) -> insight.Insight:
    return insight.of_course(platform(), reviewer, course_id)


@router.get("/courses/{course_id}/unanswered-questions")
def read_unanswered_questions(author: CourseAuthor, course_id: UUID) -> unanswered.Unanswered:
    return unanswered.of_course(platform(), author, course_id)


handler = ApiHandler(router)
