"""What each of a lesson question's three hints says. Pure, and written without a model."""

from collections.abc import Collection
from typing import Literal

from skillnet.base.catalogs import say, translatable
from skillnet.base.text import words
from skillnet.base.values import Language, Value
from skillnet.courses.content import Fact, Pack
from skillnet.exercises.grading import solution
from skillnet.exercises.items import BlanksKey, ChoiceKey, Item, OrderKey
from skillnet.learning.lessons.brief import LessonQuestion

MOST_HINTS = 3

HintKind = Literal["topic", "ruled_out", "first_step", "first_letter", "section", "quote"]

_SENTENCES: dict[HintKind, str] = {
    "topic": translatable("Think about this: {subject}"),
    "ruled_out": translatable("You can rule out “{subject}”"),
    "first_step": translatable("The first step is “{subject}”"),
    "first_letter": translatable("The answer begins with {subject}"),
    "section": translatable("The manual covers it under “{subject}”"),
    "quote": translatable("The manual says: “{subject}”"),
}


class Hint(Value):
    kind: HintKind
    # A sentence in the lesson's language.
    text: str


def hint_for(
    number: int, question: LessonQuestion, pack: Pack, picked: Collection[int], language: Language
) -> Hint:
    """`picked` holds the options that the learner has tried, which need no ruling out."""
    fact = _fact_behind(question, pack)
    ladder: list[tuple[HintKind, str]] = [
        ("topic", fact.topic),
        _narrowing(question.item, picked) or ("section", fact.section.split(" > ")[-1]),
        ("quote", fact.quote),
    ]
    kind, subject = ladder[number - 1]
    return Hint(kind=kind, text=say(language, _SENTENCES[kind], subject=subject))


def _narrowing(item: Item, picked: Collection[int]) -> tuple[HintKind, str] | None:
    """None where it would be the whole answer."""
    answer = solution(item)
    match item.key:
        case OrderKey() if len(answer) > 2:
            return "first_step", answer[0]
        case BlanksKey() if all(len(blank) > 1 for blank in answer):
            return "first_letter", " · ".join(f"{blank[0]}…" for blank in answer)
        case ChoiceKey(correct=correct):
            left = [text for at, text in enumerate(item.options) if at not in (correct, *picked)]
            return ("ruled_out", left[0]) if len(left) > 1 else None
    return None


def _fact_behind(question: LessonQuestion, pack: Pack) -> Fact:
    """The one that the lesson's writer named, or else the one that shares most of its words."""
    asked = set(words(" ".join([question.item.question, *solution(question.item)])))
    return pack.fact(question.fact_id or "") or max(
        pack.facts, key=lambda fact: sum(map(len, asked & set(words(fact.quote))))
    )
