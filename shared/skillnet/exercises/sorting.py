"""The `sort` question: several statements, of which the learner marks those that are right.

No author writes one. It is composed from a topic's statements each time that it is dealt.
"""

from typing import Literal

from skillnet.base.catalogs import translatable
from skillnet.base.values import Value
from skillnet.exercises.items import Item, ItemType, Phrase

QUESTION = translatable("Which of these statements are right?")


class SortKey(Value):
    """Indexes of the right statements. It may be none of them, or all."""

    right: tuple[int, ...]


class Sort(Value):
    item_type: Literal["sort"] = "sort"
    question: Phrase
    options: tuple[Phrase, ...]
    key: SortKey


# Whatever a pre-test or a check can ask.
Asked = Item | Sort
AskedType = Literal[ItemType, "sort"]
