"""SQL on enrollments."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, Literal
from uuid import UUID

from pydantic import model_validator

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Window
from skillnet.base.values import Language, Score, Value
from skillnet.courses.courses import DELIVERY_FACTS, LANGUAGE
from skillnet.courses.delivery import Delivery, DeliveryFacts, is_open, resolve_delivery
from skillnet.people.actor import Actor
from skillnet.people.people import SEARCHED

EnrollmentStatus = Literal["assigned", "in_progress", "completed"]


class Enrollment(Value):
    id: UUID
    course_id: UUID
    course_title: str
    course_language: Language
    # False while the course is being prepared or updated.
    course_open: bool
    delivery_mode: Delivery
    user_id: UUID
    user_name: str
    status: EnrollmentStatus
    # Withdrawn after it was begun: the record stays, and nothing more is owed.
    excused: bool
    round_number: int
    score: Score | None
    deadline: date | None
    completed_at: datetime | None
    created_at: datetime

    @model_validator(mode="before")
    @classmethod
    def _with_delivery_resolved(cls, row: Any) -> Any:
        if not isinstance(row, dict) or "course" not in row:
            return row
        course = DeliveryFacts.model_validate(row["course"])
        return row | {"course_open": is_open(course), "delivery_mode": resolve_delivery(course)}


class EnrollmentFilter(Value):
    course_id: UUID | None = None
    user_id: UUID | None = None
    search: str = ""


_SELECT = f"""
    SELECT e.*, c.title AS course_title, u.full_name AS user_name, {DELIVERY_FACTS} AS course,
           {LANGUAGE} AS course_language
    FROM enrollments e JOIN courses c ON c.id = e.course_id JOIN users u ON u.id = e.user_id
"""
# Deleting the enrollment `e` would take no work with it. The status alone does not tell: an answer
# that awaits its grade, a turn of a dialogue and a recording all leave it as it was.
UNBEGUN = """
    e.status = 'assigned' AND e.round_number = 1
    AND NOT EXISTS (SELECT FROM progress WHERE enrollment_id = e.id)
    AND NOT EXISTS (
        SELECT FROM rounds r WHERE r.enrollment_id = e.id AND (
            EXISTS (SELECT FROM exercise_standings WHERE round_id = r.id)
            OR EXISTS (SELECT FROM dialogue_turns WHERE user_id = e.user_id AND round_id = r.id)
            OR EXISTS (SELECT FROM recordings WHERE round_id = r.id)))
"""


def enroll(
    tx: Tx, course_id: UUID, user_ids: Sequence[UUID], deadline: date | None
) -> list[Enrollment]:
    """Enrolling someone again changes at most their deadline, and no rule withdraws it after."""
    ids = tx.values(
        """
        INSERT INTO enrollments (course_id, user_id, deadline)
        SELECT DISTINCT %(course_id)s, user_id, %(deadline)s::date
        FROM unnest(%(user_ids)s::uuid[]) AS user_id ORDER BY user_id
        ON CONFLICT ON CONSTRAINT one_enrollment_per_course
        DO UPDATE SET deadline = coalesce(excluded.deadline, enrollments.deadline),
                      by_rule = false, excused = false
        RETURNING id
        """,
        course_id=course_id,
        user_ids=user_ids,
        deadline=deadline,
    )
    tx.run(
        """
        INSERT INTO rounds (enrollment_id, number, reason)
        SELECT unnest(%(ids)s::uuid[]), 1, 'first' ON CONFLICT DO NOTHING
        """,
        ids=ids,
    )
    return tx.all(
        Enrollment,
        f"{_SELECT} WHERE e.id = ANY (%(ids)s) ORDER BY array_position(%(user_ids)s, e.user_id)",
        ids=ids,
        user_ids=user_ids,
    )


_OWN = "(e.user_id = %(actor_id)s AND NOT c.archived)"
_VISIBLE = {
    "admin": "true",
    "manager": f"(u.manager_id = %(actor_id)s OR {_OWN})",
    "employee": _OWN,
}
_NARROWING = {
    "course_id": "e.course_id = %(course_id)s",
    "user_id": "e.user_id = %(user_id)s",
    "search": f"e.user_id IN (SELECT u.id FROM users u WHERE {SEARCHED})",
    "cursor": """
        e.created_at >= (SELECT created_at FROM enrollments WHERE id = %(cursor)s)
        AND (e.created_at, u.name_key, e.id) >
            (SELECT seen.created_at, whose.name_key, seen.id FROM enrollments seen
             JOIN users whose ON whose.id = seen.user_id WHERE seen.id = %(cursor)s)
    """,
}


def visible_to(tx: Tx, actor: Actor, only: EnrollmentFilter, window: Window) -> list[Enrollment]:
    """Everyone's for an admin. Otherwise their people's, and their own unless archived."""
    # Only the conditions that apply, so that each combination gets a plan of its own.
    given = dict(only) | {"cursor": window.cursor}
    narrowing = [condition for name, condition in _NARROWING.items() if given[name]]
    return tx.all(
        Enrollment,
        f"""
        {_SELECT} WHERE {" AND ".join([_VISIBLE[actor.role], *narrowing])}
        ORDER BY e.created_at, u.name_key, e.id LIMIT %(fetch)s
        """,
        actor_id=actor.id,
        cursor=window.cursor,
        fetch=window.fetch,
        **dict(only),
    )


def of_learner(tx: Tx, course_id: UUID, user_id: UUID) -> Enrollment | None:
    return tx.first(
        Enrollment,
        f"{_SELECT} WHERE e.course_id = %(course_id)s AND e.user_id = %(user_id)s",
        course_id=course_id,
        user_id=user_id,
    )


def locked(tx: Tx, enrollment_id: UUID) -> Enrollment | None:
    """Waits for a learner's write, so that the next statement sees what it began."""
    return tx.first(Enrollment, f"{_SELECT} WHERE e.id = %(id)s FOR UPDATE OF e", id=enrollment_id)


def delete_if_unbegun(tx: Tx, enrollment_id: UUID) -> bool:
    sql = f"DELETE FROM enrollments e WHERE e.id = %(id)s AND {UNBEGUN}"
    return bool(tx.run(sql, id=enrollment_id))


def excuse(tx: Tx, enrollment_id: UUID) -> None:
    sql = "UPDATE enrollments SET excused = true, deadline = NULL WHERE id = %(id)s"
    tx.run(sql, id=enrollment_id)


def mark_started(tx: Tx, enrollment_id: UUID) -> None:
    tx.run(
        "UPDATE enrollments SET status = 'in_progress' WHERE id = %(id)s AND status = 'assigned'",
        id=enrollment_id,
    )


def course_ids(tx: Tx, user_id: UUID) -> list[UUID]:
    return tx.values("SELECT course_id FROM enrollments WHERE user_id = %(id)s", id=user_id)


def lock_all(tx: Tx, course_id: UUID) -> list[UUID]:
    return tx.values(
        "SELECT id FROM enrollments WHERE course_id = %(id)s ORDER BY id FOR NO KEY UPDATE",
        id=course_id,
    )
