"""The compliance matrix: people by course."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import MOST_BYTES, Page, Window
from skillnet.base.platform import Platform
from skillnet.base.values import Value
from skillnet.people import days, history, people
from skillnet.people.actor import Actor
from skillnet.people.history import Post
from skillnet.people.person import Person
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

# On one page. A cell takes about 400 bytes, and a person's own details as much again.
_MOST_CELLS = MOST_BYTES // 450


class MatrixRow(Member):
    # None for a course that the person is not enrolled on.
    cells: list[Cell]


class Dated(Value):
    as_of: date
    today: date
    # Changes to people and deadlines are known from this day on.
    history_since: date
    # The answer is then only what the certificates, the records and the earliest details give.
    before_history: bool


class Matrix(Page[MatrixRow], Dated):
    courses: list[Column]


class PersonFile(Person):
    manager_name: str | None
    earlier_posts: list[Post]


class MatrixChoices(Value):
    courses: list[Column]
    # Empty for a manager, who sees one team.
    managers: list[Superior]


def scope_of(platform: Platform, boss: Actor, only: MatrixFilter) -> Scope:
    return Scope(boss=boss, only=only, now=platform.now())


def on_day(tx: Tx, scope: Scope, as_of: date | None) -> tuple[Scope, Dated]:
    today, since = days.today(tx, scope.now), history.first_day(tx)
    day = as_of or today
    dated = Dated(as_of=day, today=today, history_since=since, before_history=day < since)
    if day == today:
        return scope, dated
    # These statements are long, and compiling them would take longer than running them.
    tx.run("SET LOCAL jit = off")
    return scope.but(as_of=day), dated


def page(
    platform: Platform, boss: Actor, only: MatrixFilter, as_of: date | None, window: Window
) -> Matrix:
    with platform.db.tenant(boss.org_id) as tx:
        scope, dated = on_day(tx, scope_of(platform, boss, only), as_of)
        columns = matrix_sql.columns(tx, only.course_id, scope.as_of)
        window = window.but(limit=min(window.limit, _MOST_CELLS // (len(columns) + 1) or 1))
        members = window.page(matrix_sql.members(tx, scope, window))
        return Matrix(
            items=_rows(tx, scope, members.items),
            next_cursor=members.next_cursor,
            courses=columns,
            **dict(dated),
        )


def _rows(tx: Tx, scope: Scope, members: Sequence[Member]) -> list[MatrixRow]:
    cells = defaultdict(list)
    for cell in matrix_sql.cells(tx, scope, [member.id for member in members]):
        cells[cell.user_id].append(cell)
    return [MatrixRow(cells=cells[member.id], **dict(member)) for member in members]


def person_file(platform: Platform, boss: Actor, user_id: UUID) -> PersonFile:
    """A leaver's too."""
    with platform.db.tenant(boss.org_id) as tx:
        (person,) = people.require_in_charge_of(tx, boss, [user_id])
        return PersonFile(
            **dict(person),
            manager_name=people.name_on(tx, person.manager_id, platform.now()),
            earlier_posts=history.earlier_posts(tx, user_id),
        )


def choices(platform: Platform, boss: Actor) -> MatrixChoices:
    with platform.db.tenant(boss.org_id) as tx:
        managers = matrix_sql.superiors(tx) if boss.role != "manager" else []
        return MatrixChoices(courses=matrix_sql.columns(tx), managers=managers)
