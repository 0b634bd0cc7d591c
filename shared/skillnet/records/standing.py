"""Where one person stands on one course, on any day. Everything that shows it reads this.

It is SQL, and no rule in Python, because filters and totals apply it to a whole company at once.
"""

from collections.abc import Callable
from datetime import date
from typing import Literal
from uuid import UUID

from skillnet.base.values import Value
from skillnet.people.days import TODAY, ZONE, end_of
from skillnet.records.certificates.validity import RENEWAL_WINDOW

Status = Literal["valid", "due", "overdue", "expired"]
# What is asked of the person. A standing has none when it is valid and its end is far off.
Owed = Literal["first", "retraining", "renewal", "revoked"]

_NEVER = "'infinity'::timestamptz"
_WINDOW_END = f"u.day + {RENEWAL_WINDOW.days}"


class Standing(Value):
    status: Status
    owed: Owed | None
    # The deadline when due or overdue; else the last valid day, or the day it was revoked.
    date: date | None


def standings(on: date | None = None) -> str:
    """A row for each enrollment: today, which takes `%(now)s`, or at the end of an earlier day.

    Each enrollment's facts are looked up by themselves, which suits a query that picks some.
    """
    day = f"DATE '{on.isoformat()}'" if on else TODAY
    end = end_of(on) if on else _NEVER
    completion = _latest_completion(_first_of_one, end, day if on else "'infinity'")
    # Lookups, and no joins. Just after an import the statistics say that the company has one
    # person, and Postgres would then go through all of them for each enrollment.
    facts = f"""
        {_EVER_ENROLLED if on else "enrollments"} e
        CROSS JOIN LATERAL (SELECT id, archived FROM courses WHERE id = e.course_id OFFSET 0) c
        CROSS JOIN LATERAL (
            SELECT site_key, {day} AS day FROM users u WHERE id = e.user_id OFFSET 0) u
        LEFT JOIN LATERAL ({_terms_until(end) if on else _TERMS}) terms ON true
        LEFT JOIN LATERAL ({completion}) k ON true
        -- The offset works it out once, and not at each mention.
        CROSS JOIN LATERAL ({_training_owed(end)} OFFSET 0) t
    """
    known = "terms.excused IS NOT NULL OR k.record_id IS NOT NULL" if on else "true"
    return f"SELECT {_standing(on)} FROM {facts} WHERE {known}"


def standings_in_bulk() -> str:
    """Today's rows again, reading each table once: for a whole company, in `planned_for_many`."""
    completions = _latest_completion(_first_of_each, _NEVER, "'infinity'")
    return f"""
        SELECT {_standing(None)}
        FROM enrollments e
        JOIN courses c ON c.id = e.course_id
        JOIN (SELECT id, site_key, {TODAY} AS day FROM users u OFFSET 0) u ON u.id = e.user_id
        CROSS JOIN LATERAL ({_TERMS}) terms
        LEFT JOIN ({completions}) k ON k.enrollment_id = e.id
        CROSS JOIN LATERAL ({_training_owed(_NEVER)}) t
    """


def _standing(on: date | None) -> str:
    """The rule, as the columns of an enrollment `e` with its `terms` and the training `t` owed.

    It rests on the latest completion `k`, which is a certificate or a record of training done
    elsewhere. A record counts from the day that it bears, whenever it was entered.
    `counts` is false for an enrollment that was excused, or whose course is archived.
    """
    lapsed = "(k.revoked_on IS NOT NULL OR k.expires_on < u.day)"
    return f"""
        e.id AS enrollment_id, e.user_id, e.course_id, e.round_number, u.day,
        terms.started IS TRUE AS started, k.certificate_id, k.record_id, k.completed_on,
        k.code, (SELECT score FROM rounds WHERE id = k.round_id) AS score,
        NOT {archived_on(on)} AND terms.excused IS NOT TRUE AS counts,
        CASE WHEN {lapsed} THEN 'expired'
             WHEN t.training IS NULL THEN 'valid'
             WHEN terms.deadline < u.day THEN 'overdue'
             ELSE 'due'
        END AS status,
        CASE WHEN k.revoked_on IS NOT NULL THEN 'revoked'
             WHEN {lapsed} THEN 'renewal'
             WHEN t.training IS NOT NULL THEN t.training
             WHEN k.expires_on <= {_WINDOW_END} THEN 'renewal'
        END AS owed,
        CASE WHEN {lapsed} OR t.training IS NULL THEN coalesce(k.revoked_on, k.expires_on)
             ELSE terms.deadline
        END AS date
    """


