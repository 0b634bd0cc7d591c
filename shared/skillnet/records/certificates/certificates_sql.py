"""SQL that reads certificates, revokes them, and sets how long a course's are valid."""

from datetime import date, datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Window
from skillnet.base.values import Language, Score, Value
from skillnet.people.actor import Actor
from skillnet.records.certificates.validity import Aftermath


class Certificate(Value):
    """As it was issued. None of this ever changes."""

    id: UUID
    code: str
    enrollment_id: UUID
    user_id: UUID
    course_id: UUID
    round_number: int
    holder_name: str
    employee_number: str | None
    course_title: str
    organization_name: str
    language: Language
    score: Score | None
    issued_at: datetime
    # In UTC, like every date of a certificate.
    issued_on: date
    expires_on: date | None
    # The titles of the nodes or exercises that were waived.
    waived: list[str]


class StoredCertificate(Certificate, Aftermath):
    course_archived: bool
    holder_left: bool
    revocation_reason: str | None
    revoked_by_name: str | None


class CertificateFilter(Value):
    course_id: UUID | None = None
    user_id: UUID | None = None


_SELECT = """
    SELECT c.*, c.issued_at::date AS issued_on, e.user_id, e.course_id, r.score, later.*,
           r.number AS round_number, k.archived AS course_archived,
           x.revoked_at::date AS revoked_on, x.reason AS revocation_reason,
           name_on(x.revoked_by, x.revoked_at) AS revoked_by_name, NOT u.active AS holder_left,
           ARRAY(SELECT v.title FROM proofs p JOIN revisions v ON v.id = p.revision_id
                 WHERE p.progress_id = ANY (c.progress_ids) AND p.route = 'waiver'
                 ORDER BY array_position(c.progress_ids, p.progress_id))
           || ARRAY(SELECT done ->> 'title'
                    FROM certified_lessons l, jsonb_array_elements(l.exercises) AS done
                    WHERE l.certificate_id = c.id AND done ->> 'state' = 'waived'
                    ORDER BY l.position) AS waived
    FROM certificates c JOIN enrollments e ON e.id = c.enrollment_id
    JOIN rounds r ON r.id = c.round_id JOIN courses k ON k.id = e.course_id
    JOIN users u ON u.id = e.user_id LEFT JOIN revocations x ON x.certificate_id = c.id,
    LATERAL (
        SELECT count(completed_at) > 0 AS superseded,
               count(*) FILTER (WHERE reason <> 'renewal') > 0 AS course_changed,
               count(*) FILTER (WHERE reason = 'renewal') > 0 AS renewal_begun
        FROM rounds WHERE enrollment_id = e.id AND number > r.number
    ) AS later
"""

_VISIBLE = """(
    %(role)s = 'admin' OR u.id = %(actor_id)s
    OR (%(role)s = 'manager' AND u.manager_id = %(actor_id)s)
)"""


def newest(
    tx: Tx, actor: Actor, only: CertificateFilter, window: Window
) -> list[StoredCertificate]:
    """Everyone's for an admin; otherwise their own and their people's. The page is cut first."""
    return tx.all(
        StoredCertificate,
        f"""
        {_SELECT}
        WHERE c.id = ANY (ARRAY(
            SELECT c.id FROM certificates c JOIN enrollments e ON e.id = c.enrollment_id
            JOIN users u ON u.id = e.user_id
            WHERE {_VISIBLE}
              AND (%(course_id)s::uuid IS NULL OR e.course_id = %(course_id)s)
              AND (%(user_id)s::uuid IS NULL OR e.user_id = %(user_id)s)
              AND (%(cursor)s::uuid IS NULL OR (c.issued_at, c.id) <
                   (SELECT issued_at, id FROM certificates WHERE id = %(cursor)s))
            ORDER BY c.issued_at DESC, c.id DESC LIMIT %(fetch)s
        ))
        ORDER BY c.issued_at DESC, c.id DESC
        """,
        role=actor.role,
        actor_id=actor.id,
        **dict(only),
        cursor=window.cursor,
        fetch=window.fetch,
    )


def find(tx: Tx, actor: Actor, certificate_id: UUID) -> StoredCertificate | None:
    sql = f"{_SELECT} WHERE c.id = %(id)s AND {_VISIBLE}"
    return tx.first(StoredCertificate, sql, id=certificate_id, role=actor.role, actor_id=actor.id)


def organization_of(tx: Tx, code: str) -> UUID | None:
    """The one look across tenants that verification takes."""
    org_id: UUID | None = tx.value("SELECT certificate_organization(%(code)s)", code=code)
    return org_id


def with_code(tx: Tx, code: str) -> StoredCertificate | None:
    return tx.first(StoredCertificate, f"{_SELECT} WHERE c.code = %(code)s", code=code)


def lock_enrollment(tx: Tx, certificate_id: UUID) -> None:
    tx.run(
        """
        SELECT FROM enrollments
        WHERE id = (SELECT enrollment_id FROM certificates WHERE id = %(id)s) FOR NO KEY UPDATE
        """,
        id=certificate_id,
    )


def revoke(tx: Tx, certificate_id: UUID, by: UUID, reason: str, now: datetime) -> None:
    tx.run(
        """
        INSERT INTO revocations (certificate_id, revoked_by, reason, revoked_at)
        VALUES (%(id)s, %(by)s, %(reason)s, %(now)s)
        """,
        id=certificate_id,
        by=by,
        reason=reason,
        now=now,
    )


def valid_months(tx: Tx, course_id: UUID) -> int | None:
    months: int | None = tx.value(
        "SELECT valid_months FROM courses WHERE id = %(id)s", id=course_id
    )
    return months


def set_valid_months(tx: Tx, course_id: UUID, months: int | None) -> None:
    sql = "UPDATE courses SET valid_months = %(months)s WHERE id = %(id)s"
    tx.run(sql, id=course_id, months=months)
