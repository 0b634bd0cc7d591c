"""SQL for the matrix. A page reads only its own people, whatever the size of the company."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Window
from skillnet.base.values import Value
from skillnet.people.actor import Actor
from skillnet.people.oversight import overseen
from skillnet.people.people import SEARCHED
from skillnet.records.standing import STANDINGS, Owed, Standing, Status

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

    def params(self) -> dict[str, object]:
        return {**dict(self.only), "boss_id": self.boss.id, "now": self.now}

    def people(self) -> str:
        """The condition on `users u`. Unused filters are left out, so each mix has its own plan."""
        return " AND ".join(["u.active", overseen(self.boss.role), *self._chosen(_ON_PEOPLE)])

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
    # The latest, whether or not it still holds.
    certificate_id: UUID | None
    nudged_at: datetime | None


class Outline(Value):
    """One person's status, what is owed and the date, by the course's id."""

    by_course: dict[str, tuple[Status, Owed | None, str | None]]


class Column(Value):
    id: UUID
    title: str


class Tally(Value):
    course_id: UUID
    status: Status
    people: int


class Superior(Value):
    id: UUID
    full_name: str


def members(tx: Tx, scope: Scope, window: Window | None = None) -> list[Member]:
    """By name; all of them without a window."""
    conditions = [scope.people()]
    if wanted := scope.standings():
        # OFFSET keeps it a probe for each person, which ends as soon as the page is full.
        conditions.append(
            f"EXISTS (SELECT FROM ({COUNTED}) s WHERE s.user_id = u.id AND {wanted} OFFSET 0)"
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
        FROM users u WHERE {" AND ".join(conditions)}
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
                   (SELECT nudged_at FROM nudges
                    WHERE enrollment_id = s.enrollment_id AND s.owed IS NOT NULL) AS nudged_at
            FROM ({COUNTED}) s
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
        SELECT (SELECT coalesce(
                    json_object_agg(course_id, json_build_array(status, owed, date)), '{{}}')
                FROM ({COUNTED}) s WHERE s.user_id = listed.id) AS by_course
        FROM unnest(%(user_ids)s::uuid[]) WITH ORDINALITY AS listed (id, place) ORDER BY place
        """,
        now=scope.now,
        user_ids=user_ids,
    )


def columns(tx: Tx, course_id: UUID | None = None) -> list[Column]:
    """The courses that are not archived, and that someone is enrolled on."""
    return tx.all(
        Column,
        """
        SELECT c.id, c.title FROM courses c
        WHERE NOT c.archived AND (%(course_id)s::uuid IS NULL OR c.id = %(course_id)s)
          -- One step in the index. For EXISTS, Postgres scans the table, expecting an early match.
          AND c.id = (SELECT course_id FROM enrollments WHERE course_id >= c.id
                      ORDER BY course_id LIMIT 1)
        ORDER BY folded(c.title), c.id
        """,
        course_id=course_id,
    )


def tallies(tx: Tx, scope: Scope) -> list[Tally]:
    return tx.all(
        Tally,
        f"""
        SELECT s.course_id, s.status, count(*) AS people
        FROM ({COUNTED}) s JOIN users u ON u.id = s.user_id
        WHERE {scope.people()} AND {scope.standings() or "true"}
        GROUP BY s.course_id, s.status
        """,
        **scope.params(),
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
