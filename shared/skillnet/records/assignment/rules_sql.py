"""SQL on assignment rules, and on the enrollments that they make."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx, as_json
from skillnet.people.days import TODAY, ZONE
from skillnet.people.person import Person
from skillnet.records.assignment.rule import Audience, Forecast, NewRule, Reach, Rule
from skillnet.records.certificates.validity import TIME_TO_CATCH_UP
from skillnet.records.enrollments_sql import FIRST_ROUNDS, UNBEGUN

_KEYS = """
    ARRAY(SELECT folded(unnest(job_titles))) AS job_title_keys,
    ARRAY(SELECT folded(unnest(sites))) AS site_keys,
    ARRAY(SELECT folded(unnest(departments))) AS department_keys
"""
# Materialized, so that a rule's words are folded once and not for each person.
RULES = f"rules AS MATERIALIZED (SELECT *, {_KEYS} FROM assignment_rules)"
# The keys of an `Audience` that is passed as `%(audience)s`.
_AUDIENCE = f"SELECT {_KEYS} FROM jsonb_populate_record(NULL::assignment_rules, %(audience)s)"
MATCHES = """
    u.role <> 'auditor'
    AND (r.job_title_keys = '{}' OR u.job_title_key = ANY (r.job_title_keys))
    AND (r.site_keys = '{}' OR u.site_key = ANY (r.site_keys))
    AND (r.department_keys = '{}' OR u.department_key = ANY (r.department_keys))
"""
_UNMATCHED = f"""
    NOT EXISTS (
        SELECT FROM rules r, users u
        WHERE u.id = e.user_id AND r.course_id = e.course_id AND {MATCHES}
    )
