"""SQL for explanations and chats."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from pydantic import TypeAdapter

from skillnet.base.db.database import Tx
from skillnet.base.db.later import Later, now_or_later
from skillnet.base.values import Value
from skillnet.courses import courses
from skillnet.exercises.sorting import Asked
from skillnet.learning.tutor.replies import Test, TutorReply


class Turn(Value):
    id: UUID
    session_id: UUID
    node_id: UUID | None
    message: str
    context: str | None
    job_id: UUID | None
    # None while it is being written.
    reply: TutorReply | None
    # The manual whose owner is told that it did not answer this.
    unanswered_by: UUID | None
    created_at: datetime


class TestedSection(Value):
    document_id: UUID
    section: str
    test: Test


def use_explanation(tx: Tx, node_id: UUID, cache_key: str) -> str | None:
    explanation: str | None = tx.value(
        """
        UPDATE term_explanations SET hit_count = hit_count + 1, last_used_at = now()
        WHERE node_id = %(node_id)s AND cache_key = %(key)s RETURNING explanation
        """,
        node_id=node_id,
        key=cache_key,
    )
    return explanation


def keep_explanation(tx: Tx, node_id: UUID, cache_key: str, term: str, explanation: str) -> None:
    tx.run(
        """
        INSERT INTO term_explanations (node_id, cache_key, term, explanation)
        VALUES (%(node_id)s, %(key)s, %(term)s, %(explanation)s) ON CONFLICT DO NOTHING
        """,
        node_id=node_id,
        key=cache_key,
        term=term,
        explanation=explanation,
    )


class _Program(Value):
    dialect: str
    program: str


@now_or_later
def programs_seen(tx: Tx, user_id: UUID, node_id: UUID) -> Later[list[tuple[str, str]]]:
    """The dialect and the program of each lesson, latest first."""
    return tx.ask(
        _Program,
        """
        SELECT r.brief ->> 'backend' AS dialect, r.lesson ->> 'program' AS program
        FROM render_views v JOIN renders r ON r.id = v.render_id
        WHERE v.user_id = %(user_id)s AND v.node_id = %(node_id)s AND r.withdrawn_at IS NULL
        ORDER BY v.first_seen_at DESC
        """,
        user_id=user_id,
        node_id=node_id,
    ).then(lambda rows: [(row.dialect, row.program) for row in rows])


def open_questions(tx: Tx, user_id: UUID) -> list[Asked]:
    """The pre-test and check questions that wait for this learner's answer, in any course."""
    items = tx.values(
        """
        SELECT d.item FROM enrollments e
        JOIN progress p ON p.enrollment_id = e.id AND NOT p.superseded AND p.state <> 'mastered'
        JOIN deals d ON d.progress_id = p.id AND d.passed IS NULL
        WHERE e.user_id = %(user_id)s
        """,
        user_id=user_id,
    )
    return [TypeAdapter(Asked).validate_python(item) for item in items]


def manuals_of(tx: Tx, user_id: UUID) -> list[UUID]:
    """Those that the learner's open courses are published on.

    A fixed lesson can lag behind its course's manual, and then the course's counts.
    """
    return tx.values(
        """
        WITH cited AS (
            SELECT e.course_id, v.source_document_id AS id FROM enrollments e
            JOIN nodes n ON n.course_id = e.course_id AND n.live_position IS NOT NULL
            JOIN revisions v ON v.id = n.live_revision_id
            WHERE e.user_id = %(user_id)s AND e.course_id = ANY (%(adaptive)s::uuid[])
            UNION
            SELECT e.course_id, l.source_document_id FROM enrollments e
            JOIN modules m ON m.course_id = e.course_id
            JOIN static_lessons l ON l.module_id = m.id AND NOT l.archived
            WHERE e.user_id = %(user_id)s AND e.course_id = ANY (%(fixed)s::uuid[])
        )
        SELECT DISTINCT CASE WHEN u.id IS NULL THEN cited.id ELSE c.source_document_id END
        FROM cited JOIN courses c ON c.id = cited.course_id
        LEFT JOIN manual_updates u
            ON (u.course_id, u.old_document_id) = (c.id, cited.id) AND u.status = 'published'
        WHERE cited.id IS NOT NULL
        """,
        adaptive=courses.open_ids(tx, "dynamic"),
        fixed=courses.open_ids(tx, "static"),
        user_id=user_id,
    )


