"""SQL on rounds. Each statement takes a set, as validation settles a whole course at once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from decimal import Decimal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.records.certificates.issuing_sql import Grounds

# One row for each node that an enrollment's latest round requires, with the progress on it.
_REQUIRED = """
    enrollments e
    JOIN rounds r ON (r.enrollment_id, r.number) = (e.id, e.round_number)
    JOIN nodes n ON n.course_id = e.course_id AND n.live_position IS NOT NULL
    JOIN revisions v ON v.id = n.live_revision_id
         AND (v.criticality = 'critical' OR (r.reason <> 'new_node' AND n.id = ANY (r.node_ids)))
    LEFT JOIN progress p ON p.enrollment_id = e.id AND p.node_id = n.id AND NOT p.superseded
"""

# Follows a `concerned (enrollment_id, node_ids)`. A change of the course also gives those still at
# work until `due`, unless they were already late. Gives a row for each person who now owes it.
_OPEN_ROUND = """
    reopened AS (
        UPDATE enrollments e
        SET round_number = round_number + 1, score = NULL, completed_at = NULL,
            status = CASE status WHEN 'completed' THEN 'assigned' ELSE status END,
            deadline = CASE
                WHEN excused THEN NULL
                WHEN status = 'completed' THEN %(due)s
                WHEN %(reason)s <> 'renewal' AND deadline BETWEEN %(now)s::date AND %(due)s
                THEN %(due)s ELSE deadline END
        FROM concerned c WHERE e.id = c.enrollment_id
        RETURNING e.id, e.round_number, e.user_id, e.excused, c.node_ids
    ), opened AS (
        INSERT INTO rounds (enrollment_id, number, reason, node_ids, opened_at)
        SELECT id, round_number, %(reason)s, node_ids, %(now)s FROM reopened
    )
    SELECT FROM reopened WHERE NOT excused AND (SELECT active FROM users WHERE id = user_id)
"""

# Follows a `due (id, score)` of rounds, and returns their ids.
_COMPLETE = """
    closed AS (
        UPDATE rounds r SET completed_at = %(now)s, score = due.score
        FROM due WHERE r.id = due.id RETURNING r.id, r.enrollment_id, r.score
    )
    UPDATE enrollments e SET status = 'completed', completed_at = %(now)s, score = closed.score
    FROM closed WHERE e.id = closed.enrollment_id
    RETURNING closed.id