def _training_owed(end: str) -> str:
    """Every round since the completion `k` counts, so that a renewal hides no retraining.

    A renewal is training owed only if it is due before the completion's own end.
    """
    return f"""
        SELECT CASE WHEN k.completed_on IS NULL THEN 'first'
                    WHEN e.completed_at < {end} THEN NULL
                    ELSE (SELECT CASE
                              WHEN bool_or(reason IN ('retraining', 'new_node')) THEN 'retraining'
                              WHEN count(*) > 0 AND coalesce(terms.deadline, {_WINDOW_END})
                                   < coalesce(k.expires_on, 'infinity') THEN 'renewal' END
                          FROM rounds WHERE enrollment_id = e.id AND opened_at < {end}
                            AND CASE WHEN k.record_id IS NOT NULL THEN {AFTER_RECORD} ELSE
                                number > (SELECT number FROM rounds WHERE id = k.round_id) END)
               END AS training
    """


def archived_on(day: date | None) -> str:
    """Whether the course `c` was archived then: the first later change says what it undid."""
    if day is None:
        return "c.archived"
    return f"""c.id = ANY (ARRAY(
        SELECT id FROM courses, (SELECT NULL AS site_key) u WHERE coalesce(
            (SELECT action = 'course_restored' FROM audit_log
             WHERE subject = 'course:' || courses.id AND created_at >= {end_of(day)}
               AND action IN ('course_archived', 'course_restored') ORDER BY created_at LIMIT 1),
            archived)))"""


# Of a round, which the record `k` of the person `u` does not answer. Training from before a course
# changed is no retraining, however late it is entered.
AFTER_RECORD = f"""(number > 1 AND (opened_at > k.recorded_at
    OR reason IN ('retraining', 'new_node')
       AND (opened_at AT TIME ZONE {ZONE})::date > k.completed_on))"""

# One that was withdrawn before it was begun has left only its history, and gets the nil id.
_EVER_ENROLLED = f"""(
    SELECT id, user_id, course_id, round_number, status, deadline, excused, created_at, completed_at
    FROM enrollments
    UNION ALL
    SELECT DISTINCT '{UUID(int=0)}'::uuid, user_id, course_id, 1, 'assigned', NULL::date, false,
           'infinity'::timestamptz, NULL::timestamptz
    FROM enrollment_history h WHERE NOT EXISTS (
        SELECT FROM enrollments WHERE (user_id, course_id) = (h.user_id, h.course_id))
)"""

_TERMS = "SELECT e.deadline, e.excused, e.status = 'in_progress' AS started"


def _terms_until(end: str) -> str:
    """No row for someone who was not enrolled then."""
    return f"""
        SELECT * FROM (
            SELECT deadline, excused, started, enrolled_at, until FROM enrollment_history
            WHERE (user_id, course_id) = (e.user_id, e.course_id)
            UNION ALL {_TERMS}, e.created_at, 'infinity'
        ) AS held WHERE enrolled_at < {end} AND until >= {end} ORDER BY until LIMIT 1
    """


def _first_of_one(rows: str, order: str) -> str:
    return f"SELECT * FROM ({rows}) AS found WHERE enrollment_id = e.id ORDER BY {order} LIMIT 1"


def _first_of_each(rows: str, order: str) -> str:
    return f"""SELECT DISTINCT ON (enrollment_id) * FROM ({rows}) AS found
               ORDER BY enrollment_id DESC, {order}"""


def _latest_completion(first: Callable[[str, str], str], end: str, last_day: str) -> str:
    """A revocation stands until training that is dated after it."""
    certificate = first(f"SELECT * FROM certificates WHERE issued_at < {end}", "issued_at DESC")
    completions = f"""
        SELECT k.enrollment_id, k.id AS certificate_id, NULL::uuid AS record_id, k.round_id, k.code,
               coalesce(k.issued_on, k.issued_at::date) AS completed_on, k.expires_on,
               coalesce(x.revoked_on, x.revoked_at::date) AS revoked_on,
               coalesce(x.revoked_at, k.issued_at) AS recorded_at
        FROM ({certificate}) k
        LEFT JOIN revocations x ON x.certificate_id = k.id AND x.revoked_at < {end}
        UNION ALL
        SELECT enrollment_id, NULL, id, NULL, NULL, completed_on, expires_on, NULL, recorded_at
        FROM training_records WHERE NOT voided AND completed_on <= {last_day}
    """
    return first(completions, "coalesce(revoked_on, completed_on) DESC, recorded_at DESC")


STANDINGS = standings()
