"""SQL that reads certificates, and revokes them."""

from collections.abc import Sequence
from datetime import date, datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import Window
from skillnet.base.values import Language, Score, Value
from skillnet.people.actor import Actor
from skillnet.people.oversight import overseen
from skillnet.records.standing import STANDINGS, Standing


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
    # In the holder's time zone, like every day of a certificate.
    issued_on: date
    expires_on: date | None
    # The titles of the requirements that were waived.
    waived: list[str]
    # Between the steps that its evidence dates, less breaks. None if it has too few to tell.
    minutes_spent: int | None
    # The holder was or had been an admin, or this course's author or reviewer. None if not noted.
    could_see_answers: bool | None = None


class StoredCertificate(Certificate):
    """With what has happened since, and how its holder stands today."""

    today: date
    standing: Standing
    revoked_on: date | None
    # The holder has a later certificate for the course, or a later record.
    superseded: bool
    # A later round was opened to earn the whole certificate again.
    renewal_begun: bool
    course_archived: bool
    holder_left: bool
    revocation_reason: str | None
    revoked_by_name: str | None


class CertificateFilter(Value):
    course_id: UUID | None = None
    user_id: UUID | None = None


# Waivers, observations and marks bear someone else's time, and not the holder's.
_MINUTES_SPENT = """
    SELECT ceil(extract(epoch FROM sum(gap)) / 60) FROM (
        SELECT step::timestamptz - lag(step::timestamptz) OVER (ORDER BY step::timestamptz) AS gap
        FROM certified_requirements cited JOIN requirements q ON q.id = cited.requirement_id,
             jsonb_array_elements_text(
                 jsonb_path_query_array(q.evidence, '$.questions[*].answered_at')
                 || coalesce(q.evidence -> 'seen_at', '[]') || to_jsonb(q.since)) AS step
        WHERE cited.certificate_id = c.id AND q.state = 'met' AND q.kind <> 'observation'
          AND q.evidence ->> 'mark' IS NULL
    ) AS gaps WHERE gap <= interval '20 minutes'
"""

_SELECT = f"""
    SELECT c.id, c.code, c.enrollment_id, c.holder_name, c.employee_number, c.course_title,
           c.organization_name, c.language, c.issued_at, c.expires_on, e.user_id, e.course_id,
           coalesce(c.issued_on, c.issued_at::date) AS issued_on, r.score, r.number AS round_number,
           later.*, k.archived AS course_archived, NOT u.active AS holder_left,
           coalesce(x.revoked_on, x.revoked_at::date) AS revoked_on, x.reason AS revocation_reason,
           name_on(x.revoked_by, x.revoked_at) AS revoked_by_name,
           s.day AS today, to_jsonb(s) AS standing, ({_MINUTES_SPENT}) AS minutes_spent,
           c.could_see_answers,
           ARRAY(SELECT q.title FROM certified_requirements cited
                 JOIN requirements q ON q.id = cited.requirement_id
                 WHERE cited.certificate_id = c.id AND q.state = 'waived'
                 ORDER BY cited.position) AS waived
    FROM certificates c JOIN enrollments e ON e.id = c.enrollment_id
    JOIN rounds r ON r.id = c.round_id JOIN courses k ON k.id = e.course_id
    JOIN users u ON u.id = e.user_id LEFT JOIN revocations x ON x.certificate_id = c.id,
    LATERAL (SELECT * FROM ({STANDINGS}) s WHERE s.enrollment_id = c.enrollment_id OFFSET 0) s,
    LATERAL (
        SELECT s.certificate_id IS DISTINCT FROM c.id AS superseded,
               count(*) FILTER (WHERE reason = 'renewal') > 0 AS renewal_begun
        FROM rounds WHERE enrollment_id = e.id AND number > r.number
    ) AS later
"""


def visible(actor: Actor) -> str:
    return f"(u.id = %(boss_id)s OR {overseen(actor.role)})"


def newest(
    tx: Tx, actor: Actor, only: CertificateFilter, window: Window, now: datetime
) -> list[StoredCertificate]:
    """Everyone's for an admin; otherwise their own and their people's. The page is cut first."""
    return tx.all(
        StoredCertificate,
        f"""
        {_SELECT}
        WHERE c.id = ANY (ARRAY(
            SELECT c.id FROM certificates c JOIN enrollments e ON e.id = c.enrollment_id
            JOIN users u ON u.id = e.user_id
            WHERE {visible(actor)}
              AND (%(course_id)s::uuid IS NULL OR e.course_id = %(course_id)s)
              AND (%(user_id)s::uuid IS NULL OR e.user_id = %(user_id)s)
              AND (%(cursor)s::uuid IS NULL OR (c.issued_at, c.id) <
                   (SELECT issued_at, id FROM certificates WHERE id = %(cursor)s))
            ORDER BY c.issued_at DESC, c.id DESC LIMIT %(fetch)s
        ))
        ORDER BY c.issued_at DESC, c.id DESC
        """,
        boss_id=actor.id,
        **dict(only),
        cursor=window.cursor,
        fetch=window.fetch,
        now=now,
    )


def find(tx: Tx, actor: Actor, certificate_id: UUID, now: datetime) -> StoredCertificate | None:
    sql = f"{_SELECT} WHERE c.id = %(id)s AND {visible(actor)}"
    return tx.first(StoredCertificate, sql, id=certificate_id, boss_id=actor.id, now=now)


def organization_of(tx: Tx, code: str) -> UUID | None:
    """The one look across tenants that verification takes."""
    org_id: UUID | None = tx.value("SELECT certificate_organization(%(code)s)", code=code)
    return org_id


def with_code(tx: Tx, code: str, now: datetime) -> StoredCertificate | None:
    return tx.first(StoredCertificate, f"{_SELECT} WHERE c.code = %(code)s", code=code, now=now)


def written_from_source(tx: Tx, revision_ids: list[UUID]) -> list[UUID]:
    sql = "SELECT id FROM revisions WHERE id = ANY (%(ids)s) AND origin = 'source'"
    return tx.values(sql, ids=revision_ids)


def with_codes(tx: Tx, codes: Sequence[str], now: datetime) -> list[StoredCertificate]:
    one_by_one = f"LATERAL ({_SELECT} WHERE c.code = listed.code OFFSET 0)"
    sql = f"SELECT found.* FROM unnest(%(codes)s::text[]) AS listed (code), {one_by_one} found"
    return tx.all(StoredCertificate, sql, codes=codes, now=now)


def lock_enrollment(tx: Tx, certificate_id: UUID) -> None:
    tx.run(
        """
        SELECT FROM enrollments
        WHERE id = (SELECT enrollment_id FROM certificates WHERE id = %(id)s) FOR NO KEY UPDATE
        """,
        id=certificate_id,
    )


def revoke(tx: Tx, found: StoredCertificate, by: UUID, reason: str, now: datetime) -> None:
    tx.run(
        """
        INSERT INTO revocations (certificate_id, revoked_by, reason, revoked_at, revoked_on)
        VALUES (%(id)s, %(by)s, %(reason)s, %(now)s, %(today)s)
        """,
        id=found.id,
        by=by,
        reason=reason,
        now=now,
        today=found.today,
    )
