"""A lesson of a fixed course, met by finishing it."""

from datetime import datetime
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.values import Language, Value
from skillnet.courses.translations import rewording
from skillnet.courses.translations.translation import Approval
from skillnet.courses.translations.translator import Translator
from skillnet.documents import library
from skillnet.documents.sections import Section
from skillnet.people import people
from skillnet.records.enrollment import RoundKey
from skillnet.records.requirements.exercise import CertifiedExercise
from skillnet.records.requirements.kind import Cited, Entry, Kind, SignedWaiver
from skillnet.records.requirements.translated import SignedApproval, signed

KIND = Kind(
    name="lesson",
    delivery="static",
    asked="""
        SELECT l.id, l.title, true, NULL::uuid, NULL, ARRAY[m.position, l.position]
        FROM modules m JOIN static_lessons l ON l.module_id = m.id
        WHERE m.course_id = %(course_id)s AND NOT l.archived
    """,
)


class TranslatedLesson(Value):
    language: Language
    title: str


class LessonEvidence(Value):
    module_title: str
    document_id: UUID | None
    section_keys: list[str]
    published_by: UUID | None
    published_at: datetime | None
    # Its text is the requirement's second.
    translated: TranslatedLesson | None = None
    translation_approvals: tuple[Approval, ...] = ()


class _Served(LessonEvidence):
    title: str
    markdown: str


class LessonSource(Value):
    document_id: UUID
    filename: str
    version: int
    sha256: str | None
    sections: list[Section]


class CertifiedTranslation(TranslatedLesson):
    markdown: str
    approved: list[SignedApproval]


class CertifiedLesson(Value):
    module_title: str
    title: str
    markdown: str
    completed_at: datetime | None
    waiver: SignedWaiver | None
    exercises: list[CertifiedExercise]
    published_by_name: str | None
    published_at: datetime | None
    # None for a lesson that names no section of a manual.
    source: LessonSource | None
    # What they read, if not the lesson in the course's own language.
    translation: CertifiedTranslation | None


def finished(
    tx: Tx, round_: RoundKey, lesson_id: UUID, translator: Translator | None = None
) -> Entry:
    """With the lesson as it is served now, whatever is published later."""
    served = tx.one(
        _Served,
        """
        SELECT l.title, l.markdown, m.title AS module_title, l.source_document_id AS document_id,
               l.source_headings AS section_keys, a.actor_id AS published_by,
               a.created_at AS published_at
        FROM static_lessons l JOIN modules m ON m.id = l.module_id LEFT JOIN LATERAL (
            SELECT * FROM audit_log
            WHERE subject = 'course:' || m.course_id AND action = 'course_published'
            ORDER BY created_at DESC LIMIT 1
        ) a ON true
        WHERE l.id = %(id)s
        """,
        id=lesson_id,
    )
    evidence, texts = LessonEvidence(**dict(served)), [served.markdown]
    if translator and (read := translator.of_lesson(served.title, served.markdown)):
        translated = TranslatedLesson(language=read.language, title=read.say(served.title))
        evidence = evidence.but(translated=translated, translation_approvals=read.approvals)
        texts.append(rewording.markdown(served.markdown, read.say))
    return Entry(
        round=round_,
        kind=KIND.name,
        subject_id=lesson_id,
        title=served.title,
        evidence=evidence,
        texts=tuple(texts),
    )


def shown(tx: Tx, cited: Cited) -> CertifiedLesson:
    served = LessonEvidence.model_validate(cited.evidence)
    source = None
    if served.document_id and (
        sections := library.sections(tx, served.document_id, served.section_keys)
    ):
        document = library.require(tx, served.document_id)
        source = LessonSource(**dict(document), document_id=document.id, sections=sections)
    translation = served.translated and CertifiedTranslation(
        **dict(served.translated),
        markdown=cited.texts[1],
        approved=signed(tx, served.translation_approvals),
    )
    return CertifiedLesson(
        **dict(served),
        title=cited.title,
        markdown=cited.texts[0],
        completed_at=None if cited.waiver else cited.since,
        waiver=cited.waiver,
        exercises=[],
        published_by_name=people.name_on(tx, served.published_by, served.published_at),
        source=source,
        translation=translation,
    )
