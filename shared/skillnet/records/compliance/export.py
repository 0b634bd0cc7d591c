"""The matrix as a spreadsheet: a row for each person, and a few columns for each course."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from skillnet.base.catalogs import say, translatable
from skillnet.base.db.database import Tx
from skillnet.base.platform import Platform
from skillnet.base.spreadsheet import as_csv
from skillnet.base.values import Language
from skillnet.people.actor import Actor
from skillnet.records.compliance import matrix, matrix_sql
from skillnet.records.compliance.matrix import Dated
from skillnet.records.compliance.matrix_sql import Line, MatrixFilter, Scope
from skillnet.records.standing import Owed, Status

_PEOPLE_AT_ONCE = 500

_HEADINGS = {
    "full_name": translatable("Name"),
    "employee_number": translatable("Employee number"),
    "email": translatable("E-mail"),
    "job_title": translatable("Job title"),
    "site": translatable("Site"),
    "manager_name": translatable("Manager"),
}
_WORDS = {
    "date": translatable("date"),
    "completed": translatable("completed"),
    "score": translatable("score, %"),
    "code": translatable("certificate"),
    "recorded": translatable("Recorded, no certificate"),
    "note": translatable("Note"),
    "before_history": translatable(
        "History is kept since {day}. This earlier day is worked out from what is "
        "known, so people, and training that was owed, may be missing."
    ),
    "valid": translatable("Valid"),
    "due": translatable("Due"),
    "overdue": translatable("Overdue"),
    "expired": translatable("Expired"),
    "retraining": translatable("retraining"),
    "renewal": translatable("to renew"),
    "revoked": translatable("revoked"),
}


def spreadsheet(
    platform: Platform, boss: Actor, only: MatrixFilter, as_of: date | None, language: Language
) -> bytes:
    with platform.db.tenant(boss.org_id) as tx:
        scope, dated = matrix.on_day(tx, matrix.scope_of(platform, boss, only), as_of)
        return as_csv(_lines(tx, scope, dated, language))


def status_in_words(line: Line, language: Language) -> str:
    return _status_in_words(line.status, line.owed, language)


@lru_cache
def _status_in_words(status: Status, owed: Owed | None, language: Language) -> str:
    note = f" ({say(language, _WORDS[owed])})" if owed and owed != "first" else ""
    return say(language, _WORDS[status]) + note


def completion_of(line: Line, language: Language) -> list[object]:
    proof = line.code or (line.completed_on and say(language, _WORDS["recorded"]))
    return [line.completed_on, line.percent, proof]


def caveat(dated: Dated, language: Language) -> list[str]:
    said = say(language, _WORDS["before_history"], day=dated.history_since)
    return [said] if dated.before_history else []


def _lines(tx: Tx, scope: Scope, dated: Dated, language: Language) -> Iterator[list[object]]:
    """Every course's status and date come first, and then how each was completed."""
    courses = matrix_sql.columns(tx, scope.only.course_id, scope.as_of)
    note = caveat(dated, language)

    def headed(title: str, word: str) -> str:
        return f"{title} ({say(language, _WORDS[word])})"

    yield [
        *(say(language, heading) for heading in _HEADINGS.values()),
        *(text for it in courses for text in (it.title, headed(it.title, "date"))),
        *(headed(it.title, word) for it in courses for word in ("completed", "score", "code")),
        *(say(language, _WORDS["note"]) for _ in note),
    ]
    members, course_ids = matrix_sql.members(tx, scope), [str(course.id) for course in courses]
    for start in range(0, len(members), _PEOPLE_AT_ONCE):
        some = members[start : start + _PEOPLE_AT_ONCE]
        outlines = matrix_sql.outlines(tx, scope, [member.id for member in some])
        for member, outline in zip(some, outlines, strict=True):
            cells = [getattr(member, field) for field in _HEADINGS]
            lines = [outline.by_course.get(course_id) for course_id in course_ids]
            for line in lines:
                cells += [status_in_words(line, language), line.date] if line else [None] * 2
            for line in lines:
                cells += completion_of(line, language) if line else [None] * 3
            yield [*cells, *note]
