"""Training that was done elsewhere."""

from typing import Annotated
from uuid import UUID

from fastapi import Query, Response

from skillnet.base.db.pages import Page
from skillnet.base.values import Language
from skillnet.learning import recorded_training
from skillnet.people.staff_lists.dates import DateOrder
from skillnet.records.recorded import attachments, importing, records, rows
from skillnet.records.recorded.record import (
    Amendment,
    NewRecord,
    RecordFilter,
    Roster,
    TrainingRecord,
    Voiding,
)
from skillnet_functions.http.access import Admin, Anyone, Boss, Paged
from skillnet_functions.http.app import ApiHandler
from skillnet_functions.http.downloads import CsvFile
from skillnet_functions.http.file_body import TAKES_A_FILE, FileBody
from skillnet_functions.http.routing import area
from skillnet_functions.runtime import platform

router = area("recorded-training")


@router.post("/records", status_code=201)
def record_training(boss: Boss, form: NewRecord) -> TrainingRecord:
    """Enrolls the person if need be. Sending it twice records once."""
    return records.add(platform(), boss, form)


@router.post("/records/roster", status_code=201)
def record_roster(boss: Boss, form: Roster) -> Page[TrainingRecord]:
    """One record for each person, or else none. The reply lists as many as fit in it."""
    return records.add_roster(platform(), boss, form)


@router.post("/records/import", openapi_extra=TAKES_A_FILE)
def import_records(
    admin: Admin,
    data: FileBody,
    dry_run: bool = True,
    date_order: DateOrder | None = None,
    course_id: UUID | None = None,
) -> importing.RecordsReport:
    """The body is a CSV or XLSX file. It is only previewed, until `dry_run=false`.

    That records the good rows. `course_id` is for a file that names no course.
    """
    return importing.import_file(platform(), admin, data, dry_run, date_order, course_id)


@router.get("/records/template", response_class=CsvFile)
def read_records_template(admin: Admin, language: Language = "en") -> CsvFile:
    return CsvFile(rows.template(language), "records-template.csv")


@router.post("/records/attachments", status_code=201, openapi_extra=TAKES_A_FILE)
def upload_attachment(
    boss: Boss,
    data: FileBody,
    filename: Annotated[str, Query(min_length=1, max_length=255)] = "attachment",
) -> attachments.Attachment:
    """The body is a PDF, JPEG or PNG file. Name it in a record within a day."""
    return attachments.upload(platform(), boss, filename, data)


@router.get("/records")
def list_records(
    actor: Anyone, window: Paged, course_id: UUID | None = None, user_id: UUID | None = None
) -> Page[TrainingRecord]:
    """Newest first, voided ones included: one's own, and those of one's people."""
    only = RecordFilter(course_id=course_id, user_id=user_id)
    return records.listed(platform(), actor, only, window)


@router.get(
    "/records/{record_id}/attachment",
    response_class=Response,
    responses={200: {"content": {each: {} for each in attachments.MEDIA_TYPES.values()}}},
)
def download_attachment(actor: Anyone, record_id: UUID) -> Response:
    found = attachments.of_record(platform(), actor, record_id)
    return Response(
        found.content,
        media_type=attachments.MEDIA_TYPES[found.format],
        headers={"content-disposition": f'attachment; filename="{found.id}.{found.format}"'},
    )


@router.post("/records/{record_id}/correct")
def correct_record(boss: Boss, record_id: UUID, form: Amendment) -> TrainingRecord:
    return recorded_training.amend(platform(), boss, record_id, form)


@router.post("/records/{record_id}/void")
def void_record(boss: Boss, record_id: UUID, form: Voiding) -> TrainingRecord:
    """It stays on file, and counts on no day."""
    return recorded_training.amend(platform(), boss, record_id, form)


@router.post("/records/{record_id}/renew")
def renew_record(actor: Anyone, record_id: UUID) -> TrainingRecord:
    """Opens a round in which the course is taken in SkillNet, for a certificate."""
    return recorded_training.renew(platform(), actor, record_id)


handler = ApiHandler(router)
