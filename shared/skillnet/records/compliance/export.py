"""The matrix as a spreadsheet: a row for each person, and a status and a date for each course."""

from collections.abc import Iterator, Sequence

from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.spreadsheet import as_csv
from skillnet.base.values import Language
from skillnet.people.actor import Actor
from skillnet.records.compliance import matrix, matrix_sql
from skillnet.records.compliance.matrix_sql import MatrixFilter, Outline, Scope

_PEOPLE_AT_ONCE = 500

_HEADINGS = {
    "full_name": {"en": "Name", "es": "Nombre"},
    "employee_number": {"en": "Employee number", "es": "Número de empleado"},
    "email": {"en": "E-mail", "es": "Correo electrónico"},
    "job_title": {"en": "Job title", "es": "Puesto"},
    "site": {"en": "Site", "es": "Centro"},
    "manager_name": {"en": "Manager", "es": "Responsable"},
}
_WORDS = {
    "date": {"en": "date", "es": "fecha"},
    "valid": {"en": "Valid", "es": "Vigente"},
    "due": {"en": "Due", "es": "Pendiente"},
    "overdue": {"en": "Overdue", "es": "Atrasado"},
    "expired": {"en": "Expired", "es": "Caducado"},
    "retraining": {"en": "retraining", "es": "actualización"},
    "renewal": {"en": "to renew", "es": "por renovar"},
    "revoked": {"en": "revoked", "es": "revocado"},
}


def spreadsheet(platform: Platform, boss: Actor, only: MatrixFilter, language: Language) -> bytes:
    with platform.db.tenant(boss.org_id) as tx:
        return as_csv(_lines(tx, matrix.scope_of(platform, boss, only), language))


def _lines(tx: Tx, scope: Scope, language: Language) -> Iterator[list[str | None]]:
    courses = matrix_sql.columns(tx, scope.only.course_id)
    dated = _WORDS["date"][language]
    yield [
        *(heading[language] for heading in _HEADINGS.values()),
        *(text for course in courses for text in (course.title, f"{course.title} ({dated})")),
    ]
    members, course_ids = matrix_sql.members(tx, scope), [str(course.id) for course in courses]
    for start in range(0, len(members), _PEOPLE_AT_ONCE):
        some = members[start : start + _PEOPLE_AT_ONCE]
        outlines = matrix_sql.outlines(tx, scope, [member.id for member in some])
        for member, outline in zip(some, outlines, strict=True):
            details = [getattr(member, field) for field in _HEADINGS]
            yield [*details, *_standings(outline, course_ids, language)]


def _standings(
    outline: Outline, course_ids: Sequence[str], language: Language
) -> Iterator[str | None]:
    for course_id in course_ids:
        if course_id not in outline.by_course:
            yield from (None, None)
            continue
        status, owed, date = outline.by_course[course_id]
        note = f" ({_WORDS[owed][language]})" if owed and owed != "first" else ""
        yield from (_WORDS[status][language] + note, date)
