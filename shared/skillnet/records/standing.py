"""Where one person stands on one course, on any day. Everything that shows it reads this.

It is SQL, and no rule in Python, because filters and totals apply it to a whole company at once.
"""

from datetime import date
from typing import Literal
from uuid import UUID

from skillnet.base.values import Value
from skillnet.people.days import TODAY, ZONE, end_of
from skillnet.records.certificates.validity import RENEWAL_WINDOW

Status = Literal["valid", "due", "overdue", "expired"]
# What is asked of the person. A standing has none when it is valid and its end is far off.
Owed = Literal["first", "retraining", "renewal", "revoked"]


class Standing(Value):
    status: Status
    owed: Owed | None
    # The deadline when due or overdue; else the last valid day, or the day it was revoked.
    date: date | None


def standings(on: date | None = None) -> str:
    """A row for each enrollment: today, which takes `%(now)s`, or at the end of an earlier day.

    It rests on the latest completion, which is a certificate or a record of training done
    elsewhere. A record counts from the day that it bears, whenever it was entered.
    `counts` is false for an enrollment that was excused, or whose course is archived.
    """
    day = f"DATE '{on.isoformat()}'" if on else TODAY
    end = end_of(on) if on else "'infinity'::timestamptz"
    window_end = f"d.day + {RENEWAL_WINDOW.days}"
    return f"""
        SELECT e.id AS enrollment_id, e.user_id, e.course_id, e.round_number, d.day,
               terms.started IS TRUE AS started, k.certificate_id, k.record_id, k.completed_on,
               k.code, (SELECT score FROM rounds WHERE id = k.round_id) AS score,
               NOT {archived_on(on)} AND terms.excused IS NOT TRUE AS counts,
               CASE WHEN k.lapsed THEN 'expired'
                    WHEN t.training IS NULL THEN 'valid'
                    WHEN terms.deadline < d.day THEN 'overdue'
                    ELSE 'due'
               END AS status,
               CASE WHEN k.revoked_on IS NOT NULL THEN 'revoked'
                    WHEN k.lapsed THEN 'renewal'
                    WHEN t.training IS NOT NULL THEN t.training
                    WHEN k.expires_on <= {window_end} THEN 'renewal'
               END AS owed,
               CASE WHEN k.lapsed OR t.training IS NULL THEN coalesce(k.revoked_on, k.expires_on)
                    ELSE terms.deadline
               END AS date
        FROM {_EVER_ENROLLED if on else "enrollments"} e
        -- Lookups, and no joins. Just after an import the statistics say that the company has one
        -- person, and Postgres would then go through all of them for each enrollment.
        CROSS JOIN LATERAL (SELECT id, archived FROM courses WHERE id = e.course_id OFFSET 0) c
        CROSS JOIN LATERAL (SELECT site_key FROM users WHERE id = e.user_id OFFSET 0) u
        CROSS JOIN LATERAL (SELECT {day} AS day OFFSET 0) d
        LEFT JOIN LATERAL ({_terms_until(end) if on else _TERMS}) terms ON true
        LEFT JOIN LATERAL ({_latest_completion(end, day if on else "'infinity'")}) k ON true
        -- Every round since that completion counts, so that a renewal hides no retraining.
        -- A renewal is training owed only if it is due before the completion's own end.
        CROSS JOIN LATERAL (
            SELECT CASE WHEN k.completed_on IS NULL THEN 'first'
                        WHEN e.completed_at < {end} THEN NULL
                        ELSE (SELECT CASE
                                  WHEN bool_or(reason IN ('retraining', 'new_node'))
                                  THEN 'retraining'
                                  WHEN count(*) > 0 AND coalesce(terms.deadline, {window_end})
                                       < coalesce(k.expires_on, 'infinity') THEN 'renewal' END
                              FROM rounds WHERE enrollment_id = e.id AND opened_at < {end}
                                AND CASE WHEN k.record_id IS NOT NULL THEN {AFTER_RECORD} ELSE
                                    number > (SELECT number FROM rounds WHERE id = k.round_id) END)
                   END AS training
            OFFSET 0  -- works it out once, and not at each mention
        ) t
        WHERE {"terms.excused IS NOT NULL OR k.record_id IS NOT NULL" if on else "true"}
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


def _latest_completion(end: str, last_day: str) -> str:
    """A revocation stands until training that is dated after it."""
    return f"""
        SELECT *, revoked_on IS NOT NULL OR expires_on < d.day AS lapsed FROM (
            SELECT k.id AS certificate_id, NULL::uuid AS record_id, k.round_id, k.code,
                   coalesce(k.issued_on, k.issued_at::date) AS completed_on, k.expires_on,
                   coalesce(x.revoked_on, x.revoked_at::date) AS revoked_on,
                   coalesce(x.revoked_at, k.issued_at) AS recorded_at
            FROM (SELECT * FROM certificates WHERE enrollment_id = e.id AND issued_at < {end}
                  ORDER BY issued_at DESC LIMIT 1) k
            LEFT JOIN revocations x ON x.certificate_id = k.id AND x.revoked_at < {end}
            UNION ALL
            SELECT NULL, id, NULL, NULL, completed_on, expires_on, NULL, recorded_at
            FROM training_records
            WHERE enrollment_id = e.id AND NOT voided AND completed_on <= {last_day}
        ) AS completions
        ORDER BY coalesce(revoked_on, completed_on) DESC, recorded_at DESC LIMIT 1
    """


STANDINGS = standings()