"""
_UNTOUCHED = f"e.by_rule AND {UNBEGUN}"


def _deadline(enrolled_on: str, hired: str) -> str:
    """The earliest that the rules `r` give the person `u`.

    Days count from the day of enrollment, or from a hire date that is still to come. For the newly
    `hired` they count from a past one too, if the rule existed then and they have not all gone by.
    """
    made_on = f"(r.created_at AT TIME ZONE {ZONE})::date"
    return f"""min(coalesce(r.due_on, r.due_days + CASE
        WHEN {hired} AND u.hire_date >= greatest({made_on}, {enrolled_on} - r.due_days)
        THEN u.hire_date ELSE greatest(u.hire_date, {enrolled_on}, {made_on}) END))"""


def save(tx: Tx, course_id: UUID, rule_id: UUID, rule: NewRule, now: datetime) -> None:
    tx.run(
        """
        INSERT INTO assignment_rules
            (id, course_id, job_titles, sites, departments, due_days, due_on, created_at)
        VALUES (%(id)s, %(course_id)s, %(job_titles)s, %(sites)s, %(departments)s,
                %(due_days)s, %(due_on)s, %(now)s)
        ON CONFLICT (org_id, id) DO UPDATE SET (job_titles, sites, departments, due_days, due_on)
            = (excluded.job_titles, excluded.sites, excluded.departments,
               excluded.due_days, excluded.due_on)
        """,
        id=rule_id,
        course_id=course_id,
        now=now,
        **dict(rule),
    )


def delete(tx: Tx, rule_id: UUID) -> None:
    tx.run("DELETE FROM assignment_rules WHERE id = %(id)s", id=rule_id)


def of_course(tx: Tx, course_id: UUID) -> list[Rule]:
    return tx.all(
        Rule,
        f"""
        WITH {RULES}
        SELECT r.*, (SELECT count(*) FROM users u WHERE u.active AND {MATCHES}) AS people
        FROM rules r WHERE course_id = %(course_id)s ORDER BY created_at, id
        """,
        course_id=course_id,
    )


def matching(tx: Tx, audience: Audience) -> list[UUID]:
    sql = f"WITH r AS MATERIALIZED ({_AUDIENCE}) SELECT u.id FROM users u, r"
    return tx.values(f"{sql} WHERE u.active AND {MATCHES}", audience=audience)


def reach(tx: Tx, course_id: UUID | None, audience: Audience) -> Reach:
    return tx.one(
        Reach,
        f"""
        WITH r AS MATERIALIZED ({_AUDIENCE})
        SELECT count(*) AS people,
               count(*) FILTER (
                   WHERE u.id IN (SELECT user_id FROM enrollments
                                  WHERE course_id = %(course_id)s AND NOT excused)
               ) AS already_enrolled,
               count(*) FILTER (
                   WHERE u.id IN (SELECT user_id FROM withdrawals WHERE course_id = %(course_id)s)
               ) AS withdrawn,
               coalesce((array_agg(full_name ORDER BY name_key))[:20], '{{}}') AS names
        FROM users u, r WHERE u.active AND {MATCHES}
        """,
        course_id=course_id,
        audience=audience,
    )


def forecast(tx: Tx, people: Sequence[Person]) -> list[Forecast]:
    """What would follow if these people, who are hired, move or leave, were saved as given."""
    with tx.planned_for_many():
        return tx.all(
            Forecast,
            f"""
            WITH {RULES}, people AS MATERIALIZED (
                SELECT id, role, active, folded(job_title) AS job_title_key,
                       folded(site) AS site_key, folded(department) AS department_key
                FROM jsonb_populate_recordset(NULL::users, %(people)s)
            ), wanted AS (
                SELECT u.id AS user_id, r.course_id FROM people u JOIN rules r ON {MATCHES}
                WHERE u.active EXCEPT SELECT user_id, course_id FROM withdrawals
            ), held AS (
                SELECT e.user_id, e.course_id,
                       CASE WHEN u.active THEN e.by_rule ELSE e.status <> 'completed' END AS may_end
                FROM enrollments e JOIN people u ON u.id = e.user_id WHERE NOT e.excused
            ), counted AS (
                SELECT course_id, count(*) FILTER (WHERE h.user_id IS NULL) AS added,
                       count(*) FILTER (WHERE w.user_id IS NULL AND h.may_end) AS ended
                FROM wanted w FULL JOIN held h USING (user_id, course_id) GROUP BY course_id
            )
            SELECT n.*, c.title FROM counted n JOIN courses c ON c.id = n.course_id
            WHERE added + ended > 0 ORDER BY c.title, c.id
            """,
            people=as_json(people),
        )


def enroll(
    tx: Tx,
    now: datetime,
    *,
    user_ids: Sequence[UUID] | None = None,
    rule_id: UUID | None = None,
    hired: bool = False,
) -> int:
    """Enrolls whoever matches and is not enrolled, or was excused by a rule."""
    return tx.run(
        f"""
        WITH {RULES}, people AS MATERIALIZED (
            SELECT id, role, job_title_key, site_key, department_key, hire_date, {TODAY} AS today
            FROM users u
            WHERE active AND (%(everyone)s OR id IN (SELECT unnest(%(user_ids)s::uuid[])))
        ), enrolled AS (
            INSERT INTO enrollments (course_id, user_id, deadline, enrolled_on, by_rule)
            SELECT r.course_id, u.id, {_deadline("u.today", "%(hired)s")}, u.today, true
            FROM people u JOIN rules r ON {MATCHES}
            WHERE (%(rule_id)s::uuid IS NULL OR r.id = %(rule_id)s)
              AND (u.id, r.course_id) NOT IN (SELECT user_id, course_id FROM withdrawals)
            GROUP BY r.course_id, u.id, u.today
            ON CONFLICT ON CONSTRAINT one_enrollment_per_course DO UPDATE
            SET excused = false, deadline = excluded.deadline, enrolled_on = excluded.enrolled_on
            WHERE enrollments.excused
            RETURNING id
        ), {FIRST_ROUNDS}
        SELECT FROM enrolled
        """,
        now=now,
        everyone=user_ids is None,
        user_ids=user_ids,
        rule_id=rule_id,
        hired=hired,
    )


def redate(tx: Tx, course_id: UUID, was: Audience, now: datetime, *, only_later: bool) -> int:
    """Gives those whom a rule matched, and who are still on their first round, today's rules' date.

    Nobody becomes overdue by it: a date that has passed is brought to today.
    """
    enrolled_on = "coalesce(e.enrolled_on, e.created_at::date)"
    return tx.run(
        f"""
        WITH {RULES}, was AS MATERIALIZED ({_AUDIENCE}),
        wanted AS (
            SELECT e.id, {_deadline(enrolled_on, "true")} AS deadline, min({TODAY}) AS today
            FROM enrollments e JOIN users u ON u.id = e.user_id
            JOIN rules r ON r.course_id = e.course_id AND {MATCHES}
            WHERE e.course_id = %(course_id)s AND e.by_rule AND NOT e.excused
              AND e.round_number = 1 AND e.status <> 'completed'
              AND EXISTS (SELECT FROM was r WHERE {MATCHES})
            GROUP BY e.id
        )
        UPDATE enrollments e
        SET deadline = CASE WHEN w.deadline IS NOT NULL
                            THEN greatest(w.deadline, least(e.deadline, w.today)) END
        FROM wanted w WHERE w.id = e.id AND w.deadline IS DISTINCT FROM e.deadline
          AND (NOT %(only_later)s OR coalesce(w.deadline, 'infinity') > e.deadline)
        """,
        course_id=course_id,
        audience=was,
        now=now,
        only_later=only_later,
    )


def extend_missed(tx: Tx, user_ids: Sequence[UUID], now: datetime) -> None:
    tx.run(
        f"""
        UPDATE enrollments e SET deadline = {TODAY} + {TIME_TO_CATCH_UP.days} FROM users u
        WHERE u.id = e.user_id AND u.id = ANY (%(ids)s)
          AND e.status <> 'completed' AND e.deadline < {TODAY}
        """,
        ids=user_ids,
        now=now,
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
        WITH {RULES}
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
        WITH {RULES}
        UPDATE enrollments e SET excused = true, deadline = NULL
        WHERE e.user_id = ANY (%(ids)s) AND e.by_rule AND NOT e.excused AND {_UNMATCHED}
        """,
        ids=user_ids,
    )


def courses_with_rules(tx: Tx) -> int:
    return int(tx.value("SELECT count(DISTINCT course_id) FROM assignment_rules"))


def keep_unmatched(tx: Tx, course_id: UUID) -> None:
    """From now on they are as if made by hand."""
    tx.run(
        f"""
        WITH {RULES}
        UPDATE enrollments e SET by_rule = false
        WHERE e.course_id = %(course_id)s AND e.by_rule AND {_UNMATCHED}
        """,
        course_id=course_id,
    )
