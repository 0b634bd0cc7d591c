"""What a writer hands over for review, be it a model or the from-the-source rules."""

from skillnet.base.values import Notice, Value
from skillnet.courses.content import Criticality, Pack, Proof, Question, UiFormat
from skillnet.documents.parts import SectionPart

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


class Outline(Value):
    nodes: tuple[ProposedNode, ...]
    warnings: tuple[Notice, ...] = ()


class Material(Value):
    """One topic's knowledge pack and questions."""

    pack: Pack
    questions: tuple[Question, ...]
    proof: Proof = "check"
    warnings: tuple[Notice, ...] = ()
