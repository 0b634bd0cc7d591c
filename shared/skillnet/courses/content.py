"""What a topic teaches and asks: its facts, and the questions that rest on them."""

from decimal import Decimal
from typing import Literal, get_args

from pydantic import Field

from skillnet.base.values import Language, Notice, Value, is_absent
from skillnet.documents.sections import Section
from skillnet.exercises.items import ChoiceKey, Item

Criticality = Literal["critical", "required", "recommended", "contextual"]
# A certificate needs these topics. Only a critical one has the strict check.
NEEDED: tuple[Criticality, ...] = ("critical", "required")
UiFormat = Literal["explanation", "exercise", "chart", "mixed"]
FactKind = Literal["fact", "safety_rule", "procedure_step", "constraint", "criterion"]
# The three questions of a pre-test: a case, an idea, and one to be produced.
Slot = Literal["A", "B", "C"]
# How a topic is mastered: by its questions, or by reading it and saying so.
Proof = Literal["check", "confirm"]

THRESHOLDS: dict[Criticality, Decimal] = {
    "critical": Decimal("0.90"),
    "required": Decimal("0.80"),
    "recommended": Decimal("0.80"),
    "contextual": Decimal("0.70"),
}
MOST_REQUIRED_FACTS = 8


def graver(first: Criticality, second: Criticality) -> Criticality:
    return min(first, second, key=get_args(Criticality).index)


class Fact(Value):
    # Set by code: f1, f2 and so on.
    id: str
    kind: FactKind
    # A few words on what the fact is about, which do not give it away.
    topic: str
    text: str
    # The manual's own words, found there by code: one passage, with a line for each block.
    quote: str
    # The key of the section that holds the quote.
    section: str
    page: int | None = None
    # Questions rest on it, so every lesson must teach it.
    required: bool = False
    # Why the reviewer should look at it first.
    flags: tuple[Notice, ...] = Field(default=(), exclude_if=is_absent)

    def stands_in(self, section: Section) -> bool:
        """Whether this is the section, and the page, that it cites."""
        return section.key == self.section and any(
            block.page == self.page for block in section.blocks_opening(self.quote)
        )


class Pack(Value):
    facts: tuple[Fact, ...] = ()
    cases: tuple[str, ...] = ()
    common_errors: tuple[str, ...] = ()

    @property
    def required(self) -> tuple[Fact, ...]:
        return tuple(fact for fact in self.facts if fact.required)

    def fact(self, fact_id: str) -> Fact | None:
        return next((fact for fact in self.facts if fact.id == fact_id), None)


class Question(Value):
    item: Item
    fact_id: str
    # A pre-test question has a slot; a check question has none.
    slot: Slot | None = None
    # Set on a statement of the bank, which is a `true_false` item that is only ever served inside a
    # `sort`. Statements on one point give each other away, as "within 30 days" does "within 60".
    point: str | None = Field(default=None, exclude_if=is_absent)
    # Why the reviewer should look at it first.
    flags: tuple[Notice, ...] = Field(default=(), exclude_if=is_absent)

    @property
    def is_statement(self) -> bool:
        return self.point is not None

    @property
    def is_right(self) -> bool:
        """Of a statement: whether it says what the manual says."""
        return isinstance(self.item.key, ChoiceKey) and self.item.key.correct is True


class Topic(Value):
    """A topic's own text with the sections it draws on: all that a writer is told about it."""

    title: str
    summary: str
    outcome: str = ""
    criticality: Criticality
    language: Language
    # Of a section that it has only some of, just that part.
    sections: tuple[Section, ...]
    # Found in the whole sections, less those that were left out. None for all that `sections` hold.
    rules: tuple[Fact, ...] | None = None
