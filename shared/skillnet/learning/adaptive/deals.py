"""A question as it was dealt to one learner, and what their earlier ones say of the next. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Self
from uuid import UUID

from pydantic import Field

from skillnet.base.values import Language, Value, is_absent
from skillnet.courses.content import Slot
from skillnet.courses.revisions import StoredQuestion
from skillnet.courses.translations import rewording
from skillnet.courses.translations.translation import Translation
from skillnet.exercises.grading import Answer, ErrorKind, error_in, misjudged
from skillnet.exercises.items import Item, shuffled
from skillnet.exercises.sorting import Asked, AskedType, Sort
from skillnet.learning.lessons.brief import Bloom

# `Deal.parts` in SQL, for the answered deal `d`: each part's `fact_id`, and whether it was missed.
PARTS_OF_DEAL = """
    SELECT s ->> 'fact_id', place - 1 = ANY (d.misjudged)
    FROM jsonb_array_elements(d.statements) WITH ORDINALITY AS sorted (s, place)
    UNION ALL SELECT d.fact_id, NOT d.passed WHERE d.statements = '[]'
"""


class QuestionRead(Value):
    """A question without its key: the only form that reaches a learner."""

    item_id: str
    item_type: AskedType
    bloom_level: Bloom
    question: str
    options: tuple[str, ...]
    picture: str | None = Field(default=None, exclude_if=is_absent)
    # Null only in a reply that was stored before courses were translated.
    language: Language | None = None


class Part(Value):
    """One of the topic's own questions or statements, inside what was dealt."""

    id: UUID
    fact_id: str
    point: str | None = None


class Deal(Value):
    # A sort has one of its own, which no question of the topic has.
    question_id: UUID
    slot: Slot | None = None
    fact_id: str
    item: Asked
    # Of a sort, in the order of its options.
    statements: tuple[Part, ...] = ()
    passed: bool | None = None
    # Places in `statements`.
    misjudged: tuple[int, ...] = ()
    # Taken back, so that it counts for nothing.
    voided: bool = False
    # Taken back because the learner went to the lesson instead of answering it.
    left_for_lesson: bool = False
    # What it was last shown in, if not in the course's own language.
    translation: Translation | None = None

    @classmethod
    def of(cls, question: StoredQuestion, chance: Random) -> "Deal":
        item = shuffled(question.item, chance)
        return cls(question_id=question.id, slot=question.slot, fact_id=question.fact_id, item=item)

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.statements or (Part(id=self.question_id, fact_id=self.fact_id),)

    @property
    def missed(self) -> tuple[Part, ...]:
        if self.passed is not False or self.voided:
            return ()
        return tuple(self.statements[place] for place in self.misjudged) or self.parts

    def as_shown(self, original: Language) -> tuple[Asked, Language]:
        if self.translation is None:
            return self.item, original
        return rewording.question(self.item, self.translation.say), self.translation.language

    def answered(self, answer: Answer, original: Language) -> tuple[Self, ErrorKind | None]:
        shown, language = self.as_shown(original)
        error = error_in(shown, answer, language)
        wrongly = misjudged(self.item, answer) if isinstance(self.item, Sort) else ()
        return self.but(passed=error is None, misjudged=tuple(wrongly)), error

    def served(self, original: Language) -> QuestionRead:
        item, language = self.as_shown(original)
        recognised = item.item_type in ("test", "true_false") and self.slot != "A"
        return QuestionRead(
            item_id=str(self.question_id),
            item_type=item.item_type,
            bloom_level="understand" if recognised else "apply",
            question=item.question,
            options=item.options,
            picture=item.picture if isinstance(item, Item) else None,
            language=language,
        )


class StoredDeal(Deal):
    progress_id: UUID
    number: int
    cycle: int
    revision_id: UUID
    # The numbers of the questions before it in its run.
    run: tuple[int, ...]


@dataclass(frozen=True)
class History:
    """One learner on one topic."""

    # Oldest first, earlier rounds included.
    dealt: Sequence[Deal] = ()
    # The run that the next question joins, or the pre-test so far.
    run: Sequence[Deal] = ()
    # For each change of the manual that they retrain on, the questions and statements that ask it.
    changes: Sequence[frozenset[UUID]] = ()

    @cached_property
    def last_seen(self) -> dict[UUID | str | None, int]:
        """By question, statement and point. Later is higher, from 1."""
        return {
            name: place
            for place, deal in enumerate(self.dealt, 1)
            for part in deal.parts
            for name in (part.id, part.point)
        }

    @cached_property
    def missed(self) -> list[Part]:
        """What the check saw them miss, on the rules that they had not had right since when this
        run began. So it holds for the whole run, whichever question asks the rule first."""
        owed: list[Part] = []
        for deal in (each for each in self.dealt if each not in self.run):
            if deal.slot is None and deal.passed is not None and not deal.voided:
                asked = {part.fact_id for part in deal.parts}
                owed = [*(part for part in owed if part.fact_id not in asked), *deal.missed]
        return owed

    @cached_property
    def misjudged_points(self) -> dict[str | None, UUID]:
        """Those last judged wrongly, in a pre-test too, each with the statement that it was."""
        found: dict[str | None, UUID] = {}
        for deal in (each for each in self.dealt if each.passed is not None and not each.voided):
            for part in deal.statements:
                found.pop(part.point, None)
            found |= {part.point: part.id for part in deal.missed if part.point}
        return found

    @cached_property
    def left(self) -> set[UUID | str]:
        """The questions and points that they left for the lesson, and have not answered since."""
        waiting: set[UUID | str] = set()
        for deal in self.dealt:
            names = {part.point or part.id for part in deal.parts}
            if deal.left_for_lesson:
                waiting |= names
            elif deal.passed is not None and not deal.voided:
                waiting -= names
        return waiting

    @property
    def in_run(self) -> list[Part]:
        return [part for deal in self.run for part in deal.parts]

    def changes_to_ask(self, besides: Sequence[Part] = ()) -> set[UUID]:
        """What would ask a change that this run has not asked yet."""
        asked = {part.id for part in (*self.in_run, *besides)}
        return {each for change in self.changes if not change & asked for each in change}
