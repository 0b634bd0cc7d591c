"""The evidence pack: what a certificate rests on, down to the manual's paragraph."""

from collections.abc import Sequence
from uuid import UUID

from skillnet.base.db.database import Tx
from skillnet.base.db.pages import fitting
from skillnet.base.platform import Platform
from skillnet.base.values import Language, Value
from skillnet.courses import courses
from skillnet.people.actor import Actor
from skillnet.records import enrollments_sql, requirements_sql
from skillnet.records.certificates import certificates, long_passages
from skillnet.records.certificates.certificates import CertificateRead
from skillnet.records.certificates.coverage import Covered, covered_by
from skillnet.records.certificates.long_passages import Passage
from skillnet.records.requirements import confirmation, exercise, lesson, observation, topic
from skillnet.records.requirements.kind import Cited, Reader, Requirement


class Evidence(Value):
    certificate: CertificateRead
    language: Language | None
    reader: Reader
    # The holder is taking this course again, and the passages would answer their pre-tests.
    passages_withheld: bool
    covered: Covered
    # All that the round required, of whatever kind. The next lists go into detail.
    requirements: list[Requirement]
    topics: list[topic.EvidenceTopic]
    lessons: list[lesson.CertifiedLesson]
    observations: list[observation.CertifiedObservation]
    # The sections of any topic or lesson that cites more of its manual than one reply holds.
    passages: list[Passage]
    # Set when there are more topics, lessons or passages than fit in one reply.
    next_cursor: str | None


def of_certificate(platform: Platform, actor: Actor, certificate_id: UUID, start: int) -> Evidence:
    with platform.db.tenant(actor.org_id) as tx:
        found = certificates.require(tx, actor, certificate_id, platform.now())
        reader = _reader(actor, found.user_id)
        own = enrollments_sql.current_round(tx, found.course_id, actor.id)
        withheld = reader == "holder" and own is not None and not own.completed
        cited = requirements_sql.cited_by(tx, found.id)
        language = courses.require(tx, found.course_id).language
        topics = [
            topic.shown(tx, each, found.round_number, reader, withheld, language)
            for each in cited
            if each.kind in (topic.KIND.name, confirmation.KIND.name)
        ]
        parts = list(long_passages.set_apart(topics, _lessons(tx, cited, reader)))
        shown = fitting(parts[start:])
        end = start + len(shown)
        return Evidence(
            next_cursor=str(end) if parts[end:] else None,
            certificate=certificates.as_read(found, actor),
            language=language,
            reader=reader,
            passages_withheld=withheld and bool(topics),
            covered=covered_by(tx, found),
            requirements=[Requirement(**dict(each)) for each in cited if each.required],
            topics=[each for each in shown if isinstance(each, topic.EvidenceTopic)],
            lessons=[each for each in shown if isinstance(each, lesson.CertifiedLesson)],
            passages=[each for each in shown if isinstance(each, Passage)],
            observations=[
                observation.shown(tx, each)
                for each in cited
                if each.kind == observation.KIND.name and not each.waiver
            ],
        )


def _reader(actor: Actor, holder_id: UUID) -> Reader:
    if actor.role == "admin":
        return "admin"
    return "holder" if actor.id == holder_id else "manager"


def _lessons(tx: Tx, cited: Sequence[Cited], reader: Reader) -> list[lesson.CertifiedLesson]:
    """Each exercise follows its lesson. A manager is not shown the optional ones."""
    lessons = []
    for each in cited:
        if each.kind == lesson.KIND.name:
            lessons.append(lesson.shown(tx, each))
        elif each.kind == exercise.KIND.name and (each.required or reader != "manager"):
            lessons[-1].exercises.append(exercise.shown(tx, each, reader))
    return lessons
