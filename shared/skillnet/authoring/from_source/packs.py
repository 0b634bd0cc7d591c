"""One node's facts and questions: the best that its statements allow."""

from collections.abc import Sequence

from skillnet.authoring import quotas
from skillnet.authoring.drafts import Material
from skillnet.authoring.from_source.candidates import LAST_RESORT, PASSABLE, SOUND, answers
from skillnet.authoring.from_source.selection import Paper, importance, overlap
from skillnet.authoring.from_source.statements import Statement
from skillnet.authoring.from_source.structures import defined
from skillnet.authoring.from_source.study import Study, studied
from skillnet.authoring.from_source.wording import WORDING
from skillnet.base.text import has_phrase
from skillnet.courses.content import Criticality, Fact, Pack, Question, Topic
from skillnet.documents.sections import Section
from skillnet.exercises.items import Item

_MOST_FACTS = 16
_TOPIC_WORDS = 10


def material(topic: Topic, manual: Sequence[Section]) -> Material:
    """A node too thin for its least number of questions gets what there is, and warnings."""
    own = {section.key: section for section in topic.sections}
    whole = [own.pop(section.key, section) for section in manual]
    study = studied((*whole, *own.values()), topic.language)
    return material_of(topic.sections, topic.criticality, study)


def material_of(sections: Sequence[Section], criticality: Criticality, study: Study) -> Material:
    said = _said(sections, study)
    ranked = _ranked(said, study)
    papers = (Paper(ranked, criticality, study, floor) for floor in (SOUND, PASSABLE, LAST_RESORT))
    paper = next((p for p in papers if p.is_ready), None) or Paper(
        ranked, criticality, study, PASSABLE
    )
    asked = {question.statement for question in paper.asked}
    spare = [s for s in ranked if not study.is_digression(s) and s not in asked]
    spare = [s for s in spare if not any(overlap(s, other) for other in asked)]
    kept = asked.union(spare[: _MOST_FACTS - len(asked)])
    ids = {s: f"f{n}" for n, s in enumerate((s for s in said if s in kept), 1)}
    facts = tuple(
        Fact(
            id=fact_id,
            kind=study.kind(statement),
            topic=_topic(
                statement,
                [a.candidate.item for a in paper.asked if a.statement is statement],
                study,
            ),
            text=statement.text,
            quote=statement.quote,
            section=statement.section,
            page=statement.page,
            required=statement in asked,
        )
        for statement, fact_id in ids.items()
    )
    questions = tuple(
        Question(item=candidate.item, fact_id=ids[statement], slot=slot)
        for statement, candidate, slot in sorted(paper.asked, key=lambda asked: asked.slot or "Z")
    )
    warnings = tuple(quotas.shortfalls(questions, criticality))
    return Material(pack=Pack(facts=facts), questions=questions, warnings=warnings)


def is_ready(
    sections: Sequence[Section], criticality: Criticality, study: Study, floor: float
) -> bool:
    """Whether the sections fill a node's least number of questions with some of this worth."""
    return Paper(_ranked(_said(sections, study), study), criticality, study, floor).is_ready


def _said(sections: Sequence[Section], study: Study) -> list[Statement]:
    return list({s.text: s for part in sections for s in study.by_section[part.key]}.values())


def _ranked(said: Sequence[Statement], study: Study) -> list[Statement]:
    return sorted(said, key=lambda statement: -importance(statement, study))


def _topic(statement: Statement, items: Sequence[Item], study: Study) -> str:
    wording = WORDING[study.language]
    topic = " ".join(statement.subject.split()[:_TOPIC_WORDS])
    if topic and not any(has_phrase(topic, answer) for item in items for answer in answers(item)):
        return topic
    return wording.a_definition if defined(statement, study) else wording.a_detail
