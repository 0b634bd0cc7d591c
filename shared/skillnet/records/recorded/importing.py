"""Previewing and importing a spreadsheet of training."""

import re
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.text import words
from skillnet.base.values import Notice, Value
from skillnet.courses import courses
from skillnet.people import days, people
from skillnet.people.actor import Actor
from skillnet.people.changes import lock_staff
from skillnet.people.person import Person
from skillnet.people.staff_lists.dates import DateOrder
from skillnet.people.staff_lists.directory import Directory
from skillnet.people.staff_lists.entries import Entry
from skillnet.people.staff_lists.faults import Fault, RowError
from skillnet.records.recorded import records, records_sql, rows
from skillnet.records.recorded.record import NewRecord
from skillnet.records.recorded.records_sql import Known, Subject
from skillnet.records.recorded.rows import Claim, Claims

# So that the reply stays under a Lambda's 6 MB, whatever the names.
_MOST_SHOWN = 200
_MOST_ERRORS = 3000
_LONGEST_PROVIDER = 200
_PASSED = re.compile(
    "|pass(ed)?|completed?|attended|achieved|done|valid|current|active|compliant|expired|expiring|"
    "in date|trained|certified|yes|si|ok|apt[oa]|aprobad[oa]|(completad|realizad|superad)[oa]|"
    "finalizad[oa]|vigente|caducad[oa]|vencid[oa]"
)
_SENTENCES = {
    "row_person_unknown": "Nobody has the number or address “{value}”. Import the person first.",
    "row_person_differs": "{value} belongs to {name}, but the row names someone else.",
    "row_own_record": "Someone else has to record your own training.",
    "row_course_unknown": "No course is called “{value}”. Create it, or use its exact title.",
    "row_course_ambiguous": "Several courses are called “{value}”. Rename one of them.",
    "row_not_passed": "The result is “{value}”. Only training that was passed is recorded.",
    "row_without_date": "It does not say when “{value}” was completed.",
    "row_future_date": "{value} has not come yet. Training is recorded once it is done.",
    "row_expires_early": "It expires on {value}, before it was completed.",
    "row_long_provider": "The provider's name is too long.",
    "row_record_differs": "“{value}” is already given for that day, with other details.",
    "row_record_corrected": "This record of “{value}” was corrected or voided, and stays so.",
}


class ImportedRecord(Value):
    row: int
    user_name: str
    course_title: str
    completed_on: date
    expires_on: date | None
    provider: str | None


class RecordsReport(Value):
    # False for a preview, whose counts say what would happen.
    applied: bool
    created: int
    # Already on record, or repeated in the file.
    unchanged: int
    bad_rows: int
    # The first of those that are new, and of the errors. The counts are always whole.
    records: list[ImportedRecord]
    errors: list[RowError]
    notes: list[Notice]


class _RecordFault(Fault):
    sentences = _SENTENCES


def import_file(
    platform: Platform,
    admin: Actor,
    data: bytes,
    dry_run: bool,
    order: DateOrder | None,
    course_id: UUID | None,
) -> RecordsReport:
    now = platform.now()
    with platform.db.tenant(admin.org_id) as tx:
        if course_id:
            courses.refuse_if_archived(courses.require(tx, course_id))
        subjects = {it.id: it for it in records_sql.subjects(tx) if not it.archived}
        today = days.today(tx, now)
    chosen = subjects.get(course_id) if course_id else None
    read = rows.read(data, list(subjects.values()), chosen, order, today)
    with platform.db.tenant(admin.org_id) as tx:
        if not dry_run:
            lock_staff(tx)
            for each in sorted({it for claim in read.claims for it in claim.course_ids}):
                courses.require(tx, each, lock=True)
        report, new = _plan(tx, admin, read, subjects, now)
        if not dry_run:
            tx.plan_afresh()
            records.save(tx, admin, new, now)
    return report.but(applied=not dry_run)