def tested_sections(tx: Tx, user_id: UUID, in_a_run: Sequence[UUID]) -> list[TestedSection]:
    """Of those topics, and of any with an open pre-test, in every version of their manuals."""
    return tx.all(
        TestedSection,
        """
        WITH RECURSIVE tested AS (
            SELECT v.source_document_id AS document_id, section,
                   CASE p.state WHEN 'probing' THEN 'pre_test' ELSE 'check' END AS test
            FROM enrollments e
            JOIN progress p ON p.enrollment_id = e.id AND NOT p.superseded
            JOIN nodes n ON n.id = p.node_id AND n.live_position IS NOT NULL
            JOIN revisions v ON v.node_id = n.id AND v.published_at IS NOT NULL,
            unnest(v.source_headings) AS section
            WHERE e.user_id = %(user_id)s AND e.course_id = ANY (%(open)s::uuid[])
              AND (p.state = 'probing' OR n.id = ANY (%(in_a_run)s::uuid[]))
            UNION
            SELECT d.id, section, test FROM tested JOIN documents d ON d.replaces_id = document_id
        )
        SELECT * FROM tested WHERE document_id IS NOT NULL
        """,
        user_id=user_id,
        in_a_run=in_a_run,
        open=courses.open_ids(tx, "dynamic"),
    )


def add_turn(
    tx: Tx,
    user_id: UUID,
    session_id: UUID,
    node_id: UUID | None,
    message: str,
    context: str | None,
    manual_ids: list[UUID],
) -> UUID:
    turn_id: UUID = tx.value(
        """
        INSERT INTO chat_turns (user_id, session_id, node_id, message, context, manual_ids)
        VALUES (%(user_id)s, %(session_id)s, %(node_id)s, %(message)s, %(context)s, %(manual_ids)s)
        RETURNING id
        """,
        user_id=user_id,
        session_id=session_id,
        node_id=node_id,
        message=message,
        context=context,
        manual_ids=manual_ids,
    )
    return turn_id


def set_job(tx: Tx, turn_id: UUID, job_id: UUID) -> None:
    tx.run("UPDATE chat_turns SET job_id = %(job)s WHERE id = %(id)s", id=turn_id, job=job_id)


def set_reply(tx: Tx, turn_id: UUID, reply: TutorReply, unanswered_by: UUID | None) -> None:
    tx.run(
        "UPDATE chat_turns SET reply = %(reply)s, unanswered_by = %(manual)s WHERE id = %(id)s",
        id=turn_id,
        reply=reply,
        manual=unanswered_by,
    )


def pass_on(tx: Tx, user_id: UUID, turn_id: UUID) -> bool:
    """To the owner of the manual that it cites first. False if they have no such answer."""
    sql = """
        UPDATE chat_turns t SET unanswered_by = d.id FROM documents d
        WHERE t.id = %(id)s AND t.user_id = %(user_id)s
          AND d.id = coalesce(t.unanswered_by, (t.reply #>> '{citations,0,document_id}')::uuid)
    """
    return bool(tx.run(sql, id=turn_id, user_id=user_id))


def turn(tx: Tx, turn_id: UUID) -> Turn | None:
    return tx.first(Turn, "SELECT * FROM chat_turns WHERE id = %(id)s", id=turn_id)


def latest_session(tx: Tx, user_id: UUID, node_id: UUID | None) -> UUID | None:
    session_id: UUID | None = tx.value(
        """
        SELECT session_id FROM chat_turns
        WHERE user_id = %(user_id)s AND node_id IS NOT DISTINCT FROM %(node_id)s
        ORDER BY created_at DESC LIMIT 1
        """,
        user_id=user_id,
        node_id=node_id,
    )
    return session_id


def turns(tx: Tx, user_id: UUID, session_id: UUID | None, most: int) -> list[Turn]:
    """The last so many, oldest first."""
    latest = tx.all(
        Turn,
        """
        SELECT * FROM chat_turns WHERE user_id = %(user_id)s AND session_id = %(session_id)s
        ORDER BY created_at DESC LIMIT %(most)s
        """,
        user_id=user_id,
        session_id=session_id,
        most=most,
    )
    return latest[::-1]
