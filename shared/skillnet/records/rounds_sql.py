"""SQL on rounds. Each statement takes a set, as publishing settles a whole course at once."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.base.db.later import Later
from skillnet.courses import topics
from skillnet.courses.audiences import for_other_jobs
from skillnet.people.days import TODAY, ZONE
from skillnet.records.certificates.validity import TIME_TO_CATCH_UP
from skillnet.records.completion import Award, Round
from skillnet.records.enrollment import RoundReason
from skillnet.records.requirements.kinds import KINDS

# By enrollment, the subjects whose earlier proof no longer counts.
AskedAgain = Mapping[UUID, Sequence[UUID]]

LATEST = "enrollments e JOIN rounds r ON (r.enrollment_id, r.number) = (e.id, e.round_number)"
_RETRAIN_IDS = "CASE WHEN r.reason <> 'new_node' THEN r.node_ids ELSE '{}' END"


def of_enrollment(tx: Tx, course_id: UUID, enrollment_id: UUID, now: datetime) -> Round:
    return _latest(tx, course_id, "e.id = %(id)s", id=enrollment_id, now=now)[0]


def of_course(tx: Tx, course_id: UUID, now: datetime, *, completed: bool) -> list[Round]:
    which = f"e.course_id = %(id)s AND e.status {'=' if completed else '<>'} 'completed'"
    return _latest(tx, course_id, which, id=course_id, now=now)


def in_courses_by_job(
    tx: Tx, user_ids: Sequence[UUID], now: datetime
) -> Iterator[tuple[UUID, list[Round]]]:
    """For each open course with topics by job, these people's latest rounds, locked."""
    course_ids = tx.values(
        """
        SELECT DISTINCT c.id FROM courses c JOIN nodes n ON n.course_id = c.id
        JOIN revisions v ON v.id = n.live_revision_id
        WHERE NOT c.archived AND n.live_position IS NOT NULL AND v.job_titles <> '{}' ORDER BY 1
        """
    )
    theirs = "e.course_id = %(id)s AND e.user_id = ANY (%(people)s)"
    for course_id in course_ids:
        whose = {"id": course_id, "people": user_ids}
        tx.run(f"SELECT FROM enrollments e WHERE {theirs} ORDER BY id FOR NO KEY UPDATE", **whose)
        yield course_id, _latest(tx, course_id, theirs, now=now, **whose)


class _RoundRow(Round):
    job_title: str | None


def _latest(tx: Tx, course_id: UUID, which: str, **params: object) -> list[Round]:
    audiences = topics.audiences.later(tx, course_id)
    rows = _rows(tx, which, **params).get()
    spared = {job: for_other_jobs(audiences.get(), job) for job in {row.job_title for row in rows}}
    return [row.but(other_jobs_ids=spared[row.job_title]) for row in rows]


def _rows(tx: Tx, which: str, **params: object) -> Later[list[_RoundRow]]:
    return tx.ask(
        _RoundRow,
        f"""
        SELECT r.id, r.enrollment_id, e.user_id, r.completed_at IS NOT NULL AS completed,
               r.by_lessons, {_RETRAIN_IDS} AS retrain_ids, {TODAY} AS today, c.valid_months,
               r.recorded, u.job_title,
               (SELECT coalesce(json_object_agg(q.subject_id, json_build_object(
                           'id', q.id, 'state', q.state, 'score', q.score::text,
                           'round_number', (SELECT number FROM rounds WHERE id = q.round_id),
                           'since', (q.since AT TIME ZONE {ZONE})::date,
                           'certified_on', (q.certified_at AT TIME ZONE {ZONE})::date)), '{{}}')
                FROM requirements q WHERE q.enrollment_id = e.id AND NOT q.lapsed
                  AND (q.round_id = r.id OR q.kind = ANY (%(carried)s))) AS held
        FROM {LATEST} JOIN users u ON u.id = e.user_id JOIN courses c ON c.id = e.course_id
        WHERE {which}
        """,
        carried=[kind.name for kind in KINDS if kind.carries_over],
        **params,
    )


