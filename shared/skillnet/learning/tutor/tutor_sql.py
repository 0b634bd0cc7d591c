"""SQL for explanations and chats."""

from datetime import datetime
from uuid import UUID

from pydantic import TypeAdapter

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.courses import courses
from skillnet.documents.search import Passage
from skillnet.exercises.sorting import Asked
from skillnet.learning.tutor.replies import TutorReply


class Turn(Value):
    id: UUID
    session_id: UUID
    node_id: UUID | None
    message: str
    context: str | None
    job_id: UUID | None
    # None while it is being written.
    reply: TutorReply | None
    created_at: datetime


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


def programs_seen(tx: Tx, user_id: UUID, node_id: UUID) -> list[list[str]]:
    """The dialect and the program of each lesson, latest first."""
    return tx.values(
        """
        SELECT ARRAY[r.brief ->> 'backend', r.lesson ->> 'program']
        FROM render_views v JOIN renders r ON r.id = v.render_id
        WHERE v.user_id = %(user_id)s AND v.node_id = %(node_id)s AND r.withdrawn_at IS NULL
        ORDER BY v.first_seen_at DESC
        """,
        user_id=user_id,
        node_id=node_id,
    )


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
    """Those behind the open courses that the learner is enrolled in."""
    return tx.values(
        """
        SELECT DISTINCT v.source_document_id FROM enrollments e
        JOIN nodes n ON n.course_id = e.course_id AND n.live_position IS NOT NULL
        JOIN revisions v ON v.id = n.live_revision_id
        WHERE e.user_id = %(user_id)s AND e.course_id = ANY (%(course_ids)s::uuid[])
        """,
        course_ids=courses.open_ids(tx, "dynamic"),
        user_id=user_id,
    )


def outside_open_pre_tests(tx: Tx, user_id: UUID | None, found: list[Passage]) -> list[Passage]:
    """Without the passages that would answer a pre-test which the learner has open."""
    rows = tx.values(
        """
        SELECT ARRAY[v.source_document_id::text, unnest(v.source_headings)] FROM enrollments e
        JOIN progress p ON p.enrollment_id = e.id AND NOT p.superseded AND p.state = 'probing'
        JOIN nodes n ON n.id = p.node_id AND n.live_position IS NOT NULL
        JOIN revisions v ON v.id = n.live_revision_id
        WHERE e.user_id = %(user_id)s
        """,
        user_id=user_id,
    )
    return [passage for passage in found if [str(passage.document_id), passage.section] not in rows]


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


def set_reply(tx: Tx, turn_id: UUID, reply: TutorReply) -> None:
    tx.run("UPDATE chat_turns SET reply = %(reply)s WHERE id = %(id)s", id=turn_id, reply=reply)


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
