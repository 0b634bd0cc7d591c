"""From one entry of a model's answer to a question whose key the manual bears out."""

from collections.abc import Mapping
from typing import Annotated, cast, get_args

from pydantic import AliasChoices, Field

from skillnet.authoring.by_model.prompts import EXAMPLE_QUESTIONS, LONGEST_BLANK
from skillnet.authoring.guessing import right_index
from skillnet.base.llm.json_answers import Entry, Text, Texts, Unfit, read_entry
from skillnet.base.text import figures, has_phrase, with_plain_figures, words
from skillnet.base.values import Language
from skillnet.courses.content import Fact, Question, Slot
from skillnet.exercises.items import BlanksKey, Item, OrderKey
from skillnet.exercises.written import UnfitQuestion, item_from_model

_TYPES = ("test", "fill_blank", "order_steps")
# Options are shuffled, so none can point at the others.
_POINTERS = (
    "all of the above",
    "none of the above",
    "todas las anteriores",
    "ninguna de las anteriores",
)


class _WrittenQuestion(Entry):
    fact: Annotated[Text, Field(validation_alias=AliasChoices("fact", "fact_id"))]
    type: Annotated[Text, Field(validation_alias=AliasChoices("type", "item_type"))]
    question: Text
    slot: Text = ""
    right: Text = ""
    wrong: Texts = Field(default_factory=list)
    steps: Texts = Field(default_factory=list)
    blanks: list[Texts] | Text = ""
    # The usual way of writing a question, which models fall back into.
    options: Texts = Field(default_factory=list)
    correct: object = None
    correct_order: object = None


def checked_question(entry: object, facts: Mapping[str, Fact], language: Language) -> Question:
    """Raises Unfit."""
    written = read_entry(_WrittenQuestion, entry)
    if any(written.question == example["question"] for example in EXAMPLE_QUESTIONS):
        raise Unfit("It is copied from the example, and is not about this manual.")
    fact = facts.get("f" + written.fact.lower().removeprefix("f"))
    if fact is None:
        raise Unfit(f'Its "fact" must be one of {", ".join(facts)}.')
    item = _item(written)
    if isinstance(item.key, BlanksKey):
        item = item.but(key=_proven_blanks(item.key, fact, language))
    elif isinstance(item.key, OrderKey):
        _check_order([item.options[index] for index in item.key.correct_order], fact)
    else:
        _check_choice(item, fact, language)
    slot = written.slot.upper()
    return Question(
        item=item, fact_id=fact.id, slot=cast(Slot, slot) if slot in get_args(Slot) else None
    )


def _item(written: _WrittenQuestion) -> Item:
    if written.type not in _TYPES:
        raise Unfit(f'Its "type" must be one of {", ".join(_TYPES)}.')
    options = written.options
    key: dict[str, object]
    if written.type == "fill_blank":
        options, key = [], {"blanks": written.blanks or None}
    elif written.type == "order_steps" and written.steps:
        options, key = written.steps, {"correct_order": list(range(len(written.steps)))}
    elif written.type == "test" and written.right and written.wrong:
        options, key = [written.right, *written.wrong], {"correct": 0}
    elif options:
        correct = (written.right or None) if written.correct is None else written.correct
        key = {"correct": correct, "correct_order": written.correct_order}
    else:
        needs = '"right" and three "wrong" options' if written.type == "test" else '"steps"'
        raise Unfit(f"A {written.type} question needs {needs}.")
    try:
        return item_from_model(written.type, written.question, options, key)
    except UnfitQuestion as unfit:
        raise Unfit(str(unfit)) from unfit


def _proven_blanks(key: BlanksKey, fact: Fact, language: Language) -> BlanksKey:
    """Without the other spellings that the model would accept and the manual does not give."""
    blanks = []
    for answers in key.blanks:
        proven = tuple(answer for answer in answers if _stands_in(fact.quote, answer, language))
        if not proven:
            raise Unfit(f"The answer “{answers[0]}” is not in the quote of {fact.id}.")
        if len(proven[0].split()) > LONGEST_BLANK:
            raise Unfit(f"The answer “{proven[0]}” is longer than {LONGEST_BLANK} words.")
        blanks.append(proven)
    return BlanksKey(blanks=tuple(blanks))


def _stands_in(quote: str, answer: str, language: Language) -> bool:
    return figures(answer, language) <= figures(quote, language) and has_phrase(
        with_plain_figures(quote, language), with_plain_figures(answer, language)
    )


def _check_choice(item: Item, fact: Fact, language: Language) -> None:
    if any(has_phrase(option, pointer) for option in item.options for pointer in _POINTERS):
        raise Unfit("An option refers to the other options, which are shuffled.")
    # With a figure in the question, the right answer may be worked out rather than quoted.
    if figures(item.question, language):
        return
    right = item.options[right_index(item)]
    if unproven := figures(right, language) - figures(fact.quote, language):
        raise Unfit(
            f"Its right option states {' and '.join(sorted(unproven))}, "
            f"which the quote of {fact.id} does not."
        )


def _check_order(steps: list[str], fact: Fact) -> None:
    """Steps that are reworded cannot be placed, and are left to the reviewer."""
    quote = f" {' '.join(words(fact.quote))} "
    places = [quote.find(f" {' '.join(words(step))} ") for step in steps]
    found = [place for place in places if place >= 0]
    if found != sorted(found):
        raise Unfit(f"Its steps are not in the order that the quote of {fact.id} gives.")
