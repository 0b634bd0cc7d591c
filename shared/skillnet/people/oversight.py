"""Who may see whom: the one definition that every route, queue and reminder uses.

An admin oversees everyone, and so does an auditor, who only reads. A manager oversees everyone
below them, however far, and everyone at the sites that they are given, but never themselves
nor anyone above them.
"""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.people.actor import Role

# The condition that `u` is one of the staff, whom training can be asked of.
IS_STAFF = "u.id NOT IN (SELECT id FROM users WHERE role = 'auditor')"


def team_of(boss_id: str) -> str:
    """SQL for the ids of the people under someone, whose own id is the SQL `boss_id`.

    The line runs on through a manager who has left. UNION drops whom it has met, so a loop ends.
    OFFSET keeps each step an index lookup while the statistics lag behind a large import.
    """
    return f"""
        WITH RECURSIVE below (id) AS (
            SELECT report.id FROM users report WHERE report.manager_id = {boss_id}
            UNION SELECT report.id FROM below,
                LATERAL (SELECT id FROM users WHERE manager_id = below.id OFFSET 0) report
        )
        SELECT below.id FROM below WHERE below.id <> {boss_id}
        UNION
        SELECT placed.id FROM users placed
        WHERE placed.id <> ALL (ARRAY(
              WITH RECURSIVE above (id) AS (
                  SELECT {boss_id}::uuid
                  UNION SELECT (SELECT step.manager_id FROM users step WHERE step.id = above.id)
                  FROM above
              )
              SELECT above.id FROM above WHERE above.id IS NOT NULL))
          AND placed.site_key = ANY (ARRAY(
              SELECT folded(unnest(given.managed_sites)) FROM users given
              WHERE given.id = {boss_id} AND given.role = 'manager'))
          AND (SELECT given.managed_sites <> '{{}}' FROM users given WHERE given.id = {boss_id})
    """


def overseen(role: Role) -> str:
    """The condition on `users u` for someone with this role. It takes their id as `%(boss_id)s`."""
    if role == "manager":
        # IS TRUE has the team hashed once. As a join, it can be read again for each person.
        return f"(u.id IN ({team_of('%(boss_id)s')})) IS TRUE"
    return "true" if role in ("admin", "auditor") else "false"


def oversees_all(tx: Tx, boss_id: UUID, role: Role, user_ids: Sequence[UUID]) -> bool:
    sql = f"SELECT count(*) FROM users u WHERE u.id = ANY (%(ids)s) AND {overseen(role)}"
    return bool(tx.value(sql, ids=user_ids, boss_id=boss_id) == len(set(user_ids)))


def nearest(tx: Tx, boss_ids: Sequence[UUID], user_ids: Sequence[UUID]) -> dict[UUID, UUID]:
    """Which of these bosses is nearest to each of these people: the one with the smallest team."""
    pairs = tx.values(
        f"""
        SELECT DISTINCT ON (team.id) ARRAY[team.id, boss.id]
        FROM users boss,
             LATERAL (SELECT id, count(*) OVER () AS size FROM ({team_of("boss.id")}) t) team
        WHERE boss.id = ANY (%(boss_ids)s) AND boss.role IN ('admin', 'manager')
          AND team.id IN (SELECT unnest(%(user_ids)s::uuid[]))
        ORDER BY team.id, team.size, boss.created_at, boss.id
        """,
        boss_ids=boss_ids,
        user_ids=user_ids,
    )
    return dict(pairs)
