"""Which check question comes next. Pure."""

import hashlib
from collections.abc import Collection, Sequence
from uuid import UUID

from pydantic import Field

from skillnet.base.values import Value, is_absent
from skillnet.courses.content import Slot
from skillnet.courses.revisions import StoredQuestion
from skillnet.exercises.items import Item, ItemType
from skillnet.learning.adaptive.mastery import PassCriteria, Progress, wants_constructed
from skillnet.learning.lessons.brief import Bloom


class QuestionRead(Value):
    """A question without its key: the only form that reaches a learner."""

    item_id: str
    item_type: ItemType
    bloom_level: Bloom
    question: str
    options: tuple[str, ...]
    picture: str | None = Field(default=None, exclude_if=is_absent)


class Deal(Value):
    """A question as one learner was served it."""

    number: int
    revision_id: UUID
    question_id: UUID
    slot: Slot | None
    fact_id: str
    item: Item
    passed: bool | None

    def served(self) -> QuestionRead:
        return QuestionRead(
            item_id=str(self.question_id),
            item_type=self.item.item_type,
            bloom_level="apply" if self.slot == "A" or self.item.constructed else "understand",
            question=self.item.question,
            options=self.item.options,
            picture=self.item.picture,
        )


def next_question(
    questions: Sequence[StoredQuestion],
    dealt: Sequence[Deal],
    progress: Progress,
    criteria: PassCriteria,
    learner_id: UUID,
    changed_facts: Collection[str] = (),
) -> StoredQuestion:
    """`dealt` is this learner's history on the node, oldest first, earlier rounds included."""
    constructed = wants_constructed(progress, criteria)
    last_seen = {deal.question_id: place for place, deal in enumerate(dealt)}
    facts = [deal.fact_id for deal in dealt if deal.slot is None]
    # Each reply shows a fact's quote, which would answer the next question on that fact.
    in_this_run = facts[len(facts) - progress.consecutive_correct :]
    before_this_run = facts[-progress.consecutive_correct - 1 :]

    def rank(question: StoredQuestion) -> tuple[bool, bool, bool, bool, int, bytes]:
        return (
            # Each run of a retraining meets what changed, even in a question seen before.
            question.fact_id not in changed_facts or question.fact_id in in_this_run,
            question.id in last_seen,
            question.fact_id in in_this_run,
            question.id not in last_seen and question.fact_id in before_this_run,
            last_seen.get(question.id, 0),
            hashlib.sha256(learner_id.bytes + question.id.bytes).digest(),
        )

    return min(
        (q for q in questions if q.slot is None and q.item.constructed == constructed), key=rank
    )
