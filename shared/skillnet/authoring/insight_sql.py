"""Sums over a course's learners. Each says how many people it rests on."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Score, Value
from skillnet.learning.adaptive.deals import PARTS_OF_DEAL

_NODES = "SELECT id FROM nodes WHERE course_id = %(course_id)s"


class Aggregate(Value):
    people: int


class TimeSaved(Aggregate):
    pre_tests: int
    # The pre-tests that spared someone the lesson, and those lessons' estimated minutes.
    skipped: int
    minutes: int


class LessonReuse(Aggregate):
    # One for each person and lesson.
    served: int
    # Those that had already been served to someone else.
    cache_hits: int


class MissedFact(Aggregate):
    stage: Literal["pre_test", "check"]
    node_id: UUID
    node_title: str
    text: str
    page: int | None
    missed_by: int


class MisjudgedStatement(Aggregate):
    node_id: UUID
    node_title: str
    item_id: UUID
    text: str
    # Its key.
    correct: bool
    missed_by: int


class MissedRule(Aggregate):
    rule_key: str
    missed_by: int


class ModelCost(Value):
    calls: int
    tokens: int
    # Leaves out the tokens of models whose price is unknown.
    cost_usd: Score
    unpriced_tokens: int


def learners(tx: Tx, course_id: UUID) -> int:
    """Whoever has begun the course here, in any round. Training done elsewhere is not that."""
    return int(
        tx.value(
            """
            SELECT count(*) FROM enrollments e
            WHERE course_id = %(course_id)s AND (
                status = 'in_progress'
                OR EXISTS (SELECT FROM progress WHERE enrollment_id = e.id)
                OR EXISTS (SELECT FROM rounds WHERE enrollment_id = e.id
                           AND completed_at IS NOT NULL AND NOT recorded))
            """,
            course_id=course_id,
        )
    )


def time_saved(tx: Tx, course_id: UUID) -> TimeSaved:
    return tx.one(
        TimeSaved,
        f"""
        SELECT count(DISTINCT p.enrollment_id) AS people, count(*) AS pre_tests,
               count(v.id) AS skipped, coalesce(sum(v.estimated_minutes), 0) AS minutes
        FROM progress p
        LEFT JOIN revisions v ON v.id = p.mastered_revision_id AND p.route = 'probe'
        WHERE p.node_id IN ({_NODES}) AND p.verdict IS NOT NULL
          AND EXISTS (SELECT FROM deals WHERE progress_id = p.id AND slot IS NOT NULL)
        """,
        course_id=course_id,
    )


def lesson_reuse(tx: Tx, course_id: UUID) -> LessonReuse:
    return tx.one(
        LessonReuse,
        f"""
        SELECT count(DISTINCT user_id) AS people, count(*) AS served,
               count(*) - count(DISTINCT render_id) AS cache_hits
        FROM render_views WHERE node_id IN ({_NODES})
        """,
        course_id=course_id,
    )


def missed_facts(tx: Tx, course_id: UUID) -> list[MissedFact]:
    """The published facts, worst first. An earlier revision counts where its fact read alike."""
    return tx.all(
        MissedFact,
        f"""
        WITH facts AS MATERIALIZED (
            SELECT v.node_id, v.id AS revision_id, f.id, f.text, f.page
            FROM revisions v, jsonb_to_recordset(v.pack -> 'facts') f (id text, text text, page int)
            WHERE v.node_id IN ({_NODES})
        ), asked AS (
            SELECT p.node_id, f.text,
                   CASE WHEN d.slot IS NULL THEN 'check' ELSE 'pre_test' END AS stage,
                   count(DISTINCT p.enrollment_id) AS people,
                   count(DISTINCT p.enrollment_id) FILTER (WHERE part.missed) AS missed_by
            FROM progress p
            JOIN deals d ON d.progress_id = p.id AND d.passed IS NOT NULL AND NOT d.voided
            CROSS JOIN LATERAL ({PARTS_OF_DEAL}) part (fact_id, missed)
            JOIN facts f ON (f.revision_id, f.id) = (d.revision_id, part.fact_id)
            WHERE p.node_id IN ({_NODES})
            GROUP BY p.node_id, f.text, stage
        )
        SELECT a.*, v.title AS node_title, live.page
        FROM asked a
        JOIN nodes n ON n.id = a.node_id AND n.live_position IS NOT NULL
        JOIN revisions v ON v.id = n.live_revision_id
        JOIN facts live ON (live.revision_id, live.text) = (v.id, a.text)
        WHERE a.missed_by > 0
        ORDER BY a.missed_by::numeric / a.people DESC, a.people DESC, n.live_position, live.id
        """,
        course_id=course_id,
    )


def misjudged_statements(tx: Tx, course_id: UUID) -> list[MisjudgedStatement]:
    """The published ones, worst first, in checks. Earlier words or another key do not count."""
    return tx.all(
        MisjudgedStatement,
        f"""
        WITH judged AS (
            SELECT p.node_id, (s ->> 'id')::uuid AS item_id,
                   d.item -> 'options' ->> (place::int - 1) AS text,
                   d.item -> 'key' -> 'right' @> to_jsonb(place - 1) AS correct,
                   count(DISTINCT p.enrollment_id) AS people,
                   count(DISTINCT p.enrollment_id) FILTER (WHERE place - 1 = ANY (d.misjudged))
                       AS missed_by
            FROM progress p
            JOIN deals d ON d.progress_id = p.id AND d.slot IS NULL AND d.passed IS NOT NULL
                        AND NOT d.voided,
                 jsonb_array_elements(d.statements) WITH ORDINALITY AS sorted (s, place)
            WHERE p.node_id IN ({_NODES})
            GROUP BY 1, 2, 3, 4
        )
        SELECT j.*, v.title AS node_title
        FROM nodes n JOIN revisions v ON v.id = n.live_revision_id AND v.proof = 'check'
        CROSS JOIN jsonb_to_recordset(v.questions) q (id uuid, item jsonb)
        JOIN judged j ON (j.node_id, j.item_id, j.text, to_jsonb(j.correct))
                       = (n.id, q.id, q.item ->> 'question', q.item -> 'key' -> 'correct')
        WHERE n.course_id = %(course_id)s AND n.live_position IS NOT NULL AND j.missed_by > 0
        ORDER BY j.missed_by::numeric / j.people DESC, j.people DESC, n.live_position, j.text
        """,
        course_id=course_id,
    )


def missed_in_refreshers(
    tx: Tx, course_id: UUID, rule_keys: Sequence[str], wordings: Sequence[str], since: datetime
) -> list[MissedRule]:
    """By the course's people, in questions that have those wordings. The worst first."""
    return tx.all(
        MissedRule,
        """
        SELECT * FROM (
            SELECT rule_key, count(DISTINCT user_id) AS people,
                   count(DISTINCT user_id) FILTER (WHERE NOT passed) AS missed_by
            FROM refreshers r
            WHERE rule_key = ANY (%(keys)s::text[]) AND answered_at >= %(since)s
              AND user_id IN (SELECT user_id FROM enrollments WHERE course_id = %(course_id)s)
              AND NOT EXISTS (SELECT FROM unnest(r.wordings) wording
                              WHERE wording NOT IN (SELECT unnest(%(wordings)s::text[])))
            GROUP BY rule_key
        ) sums WHERE missed_by > 0
        ORDER BY missed_by::numeric / people DESC, people DESC,
                 array_position(%(keys)s::text[], rule_key)
        """,
        course_id=course_id,
        keys=rule_keys,
        wordings=wordings,
        since=since,
    )


def model_cost(tx: Tx, course_id: UUID) -> ModelCost:
    return tx.one(
        ModelCost,
        f"""
        SELECT count(*) AS calls, coalesce(sum(tokens_in + tokens_out), 0) AS tokens,
               coalesce(sum(cost_usd), 0) AS cost_usd,
               coalesce(sum(tokens_in + tokens_out) FILTER (WHERE cost_usd IS NULL), 0)
                   AS unpriced_tokens
        FROM model_usage WHERE about_id IN ({_NODES} UNION ALL SELECT %(course_id)s)
        """,
        course_id=course_id,
    )
