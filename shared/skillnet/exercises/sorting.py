"""The `sort` question: several statements, of which the learner marks those that are right.

No author writes one. It is composed from a topic's statements each time that it is dealt.
"""

from typing import Literal

from skillnet.base.values import Language, Value
from skillnet.exercises.items import Item, ItemType, Phrase

QUESTION: dict[Language, str] = {
    "en": "Which of these statements are right?",
    "es": "¿Cuáles de estas afirmaciones son correctas?",
}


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
