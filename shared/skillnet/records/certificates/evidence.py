"""The evidence pack: what a certificate rests on, down to the manual's paragraph.

An admin reads all of it. A manager reads no answers and no lessons, which are the learner's own.
The holder reads their outcomes but not the questions, which a renewal asks again.
"""

from typing import Literal
from uuid import UUID

from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.courses import courses
from skillnet.courses.content import Fact
from skillnet.documents.sections import Section
from skillnet.people.actor import Actor
from skillnet.records import enrollments_sql
from skillnet.records.certificates import certificates, evidence_sql
from skillnet.records.certificates.certificates import CertificateRead
from skillnet.records.certificates.evidence_sql import (
    Approval,
    ApprovedMaterial,
    CertifiedLesson,
    Proof,
)

Reader = Literal["admin", "holder", "manager"]


class EvidenceSource(Approval):
    facts: list[Fact]
    sections: list[Section]


class EvidenceTopic(Proof):
    # It was mastered in an earlier round, and nothing since required it again.
    carried_over: bool
    # The revision that was mastered, then any earlier one that a question came from.
    sources: list[EvidenceSource]


class Evidence(Value):
    certificate: CertificateRead
    language: Language | None
    reader: Reader
    # The reader is taking this course, and the passages would answer their pre-tests.
    passages_withheld: bool
    topics: list[EvidenceTopic]
    # Of a static course.
    lessons: list[CertifiedLesson]


def of_certificate(platform: Platform, actor: Actor, certificate_id: UUID) -> Evidence:
    with platform.db.tenant(actor.org_id) as tx:
        found = certificates.require(tx, actor, certificate_id)
        reader = _reader(actor, found.user_id)
        own = enrollments_sql.of_learner(tx, found.course_id, actor.id)
        withheld = reader != "admin" and own is not None and own.status != "completed"
        proofs = [_proof_for(reader, each) for each in evidence_sql.proofs(tx, found.id)]
        materials = evidence_sql.materials(tx, {it for each in proofs for it in _revisions(each)})
        lessons = evidence_sql.static_lessons(tx, found.id)
        language = courses.require(tx, found.course_id).language
    return Evidence(
        certificate=certificates.as_read(found, actor, platform.now().date()),
        language=language,
        reader=reader,
        passages_withheld=withheld and bool(proofs),
        topics=[
            EvidenceTopic(
                **dict(proof),
                carried_over=proof.round_number < found.round_number,
                sources=[_source(materials[it], proof, withheld) for it in _revisions(proof)],
            )
            for proof in proofs
        ],
        lessons=[_lesson_for(reader, lesson) for lesson in lessons],
    )


def _reader(actor: Actor, holder_id: UUID) -> Reader:
    if actor.role == "admin":
        return "admin"
    return "holder" if actor.id == holder_id else "manager"


def _proof_for(reader: Reader, proof: Proof) -> Proof:
    if reader == "admin":
        return proof
    outcomes = [each.but(item=None, revision_id=None, fact_id=None) for each in proof.questions]
    return proof.but(lessons=[], questions=outcomes if reader == "holder" else [])


def _lesson_for(reader: Reader, lesson: CertifiedLesson) -> CertifiedLesson:
    if reader != "manager":
        return lesson
    counted = [each for each in lesson.exercises if each.required]
    unscored = [e.but(share=None, mark=e.mark and e.mark.but(share=None)) for e in counted]
    return lesson.but(exercises=unscored)


def _revisions(proof: Proof) -> list[UUID]:
    asked_in = (each.revision_id for each in proof.questions if each.revision_id)
    return list(dict.fromkeys([proof.revision_id, *asked_in]))


def _source(material: ApprovedMaterial, proof: Proof, withheld: bool) -> EvidenceSource:
    asked = {each.fact_id for each in proof.questions if each.revision_id == material.revision_id}
    mastered = material.revision_id == proof.revision_id
    facts = [
        fact
        for fact in material.pack.facts
        if not withheld and (fact.id in asked or (mastered and fact.required))
    ]
    quoted = {fact.section for fact in facts}
    sections = [section for section in material.sections if section.key in quoted]
    return EvidenceSource(**dict(material) | {"facts": facts, "sections": sections})