"""


@contextmanager
def planned_for_many(tx: Tx) -> Iterator[None]:
    """After a large enrollment the statistics lag, and nested loops then take quadratic time."""
    tx.run("SELECT set_config('enable_nestloop', 'off', true), set_config('jit', 'off', true)")
    yield
    tx.run("SET LOCAL enable_nestloop TO DEFAULT")


def required_nodes(tx: Tx, enrollment_id: UUID) -> set[UUID]:
    return set(tx.values(f"SELECT n.id FROM {_REQUIRED} WHERE e.id = %(id)s", id=enrollment_id))


def open_for_retraining(tx: Tx, node_ids: Sequence[UUID], now: datetime, due: date) -> int:
    """For whoever has mastered one of the nodes, or begun a critical one.

    What an unfinished retraining round still required is carried into the new one.
    """
    return tx.run(
        f"""
        WITH void AS (
            UPDATE progress p SET superseded = true
            FROM nodes n JOIN revisions v ON v.id = n.live_revision_id
            WHERE n.id = ANY (%(node_ids)s) AND p.node_id = n.id AND NOT p.superseded
              AND (p.state = 'mastered' OR v.criticality = 'critical')
            RETURNING p.enrollment_id, p.node_id
        ), carried AS (
            SELECT e.id AS enrollment_id, unnest(r.node_ids) AS node_id
            FROM enrollments e JOIN rounds r ON (r.enrollment_id, r.number) = (e.id, e.round_number)
            WHERE e.id IN (SELECT enrollment_id FROM void)
              AND r.completed_at IS NULL AND r.reason <> 'new_node'
        ), concerned AS (
            SELECT enrollment_id, array_agg(node_id) AS node_ids
            FROM (TABLE void UNION TABLE carried) AS both_kinds GROUP BY enrollment_id
        ), {_OPEN_ROUND}
        """,
        node_ids=node_ids,
        reason="retraining",
        now=now,
        due=due,
    )


def open_afresh(tx: Tx, enrollment_ids: Sequence[UUID], now: datetime, due: date) -> int:
    """A retraining on a static course, whose progress all belongs to the round."""
    return tx.run(
        f"""
        WITH concerned AS (
            SELECT unnest(%(ids)s::uuid[]) AS enrollment_id, '{{}}'::uuid[] AS node_ids
        ), {_OPEN_ROUND}
        """,
        ids=enrollment_ids,
        reason="retraining",
        now=now,
        due=due,
    )


def restart_outdated_runs(tx: Tx, course_id: UUID, retrain: Sequence[UUID]) -> None:
    """Those begun before a retraining, or under the easier rule of a node now critical."""
    tx.run(
        """
        UPDATE progress p SET consecutive_correct = 0
        FROM nodes n JOIN revisions v ON v.id = n.live_revision_id
        WHERE n.course_id = %(course_id)s AND p.node_id = n.id
          AND NOT p.superseded AND p.state <> 'mastered' AND p.consecutive_correct > 0
          AND (n.id = ANY (%(retrain)s) OR v.criticality = 'critical' AND (
              SELECT asked.criticality <> 'critical'
              FROM deals d JOIN revisions asked ON asked.id = d.revision_id
              WHERE d.progress_id = p.id AND d.passed ORDER BY d.number DESC LIMIT 1
          ))
        """,
        course_id=course_id,
        retrain=retrain,
    )


def open_for_new_nodes(
    tx: Tx, enrollment_ids: Sequence[UUID], now: datetime, due: date, retraining: bool
) -> int:
    """For whoever had completed the course without a node that is critical now.

    Someone who completed it by its static lessons owes nothing until there is a retraining.
    """
    return tx.run(
        f"""
        WITH concerned AS (
            SELECT e.id AS enrollment_id, array_agg(n.id) AS node_ids FROM {_REQUIRED}
            WHERE e.id = ANY (%(ids)s) AND e.status = 'completed'
              AND (%(retraining)s OR NOT r.by_lessons)
              AND p.state IS DISTINCT FROM 'mastered'
            GROUP BY e.id
        ), {_OPEN_ROUND}
        """,
        ids=enrollment_ids,
        retraining=retraining,
        reason="new_node",
        now=now,
        due=due,
    )


def open_for_renewal(tx: Tx, enrollment_id: UUID, certified: int, now: datetime, due: date) -> None:
    """What was done on critical nodes up to round `certified` stops counting.

    A retraining begun since is kept, so that renewing resets no pre-test and no cycle.
    """
    tx.run(
        f"""
        WITH void AS (
            UPDATE progress p SET superseded = true
            FROM rounds r, nodes n JOIN revisions v ON v.id = n.live_revision_id
            WHERE p.enrollment_id = %(id)s AND NOT p.superseded AND p.node_id = n.id
              AND v.criticality = 'critical' AND r.id = p.round_id AND r.number <= %(certified)s
        ), concerned AS (
            SELECT e.id AS enrollment_id,
                   CASE WHEN r.completed_at IS NULL AND r.reason <> 'new_node'
                        THEN r.node_ids ELSE '{{}}' END AS node_ids
            FROM enrollments e JOIN rounds r ON (r.enrollment_id, r.number) = (e.id, e.round_number)
            WHERE e.id = %(id)s
        ), {_OPEN_ROUND}
        """,
        id=enrollment_id,
        certified=certified,
        reason="renewal",
        now=now,
        due=due,
    )


def grounds(tx: Tx, round_ids: Sequence[UUID]) -> Grounds:
    """The mastered nodes that these rounds, just completed, rest on."""
    return tx.one(
        Grounds,
        f"""
        SELECT array_agg(r.id ORDER BY r.id, n.live_position) AS round_ids,
               array_agg(p.id ORDER BY r.id, n.live_position) AS progress_ids
        FROM {_REQUIRED} WHERE r.id = ANY (%(ids)s)
        """,
        ids=round_ids,
    )


def complete_where_due(tx: Tx, enrollment_ids: Sequence[UUID], now: datetime) -> list[UUID]:
    """A course that requires nothing has no row here, and so never completes."""
    return tx.values(
        f"""
        WITH due AS (
            SELECT r.id, round(avg(p.mastery) FILTER (WHERE v.criticality = 'critical'), 4) AS score
            FROM {_REQUIRED}
            WHERE e.id = ANY (%(ids)s) AND r.completed_at IS NULL
            GROUP BY r.id HAVING bool_and(p.state IS NOT DISTINCT FROM 'mastered')
        ), {_COMPLETE}
        """,
        ids=enrollment_ids,
        now=now,
    )


def complete(tx: Tx, enrollment_id: UUID, score: Decimal | None, now: datetime) -> list[UUID]:
    return tx.values(
        f"""
        WITH due AS (
            SELECT r.id, round(%(score)s::numeric, 4) AS score
            FROM enrollments e JOIN rounds r ON (r.enrollment_id, r.number) = (e.id, e.round_number)
            WHERE e.id = %(id)s AND r.completed_at IS NULL
        ), {_COMPLETE}
        """,
        id=enrollment_id,
        score=score,
        now=now,
    )
