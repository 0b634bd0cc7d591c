"""The compliance matrix: people by course."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Page, Window
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.people import days
from skillnet.people.actor import Actor
from skillnet.records.compliance import matrix_sql
from skillnet.records.compliance.matrix_sql import (
    Cell,
    Column,
    MatrixFilter,
    Member,
    Scope,
    Superior,
)

__all__ = ["MatrixFilter"]


class MatrixRow(Member):
    # None for a course that the person is not enrolled on.
    cells: list[Cell]


class Matrix(Page[MatrixRow]):
    courses: list[Column]
    as_of: date


class Counts(Value):
    valid: int = 0
    due: int = 0
    overdue: int = 0
    expired: int = 0


class Totals(Value):
    overall: Counts
    by_course: dict[UUID, Counts]


class MatrixChoices(Value):
    courses: list[Column]
    # Empty for a manager, who sees one team.
    managers: list[Superior]


def scope_of(platform: Platform, boss: Actor, only: MatrixFilter) -> Scope:
    return Scope(boss=boss, only=only, now=platform.now())


def page(platform: Platform, boss: Actor, only: MatrixFilter, window: Window) -> Matrix:
    scope = scope_of(platform, boss, only)
    with platform.db.tenant(boss.org_id) as tx:
        members = window.page(matrix_sql.members(tx, scope, window))
        return Matrix(
            items=_rows(tx, scope, members.items),
            next_cursor=members.next_cursor,
            courses=matrix_sql.columns(tx, only.course_id),
            as_of=days.today(tx, scope.now),
        )


def _rows(tx: Tx, scope: Scope, members: Sequence[Member]) -> list[MatrixRow]:
    cells = defaultdict(list)
    for cell in matrix_sql.cells(tx, scope, [member.id for member in members]):
        cells[cell.user_id].append(cell)
    return [MatrixRow(cells=cells[member.id], **dict(member)) for member in members]


def totals(platform: Platform, boss: Actor, only: MatrixFilter) -> Totals:
    """Apart from the page, since counting reads everyone and a page need not wait for that."""
    with platform.db.tenant(boss.org_id) as tx:
        tallies = matrix_sql.tallies(tx, scope_of(platform, boss, only))
    overall: Counter[str] = Counter()
    by_course: dict[UUID, dict[str, int]] = defaultdict(dict)
    for tally in tallies:
        overall[tally.status] += tally.people
        by_course[tally.course_id][tally.status] = tally.people
    return Totals(
        overall=Counts(**overall),
        by_course={course_id: Counts(**counts) for course_id, counts in by_course.items()},
    )


def choices(platform: Platform, boss: Actor) -> MatrixChoices:
    with platform.db.tenant(boss.org_id) as tx:
        managers = matrix_sql.superiors(tx) if boss.role == "admin" else []
        return MatrixChoices(courses=matrix_sql.columns(tx), managers=managers)
