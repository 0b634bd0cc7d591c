"""The brief: all that is said about a learner when a lesson is written, and so its cache key."""

from typing import Literal
from uuid import UUID

from pydantic import Field

from skillnet.base.values import Language, Value, is_absent
from skillnet.courses.content import Pack, Topic, UiFormat
from skillnet.courses.translations import rewording
from skillnet.courses.translations.translation import Translation
from skillnet.documents.sections import passage
from skillnet.exercises.items import Item

Band = Literal["novice", "neutral", "advanced"]
Bloom = Literal["understand", "apply", "analyze"]
Length = Literal["short", "medium", "long"]
Emphasis = Literal["text", "exercise", "code", "data"]
Remedial = Literal[
    "worked_example",
    "smaller_steps",
    "harder_case",
    "recap_prerequisite",
    "detail_error",
    "procedural_error",
    "conceptual_error",
]
Origin = Literal["model", "repaired", "source", "fallback"]

# Raise it when a change of the prompt or of the checks should retire the cached lessons.
PROMPT_VERSION = 2
VARIANTS = 3


class Brief(Value):
    """Instructions rather than profile fields, so that as many learners as possible share one."""

    revision_id: UUID
    pack_hash: str
    language: Language
    role: str = ""
    sector: str = ""
    band: Band = "neutral"
    bloom: Bloom = "understand"
    length: Length = "medium"
    ui_format: UiFormat = "explanation"
    emphasis: Emphasis | None = None
    remedial: Remedial | None = None
    # With `recap_prerequisite`: the title and summary of the node to recall.
    recap: str = ""
    variant: int = 0
    backend: str = "openui"
    # Who would write it; none means from the source alone.
    model: str | None = None
    prompt_version: int = PROMPT_VERSION
    # The approved words that it is written from, where `language` is not the course's.
    translation: Translation | None = Field(default=None, exclude_if=is_absent)

    def translated_by(self, translation: Translation | None) -> "Brief":
        if translation is None:
            return self
        brief = self.but(language=translation.language, translation=translation)
        # A recap is another topic's words, which this translation does not have.
        return brief.but(recap="", remedial=None) if self.recap else brief

    def translated(self, taught: tuple[Topic, Pack]) -> tuple[Topic, Pack]:
        topic, pack = (
            rewording.teaching(taught, self.translation.say) if self.translation else taught
        )
        return topic.but(language=self.language), pack


class Subject(Value):
    """What the brief's revision holds. A published revision never changes."""

    topic: Topic
    pack: Pack
    # The Markdown of the fixed lesson that teaches the same facts, if the course has one.
    seed: str = ""
    # The programs of its lessons that an author has withdrawn.
    withdrawn: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """All that the manual says on it."""
        said = passage(self.topic.sections)
        lines = (line.strip() for fact in self.pack.facts for line in fact.quote.split("\n"))
        return "\n".join([said, *(line for line in lines if line not in said)])


class LessonQuestion(Value):
    """A practice question inside a lesson, with its options as they are served."""

    item: Item
    explanation: str = ""
    fact_id: str | None = None


class Lesson(Value):
    # The canonical program: the only form that a browser gets.
    program: str
    # By item id. Never served.
    questions: dict[str, LessonQuestion] = Field(default_factory=dict)
    # The rules that it does not show. Only lessons of prompt version 1 have any.
    missed_fact_ids: tuple[str, ...] = ()
    # The rules that the model left out, and the server added.
    added_fact_ids: tuple[str, ...] = ()
    origin: Origin
    model: str | None = None
    # Why a fallback was served, as a stable code.
    fallback_cause: str | None = None
    warnings: tuple[str, ...] = ()
