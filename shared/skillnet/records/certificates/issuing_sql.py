"""SQL that issues certificates with their evidence, in the transaction that completes a round."""

from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Value


class Grounds(Value):
    """Two lists in step: a completed round, and the progress on one node that it required."""

    round_ids: list[UUID]
    progress_ids: list[UUID]


def issue_on_nodes(tx: Tx, grounds: Grounds) -> None:
    """One statement however many rounds there are, since a validation can complete thousands."""
    tx.run("SELECT issue_certificates(%(round_ids)s, %(progress_ids)s)", **dict(grounds))


def issue_on_lessons(tx: Tx, round_id: UUID) -> None:
    """For a static course. An exercise's content and solution are left out."""
    tx.run("SELECT issue_certificates(ARRAY[%(id)s], '{NULL}')", id=round_id)
    tx.run(
        """
        WITH taught AS (
            SELECT c.id AS certificate_id, m.title AS module_title, l.id, l.title, l.markdown,
                   l.source_headings, e.course_id, e.user_id,
                   sha256(convert_to(l.markdown, 'UTF8')) AS hash,
                   row_number() OVER (ORDER BY m.position, l.position) AS position,
                   (SELECT completed_at FROM lesson_completions
                    WHERE (round_id, lesson_id) = (c.round_id, l.id)) AS completed_at
            FROM certificates c JOIN enrollments e ON e.id = c.enrollment_id
            JOIN modules m ON m.course_id = e.course_id JOIN static_lessons l ON l.module_id = m.id
            WHERE c.round_id = %(id)s AND NOT m.archived AND NOT l.archived
        ), published AS MATERIALIZED (
            SELECT source_document_id AS document_id, (
                SELECT id FROM audit_log
                WHERE subject = 'course:' || k.id AND action = 'course_published'
                ORDER BY created_at DESC LIMIT 1
            ) AS publication_id
            FROM courses k WHERE id = (SELECT course_id FROM taught LIMIT 1)
        ), copied AS (
            INSERT INTO certified_texts (hash, markdown)
            SELECT hash, markdown FROM taught ORDER BY hash ON CONFLICT DO NOTHING
        )
        INSERT INTO certified_lessons
            (certificate_id, position, module_title, title, text_hash, completed_at,
             document_id, section_keys, publication_id, exercises)
        SELECT certificate_id, position, module_title, title, hash, completed_at,
               document_id, source_headings, publication_id, to_jsonb(ARRAY(
            SELECT jsonb_build_object(
                'title', x.title, 'required', x.required,
                'state', coalesce(s.state, 'open'), 'share', s.share,
                'provisional', coalesce(s.provisional, false),
                'submission_id', (
                    SELECT b.id FROM submissions b, LATERAL (
                        SELECT * FROM exercise_audit WHERE submission_id = b.id
                        ORDER BY number DESC LIMIT 1
                    ) g
                    WHERE (b.round_id, b.exercise_id) = (s.round_id, x.id)
                      AND NOT b.practice AND g.passed
                    ORDER BY g.provisional, g.score::numeric / g.max_points DESC LIMIT 1),
                'waiver_entry', (
                    SELECT id FROM audit_log
                    WHERE s.state = 'waived' AND subject = 'course:' || taught.course_id
                      AND action = 'exercise_waived' AND detail @> jsonb_build_object(
                          'exercise_id', x.id, 'user_id', taught.user_id)
                    ORDER BY created_at DESC LIMIT 1))
            FROM exercises x
            LEFT JOIN exercise_standings s ON (s.round_id, s.exercise_id) = (%(id)s, x.id)
            WHERE x.lesson_id = taught.id AND NOT x.archived ORDER BY x.position
        ))
        FROM taught, published
        """,
        id=round_id,
    )
