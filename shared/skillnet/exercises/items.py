"""The four kinds of question that code grades, with their keys."""

import re
from random import Random
from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt, StringConstraints

from skillnet.base.values import Value, is_absent
from skillnet.documents.sections import PictureHash

ItemType = Literal["test", "true_false", "fill_blank", "order_steps"]
Phrase = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]

BLANK = "____"
BLANK_PATTERN = re.compile(r"_{3,}")


class ChoiceKey(Value):
    """An index into the options, or the truth of a statement."""

    correct: StrictBool | StrictInt


class OrderKey(Value):
    """Indexes into the options, first step first."""

    correct_order: tuple[StrictInt, ...]


class BlanksKey(Value):
    """The accepted answers for each blank; the first is the one shown as the solution."""

    blanks: tuple[tuple[Phrase, ...], ...]


Key = ChoiceKey | OrderKey | BlanksKey


class Item(Value):
    item_type: ItemType
    question: Phrase
    options: tuple[Phrase, ...] = Field(default=(), max_length=12)
    key: Key
    # Shown with the question.
    picture: PictureHash | None = Field(default=None, exclude_if=is_absent)

    @property
    def constructed(self) -> bool:
        """Whether the learner must produce the answer rather than pick it."""
        return self.item_type in ("fill_blank", "order_steps")


def shuffled(item: Item, chance: Random) -> Item:
    """The same question with its options in a new order. Steps never come out already solved."""
    if len(item.options) < 2 or isinstance(item.key, BlanksKey):
        return item
    order = list(range(len(item.options)))
    chance.shuffle(order)
    key: Key
    if isinstance(item.key, OrderKey):
        while tuple(order) == item.key.correct_order:
            chance.shuffle(order)
        key = OrderKey(correct_order=tuple(order.index(step) for step in item.key.correct_order))
    else:
        key = ChoiceKey(correct=order.index(item.key.correct))
    return item.but(options=tuple(item.options[index] for index in order), key=key)
