"""SQL on reports of lessons, and on who has yet to hear that one was withdrawn."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.learning.lessons.brief import Band, Origin

Reason = Literal["wrong_key", "unclear", "not_in_manual"]


class LessonRemark(Value):
    # The practice question that it is about, if any.
    question: str | None
    reason: Reason
    comment: str


class CachedLesson(Value):
    render_id: UUID
    origin: Origin
    # Whom it was written for.
    role: str
    band: Band
    created_at: datetime
    withdrawn_at: datetime | None
    readers: int
    # Those that are still open, without who made them.
    reports: list[LessonRemark]


class ReportedTopic(Value):
    node_id: UUID
    title: str
    reports: int


class WithdrawnLesson(Value):
    render_id: UUID
    course_id: UUID
    node_id: UUID
    title: str
    # What its author says was wrong with it.
    note: str


def add(tx: Tx, user_id: UUID, render_id: UUID, item_id: str, reason: Reason, comment: str) -> None:
    """A second report replaces this learner's first, and opens it again."""
    tx.run(
        """
        INSERT INTO lesson_reports (user_id, render_id, item_id, reason, comment)
        VALUES (%(user_id)s, %(render_id)s, %(item_id)s, %(reason)s, %(comment)s)
        ON CONFLICT (org_id, render_id, user_id, item_id)
        DO UPDATE SET reason = excluded.reason, comment = excluded.comment, settled = false
        """,
        user_id=user_id,
        render_id=render_id,
        item_id=item_id,
        reason=reason,
        comment=comment,
    )


def settle(tx: Tx, render_id: UUID) -> None:
    tx.run("UPDATE lesson_reports SET settled = true WHERE render_id = %(id)s", id=render_id)


def lessons_of(tx: Tx, node_id: UUID) -> list[CachedLesson]:
    """Those cached for the published topic, and any other with an open report, which come first."""
    return tx.all(
        CachedLesson,
        """
        SELECT r.id AS render_id, r.lesson ->> 'origin' AS origin, r.brief ->> 'role' AS role,
               r.brief ->> 'band' AS band, r.created_at, r.withdrawn_at, open.reports,
               (SELECT count(*) FROM render_views WHERE render_id = r.id) AS readers
        FROM renders r JOIN nodes n ON n.id = r.node_id
        LEFT JOIN revisions v ON v.id = n.live_revision_id, LATERAL (
            SELECT coalesce(jsonb_agg(jsonb_build_object(
                       'question', r.lesson #>> ARRAY['questions', p.item_id, 'item', 'question'],
                       'reason', p.reason, 'comment', p.comment) ORDER BY p.created_at), '[]')
                   AS reports
            FROM lesson_reports p WHERE p.render_id = r.id AND NOT p.settled
        ) open
        WHERE r.node_id = %(node_id)s AND NOT r.is_preview
          AND (open.reports <> '[]' OR r.status = 'ready'
               AND r.revision_id IN (v.id, (v.inherited_lessons ->> 'revision_id')::uuid))
        ORDER BY jsonb_array_length(open.reports) DESC, r.withdrawn_at DESC NULLS FIRST,
                 readers DESC, r.created_at
        """,
        node_id=node_id,
    )


def reported_topics(tx: Tx, course_id: UUID) -> list[ReportedTopic]:
    return tx.all(
        ReportedTopic,
        """
        SELECT n.id AS node_id, v.title, count(*) AS reports
        FROM lesson_reports p JOIN renders r ON r.id = p.render_id
        JOIN nodes n ON n.id = r.node_id JOIN revisions v ON v.id = n.live_revision_id
        WHERE n.course_id = %(course_id)s AND NOT p.settled
        GROUP BY n.id, v.title ORDER BY count(*) DESC, v.title
        """,
        course_id=course_id,
    )


def untold(tx: Tx, user_id: UUID) -> list[WithdrawnLesson]:
    return tx.all(
        WithdrawnLesson,
        """
        SELECT r.id AS render_id, n.course_id, r.node_id, v.title, r.withdrawal_note AS note
        FROM render_views s JOIN renders r ON r.id = s.render_id
        JOIN nodes n ON n.id = r.node_id JOIN revisions v ON v.id = r.revision_id
        WHERE s.user_id = %(user_id)s AND NOT s.told AND r.withdrawn_at IS NOT NULL
        ORDER BY r.withdrawn_at
        """,
        user_id=user_id,
    )


def mark_told(tx: Tx, user_id: UUID, render_id: UUID) -> bool:
    marked = tx.run(
        """
        UPDATE render_views s SET told = true FROM renders r
        WHERE (s.user_id, s.render_id) = (%(user_id)s, %(render_id)s)
          AND r.id = s.render_id AND r.withdrawn_at IS NOT NULL
        """,
        user_id=user_id,
        render_id=render_id,
    )
    return marked > 0
