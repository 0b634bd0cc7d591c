"""The staff as it was on an earlier day."""

from collections.abc import Sequence
from datetime import date, datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.people import days
from skillnet.people.days import end_of


class Post(Value):
    """What was true of a person until a change."""

    until: datetime
    job_title: str | None
    site: str | None
    manager_name: str | None
    active: bool


def staff_on(day: date, known_then: str = "false") -> str:
    """Rows like those of `users`, as they were at the end of the day, but under today's names.

    Whoever was entered later is left out, unless the SQL `known_then` holds of them, or the day
    is before the history began and they had been hired. Their leaving date then has the last word.
    """
    end = end_of(day)
    return f"""(
        SELECT u.id, u.full_name, u.name_key, u.employee_number, u.email, u.leaving_date,
               was.job_title, was.site, was.manager_id, u.active AS still_active,
               folded(was.job_title) AS job_title_key, folded(was.site) AS site_key,
               CASE WHEN u.leaving_date IS NULL THEN was.active
                    WHEN {end} <= greatest(u.created_at, o.history_since)
                    THEN u.leaving_date >= DATE '{day}'
                    ELSE was.active AND ({end} <= now() OR u.leaving_date >= DATE '{day}')
               END AS active
        FROM users u, organizations o, LATERAL (
            SELECT * FROM (
                SELECT job_title, site, manager_id, active, until FROM person_history
                WHERE user_id = u.id AND until >= {end}
                UNION ALL SELECT u.job_title, u.site, u.manager_id, u.active, 'infinity'
            ) AS held ORDER BY until LIMIT 1
        ) was
        WHERE u.created_at < {end} OR {known_then} OR {end} <= o.history_since
              AND coalesce(u.hire_date <= DATE '{day}', {end} <= o.created_at)
    )"""


def first_day(tx: Tx) -> date:
    """The first whose end is known."""
    return days.today(tx, tx.value("SELECT history_since FROM organizations"))


def earlier_posts(tx: Tx, user_id: UUID) -> list[Post]:
    """Newest first."""
    return tx.all(
        Post,
        """
        SELECT h.*, name_on(manager_id, until) AS manager_name FROM person_history h
        WHERE user_id = %(id)s ORDER BY until DESC
        """,
        id=user_id,
    )


def on_staff_since(tx: Tx, user_ids: Sequence[UUID], moment: datetime) -> list[UUID]:
    """Those of these people whose earlier spell lasted beyond that moment."""
    return tx.values(
        """
        SELECT DISTINCT user_id FROM person_history
        WHERE user_id = ANY (%(ids)s) AND active AND until > %(moment)s
        """,
        ids=user_ids,
        moment=moment,
    )