def open_next(
    tx: Tx, again: AskedAgain, reason: RoundReason, now: datetime, due: date | None = None
) -> int:
    """How many people now owe it: not leavers, nor those who were excused.

    Whoever had finished has until `due`, or else time to catch up. A change of the course gives
    that long to those still at work too, unless they were already late. What an unfinished
    retraining still required is carried into the new round.
    """
    return tx.run(
        f"""
        WITH concerned AS (
            SELECT e.id, again.subject_ids, u.active, {TODAY} AS today,
                   coalesce(%(due)s, {TODAY} + {TIME_TO_CATCH_UP.days}) AS due,
                   CASE WHEN r.completed_at IS NULL THEN {_RETRAIN_IDS} END
                   || CASE WHEN %(reason)s = 'retraining' THEN again.subject_ids END AS retrain_ids
            FROM {LATEST} JOIN users u ON u.id = e.user_id
            JOIN jsonb_to_recordset(%(again)s) AS again (id uuid, subject_ids uuid[])
              ON again.id = e.id
        ), lapsed AS (
            UPDATE requirements q SET lapsed = true FROM concerned c
            WHERE q.enrollment_id = c.id AND q.subject_id = ANY (c.subject_ids) AND NOT q.lapsed
        ), reopened AS (
            UPDATE enrollments e
            SET round_number = round_number + 1, score = NULL, completed_at = NULL,
                status = CASE status WHEN 'completed' THEN 'assigned' ELSE status END,
                deadline = CASE
                    WHEN excused THEN NULL
                    WHEN status = 'completed' OR %(reason)s IN ('retraining', 'new_node')
                         AND deadline BETWEEN c.today AND c.due THEN c.due
                    ELSE deadline END
            FROM concerned c WHERE e.id = c.id
            RETURNING e.id, e.round_number, c.retrain_ids, c.active AND NOT e.excused AS owes
        ), opened AS (
            INSERT INTO rounds (enrollment_id, number, reason, node_ids, opened_at)
            SELECT id, round_number, %(reason)s, ARRAY(SELECT DISTINCT unnest(retrain_ids)), %(now)s
            FROM reopened
        )
        SELECT FROM reopened WHERE owes
        """,
        again=as_json([{"id": key, "subject_ids": ids} for key, ids in again.items()]),
        reason=reason,
        now=now,
        due=due,
    )


# Of the person `u` and the course `c`. The log also remembers a grant that was taken back.
_COULD_SEE_ANSWERS = """(
    u.role = 'admin' OR u.was_admin OR EXISTS (
        SELECT FROM audit_log g WHERE g.subject = 'course:' || c.id
          AND g.action IN ('author_named', 'reviewer_named') AND g.detail ->> 'user_id' = u.id::text
    ))"""


def close(tx: Tx, awards: Sequence[Award], by_lessons: bool, now: datetime) -> None:
    """Completes the rounds, and issues their certificates under the names of today."""
    tx.run(
        f"""
        WITH closed AS (
            UPDATE rounds r SET completed_at = %(now)s, score = a.score, by_lessons = %(by_lessons)s
            FROM jsonb_to_recordset(%(awards)s) AS a (
                round_id uuid, score numeric, issued_on date, expires_on date, rests_on jsonb)
            WHERE r.id = a.round_id RETURNING r.enrollment_id, a.*
        ), completed AS (
            UPDATE enrollments e SET status = 'completed', completed_at = %(now)s, score = a.score
            FROM closed a WHERE e.id = a.enrollment_id
            RETURNING gen_random_uuid() AS id, e.user_id, e.course_id, a.*
        ), issued AS (
            INSERT INTO certificates (id, enrollment_id, round_id, issued_at, issued_on, expires_on,
                holder_name, employee_number, course_title, organization_name, language,
                could_see_answers)
            SELECT a.id, a.enrollment_id, a.round_id, %(now)s, a.issued_on, a.expires_on,
                   u.full_name, u.employee_number, c.title, (SELECT name FROM organizations),
                   coalesce(u.language, c.language, 'en'), {_COULD_SEE_ANSWERS}
            FROM completed a JOIN users u ON u.id = a.user_id JOIN courses c ON c.id = a.course_id
        ), cited AS (
            INSERT INTO certified_requirements (certificate_id, requirement_id, required, position)
            SELECT a.id, one.* FROM completed a, ROWS FROM (
                jsonb_to_recordset(a.rests_on) AS (requirement_id uuid, required boolean)
            ) WITH ORDINALITY AS one
            RETURNING requirement_id
        )
        UPDATE requirements SET certified_at = %(now)s
        WHERE id = ANY (ARRAY(TABLE cited)) AND certified_at IS NULL
        """,
        awards=as_json(awards),
        by_lessons=by_lessons,
        now=now,
    )
