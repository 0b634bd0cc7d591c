"""SQL on checklists and observations."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from pydantic import Field

from skillnet.base.db.database import Tx, as_json
from skillnet.base.db.pages import Window
from skillnet.base.values import Value
from skillnet.courses import courses
from skillnet.people.actor import Actor
from skillnet.people.people import SEARCHED
from skillnet.records.certificates.certificates_sql import visible
from skillnet.records.enrollment import EnrollmentFilter
from skillnet.records.requirements.observation import CURRENT, OWED, CertifiedObservation, StepMark


class Checklist(Value):
    id: UUID
    course_id: UUID
    title: str
    steps: list[str]
    version: int


class Observation(CertifiedObservation):
    id: UUID
    enrollment_id: UUID
    user_id: UUID
    course_id: UUID
    checklist_id: UUID
    # Every step was done right.
    passed: bool
    # Neither a later observation nor a renewal has taken its place.
    current: bool
    observed_by: UUID | None = Field(default=None, exclude=True)


class OwedChecklist(Checklist):
    last: Observation | None


class Observee(Value):
    """Someone whose course asks for an observation."""

    # The enrollment's.
    id: UUID
    user_id: UUID
    user_name: str
    course_id: UUID
    course_title: str
    checklists: list[OwedChecklist]
    # Nothing else stands between them and the certificate.
    ready: bool = False


_SELECT = f"""
    SELECT o.*, e.user_id, e.course_id, {CURRENT} AS current,
           name_on(o.observed_by, o.observed_at) AS observer_name
    FROM observations o JOIN enrollments e ON e.id = o.enrollment_id
    JOIN users u ON u.id = e.user_id
"""
_FILTERED = f"""
    (%(course_id)s::uuid IS NULL OR e.course_id = %(course_id)s)
    AND (%(user_id)s::uuid IS NULL OR e.user_id = %(user_id)s) AND {SEARCHED}
"""


def checklists(tx: Tx, course_id: UUID) -> list[Checklist]:
    sql = "SELECT * FROM checklists WHERE course_id = %(id)s AND NOT archived ORDER BY created_at"
    return tx.all(Checklist, sql, id=course_id)


def checklist(tx: Tx, checklist_id: UUID) -> Checklist | None:
    sql = "SELECT * FROM checklists WHERE id = %(id)s AND NOT archived"
    return tx.first(Checklist, sql, id=checklist_id)


def add_checklist(tx: Tx, course_id: UUID, title: str, steps: Sequence[str]) -> Checklist:
    return tx.one(
        Checklist,
        """
        INSERT INTO checklists (course_id, title, steps)
        VALUES (%(course_id)s, %(title)s, %(steps)s) RETURNING *
        """,
        course_id=course_id,
        title=title,
        steps=steps,
    )


def save_checklist(tx: Tx, edited: Checklist, *, archived: bool) -> None:
    tx.run(
        """
        UPDATE checklists SET title = %(title)s, steps = %(steps)s, version = %(version)s,
                              archived = %(archived)s
        WHERE id = %(id)s
        """,
        **dict(edited),
        archived=archived,
    )


def is_owed(tx: Tx, enrollment_id: UUID, checklist_id: UUID) -> bool:
    sql = f"SELECT true FROM enrollments e, {OWED} AND e.id = %(id)s AND k.id = %(checklist_id)s"
    return bool(tx.value(sql, id=enrollment_id, checklist_id=checklist_id))


def insert(
    tx: Tx, enrollment_id: UUID, used: Checklist, marks: Sequence[StepMark], by: UUID, now: datetime
) -> UUID:
    observation_id: UUID = tx.value(
        """
        INSERT INTO observations (enrollment_id, round_number, checklist_id, title, marks, passed,
                                  observed_by, observed_at)
        SELECT id, round_number, %(checklist_id)s, %(title)s, %(marks)s, %(passed)s, %(by)s, %(now)s
        FROM enrollments WHERE id = %(id)s RETURNING id
        """,
        id=enrollment_id,
        checklist_id=used.id,
        title=used.title,
        marks=as_json(marks),
        passed=all(mark.passed for mark in marks),
        by=by,
        now=now,
    )
    return observation_id


def sign(tx: Tx, observation_id: UUID, now: datetime) -> None:
    tx.run(
        "UPDATE observations SET signed_at = %(now)s WHERE id = %(id)s", id=observation_id, now=now
    )


def find(tx: Tx, observation_id: UUID) -> Observation | None:
    return tx.first(Observation, f"{_SELECT} WHERE o.id = %(id)s", id=observation_id)


def newest(tx: Tx, actor: Actor, only: EnrollmentFilter, window: Window) -> list[Observation]:
    return tx.all(
        Observation,
        f"""
        {_SELECT} WHERE {visible(actor)} AND {_FILTERED}
          AND (%(cursor)s::uuid IS NULL OR (o.observed_at, o.id) <
               (SELECT observed_at, id FROM observations WHERE id = %(cursor)s))
        ORDER BY o.observed_at DESC, o.id DESC LIMIT %(fetch)s
        """,
        boss_id=actor.id,
        **dict(only),
        cursor=window.cursor,
        fetch=window.fetch,
    )


def observees(tx: Tx, actor: Actor, only: EnrollmentFilter, window: Window) -> list[Observee]:
    """Those who have begun come first. The actor is listed only when asked for."""
    order = "e.status <> 'in_progress', u.name_key, e.id"
    return tx.all(
        Observee,
        f"""
        SELECT e.id, e.user_id, e.course_id, u.full_name AS user_name, c.title AS course_title,
               ARRAY(SELECT to_jsonb(k) || jsonb_build_object('last', (
                         SELECT to_jsonb(seen) FROM ({_SELECT}) seen
                         WHERE (seen.enrollment_id, seen.checklist_id) = (e.id, k.id)
                           AND seen.current LIMIT 1))
                     FROM {OWED} ORDER BY k.created_at) AS checklists
        FROM enrollments e JOIN users u ON u.id = e.user_id JOIN courses c ON c.id = e.course_id
        WHERE {visible(actor)} AND (u.id <> %(boss_id)s OR u.id = %(user_id)s) AND {_FILTERED}
          AND u.active AND NOT e.excused AND c.id = ANY (%(open_ids)s)
          AND EXISTS (SELECT FROM {OWED})
          AND (%(cursor)s::uuid IS NULL OR ({order}) > (
               SELECT {order} FROM enrollments e JOIN users u ON u.id = e.user_id
               WHERE e.id = %(cursor)s))
        ORDER BY {order} LIMIT %(fetch)s
        """,
        boss_id=actor.id,
        open_ids=courses.open_ids(tx),
        **dict(only),
        cursor=window.cursor,
        fetch=window.fetch,
    )
