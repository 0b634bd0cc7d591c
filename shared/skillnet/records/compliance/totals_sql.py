"""SQL for the matrix's totals."""

from typing import get_args
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.records.compliance.matrix_sql import Scope
from skillnet.records.standing import Status, standings, standings_in_bulk

# Looking a standing up costs about five times as much as reading it with all the others.
_BULK_SHARE = 0.2


class Counts(Value):
    valid: int = 0
    due: int = 0
    overdue: int = 0
    expired: int = 0


class Tally(Counts):
    course_id: UUID
    # One of the ways in which it is spelled.
    site: str | None
    site_key: str | None


def tallies(tx: Tx, scope: Scope) -> list[Tally]:
    wanted = f"s.counts AND s.user_id = u.id AND {scope.standings() or 'true'}"
    if not _is_much_of_the_company(tx, scope):
        each = f"SELECT course_id, status FROM ({standings(scope.as_of)}) s WHERE {wanted} OFFSET 0"
        return _tallies(tx, scope, f"CROSS JOIN LATERAL ({each}) s")
    with tx.planned_for_many():
        return _tallies(tx, scope, f"JOIN ({standings_in_bulk()}) s ON {wanted}")


def _is_much_of_the_company(tx: Tx, scope: Scope) -> bool:
    """Whether reading all of today's standings is faster than looking up those in the scope."""
    if scope.as_of or scope.only.course_id:
        return False
    share = f"SELECT avg((({scope.people()}) IS TRUE)::int) FROM users u"
    return bool(tx.value(share, **scope.params()) > _BULK_SHARE)


def _tallies(tx: Tx, scope: Scope, join: str) -> list[Tally]:
    counts = (f"count(*) FILTER (WHERE status = '{it}') AS {it}" for it in get_args(Status))
    return tx.all(
        Tally,
        f"""
        -- Apart, so that each status is worked out once, and the groups are hashed and not sorted.
        WITH found AS MATERIALIZED (
            SELECT s.course_id, u.site_key, u.site, s.status
            FROM {scope.staff()} u {join} WHERE {scope.people()}
        )
        SELECT course_id, site_key, min(site) AS site, {", ".join(counts)}
        FROM found GROUP BY course_id, site_key
        """,
        **scope.params(),
    )
