"""Where one person stands on one course, on any day. Everything that shows it reads this.

It is SQL, and no rule in Python, because filters and totals apply it to a whole company at once.
"""

from datetime import date
from typing import Literal

from skillnet.base.values import Value
from skillnet.people.days import TODAY, ZONE
from skillnet.records.certificates.validity import RENEWAL_WINDOW

Status = Literal["valid", "due", "overdue", "expired"]
# What is asked of the person. A standing has none when it is valid and its end is far off.
Owed = Literal["first", "retraining", "renewal", "revoked"]


class Standing(Value):
    status: Status
    owed: Owed | None
    # The deadline when due or overdue; else the certificate's last day, or the day it was revoked.
    date: date | None


def standings(on: date | None = None) -> str:
    """A row for each enrollment: today, which takes `%(now)s`, or at the end of an earlier day.

    `counts` is false for one that was excused, or whose course is archived.
    """
    day = f"DATE '{on.isoformat()}'" if on else TODAY
    end = f"({day} + 1)::timestamp AT TIME ZONE {ZONE}" if on else "'infinity'::timestamptz"
    terms = f"""
        SELECT deadline, excused FROM (
            SELECT deadline, excused, until FROM enrollment_history
            WHERE (user_id, course_id) = (e.user_id, e.course_id) AND until >= {end}
            UNION ALL SELECT e.deadline, e.excused, 'infinity'
        ) AS held ORDER BY until LIMIT 1
    """
    window_end = f"d.day + {RENEWAL_WINDOW.days}"
    return f"""
        SELECT e.id AS enrollment_id, e.user_id, e.course_id, e.round_number, d.day,
               e.status = 'in_progress' AS started, k.id AS certificate_id,
               NOT c.archived AND NOT terms.excused AS counts,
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
        FROM enrollments e JOIN courses c ON c.id = e.course_id
        JOIN users u ON u.id = e.user_id AND e.created_at < {end}
        CROSS JOIN LATERAL (SELECT {day} AS day OFFSET 0) d
        CROSS JOIN LATERAL ({terms if on else "SELECT e.deadline, e.excused"}) terms
        LEFT JOIN LATERAL (
            SELECT k.id, k.round_id, k.expires_on,
                   coalesce(x.revoked_on, x.revoked_at::date) AS revoked_on,
                   x.revoked_at IS NOT NULL OR k.expires_on < d.day AS lapsed
            FROM (SELECT * FROM certificates WHERE enrollment_id = e.id AND issued_at < {end}
                  ORDER BY issued_at DESC LIMIT 1) k
            LEFT JOIN revocations x ON x.certificate_id = k.id AND x.revoked_at < {end}
        ) k ON true
        -- Every round since the last completed one counts, so that a renewal hides no retraining.
        -- A renewal is training owed only if it is due before the certificate's own end.
        CROSS JOIN LATERAL (
            SELECT CASE WHEN e.completed_at < {end} THEN NULL
                        WHEN k.id IS NULL THEN 'first'
                        ELSE (SELECT CASE
                                  WHEN bool_or(reason IN ('retraining', 'new_node'))
                                  THEN 'retraining'
                                  WHEN count(*) > 0 AND coalesce(terms.deadline, {window_end})
                                       < coalesce(k.expires_on, 'infinity') THEN 'renewal' END
                              FROM rounds WHERE enrollment_id = e.id AND opened_at < {end}
                                AND number > (SELECT number FROM rounds WHERE id = k.round_id))
                   END AS training
            OFFSET 0  -- works it out once, and not at each mention
        ) t
    """


STANDINGS = standings()
