"""SQL on users."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal
from uuid import UUID

from psycopg.errors import UniqueViolation

from skillnet.base.db.database import Tx, as_json
from skillnet.base.values import Language
from skillnet.people.actor import Actor
from skillnet.people.days import TODAY
from skillnet.people.oversight import overseen
from skillnet.people.person import Facet, Me, PeopleFilter, Person, StaffMember
from skillnet.people.sso.providers_sql import IS_LINKED, MUST_USE_PROVIDER


def save(tx: Tx, people: Sequence[Person]) -> bool:
    """False when an address or a number is taken; the transaction can then only be rolled back."""
    columns = ", ".join(Person.model_fields)
    changes = ", ".join(f"{name} = excluded.{name}" for name in Person.model_fields if name != "id")
    try:
        tx.run(
            f"""
            INSERT INTO users ({columns})
            SELECT {columns} FROM jsonb_populate_recordset(NULL::users, %(people)s)
            ON CONFLICT (org_id, id) DO UPDATE SET {changes},
            left_unlisted = users.left_unlisted AND NOT excluded.active,
            was_admin = users.was_admin OR users.role = 'admin', former_names = CASE
                WHEN users.full_name = excluded.full_name THEN users.former_names
                ELSE users.former_names
                     || jsonb_build_object('name', users.full_name, 'until', clock_timestamp()) END
            """,
            people=as_json(people),
        )
    except UniqueViolation:
        return False
    return True


def note_unlisted(tx: Tx, ids: Sequence[UUID]) -> None:
    tx.run("UPDATE users SET left_unlisted = true WHERE id = ANY (%(ids)s)", ids=ids)


def account(tx: Tx, user_id: UUID) -> Me:
    return tx.one(
        Me,
        """
        SELECT u.*, o.name AS organization
        FROM users u JOIN organizations o ON o.id = u.org_id WHERE u.id = %(id)s
        """,
        id=user_id,
    )


def with_ids(tx: Tx, ids: Sequence[UUID]) -> list[Person]:
    sql = "SELECT * FROM users WHERE id = ANY (%(ids)s) ORDER BY name_key, id"
    return tx.all(Person, sql, ids=ids)


_WAYS_IN = f"u.password_hash IS NOT NULL AS has_password, {IS_LINKED} AS uses_sso"


def everyone(tx: Tx) -> list[StaffMember]:
    return tx.all(StaffMember, f"SELECT *, {_WAYS_IN} FROM users u")


# Each word of `%(search)s` is in the name, the address or the number of the person `u`.
SEARCHED = """
    NOT EXISTS (
        SELECT FROM unnest((SELECT string_to_array(folded(%(search)s), ' '))) AS word
        WHERE strpos(u.name_key, word) = 0
          AND strpos(lower(concat_ws(' ', u.email, u.employee_number)), word) = 0)
"""


def by_name(
    tx: Tx, boss: Actor, only: PeopleFilter, after: UUID | None, most: int
) -> list[StaffMember]:
    return tx.all(
        StaffMember,
        f"""
        SELECT u.*, {_WAYS_IN},
               (SELECT full_name FROM users WHERE id = u.manager_id) AS manager_name,
               EXISTS (SELECT FROM users WHERE id = u.manager_id AND NOT active) AS manager_left,
               (SELECT count(*) FROM users WHERE manager_id = u.id AND active) AS reports
        FROM users u
        WHERE {overseen(boss.role)}
          AND (NOT %(in_charge)s OR role IN ('admin', 'manager'))
          AND CASE %(status)s WHEN 'active' THEN active WHEN 'left' THEN NOT active
              WHEN 'no_password' THEN active AND password_hash IS NULL AND NOT {IS_LINKED}
              ELSE true END
          AND (%(job_title)s::text IS NULL OR job_title_key = (SELECT folded(%(job_title)s)))
          AND (%(site)s::text IS NULL OR site_key = (SELECT folded(%(site)s)))
          AND {SEARCHED}
          AND (%(after)s::uuid IS NULL
               OR (name_key, id) > (SELECT name_key, id FROM users WHERE id = %(after)s))
        ORDER BY name_key, id LIMIT %(most)s
        """,
        boss_id=boss.id,
        after=after,
        most=most,
        **dict(only),
    )


def facet(tx: Tx, boss: Actor, column: Literal["job_title", "site", "department"]) -> list[Facet]:
    """The values that active people have, each in its commonest spelling."""
    return tx.all(
        Facet,
        f"""
        SELECT mode() WITHIN GROUP (ORDER BY {column}) AS name, count(*) AS people
        FROM users u WHERE {overseen(boss.role)} AND active AND {column} IS NOT NULL
        GROUP BY {column}_key ORDER BY {column}_key LIMIT 2000
        """,
        boss_id=boss.id,
    )


def answers_to(tx: Tx, user_id: UUID, boss_id: UUID) -> bool:
    """Whether the boss is the person, or anywhere above them."""
    return bool(
        tx.value(
            """
            WITH RECURSIVE line (id) AS (
                SELECT %(user_id)s::uuid
                UNION SELECT u.manager_id FROM users u JOIN line USING (id)
            )
            SELECT EXISTS (SELECT FROM line WHERE id = %(boss_id)s)
            """,
            user_id=user_id,
            boss_id=boss_id,
        )
    )


def has_reports(tx: Tx, user_id: UUID) -> bool:
    sql = "SELECT EXISTS (SELECT FROM users WHERE manager_id = %(id)s AND active)"
    return bool(tx.value(sql, id=user_id))


def past_last_day(tx: Tx, now: datetime) -> list[Person]:
    sql = f"SELECT * FROM users u WHERE active AND leaving_date < {TODAY}"
    return tx.all(Person, sql, now=now)


def set_language(tx: Tx, user_id: UUID, language: Language) -> None:
    tx.run("UPDATE users SET language = %(to)s WHERE id = %(id)s", id=user_id, to=language)


def staying_admins(tx: Tx) -> list[UUID]:
    """Those who can sign in, and are not about to leave."""
    return tx.values(
        f"""
        SELECT id FROM users u WHERE role = 'admin' AND active AND leaving_date IS NULL
          AND ({IS_LINKED} OR (password_hash IS NOT NULL AND NOT {MUST_USE_PROVIDER}))
        """
    )


def name_on(tx: Tx, user_id: UUID | None, moment: datetime | None) -> str | None:
    """Their name at that moment. None once they have been erased."""
    name: str | None = tx.value("SELECT name_on(%(id)s, %(moment)s)", id=user_id, moment=moment)
    return name
