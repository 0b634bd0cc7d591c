"""SQL that reads a certificate's evidence, and the frozen rows that it names."""

from collections.abc import Collection
from datetime import datetime
from typing import Literal
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Score, Value
from skillnet.courses.content import Pack, Slot
from skillnet.documents.sections import Section
from skillnet.exercises.items import ItemType


class Wording(Value):
    """A question as it was served, without its key."""

    item_type: ItemType
    question: str
    options: tuple[str, ...]


class CountedQuestion(Value):
    # Set for a question of the pre-test.
    slot: Slot | None
    passed: bool
    answered_at: datetime
    # These three are withheld from the holder.
    item: Wording | None
    revision_id: UUID | None
    fact_id: str | None


class LessonSeen(Value):
    seen_at: datetime
    program: str


class Proof(Value):
    node_id: UUID
    revision_id: UUID
    title: str
    outcome: str
    round_number: int
    route: Literal["probe", "check", "waiver"]
    mastered_at: datetime
    waived_by_name: str | None
    waiver_reason: str | None
    questions: list[CountedQuestion]
    lessons: list[LessonSeen]


class Approval(Value):
    """A published revision of a node: who approved its questions, and on which manual."""

    revision_id: UUID
    # None once that person has been erased.
    approved_by_name: str | None
    approved_at: datetime
    filename: str | None
    version: int | None
    sha256: str | None


class ApprovedMaterial(Approval):
    pack: Pack
    # Those that its facts quote.
    sections: list[Section]


class ExerciseWaiver(Value):
    by_name: str | None
    at: datetime
    reason: str


class PersonsMark(Value):
    by_name: str | None
    at: datetime
    share: Score | None
    passed: bool


class CertifiedExercise(Value):
    title: str
    required: bool
    state: Literal["open", "waiting", "passed", "spent", "waived"]
    share: Score | None
    waiver: ExerciseWaiver | None
    # When the certificate was issued, the pass rested on a score for form alone.
    provisional: bool
    # Of the answer that passed. It may have come after the certificate, and may be a fail.
    mark: PersonsMark | None


class LessonSource(Value):
    filename: str
    version: int
    sha256: str | None
    sections: list[Section]


class CertifiedLesson(Value):
    module_title: str
    title: str
    markdown: str
    completed_at: datetime | None
    exercises: list[CertifiedExercise]
    published_by_name: str | None
    published_at: datetime | None
    # None for a lesson that names no section of a manual.
    source: LessonSource | None


def proofs(tx: Tx, certificate_id: UUID) -> list[Proof]:
    return tx.all(
        Proof,
        """
        SELECT p.revision_id, p.round_number, p.route, p.mastered_at, p.questions,
               p.waiver_reason, v.node_id, v.title, v.outcome,
               name_on(p.waived_by, p.mastered_at) AS waived_by_name,
               ARRAY(SELECT seen || jsonb_build_object('program', l.lesson -> 'program')
                     FROM jsonb_array_elements(p.lessons) AS seen
                     JOIN renders l ON l.id = (seen ->> 'render_id')::uuid
                     ORDER BY seen ->> 'seen_at') AS lessons
        FROM certificates c JOIN proofs p ON p.progress_id = ANY (c.progress_ids)
        JOIN revisions v ON v.id = p.revision_id
        WHERE c.id = %(id)s ORDER BY array_position(c.progress_ids, p.progress_id)
        """,
        id=certificate_id,
    )


def materials(tx: Tx, revision_ids: Collection[UUID]) -> dict[UUID, ApprovedMaterial]:
    found = tx.all(
        ApprovedMaterial,
        """
        SELECT v.id AS revision_id, v.reviewed_at AS approved_at, v.pack,
               name_on(v.reviewed_by, v.reviewed_at) AS approved_by_name,
               d.filename, d.version, d.sha256,
               ARRAY(SELECT content FROM sections s
                     WHERE s.document_id = d.id
                       AND jsonb_path_query_array(v.pack, '$.facts[*].section') ? s.key
                     ORDER BY position) AS sections
        FROM revisions v LEFT JOIN documents d ON d.id = v.source_document_id
        WHERE v.id = ANY (%(ids)s)
        """,
        ids=list(revision_ids),
    )
    return {each.revision_id: each for each in found}


def static_lessons(tx: Tx, certificate_id: UUID) -> list[CertifiedLesson]:
    return tx.all(
        CertifiedLesson,
        """
        SELECT l.module_title, l.title, l.completed_at, t.markdown, ARRAY(
            SELECT done || jsonb_build_object('waiver', (
                SELECT jsonb_build_object(
                    'by_name', name_on(a.actor_id, a.created_at), 'at', a.created_at,
                    'reason', a.detail -> 'reason')
                FROM audit_log a WHERE a.id = (done ->> 'waiver_entry')::uuid
            ), 'mark', (
                SELECT jsonb_build_object(
                    'by_name', name_on(g.graded_by, g.created_at), 'at', g.created_at,
                    'passed', g.passed, 'share', round(g.score::numeric / g.max_points, 4))
                FROM exercise_audit g
                WHERE g.submission_id = (done ->> 'submission_id')::uuid AND g.source = 'person'
                ORDER BY g.number DESC LIMIT 1
            ))
            FROM jsonb_array_elements(l.exercises) AS done
        ) AS exercises, (
            SELECT jsonb_build_object(
                'filename', d.filename, 'version', d.version, 'sha256', d.sha256,
                'sections', jsonb_agg(s.content ORDER BY s.position))
            FROM documents d JOIN sections s ON s.document_id = d.id
            WHERE d.id = l.document_id AND s.key = ANY (l.section_keys) GROUP BY d.org_id, d.id
        ) AS source,
        name_on(p.actor_id, p.created_at) AS published_by_name, p.created_at AS published_at
        FROM certified_lessons l JOIN certified_texts t ON t.hash = l.text_hash
        LEFT JOIN audit_log p ON p.id = l.publication_id
        WHERE l.certificate_id = %(id)s ORDER BY l.position
        """,
        id=certificate_id,
    )
