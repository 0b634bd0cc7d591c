"""Grading an answer: all or nothing, with the kind of error when it is wrong."""

from difflib import SequenceMatcher
from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt, StringConstraints

from skillnet.base.errors import Invalid
from skillnet.base.text import figures, fold
from skillnet.base.values import Language, Value
from skillnet.exercises.items import BlanksKey, ChoiceKey, Item, OrderKey
from skillnet.exercises.sorting import Asked, Sort
from skillnet.exercises.typed import LONGEST_ANSWER, fills, lacks_its_figure
from skillnet.exercises.validators.settings import Rules

ErrorKind = Literal["detail", "procedural", "conceptual"]
Typed = Annotated[str, StringConstraints(max_length=LONGEST_ANSWER)]

_NEAR_MISS = 0.8


class Answer(Value):
    """One field, by the question's type. Indexes are into the options as they were served."""

    selected: StrictInt | None = None
    answer: StrictBool | None = None
    answers: tuple[Typed, ...] | None = Field(default=None, max_length=32)
    order: tuple[StrictInt, ...] | None = Field(default=None, max_length=32)
    # Of a sort: the statements that are right. An empty list says that none is.
    chosen: tuple[StrictInt, ...] | None = Field(default=None, max_length=32)
    # An honest miss, so that nobody has to guess.
    dont_know: StrictBool = False


def error_in(item: Asked, answer: Answer, language: Language) -> ErrorKind | None:
    """None for a right answer. One that does not fit the question is refused and costs nothing."""
    # An answer is stored whole, with whatever the question has no use for.
    if sum(map(len, answer.answers or ())) > LONGEST_ANSWER:
        raise _unfit(f"`answers` can hold {LONGEST_ANSWER:,} characters in all.")
    if answer.dont_know:
        return "conceptual"
    if isinstance(item, Sort):
        return "conceptual" if misjudged(item, answer) else None
    match item.key:
        case BlanksKey() as key:
            if answer.answers is None or len(answer.answers) != len(key.blanks):
                raise _unfit(f"`answers` needs {len(key.blanks)} text(s), one for each blank.")
            rules = Rules(language=language, gapped_text=item.question)
            return _error_in_blanks(key, answer.answers, rules)
        case OrderKey() as key:
            if answer.order is None or sorted(answer.order) != sorted(key.correct_order):
                raise _unfit("`order` must list each step's index once.")
            return None if answer.order == key.correct_order else "procedural"
        case ChoiceKey() as key:
            return None if _choice(item, answer) == key.correct else "conceptual"


def fits(item: Item, answer: Answer, language: Language) -> bool:
    """Whether the answer is right. One that would be refused is not."""
    try:
        return error_in(item, answer, language) is None
    except Invalid:
        return False


def misjudged(sort: Sort, answer: Answer) -> list[int]:
    """The statements that were marked wrongly; every one for someone who does not know."""
    places = range(len(sort.options))
    if answer.dont_know:
        return list(places)
    if answer.chosen is None or not set(answer.chosen) <= set(places):
        raise _unfit("`chosen` must list the indexes of the statements that are right.")
    return sorted(set(answer.chosen) ^ set(sort.key.right))


def solution(item: Item) -> tuple[str, ...]:
    """The right answer in words."""
    match item.key:
        case BlanksKey() as key:
            return tuple(accepted[0] for accepted in key.blanks)
        case OrderKey() as key:
            return tuple(item.options[step] for step in key.correct_order)
        case ChoiceKey(correct=correct):
            return (str(correct).lower() if isinstance(correct, bool) else item.options[correct],)


def _choice(item: Item, answer: Answer) -> int:
    if item.item_type == "true_false":
        if answer.answer is None:
            raise _unfit("`answer` must be true or false.")
        return answer.answer
    if answer.selected is None or not 0 <= answer.selected < len(item.options):
        raise _unfit("`selected` must be the index of one of the options.")
    return answer.selected


def _error_in_blanks(key: BlanksKey, typed: tuple[str, ...], rules: Rules) -> ErrorKind | None:
    wrong = {
        gap: text for gap, text in enumerate(typed) if not fills(text, key.blanks[gap], gap, rules)
    }
    if not wrong:
        return None
    if all(
        any(fills(text, key.blanks[gap], gap, rules) for gap in wrong) for text in wrong.values()
    ):
        return "procedural"
    for gap, text in wrong.items():
        if lacks_its_figure(text, key.blanks[gap][0], rules.language):
            raise Invalid("figure_expected", f"Blank {gap + 1} asks for a figure.", blank=gap + 1)
    near = (
        any(_near(text, right, rules.language) for right in key.blanks[gap])
        for gap, text in wrong.items()
    )
    return "detail" if all(near) else "conceptual"


def _near(typed: str, right: str, language: Language) -> bool:
    """A wrong figure is never a near miss; the right one in the wrong unit is."""
    if wanted := figures(right, language):
        return figures(typed, language) == wanted
    return SequenceMatcher(None, fold(typed), fold(right)).ratio() >= _NEAR_MISS


def _unfit(message: str) -> Invalid:
    return Invalid("invalid_answer", message)
