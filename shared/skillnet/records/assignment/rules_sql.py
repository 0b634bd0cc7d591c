"""SQL on assignment rules, and on the enrollments that they make."""

from collections.abc import Sequence
from datetime import date, datetime
from uuid import UUID

from pydantic import Field

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.people.people import Label
from skillnet.records.enrollments_sql import UNBEGUN


class Audience(Value):
    """People with any of the job titles, at any of the sites. An empty list matches everyone."""

    job_titles: tuple[Label, ...] = Field(default=(), max_length=500)
    sites: tuple[Label, ...] = Field(default=(), max_length=500)


class NewRule(Audience):
    due_days: int | None = Field(default=None, ge=1, le=3650)
    due_on: date | None = None


class Rule(NewRule):
    id: UUID
    # How many match it today.
    people: int


class Reach(Value):
    people: int
    already_enrolled: int
    # The first twenty.
    names: list[str]


def _keys(job_titles: str = "job_titles", sites: str = "sites") -> str:
    return f"""
        ARRAY(SELECT folded(unnest({job_titles}::text[]))) AS job_title_keys,
        ARRAY(SELECT folded(unnest({sites}::text[]))) AS site_keys
    """


# Materialized, so that a rule's words are folded once and not for each person.
_RULES = f"rules AS MATERIALIZED (SELECT *, {_keys()} FROM assignment_rules)"
_MATCHES = """
    (r.job_title_keys = '{}' OR u.job_title_key = ANY (r.job_title_keys))
    AND (r.site_keys = '{}' OR u.site_key = ANY (r.site_keys))
"""
_UNMATCHED = f"""
    NOT EXISTS (
        SELECT FROM rules r, users u
        WHERE u.id = e.user_id AND r.course_id = e.course_id AND {_MATCHES}
    )
"""
_UNTOUCHED = f"e.by_rule AND {UNBEGUN}"


def insert(tx: Tx, course_id: UUID, rule: NewRule, now: datetime) -> UUID:
    rule_id: UUID = tx.value(
        """
        INSERT INTO assignment_rules (course_id, job_titles, sites, due_days, due_on, created_at)
        VALUES (%(course_id)s, %(job_titles)s, %(sites)s, %(due_days)s, %(due_on)s, %(now)s)
        RETURNING id
        """,
        course_id=course_id,
        now=now,
        **dict(rule),
    )
    return rule_id


def delete(tx: Tx, course_id: UUID, rule_id: UUID) -> bool:
    sql = "DELETE FROM assignment_rules WHERE id = %(id)s AND course_id = %(course_id)s"
    return bool(tx.run(sql, id=rule_id, course_id=course_id))


def of_course(tx: Tx, course_id: UUID) -> list[Rule]:
    return tx.all(
        Rule,
        f"""
        WITH {_RULES}
        SELECT r.*, (SELECT count(*) FROM users u WHERE u.active AND {_MATCHES}) AS people
        FROM rules r WHERE course_id = %(course_id)s ORDER BY created_at, id
        """,
        course_id=course_id,
    )


def reach(tx: Tx, course_id: UUID, audience: Audience) -> Reach:
    return tx.one(
        Reach,
        f"""
        WITH r AS MATERIALIZED (SELECT {_keys("%(job_titles)s", "%(sites)s")})
        SELECT count(*) AS people,
               count(*) FILTER (
                   WHERE u.id IN (SELECT user_id FROM enrollments
                                  WHERE course_id = %(course_id)s AND NOT excused)
               ) AS already_enrolled,
               coalesce((array_agg(full_name ORDER BY name_key))[:20], '{{}}') AS names
        FROM users u, r WHERE u.active AND {_MATCHES}
        """,
        course_id=course_id,
        job_titles=audience.job_titles,
        sites=audience.sites,
    )


