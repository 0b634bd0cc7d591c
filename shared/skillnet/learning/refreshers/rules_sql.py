"""SQL on the rules of published courses, and on how far one person has got with them."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value
from skillnet.courses.content import Fact
from skillnet.courses.courses import DELIVERY_FACTS, LANGUAGE
from skillnet.courses.delivery import DeliveryFacts
from skillnet.learning.adaptive.deals import PARTS_OF_DEAL
from skillnet.learning.refreshers import from_exercises
from skillnet.learning.refreshers.rules import ExerciseRule, Subject, TestedRule
from skillnet.learning.refreshers.schedule import CourseAnswers
from skillnet.people.days import ZONE
from skillnet.records.standing import STANDINGS

_COURSE = f"c.id AS course_id, c.title AS course_title, {LANGUAGE} AS language"


class Enrolled(Value):
    id: UUID
    course_id: UUID
    course: DeliveryFacts
    job_title: str | None
    excused: bool
    # Completed, with no renewal or retraining owed.
    finished: bool


class _Topic(Subject):
    revision_id: UUID
    tested: list[Fact]


class AnsweredFact(CourseAnswers):
    text: str
    quote: str


class AnsweredExercise(CourseAnswers):
    id: UUID


class Taken(Value):
    """A topic or an exercise that the person has begun in its latest round."""

    id: UUID
    passed: bool


def enrolled(tx: Tx, user_id: UUID, now: datetime) -> list[Enrolled]:
    return tx.all(
        Enrolled,
        f"""
        SELECT e.id, e.course_id, e.excused, {DELIVERY_FACTS} AS course,
               (SELECT job_title FROM users WHERE id = e.user_id) AS job_title,
               e.status = 'completed' AND EXISTS (
                   SELECT FROM ({STANDINGS}) s WHERE s.enrollment_id = e.id AND s.owed IS NULL
               ) AS finished
        FROM enrollments e JOIN courses c ON c.id = e.course_id
        WHERE e.user_id = %(user_id)s ORDER BY e.completed_at, e.id
        """,
        user_id=user_id,
        now=now,
    )


def of_topics(tx: Tx, course_ids: Sequence[UUID]) -> list[TestedRule]:
    """In the order of the courses, and then of their topics."""
    topics = tx.all(
        _Topic,
        f"""
        SELECT {_COURSE}, n.id AS subject_id, v.id AS revision_id, v.title, v.source_document_id,
               jsonb_path_query_array(v.pack, '$.facts[*] ? (@.required == true)') AS tested
        FROM courses c JOIN nodes n ON n.course_id = c.id AND n.live_position IS NOT NULL
        JOIN revisions v ON v.id = n.live_revision_id AND v.proof = 'check'
        WHERE c.id = ANY (%(ids)s::uuid[])
        ORDER BY array_position(%(ids)s::uuid[], c.id), n.live_position
        """,
        ids=course_ids,
    )
    return [TestedRule(**dict(topic), fact=fact) for topic in topics for fact in topic.tested]


def of_exercises(tx: Tx, course_ids: Sequence[UUID]) -> list[ExerciseRule]:
    return tx.all(
        ExerciseRule,
        f"""
        SELECT {_COURSE}, x.id AS subject_id, l.title, l.source_headings, to_jsonb(x) AS exercise,
               coalesce(l.source_document_id, c.source_document_id) AS source_document_id
        FROM courses c JOIN modules m ON m.course_id = c.id
        JOIN static_lessons l ON l.module_id = m.id JOIN exercises x ON x.lesson_id = l.id
        WHERE c.id = ANY (%(ids)s::uuid[]) AND NOT x.archived AND x.type = ANY (%(types)s)
        ORDER BY array_position(%(ids)s::uuid[], c.id), m.position, l.position, x.position
        """,
        ids=course_ids,
        types=from_exercises.TYPES,
    )


def taken(tx: Tx, user_id: UUID) -> list[Taken]:
    return tx.all(
        Taken,
        """
        SELECT p.node_id AS id, p.state = 'mastered' AS passed
        FROM enrollments e JOIN progress p ON p.enrollment_id = e.id AND NOT p.superseded
        WHERE e.user_id = %(user_id)s
        UNION ALL
        SELECT g.exercise_id, g.state IN ('passed', 'waived')
        FROM enrollments e JOIN rounds r ON (r.enrollment_id, r.number) = (e.id, e.round_number)
        JOIN exercise_standings g ON g.round_id = r.id WHERE e.user_id = %(user_id)s
        """,
        user_id=user_id,
    )


def answered_facts(tx: Tx, user_id: UUID) -> list[AnsweredFact]:
    """In pre-tests and checks, each with the words that it had then."""
    return tx.all(
        AnsweredFact,
        f"""
        WITH asked AS (
            SELECT d.revision_id, part.fact_id, bool_or(part.missed) AS missed,
                   max(d.answered_at) AS answered_at
            FROM enrollments e JOIN progress p ON p.enrollment_id = e.id AND NOT p.superseded
            JOIN deals d ON d.progress_id = p.id AND d.answered_at IS NOT NULL AND NOT d.voided
            CROSS JOIN LATERAL ({PARTS_OF_DEAL}) part (fact_id, missed)
            WHERE e.user_id = %(user_id)s GROUP BY 1, 2
        ), facts AS MATERIALIZED (
            SELECT v.id AS revision_id, f.id AS fact_id, f.text, f.quote
            FROM revisions v,
                 jsonb_to_recordset(v.pack -> 'facts') f (id text, text text, quote text)
            WHERE v.id IN (SELECT revision_id FROM asked)
        )
        SELECT f.text, f.quote, bool_or(a.missed) AS missed,
               (max(a.answered_at) AT TIME ZONE {ZONE})::date AS last_on
        FROM asked a JOIN facts f USING (revision_id, fact_id) JOIN users u ON u.id = %(user_id)s
        GROUP BY f.text, f.quote, u.site_key
        """,
        user_id=user_id,
    )


def answered_exercises(tx: Tx, user_id: UUID) -> list[AnsweredExercise]:
    """Those that the person passed as they stand today."""
    return tx.all(
        AnsweredExercise,
        f"""
        SELECT x.id, g.used > 1 AS missed, (q.since AT TIME ZONE {ZONE})::date AS last_on
        FROM users u JOIN enrollments e ON e.user_id = u.id
        JOIN rounds r ON (r.enrollment_id, r.number) = (e.id, e.round_number)
        JOIN exercise_standings g ON g.round_id = r.id AND g.state = 'passed'
        JOIN requirements q ON (q.round_id, q.subject_id) = (r.id, g.exercise_id)
        JOIN exercises x ON x.id = g.exercise_id
        WHERE u.id = %(user_id)s AND EXISTS (
            SELECT FROM submissions s WHERE (s.round_id, s.exercise_id) = (r.id, x.id)
              AND (s.asked -> 'content', s.asked -> 'solution') = (x.content, x.solution))
        """,
        user_id=user_id,
    )
