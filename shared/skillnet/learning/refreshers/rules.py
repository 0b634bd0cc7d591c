"""What a refresher can be about: a topic's tested rule, or a fixed course's exercise. Pure."""

import hashlib
from collections.abc import Iterable
from random import Random
from uuid import UUID

from skillnet.base.text import fold
from skillnet.base.values import Language, Value
from skillnet.courses.content import Fact
from skillnet.courses.modules import Exercise
from skillnet.courses.revisions import StoredQuestion
from skillnet.learning.adaptive.bank import Bank
from skillnet.learning.adaptive.dealing import STAND_IN
from skillnet.learning.adaptive.deals import Deal, History
from skillnet.learning.refreshers import from_exercises


class Subject(Value):
    """A published topic or exercise."""

    subject_id: UUID
    course_id: UUID
    course_title: str
    language: Language
    # The topic's, or that of the exercise's lesson.
    title: str
    source_document_id: UUID | None


class TestedRule(Subject):
    revision_id: UUID
    fact: Fact

    @property
    def key(self) -> str:
        return key_of(self.fact.text, self.fact.quote)

    @property
    def quote(self) -> str:
        return self.fact.quote


class ExerciseRule(Subject):
    exercise: Exercise
    # Those of its lesson.
    source_headings: tuple[str, ...]

    @property
    def key(self) -> str:
        return key_of(self.exercise.model_dump_json(include={"type", "content", "solution"}))

    @property
    def quote(self) -> str:
        """An exercise that was generated from a manual is explained by its rule's own words."""
        return str(self.exercise.solution.get("explanation", ""))

    @property
    def questions(self) -> list[StoredQuestion]:
        return from_exercises.questions(self.exercise)


Rule = TestedRule | ExerciseRule


def key_of(*texts: str) -> str:
    """A rule is known by its words. It keeps its key when it moves, and gets another if changed."""
    return hashlib.sha256("\n".join(map(fold, texts)).encode()).hexdigest()[:32]


def wordings(questions: Iterable[StoredQuestion]) -> dict[UUID, str]:
    """By id, a digest that changes with a question's words or key."""
    return {question.id: question.item.digest()[:32] for question in questions}


def question_on(bank: Bank, history: History, chance: Random) -> Deal:
    """From one rule's questions, in the form that the learner has gone longest without.

    A pre-test's own question is the last resort, as a renewal will ask it again.
    """
    seen = history.last_seen
    whole = min(
        bank.whole or [each for each in bank.questions if each.slot and not bank.statements],
        key=lambda question: (seen.get(question.id, 0), chance.random()),
        default=None,
    )
    sorted_last = [seen.get(each.id, 0) for each in bank.statements]
    if whole and (not sorted_last or seen.get(whole.id, 0) <= max(sorted_last)):
        return Deal.of(whole, chance).but(slot=None)
    return bank.sort(min(STAND_IN, len(bank.free_points())), history, chance)
