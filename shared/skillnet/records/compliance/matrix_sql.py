"""SQL for the matrix. A page reads only its own people, whatever the size of the company."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Window
from skillnet.base.values import Value
from skillnet.people.actor import Actor
from skillnet.people.history import staff_on
from skillnet.people.oversight import IS_STAFF, overseen
from skillnet.people.people import SEARCHED
from skillnet.records.standing import (
    STANDINGS,
    Owed,
    Standing,
    Status,
    archived_on,
    standings,
)

COUNTED = f"SELECT * FROM ({STANDINGS}) s WHERE counts"


class MatrixFilter(Value):
    site: str | None = None
    job_title: str | None = None
    manager_id: UUID | None = None
    user_id: UUID | None = None
    # Part of a name, an e-mail address or an employee number.
    search: str | None = None
    course_id: UUID | None = None
    status: Status | None = None


class Scope(Value):
    """Who looks, at what, and when."""

    boss: Actor
    only: MatrixFilter
    now: datetime
    # Another day than today.
    as_of: date | None = None

    def staff(self) -> str:
        """Everyone, for a FROM clause that names them `u`."""
        if self.as_of is None:
            return "users"
        trained = f"""u.id IN (
            SELECT e.user_id FROM training_records t JOIN enrollments e ON e.id = t.enrollment_id
            WHERE NOT t.voided AND t.completed_on <= DATE '{self.as_of}')"""
        return staff_on(self.as_of, known_then=trained)

    def counted(self) -> str:
        return f"SELECT * FROM ({standings(self.as_of)}) s WHERE counts"

    def params(self) -> dict[str, object]:
        return {**dict(self.only), "boss_id": self.boss.id, "now": self.now}

    def people(self) -> str:
        """The condition on `users u`. Unused filters are left out, so each mix has its own plan."""
        return " AND ".join(["u.active", self.overseen(), *self._chosen(_ON_PEOPLE)])

    def overseen(self) -> str:
        """On any day, a manager sees the people whom they have today."""
        own = overseen(self.boss.role)
        if self.as_of and own != "true":
            own = f"u.id IN (SELECT u.id FROM users u WHERE {own})"
        return f"{IS_STAFF} AND {own}"

    def standings(self) -> str:
        """The condition on the standings `s`, or nothing."""
        return " AND ".join(self._chosen(_ON_STANDINGS))

    def _chosen(self, conditions: dict[str, str]) -> list[str]:
        return [sql for name, sql in conditions.items() if getattr(self.only, name)]


_ON_PEOPLE = {
    "site": "u.site_key = folded(%(site)s)",
    "job_title": "u.job_title_key = folded(%(job_title)s)",
    "manager_id": "u.manager_id = %(manager_id)s",
    "user_id": "u.id = %(user_id)s",
    "search": SEARCHED,
}
_ON_STANDINGS = {"course_id": "s.course_id = %(course_id)s", "status": "s.status = %(status)s"}


class Member(Value):
    id: UUID
    full_name: str
    employee_number: str | None
    email: str | None
    job_title: str | None
    site: str | None
    manager_name: str | None


class Cell(Standing):
    enrollment_id: UUID
    user_id: UUID
    course_id: UUID
    # Whether the person has begun what is owed.
    started: bool
    # The latest completion, whether or not it still holds: a certificate, or else a record.
    certificate_id: UUID | None
    record_id: UUID | None
    completed_on: date | None
    nudged_at: datetime | None


class Line(NamedTuple):
    status: Status
    owed: Owed | None
    date: str | None
    completed_on: str | None
    percent: int | None
    # The certificate's. A completion without one is a record.
    code: str | None


class Outline(Value):
    """One person's standings, by the course's id."""

    by_course: dict[str, Line]


class Column(Value):
    id: UUID
    title: str


class Superior(Value):
    id: UUID
    full_name: str


def members(tx: Tx, scope: Scope, window: Window | None = None) -> list[Member]:
    """By name; all of them without a window."""
    conditions = [scope.people()]
    if wanted := scope.standings():
        # OFFSET keeps it a probe for each person, which ends as soon as the page is full.
        conditions.append(
            f"EXISTS (SELECT FROM ({scope.counted()}) s"
            f" WHERE s.user_id = u.id AND {wanted} OFFSET 0)"
        )
    if window and window.cursor:
        conditions.append(
            "(u.name_key, u.id) > (SELECT name_key, id FROM users WHERE id = %(cursor)s)"
        )
    return tx.all(
        Member,
        f"""
        SELECT u.id, u.full_name, u.employee_number, u.email, u.job_title, u.site,
               (SELECT full_name FROM users WHERE id = u.manager_id) AS manager_name
        FROM {scope.staff()} u WHERE {" AND ".join(conditions)}
        ORDER BY u.name_key, u.id LIMIT %(fetch)s
        """,
        **scope.params(),
        cursor=window and window.cursor,
        fetch=window and window.fetch,
    )


def cells(tx: Tx, scope: Scope, user_ids: Sequence[UUID]) -> list[Cell]:
    return tx.all(
        Cell,
        f"""
        SELECT s.*
        FROM unnest(%(user_ids)s::uuid[]) AS listed (id), LATERAL (
            SELECT s.*,
                   (SELECT nudged_at FROM nudges WHERE {scope.as_of is None}
                    AND enrollment_id = s.enrollment_id AND s.owed IS NOT NULL) AS nudged_at
            FROM ({scope.counted()}) s
            WHERE s.user_id = listed.id
              AND (%(course_id)s::uuid IS NULL OR s.course_id = %(course_id)s)
            OFFSET 0
        ) s
        """,
        **scope.params(),
        user_ids=user_ids,
    )


def outlines(tx: Tx, scope: Scope, user_ids: Sequence[UUID]) -> list[Outline]:
    """In the order given. Far cheaper than `cells`, which matters for a whole company."""
    return tx.all(
        Outline,
        f"""
        SELECT (SELECT coalesce(json_object_agg(course_id, json_build_array(
                    status, owed, date, completed_on, round(100 * score), code)), '{{}}')
                FROM ({scope.counted()}) s WHERE s.user_id = listed.id) AS by_course
        FROM unnest(%(user_ids)s::uuid[]) WITH ORDINALITY AS listed (id, place) ORDER BY place
        """,
        now=scope.now,
        user_ids=user_ids,
    )


def columns(tx: Tx, course_id: UUID | None = None, as_of: date | None = None) -> list[Column]:
    """The courses that are not archived, and that someone is enrolled on."""
    # One step in the index. For EXISTS, Postgres scans the table, expecting an early match.
    enrolled = """c.id = (SELECT course_id FROM enrollments WHERE course_id >= c.id
                          ORDER BY course_id LIMIT 1)"""
    if as_of:
        enrolled = f"EXISTS (SELECT FROM ({standings(as_of)}) s WHERE course_id = c.id OFFSET 0)"
    return tx.all(
        Column,
        f"""
        SELECT c.id, c.title FROM courses c
        WHERE NOT {archived_on(as_of)} AND {enrolled}
          AND (%(course_id)s::uuid IS NULL OR c.id = %(course_id)s)
        ORDER BY folded(c.title), c.id
        """,
        course_id=course_id,
    )


def superiors(tx: Tx) -> list[Superior]:
    """Whoever has people who report to them."""
    return tx.all(
        Superior,
        """
        SELECT id, full_name FROM users
        WHERE id IN (SELECT manager_id FROM users WHERE active) ORDER BY name_key, id
        """,
    )
