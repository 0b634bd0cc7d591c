"""Where one person stands on one course. The matrix, its totals and reminders all read this.

It is SQL, and no rule in Python, because filters and totals apply it to a whole company at once.
"""

from datetime import date
from typing import Literal
from uuid import UUID

from skillnet.base.values import Value
from skillnet.records.certificates.validity import RENEWAL_WINDOW

Status = Literal["valid", "due", "overdue", "expired"]
# What is asked of the person. A standing has none when it is valid and its end is far off.
Owed = Literal["first", "retraining", "renewal", "revoked"]


class Standing(Value):
    enrollment_id: UUID
    user_id: UUID
    course_id: UUID
    status: Status
    owed: Owed | None
    # Whether the person has begun what is owed.
    started: bool
    # The deadline when due or overdue; else the certificate's last day, or the day it was revoked.
    date: date | None
    # The latest, whether or not it still holds.
    certificate_id: UUID | None


# A row for each enrollment that is not excused, on a course not archived. Takes `%(today)s`.
STANDINGS = f"""
    SELECT e.id AS enrollment_id, e.user_id, e.course_id, e.round_number,
           e.status = 'in_progress' AS started, k.id AS certificate_id,
           CASE WHEN k.lapsed THEN 'expired'
                WHEN t.training IS NULL THEN 'valid'
                WHEN e.deadline < %(today)s THEN 'overdue'
                ELSE 'due'
           END AS status,
           CASE WHEN k.revoked_on IS NOT NULL THEN 'revoked'
                WHEN k.lapsed THEN 'renewal'
                WHEN t.training IS NOT NULL THEN t.training
                WHEN k.expires_on <= %(today)s + {RENEWAL_WINDOW.days} THEN 'renewal'
           END AS owed,
           CASE WHEN k.lapsed OR t.training IS NULL THEN coalesce(k.revoked_on, k.expires_on)
                ELSE e.deadline
           END AS date
    FROM enrollments e
    JOIN courses c ON c.id = e.course_id AND NOT c.archived AND NOT e.excused
    LEFT JOIN LATERAL (
        SELECT k.id, k.expires_on, x.revoked_at::date AS revoked_on,
               x.revoked_at IS NOT NULL OR k.expires_on < %(today)s AS lapsed
        FROM (SELECT * FROM certificates WHERE enrollment_id = e.id
              ORDER BY issued_at DESC LIMIT 1) k
        LEFT JOIN revocations x ON x.certificate_id = k.id
    ) k ON true
    -- Every round since the last completed one counts, so that a renewal hides no retraining.
    CROSS JOIN LATERAL (
        SELECT CASE WHEN e.status = 'completed' THEN NULL
                    WHEN e.round_number = 1 THEN 'first'
                    ELSE (SELECT CASE WHEN count(completed_at) = 0 THEN 'first'
                                      WHEN max(number) FILTER (WHERE reason <> 'renewal')
                                           > max(number) FILTER (WHERE completed_at IS NOT NULL)
                                      THEN 'retraining'
                                 END
                          FROM rounds WHERE enrollment_id = e.id)
               END AS training
        OFFSET 0  -- works it out once, and not at each mention
    ) t
"""
