"""SQL that gathers what the tutor's signals are read from."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.learning.adaptive.admission import TopicVisit
from skillnet.learning.adaptive.signals import FAST_SCROLLS_IN_A_ROW, Signals, Visit


def at(tx: Tx, visit: TopicVisit) -> Signals:
    before = _node_before(tx, visit)
    return Signals(
        here=_visit(tx, visit, visit.node_id),
        before=_visit(tx, visit, before) if before else Visit(),
        shaky_prerequisite=_shaky_prerequisite(tx, visit),
    )


def _node_before(tx: Tx, visit: TopicVisit) -> UUID | None:
    node_id: UUID | None = tx.value(
        """
        SELECT v.node_id FROM render_views v JOIN nodes n ON n.id = v.node_id
        WHERE v.user_id = %(user_id)s AND n.course_id = %(course_id)s AND n.id <> %(node_id)s
          AND v.first_seen_at < ALL (
              SELECT first_seen_at FROM render_views
              WHERE user_id = %(user_id)s AND node_id = %(node_id)s)
        ORDER BY v.first_seen_at DESC LIMIT 1
        """,
        user_id=visit.user_id,
        course_id=visit.context.course_id,
        node_id=visit.node_id,
    )
    return node_id


def _visit(tx: Tx, visit: TopicVisit, node_id: UUID) -> Visit:
    return tx.one(
        Visit,
        """
        SELECT (SELECT difficulty FROM node_feedback
                WHERE user_id = %(user_id)s AND node_id = %(node_id)s) AS difficulty,
               coalesce((SELECT consecutive_correct FROM progress
                         WHERE enrollment_id = %(enrollment_id)s AND node_id = %(node_id)s
                           AND NOT superseded), 0) AS consecutive_correct,
               count(*) FILTER (WHERE type = 'scroll_fast') AS fast_scrolls
        FROM (SELECT type FROM learning_events
              WHERE user_id = %(user_id)s AND node_id = %(node_id)s
                AND type IN ('scroll_fast', 'scroll_slow')
              ORDER BY id DESC LIMIT %(run)s) latest
        """,
        user_id=visit.user_id,
        enrollment_id=visit.enrollment_id,
        node_id=node_id,
        run=FAST_SCROLLS_IN_A_ROW,
    )


def _shaky_prerequisite(tx: Tx, visit: TopicVisit) -> str | None:
    recap: str | None = tx.value(
        """
        SELECT v.title || ': ' || v.summary
        FROM progress p
        JOIN nodes n ON n.id = p.node_id JOIN revisions v ON v.id = n.live_revision_id
        WHERE p.enrollment_id = %(enrollment_id)s AND NOT p.superseded
          AND p.node_id = ANY (%(prerequisite_ids)s::uuid[])
          AND (p.route = 'waiver' OR p.mastery < v.mastery_threshold)
          AND p.route IS DISTINCT FROM 'confirmation'
        ORDER BY n.live_position DESC LIMIT 1
        """,
        enrollment_id=visit.enrollment_id,
        prerequisite_ids=visit.context.prerequisite_ids,
    )
    return recap
