"""SQL on enrollments."""

from collections.abc import Sequence
from datetime import date, datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.db.pages import Window
from skillnet.courses.courses import DELIVERY_FACTS, LANGUAGE
from skillnet.people.actor import Actor
from skillnet.people.days import TODAY
from skillnet.people.oversight import overseen
from skillnet.people.people import SEARCHED
from skillnet.records.enrollment import CurrentRound, Enrollment, EnrollmentFilter
from skillnet.records.requirements.observation import AWAITED
from skillnet.records.rounds_sql import LATEST
from skillnet.records.standing import STANDINGS

_SELECT = f"""
    SELECT e.*, c.title AS course_title, u.full_name AS user_name, NOT u.active AS person_left,
           {DELIVERY_FACTS} AS course, {LANGUAGE} AS course_language, c.recorded_only,
           {AWAITED} AS observation_awaits,
           (SELECT reason FROM rounds WHERE (enrollment_id, number) = (e.id, e.round_number))
               AS round_reason,
           (SELECT to_jsonb(s) FROM ({STANDINGS}) s WHERE s.enrollment_id = e.id AND s.counts)
               AS standing
    FROM enrollments e JOIN courses c ON c.id = e.course_id JOIN users u ON u.id = e.user_id
"""

# Deleting the enrollment `e` would take no work with it.
UNBEGUN = """(e.status = 'assigned' AND e.round_number = 1
    AND NOT EXISTS (SELECT FROM training_records WHERE enrollment_id = e.id))"""

# Follows an `enrolled (id)` of enrollments, some of which may be new.
FIRST_ROUNDS = """
    opened AS (
        INSERT INTO rounds (enrollment_id, number, reason)
        SELECT id, 1, 'first' FROM enrolled ON CONFLICT DO NOTHING
    )
"""


def enroll(
    tx: Tx, course_id: UUID, user_ids: Sequence[UUID], deadline: date | None, change_deadlines: bool
) -> None:
    """It undoes a withdrawal, and no rule withdraws the enrollment afterwards."""
    tx.run(
        f"""
        WITH enrolled AS (
            INSERT INTO enrollments AS e (course_id, user_id, deadline)
            SELECT DISTINCT %(course_id)s, user_id, %(deadline)s::date
            FROM unnest(%(user_ids)s::uuid[]) AS user_id ORDER BY user_id
            ON CONFLICT ON CONSTRAINT one_enrollment_per_course
            DO UPDATE SET by_rule = false, excused = false, deadline = CASE
                WHEN %(change_deadlines)s THEN coalesce(excluded.deadline, e.deadline)
                ELSE coalesce(e.deadline, excluded.deadline) END
            RETURNING id
        ), {FIRST_ROUNDS}
        DELETE FROM withdrawals WHERE course_id = %(course_id)s AND user_id = ANY (%(user_ids)s)
        """,
        course_id=course_id,
        user_ids=user_ids,
        deadline=deadline,
        change_deadlines=change_deadlines,
    )


def is_past_for_any(tx: Tx, day: date, user_ids: Sequence[UUID], now: datetime) -> bool:
    sql = f"SELECT true FROM users u WHERE id = ANY (%(ids)s) AND %(day)s < {TODAY} LIMIT 1"
    return bool(tx.value(sql, ids=user_ids, day=day, now=now))


def of_people(tx: Tx, course_id: UUID, user_ids: Sequence[UUID], now: datetime) -> list[Enrollment]:
    return tx.all(
        Enrollment,
        f"""
        {_SELECT} WHERE e.course_id = %(course_id)s AND e.user_id = ANY (%(ids)s)
        ORDER BY array_position(%(ids)s, e.user_id)
        """,
        course_id=course_id,
        ids=user_ids,
        now=now,
    )


@now_or_later
def current_round(tx: Tx, course_id: UUID, user_id: UUID) -> Later[CurrentRound | None]:
    return tx.ask_first(
        CurrentRound,
        f"""
        SELECT r.id, r.enrollment_id, e.course_id, e.user_id, e.status = 'completed' AS completed
        FROM {LATEST} WHERE e.course_id = %(course_id)s AND e.user_id = %(user_id)s
        """,
        course_id=course_id,
        user_id=user_id,
    )


def lock(tx: Tx, course_id: UUID, user_id: UUID) -> None:
    """Puts a learner's writes in one order. Publishing takes it too, for the whole course."""
    sql = "SELECT FROM enrollments WHERE course_id = %(course_id)s AND user_id = %(user_id)s"
    tx.send(f"{sql} FOR NO KEY UPDATE", course_id=course_id, user_id=user_id)


def locked(tx: Tx, enrollment_id: UUID, now: datetime) -> Enrollment | None:
    """Waits for a learner's write, so that the next statement sees what it began."""
    sql = f"{_SELECT} WHERE e.id = %(id)s FOR UPDATE OF e"
    return tx.first(Enrollment, sql, id=enrollment_id, now=now)


_OWN = "(e.user_id = %(boss_id)s AND NOT c.archived)"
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


def visible_to(
    tx: Tx, actor: Actor, only: EnrollmentFilter, window: Window, now: datetime
) -> list[Enrollment]:
    """Everyone's for an admin. Otherwise their people's, and their own unless archived."""
    visible = f"({overseen(actor.role)} OR {_OWN})"
    # Only the conditions that apply, so that each combination gets a plan of its own.
    given = dict(only) | {"cursor": window.cursor}
    narrowing = [condition for name, condition in _NARROWING.items() if given[name]]
    return tx.all(
        Enrollment,
        f"""
        {_SELECT} WHERE {" AND ".join([visible, *narrowing])}
        ORDER BY e.created_at, u.name_key, e.id LIMIT %(fetch)s
        """,
        boss_id=actor.id,
        cursor=window.cursor,
        fetch=window.fetch,
        now=now,
        **dict(only),
    )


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


def note_withdrawal(tx: Tx, course_id: UUID, user_id: UUID) -> None:
    sql = "INSERT INTO withdrawals (course_id, user_id) VALUES (%(course_id)s, %(user_id)s)"
    tx.run(f"{sql} ON CONFLICT DO NOTHING", course_id=course_id, user_id=user_id)


def bring_forward(tx: Tx, enrollment_id: UUID, due: date) -> None:
    sql = "UPDATE enrollments SET deadline = least(deadline, %(due)s) WHERE id = %(id)s"
    tx.run(f"{sql} AND NOT excused", id=enrollment_id, due=due)
