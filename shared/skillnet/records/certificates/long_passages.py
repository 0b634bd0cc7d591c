"""A topic or lesson may cite a whole manual. Its sections then follow it, a piece at a time."""

from collections.abc import Iterator, Sequence
from typing import Literal

from skillnet.base.db.pages import fits, fitting
from skillnet.base.values import Value
from skillnet.documents.sections import Section
from skillnet.records.requirements.lesson import CertifiedLesson
from skillnet.records.requirements.topic import EvidenceTopic


class Passage(Value):
    of: Literal["topic", "lesson"]
    # Which of the topics or lessons of all the replies, from 0, and which of a topic's `sources`.
    number: int
    source: int = 0
    # If it has the path of the one before, its blocks continue that one's.
    section: Section


def set_apart(
    topics: Sequence[EvidenceTopic], lessons: Sequence[CertifiedLesson]
) -> Iterator[EvidenceTopic | CertifiedLesson | Passage]:
    """Whatever fits in a reply stays whole."""
    for number, topic in enumerate(topics):
        if fits(topic):
            yield topic
            continue
        yield topic.but(sources=[source.but(sections=[]) for source in topic.sources])
        for place, source in enumerate(topic.sources):
            for piece in _pieces(source.sections):
                yield Passage(of="topic", number=number, source=place, section=piece)
    for number, lesson in enumerate(lessons):
        if lesson.source is None or fits(lesson):
            yield lesson
            continue
        yield lesson.but(source=lesson.source.but(sections=[]))
        for piece in _pieces(lesson.source.sections):
            yield Passage(of="lesson", number=number, section=piece)


def _pieces(sections: Sequence[Section]) -> Iterator[Section]:
    for section in sections:
        rest = section.blocks
        while len(run := fitting(rest)) < len(rest):
            yield section.but(blocks=tuple(run))
            rest = rest[len(run) :]
        yield section.but(blocks=rest)
