"""What a writer hands over for review, be it a model or the from-the-source rules."""

from collections.abc import Sequence

from skillnet.base.values import Language, Notice, Value
from skillnet.courses.content import Criticality, Pack, Proof, Question, Topic, UiFormat
from skillnet.documents.parts import SectionPart, cut
from skillnet.documents.sections import Section

MOST_NODES = 100


class ProposedNode(Value):
    title: str
    summary: str
    outcome: str = ""
    criticality: Criticality
    # Keys of the manual's sections.
    source_headings: tuple[str, ...]
    # For each of those that it has only some of.
    source_parts: tuple[SectionPart, ...] = ()
    # Places in the outline, from 0, of topics that come earlier.
    prerequisites: tuple[int, ...] = ()
    estimated_minutes: int
    default_ui_format: UiFormat = "explanation"

    def with_rules_required(self) -> "ProposedNode":
        """Whoever wrote the outline, a topic that holds a rule is at least recommended."""
        return self.but(criticality="required") if self.criticality == "recommended" else self

    def topic(self, language: Language, manual: Sequence[Section]) -> Topic:
        whole = [section for section in manual if section.key in self.source_headings]
        return Topic(language=language, sections=(*cut(whole, self.source_parts),), **dict(self))


class Outline(Value):
    nodes: tuple[ProposedNode, ...]
    warnings: tuple[Notice, ...] = ()


class Material(Value):
    """One topic's knowledge pack and questions."""

    pack: Pack
    questions: tuple[Question, ...]
    proof: Proof = "check"
    warnings: tuple[Notice, ...] = ()