def enroll(
    tx: Tx,
    today: date,
    *,
    user_ids: Sequence[UUID] | None = None,
    rule_id: UUID | None = None,
    hired: bool = False,
) -> int:
    """Enrolls whoever matches and is not enrolled, or was excused. The earliest due date holds.

    Days count from today, or from a hire date that is still to come. For the newly `hired` they
    count from a past one too, if the rule existed then and the days have not all gone by.
    """
    return tx.run(
        f"""
        WITH {_RULES}, wanted (course_id, user_id, deadline) AS (
            SELECT r.course_id, u.id, min(coalesce(r.due_on, r.due_days + CASE
                WHEN %(hired)s
                 AND u.hire_date >= greatest(r.created_at::date, %(today)s - r.due_days)
                THEN u.hire_date ELSE greatest(u.hire_date, %(today)s) END))
            FROM users u JOIN rules r ON {_MATCHES}
            WHERE u.active
              AND (%(everyone)s OR u.id IN (SELECT unnest(%(user_ids)s::uuid[])))
              AND (%(rule_id)s::uuid IS NULL OR r.id = %(rule_id)s)
            GROUP BY r.course_id, u.id
        ), enrolled AS (
            INSERT INTO enrollments (course_id, user_id, deadline, by_rule)
            SELECT *, true FROM wanted
            ON CONFLICT ON CONSTRAINT one_enrollment_per_course
            DO UPDATE SET excused = false, deadline = excluded.deadline WHERE enrollments.excused
            RETURNING id
        ), opened AS (
            INSERT INTO rounds (enrollment_id, number, reason)
            SELECT id, 1, 'first' FROM enrolled ON CONFLICT DO NOTHING
        )
        SELECT FROM enrolled
        """,
        today=today,
        everyone=user_ids is None,
        user_ids=user_ids,
        rule_id=rule_id,
        hired=hired,
    )


def withdraw_untouched(tx: Tx, user_ids: Sequence[UUID]) -> int:
    sql = f"DELETE FROM enrollments e WHERE user_id = ANY (%(ids)s) AND {_UNTOUCHED}"
    return tx.run(sql, ids=user_ids)


def withdraw_unmatched(
    tx: Tx, *, user_ids: Sequence[UUID] = (), course_id: UUID | None = None
) -> int:
    """These people's or this course's untouched enrollments that no rule asks for any more."""
    return tx.run(
        f"""
        WITH {_RULES}
        DELETE FROM enrollments e
        WHERE (e.user_id = ANY (%(user_ids)s) OR e.course_id = %(course_id)s)
          AND {_UNTOUCHED} AND {_UNMATCHED}
        """,
        user_ids=user_ids,
        course_id=course_id,
    )


def excuse_unmatched(tx: Tx, user_ids: Sequence[UUID]) -> int:
    """What these people began or finished under a rule that they have moved out of."""
    return tx.run(
        f"""
        WITH {_RULES}
        UPDATE enrollments e SET excused = true, deadline = NULL
        WHERE e.user_id = ANY (%(ids)s) AND e.by_rule AND NOT e.excused AND {_UNMATCHED}
        """,
        ids=user_ids,
    )


def extend_missed(tx: Tx, user_ids: Sequence[UUID], today: date, due: date) -> None:
    tx.run(
        """
        UPDATE enrollments SET deadline = %(due)s
        WHERE user_id = ANY (%(ids)s) AND status <> 'completed' AND deadline < %(today)s
        """,
        ids=user_ids,
        today=today,
        due=due,
    )


def courses_with_rules(tx: Tx) -> int:
    return int(tx.value("SELECT count(DISTINCT course_id) FROM assignment_rules"))


def keep_unmatched(tx: Tx, course_id: UUID) -> None:
    """From now on they are as if made by hand."""
    tx.run(
        f"""
        WITH {_RULES}
        UPDATE enrollments e SET by_rule = false
        WHERE e.course_id = %(course_id)s AND e.by_rule AND {_UNMATCHED}
        """,
        course_id=course_id,
    )
