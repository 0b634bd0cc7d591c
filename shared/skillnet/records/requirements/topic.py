"""A topic of an adaptive course, met by its pre-test or its check."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import Field

from skillnet.base.db.database import Tx
from skillnet.base.values import Language, Value, is_absent
from skillnet.courses.content import NEEDED, Fact, Pack, Proof, Slot
from skillnet.courses.translations.translation import Approval as TranslationApproval
from skillnet.documents.sections import Section
from skillnet.exercises.sorting import AskedType
from skillnet.records.requirements.kind import Cited, Kind, Reader
from skillnet.records.requirements.translated import SignedApproval, signed

Route = Literal["probe", "check", "confirmation", "waiver"]


def proved_by(proof: Proof) -> str:
    """What `Kind.asked` gives for the topics that have this way of proof."""
    return f"""
        SELECT n.id, v.title, v.criticality IN {NEEDED}, n.skill_id,
               CASE n.skill_id WHEN n.id THEN v.title END, ARRAY[n.live_position]
        FROM nodes n JOIN revisions v ON v.id = n.live_revision_id
        WHERE n.course_id = %(course_id)s AND n.live_position IS NOT NULL AND v.proof = '{proof}'
    """


KIND = Kind(name="topic", delivery="dynamic", carries_over=True, asked=proved_by("check"))


class Wording(Value):
    """A question as it was served, without its key."""

    item_type: AskedType
    question: str
    options: tuple[str, ...]
    picture: str | None = Field(default=None, exclude_if=is_absent)


class CountedQuestion(Value):
    # Set for a question of the pre-test.
    slot: Slot | None
    passed: bool
    answered_at: datetime
    # What it was asked in. The record leaves out the course's own language, and a reply names it.
    language: Language | None = None
    # The rest is withheld from the holder.
    item: Wording | None
    # What they were shown in place of `item`.
    translated: Wording | None = None
    revision_id: UUID | None
    fact_id: str | None
    # Of a sort: the rule behind each of its statements, in their order. `fact_id` is the first.
    fact_ids: tuple[str, ...] = Field(default=(), exclude_if=is_absent)

    def outcome(self) -> "CountedQuestion":
        return self.but(item=None, translated=None, revision_id=None, fact_id=None, fact_ids=())


class TranslatedRule(Value):
    quote: str
    language: Language
    text: str


class TopicEvidence(Value):
    revision_id: UUID
    route: Route
    questions: list[CountedQuestion]
    # When each of the requirement's texts was first read.
    seen_at: list[datetime]
    # Of those texts. Empty in a record from before courses were translated.
    lesson_languages: tuple[Language, ...] = ()
    translated_rules: tuple[TranslatedRule, ...] = ()
    translation_approvals: tuple[TranslationApproval, ...] = ()

    @property
    def rules_tested(self) -> set[str]:
        """The ids of those that were asked in a question that the holder got right."""
        right = (each for each in self.questions if each.passed)
        return {rule for each in right for rule in each.fact_ids or (each.fact_id,) if rule}


class LessonSeen(Value):
    seen_at: datetime
    language: Language
    program: str


class Approval(Value):
    """A published revision of a node: who approved its questions, and on which manual."""

    revision_id: UUID
    # None once that person has been erased.
    approved_by_name: str | None
    approved_at: datetime
    document_id: UUID | None
    filename: str | None
    version: int | None
    sha256: str | None


class _Material(Approval):
    outcome: str
    tests_recall: bool
    # Before topics had statements, a lesson could leave out the facts that were not tested.
    teaches_all: bool
    pack: Pack
    # Those that its facts quote.
    sections: list[Section]


class EvidenceSource(Approval):
    facts: list[Fact]
    sections: list[Section]


class EvidenceTopic(Value):
    node_id: UUID
    revision_id: UUID
    title: str
    outcome: str
    round_number: int
    route: Route
    # Its questions were the manual's own sentences, whole or changed in one point.
    tests_recall: bool
    # The rules that this holder was asked, and answered rightly. The certificate counts these.
    tested_fact_ids: list[str]
    mastered_at: datetime
    waived_by_name: str | None
    waiver_reason: str | None
    questions: list[CountedQuestion]
    lessons: list[LessonSeen]
    # It was mastered in an earlier round, and nothing since required it again.
    carried_over: bool
    # The revision that was mastered, then any earlier one that a question came from.
    sources: list[EvidenceSource]
    # Of its lessons and questions, and of the rules that were listed in their place.
    languages: list[Language]
    translated_rules: tuple[TranslatedRule, ...]
    translation_approved: list[SignedApproval]


def shown(
    tx: Tx, cited: Cited, round_number: int, reader: Reader, withheld: bool, original: Language
) -> EvidenceTopic:
    """An admin reads all of it, and a manager no answers and no lessons, which are the learner's.

    The holder reads their outcomes but not the questions, which a renewal asks again.
    """
    proof = TopicEvidence.model_validate(cited.evidence)
    tested = [] if withheld else sorted(proof.rules_tested)
    read_in = proof.lesson_languages or (original,) * len(cited.texts)
    seen = zip(proof.seen_at, read_in, cited.texts, strict=True)
    lessons = [LessonSeen(seen_at=at, language=it, program=text) for at, it, text in seen]
    languages = [*read_in, *(it.language or original for it in proof.questions)]
    languages += [rule.language for rule in proof.translated_rules]
    proof = proof.but(
        questions=[it.but(language=it.language or original) for it in proof.questions],
        translated_rules=() if withheld else proof.translated_rules,
    )
    if reader != "admin":
        outcomes = [question.outcome() for question in proof.questions]
        proof = proof.but(questions=outcomes if reader == "holder" else [])
    asked_in = (each.revision_id for each in proof.questions if each.revision_id)
    materials = [_material(tx, it) for it in dict.fromkeys([proof.revision_id, *asked_in])]
    return EvidenceTopic(
        **dict(proof),
        node_id=cited.subject_id,
        title=cited.title,
        outcome=materials[0].outcome,
        tests_recall=materials[0].tests_recall and proof.route in ("probe", "check"),
        tested_fact_ids=tested,
        round_number=cited.round_number,
        mastered_at=cited.since,
        waived_by_name=cited.waiver.by_name if cited.waiver else None,
        waiver_reason=cited.waiver.reason if cited.waiver else None,
        lessons=lessons if reader == "admin" else [],
        languages=list(dict.fromkeys(languages)),
        translation_approved=signed(tx, proof.translation_approvals),
        carried_over=cited.round_number < round_number,
        sources=[_source(material, proof, withheld) for material in materials],
    )


def _material(tx: Tx, revision_id: UUID) -> _Material:
    return tx.one(
        _Material,
        """
        SELECT v.id AS revision_id, v.reviewed_at AS approved_at, v.pack, v.outcome,
               v.origin IS NOT DISTINCT FROM 'source' AS tests_recall,
               v.proof = 'confirm' OR v.questions @? '$[*].point ? (@ != null)' AS teaches_all,
               name_on(v.reviewed_by, v.reviewed_at) AS approved_by_name,
               d.id AS document_id, d.filename, d.version, d.sha256,
               ARRAY(SELECT content FROM sections s
                     WHERE s.document_id = d.id
                       AND jsonb_path_query_array(v.pack, '$.facts[*].section') ? s.key
                     ORDER BY position) AS sections
        FROM revisions v LEFT JOIN documents d ON d.id = v.source_document_id WHERE v.id = %(id)s
        """,
        id=revision_id,
    )


def _source(material: _Material, proof: TopicEvidence, withheld: bool) -> EvidenceSource:
    asked = {
        fact_id
        for each in proof.questions
        if each.revision_id == material.revision_id
        for fact_id in (each.fact_id, *each.fact_ids)
    }
    mastered = material.revision_id == proof.revision_id
    taught = material.teaches_all and proof.route != "waiver"
    facts = [
        fact
        for fact in material.pack.facts
        if not withheld and (fact.id in asked or (mastered and (fact.required or taught)))
    ]
    quoted = {fact.section for fact in facts}
    sections = [section for section in material.sections if section.key in quoted]
    return EvidenceSource(**dict(material) | {"facts": facts, "sections": sections})