def _plan(
    tx: Tx, admin: Actor, read: Claims, subjects: Mapping[UUID, Subject], now: datetime
) -> tuple[RecordsReport, list[NewRecord]]:
    staff = people.everyone(tx)
    directory, user_ids = Directory(staff), [person.id for person in staff]
    todays = records_sql.local_days(tx, user_ids, now)
    known = {
        (it.user_id, it.course_id, it.completed_on): it for it in records_sql.known(tx, user_ids)
    }
    new: list[NewRecord] = []
    shown, errors, unchanged = [], {}, 0
    for claim in read.claims:
        row = claim.person.row
        try:
            person = _person(claim.person, directory, admin)
            record = _record(claim, person.id, read.days, todays[person.id])
            key = (record.user_id, record.course_id, record.completed_on)
            if key in known:
                _refuse_contradiction(record, known[key], claim.course)
                unchanged += 1
                continue
        except Fault as fault:
            error = fault.at(row)
            errors[row, error.message] = error
            continue
        course = subjects[record.course_id]
        new.append(record := records.with_expiry(record, course))
        known[key] = Known(**dict(record), id=None, stands=True)
        if len(new) <= _MOST_SHOWN:
            names = {"user_name": person.full_name, "course_title": course.title}
            shown.append(ImportedRecord(**dict(record), **names, row=row))
    report = RecordsReport(
        applied=False,
        created=len(new),
        unchanged=unchanged,
        bad_rows=len({row for row, _ in errors}),
        records=shown,
        errors=list(errors.values())[:_MOST_ERRORS],
        notes=read.notes,
    )
    return report, new


def _person(entry: Entry, directory: Directory, admin: Actor) -> Person:
    """One slip in a number would give a licence to someone else, so the rest must agree."""
    if entry.fault:
        raise entry.fault
    key = entry.employee_number or entry.email
    exact = directory.with_username(key)
    found: Sequence[Person] = [exact] if exact else directory.with_digits(key)
    by_address = directory.with_username(entry.email) if entry.email else None
    person = found[0] if len(found) == 1 else by_address
    if person is None:
        raise _RecordFault("row_person_unknown", value=key)
    named, own = set(words(entry.full_name)), set(words(person.full_name))
    other_name = len(named & own) < min(2, len(named), len(own))
    if other_name or by_address not in (None, person):
        raise _RecordFault("row_person_differs", value=key, name=person.full_name)
    if person.id == admin.id:
        raise _RecordFault("row_own_record")
    return person


def _record(claim: Claim, user_id: UUID, read: Mapping[str, date | None], today: date) -> NewRecord:
    if len(claim.course_ids) != 1:
        code = "row_course_ambiguous" if claim.course_ids else "row_course_unknown"
        raise _RecordFault(code, value=claim.course)
    if not _PASSED.fullmatch(" ".join(words(claim.result))):
        raise _RecordFault("row_not_passed", value=claim.result)
    for text in (claim.completed_on, claim.expires_on):
        if text and read[text] is None:
            raise Fault("row_bad_date", value=text)
    completed_on, expires_on = read.get(claim.completed_on), read.get(claim.expires_on)
    if completed_on is None:
        raise _RecordFault("row_without_date", value=claim.course)
    if completed_on > today:
        raise _RecordFault("row_future_date", value=claim.completed_on)
    if expires_on and expires_on < completed_on:
        raise _RecordFault("row_expires_early", value=claim.expires_on)
    if len(claim.provider) > _LONGEST_PROVIDER:
        raise _RecordFault("row_long_provider")
    return NewRecord(
        user_id=user_id,
        course_id=claim.course_ids[0],
        completed_on=completed_on,
        expires_on=expires_on,
        provider=claim.provider or None,
    )


def _refuse_contradiction(record: NewRecord, known: Known, course: str) -> None:
    """Or next month's import of the same file would undo a correction."""
    if not known.stands:
        raise _RecordFault("row_record_corrected", value=course)
    if records.differs(record, known):
        raise _RecordFault("row_record_differs", value=course)
